// A generator that is a program of its own has only its seed to vary, so its input cannot be shrunk.

package stress

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// Seeded is a source whose generators are programs. They take turns.
type Seeded []Generator

func (s Seeded) input(d draw) (Input, error) {
	generator := &s[d.n%len(s)]
	text, err := generator.print(s.seed(d))
	return Input{Text: text, Generator: generator.Name, draw: d, madeAt: time.Now()}, err
}

// seed returns what a generator gets. The fixed seeds are 1, 2, 3 and so on, and all fit in 32 bits.
func (s Seeded) seed(d draw) int {
	if d.isFixed {
		return 1 + d.n/len(s)
	}
	return int(rand.New(rand.NewPCG(d.seed, uint64(d.n))).Int32())
}

func (s Seeded) generators() int { return len(s) }

// patience is short, because each call costs a process.
func (s Seeded) patience() patience {
	const repeatsEach, calls = 50, 600
	return patience{inARow: repeatsEach * len(s), calls: calls}
}

func (s Seeded) conclude(f *feed, err error) error {
	if failure := verdict.AsFailure(err); failure != nil {
		f.announce(failure, "looking for a shorter one")
		return s.shortest(f, failure)
	}
	if f.lastErr != nil {
		return fmt.Errorf("%w\n%s", err, s.origin(f, f.last))
	}
	if err != nil || len(f.tried) != 1 {
		return err
	}
	for _, g := range s {
		if g.firstLoss != nil {
			return fmt.Errorf("%w\nAll other seeds have given the same input. Mend the generator, or delete it", g.firstLoss)
		}
	}
	return fmt.Errorf("%s prints the same input for each seed. The seed is its first argument", f.last.Generator)
}

// origin says where an input has come from. It names the seed only if that gives the input again.
func (s Seeded) origin(f *feed, input Input) string {
	h := f.histories[input.Generator]
	follows, err := f.followsSeed(h.first, h.latest, input)
	switch {
	case err != nil:
		return fmt.Sprintf("That input is from %s.", input.Generator)
	case !follows:
		return fmt.Sprintf("That input is from %s, which gives other inputs each time.", input.Generator)
	}
	return fmt.Sprintf("That input is from %s, with the seed %d.", input.Generator, s.seed(input.draw))
}

// shortest goes on through more seeds, and returns the failure that has the shortest input.
func (s Seeded) shortest(f *feed, failure *verdict.Failure) *verdict.Failure {
	const quickSeeds = 1000
	mostRepeats, moreSeeds := s.patience().inARow, quickSeeds
	if f.isThorough {
		mostRepeats, moreSeeds = maxRepeats, math.MaxInt
	}
	start := time.Now()
	best := f.last
	d := best.draw
	repeats := 0
	for d.n-f.last.n < moreSeeds && repeats < mostRepeats && f.hasTimeSince(start) {
		d.n++
		repeats++
		next, err := s.input(d)
		if err == nil && f.watch(next) != nil {
			break
		}
		if err == nil && f.markAsTried(next.Text) {
			repeats = 0
			if isSmaller(next.Text, best.Text, 0) {
				err = f.Check(next)
			}
		}
		if errors.Is(err, process.ErrInterrupted) {
			break
		}
		shorter := verdict.AsFailure(err)
		if shorter == nil {
			continue
		}
		if shorter.Distrust == nil || failure.Distrust != nil { // a sure find is never traded for one that is not
			best = next
			failure = shorter
		}
	}
	failure.Advise(s.origin(f, best))
	failure.Advise(fmt.Sprintf("An input from a program cannot be shrunk. "+
		"This is only the shortest that fails, of %d that were tried.", len(f.tried)))
	return failure
}
