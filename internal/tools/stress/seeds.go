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

// ErrSameInput says that generators which are programs have printed only one input.
var ErrSameInput = errors.New("the same input for each seed")

// Seeded are generators that take turns.
type Seeded struct {
	Generators []func(seed int) (string, error)
	IsThorough bool // the user has asked for a search, and will wait for it
}

// limits returns after how many repeats in a row a search gives up, and how many seeds it
// tries after a failure. Each call of a generator costs a process.
func (s Seeded) limits() (repeats, moreSeeds int) {
	const quickRepeats, quickSeeds = 50, 1000
	if s.IsThorough {
		return maxRepeats, math.MaxInt
	}
	return quickRepeats, quickSeeds
}

// input makes an attempt's input. The fixed seeds are 1, 2, 3 and so on, and all fit in 32 bits.
func (s Seeded) input(a attempt) (string, error) {
	seed := 1 + a.n/len(s.Generators)
	if !a.isFixed {
		seed = int(rand.New(rand.NewPCG(a.seed, uint64(a.n))).Int32())
	}
	return s.Generators[a.n%len(s.Generators)](seed)
}

func (s Search) runSeeded(goOn func(done int) bool) error {
	repeats, _ := s.Seeded.limits()
	last, err := s.tryInputs(goOn, repeats)
	if failure := verdict.AsFailure(err); failure != nil {
		s.announce(failure)
		return s.shortest(last, failure)
	}
	if err == nil && len(s.tried) == 1 {
		return ErrSameInput
	}
	return err
}

// shortest goes on through more seeds, and returns the failure that has the shortest input.
func (s Search) shortest(found attempt, failure *verdict.Failure) *verdict.Failure {
	start := time.Now()
	best := found.input
	next := found
	repeats := 0
	mostRepeats, moreSeeds := s.Seeded.limits()
	for next.n-found.n < moreSeeds && repeats < mostRepeats && s.hasTimeSince(start) {
		next.n++
		repeats++
		input, err := s.Seeded.input(next)
		if err == nil && s.markAsTried(input) {
			repeats = 0
			if isSmaller(input, best, 0) {
				err = s.Check(input)
			}
		}
		if errors.Is(err, process.ErrInterrupted) {
			break
		}
		if shorter := verdict.AsFailure(err); shorter != nil {
			best = input
			failure = shorter
		}
	}
	failure.Advise(fmt.Sprintf("An input from a program cannot be shrunk. "+
		"This is only the shortest that fails, of %d that were tried.", len(s.tried)))
	return failure
}
