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

// Seeded are generators that take turns.
type Seeded struct {
	Generators []Program
	IsThorough bool // the user has asked for a search, and will wait for it
}

// A Program prints one input for a seed.
type Program struct {
	Name  string
	Print func(seed int) (string, error)
}

// patience is short, because each call costs a process.
func (s Seeded) patience() patience {
	const repeatsEach, calls = 50, 600
	return patience{inARow: repeatsEach * len(s.Generators), calls: calls}
}

// turn returns who makes an attempt's input. The fixed seeds are 1, 2, 3 and so on, and all fit in 32 bits.
func (s Seeded) turn(a attempt) (generator Program, seed int) {
	seed = 1 + a.n/len(s.Generators)
	if !a.isFixed {
		seed = int(rand.New(rand.NewPCG(a.seed, uint64(a.n))).Int32())
	}
	return s.Generators[a.n%len(s.Generators)], seed
}

func (s Search) runSeeded(goOn func(done int) bool) error {
	last, err := s.tryInputs(goOn, s.Seeded.patience())
	if failure := verdict.AsFailure(err); failure != nil {
		s.announce(failure)
		return s.shortest(last, failure)
	}
	if last.err != nil {
		return fmt.Errorf("%w\n%s", err, s.origin(last))
	}
	if err == nil && len(s.tried) == 1 {
		return fmt.Errorf("%s prints the same input for each seed. The seed is its first argument", last.generator)
	}
	return err
}

// origin says where an input has come from. It names the seed only if that gives the input again.
func (s Search) origin(a attempt) string {
	h := s.histories[a.generator]
	follows, err := s.followsSeed(h.first, h.latest, a)
	_, seed := s.Seeded.turn(a)
	switch {
	case err != nil:
		return fmt.Sprintf("That input is from %s.", a.generator)
	case !follows:
		return fmt.Sprintf("That input is from %s, which gives other inputs each time.", a.generator)
	}
	return fmt.Sprintf("That input is from %s, with the seed %d.", a.generator, seed)
}

// shortest goes on through more seeds, and returns the failure that has the shortest input.
func (s Search) shortest(found attempt, failure *verdict.Failure) *verdict.Failure {
	const quickSeeds = 1000
	mostRepeats, moreSeeds := s.Seeded.patience().inARow, quickSeeds
	if s.Seeded.IsThorough {
		mostRepeats, moreSeeds = maxRepeats, math.MaxInt
	}
	start := time.Now()
	best := found
	repeats := 0
	for more := 1; more <= moreSeeds && repeats < mostRepeats && s.hasTimeSince(start); more++ {
		repeats++
		next, err := s.attempt(found.n+more, found.isFixed)
		if err == nil && s.watch(next) != nil {
			break
		}
		if err == nil && s.markAsTried(next.input) {
			repeats = 0
			if isSmaller(next.input, best.input, 0) {
				err = s.Check(next.input)
			}
		}
		if errors.Is(err, process.ErrInterrupted) {
			break
		}
		if shorter := verdict.AsFailure(err); shorter != nil {
			best = next
			failure = shorter
		}
	}
	failure.Advise(s.origin(best))
	failure.Advise(fmt.Sprintf("An input from a program cannot be shrunk. "+
		"This is only the shortest that fails, of %d that were tried.", len(s.tried)))
	return failure
}
