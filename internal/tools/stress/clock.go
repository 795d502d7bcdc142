// A generator may take no notice of its seed. If it is random, it still serves, but its inputs
// cannot be made again. If it seeds itself by the clock, it has only one input for each second.

package stress

import (
	"fmt"
	"slices"
	"time"
)

// A history is what one generator has made so far.
type history struct {
	first, latest attempt
	stalls        int // how often an input was the same as the one before
	changes       int // and how often it was not
}

// watch adds an attempt to its generator's history. The error says that the generator goes by the clock.
func (s Search) watch(a attempt) error {
	const enoughStalls = 20 // a random generator has changed more often by then, even if it has only two inputs
	h := s.histories[a.generator]
	if h == nil {
		s.histories[a.generator] = &history{first: a, latest: a}
		return nil
	}
	if a.input != h.latest.input {
		h.latest = a
		h.changes++
		return nil
	}
	h.stalls++
	ticks := int(a.madeAt.Unix() - h.first.madeAt.Unix())
	if h.stalls != enoughStalls || h.changes > ticks+1 {
		return nil
	}
	if follows, err := s.followsSeed(h.first, h.latest); follows || err != nil {
		return err
	}
	advice := "It must take its seed from its first argument, as in srand(atoi(argv[1]))"
	if s.Seeded == nil {
		advice = "It must take its numbers from d"
	}
	return fmt.Errorf("%s goes by the clock, so it has only one input for each second. %s", a.generator, advice)
}

// followsSeed reports whether attempts give their inputs once more.
func (s Search) followsSeed(attempts ...attempt) (bool, error) {
	const lag = 50 * time.Millisecond // C's time() may be a little behind our clock
	if oldest := attempts[0]; !oldest.usesDice {
		nextSecond := oldest.madeAt.Truncate(time.Second).Add(time.Second)
		time.Sleep(time.Until(nextSecond.Add(lag)))
	}
	for _, a := range attempts {
		again, err := s.attempt(a.n, a.isFixed)
		if err != nil || again.input != a.input {
			return false, err
		}
	}
	return true, nil
}

func (s Search) sayWhetherSeedRepeats() {
	var ignoring []string
	for generator, h := range s.histories {
		follows, err := s.followsSeed(h.first, h.latest)
		if err != nil { // after Ctrl-C, it is not known
			return
		}
		if !follows {
			ignoring = append(ignoring, generator)
		}
	}
	if ignoring == nil {
		s.say(fmt.Sprintf("SEED=%d repeats this run.", s.Seed))
		return
	}
	s.say(fmt.Sprintf("This run cannot be repeated, because %s gives other inputs each time.", slices.Min(ignoring)))
}
