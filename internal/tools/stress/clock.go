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
	first, latest Input
	stalls        int // how often an input was the same as the one before
	changes       int // and how often it was not
}

// watch adds an input to its generator's history. The error says that the generator goes by the clock.
func (f *feed) watch(input Input) error {
	const enoughStalls = 20 // a random generator has changed more often by then, even if it has only two inputs
	h := f.histories[input.Generator]
	if h == nil {
		f.histories[input.Generator] = &history{first: input, latest: input}
		return nil
	}
	if input.Text != h.latest.Text {
		h.latest = input
		h.changes++
		return nil
	}
	h.stalls++
	ticks := int(input.madeAt.Unix() - h.first.madeAt.Unix())
	if h.stalls != enoughStalls || h.changes > ticks+1 {
		return nil
	}
	if follows, err := f.followsSeed(h.first, h.latest); follows || err != nil {
		return err
	}
	advice := "It must take its seed from its first argument, as in srand(atoi(argv[1]))"
	if input.IsRolled {
		advice = "It must take its numbers from d"
	}
	return fmt.Errorf("%s goes by the clock, so it has only one input for each second. %s", input.Generator, advice)
}

// followsSeed reports whether the source gives these inputs once more. The oldest comes first.
func (f *feed) followsSeed(inputs ...Input) (bool, error) {
	const lag = 50 * time.Millisecond // C's time() may be a little behind our clock
	if oldest := inputs[0]; !oldest.usesDice {
		nextSecond := oldest.madeAt.Truncate(time.Second).Add(time.Second)
		time.Sleep(time.Until(nextSecond.Add(lag)))
	}
	for _, input := range inputs {
		again, err := f.input(input.draw)
		if err != nil || again.Text != input.Text {
			return false, err
		}
	}
	return true, nil
}

func (s Search) sayWhetherSeedRepeats(feeds []*feed) {
	var ignoring []string
	for _, f := range feeds {
		for generator, h := range f.histories {
			follows, err := f.followsSeed(h.first, h.latest)
			if err != nil { // after Ctrl-C, it is not known
				return
			}
			if !follows {
				ignoring = append(ignoring, generator)
			}
		}
	}
	if ignoring == nil {
		s.say(fmt.Sprintf("SEED=%d repeats this run.", s.Seed))
		return
	}
	s.say(fmt.Sprintf("This run cannot be repeated, because %s gives other inputs each time.", slices.Min(ignoring)))
}
