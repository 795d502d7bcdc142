package stress

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// losing returns a generator that fails on each seed that is a multiple of every.
func losing(every int, loss error, calls *int) Generator {
	return Generator{Name: "odd.py", Print: func(seed int) (string, error) {
		*calls++
		if seed%every == 0 {
			return "", loss
		}
		return fmt.Sprint(-seed), nil
	}}
}

func TestALostSeedCostsOnlyItself(t *testing.T) {
	t.Parallel()
	const hung = "Skipped 1 seed for which odd.py gave no input (the first is 2). " +
		"It did not end for the seed 2, so it was not called again."
	for _, c := range []struct {
		loss          error
		other         []Generator
		calls, inputs int
		note          string
	}{
		{process.ErrCrash, nil, 299, 150, "Skipped 149 seeds for which odd.py gave no input (the first is 2)."},
		{process.ErrTimeOut, nil, 2, 1, hung},
		{process.ErrEndlessOutput, []Generator{bySeed}, 2, 150, hung},
	} {
		calls, inputs, notes := 0, 0, ""
		s := seeded(append(c.other, losing(2, c.loss, &calls))...)
		s.Check = func(Input) error { inputs++; return nil }
		s.Say = func(note string) { notes += note }
		if err := s.Run(nil); err != nil || calls != c.calls || inputs != c.inputs || notes != c.note {
			t.Errorf("%v: got %v after %d calls and %d inputs, and the notes %q", c.loss, err, calls, inputs, notes)
		}
	}
}

func TestAGeneratorThatHasHungIsNotCalledForAShorterInput(t *testing.T) {
	calls := 0
	s := seeded(losing(2, process.ErrTimeOut, &calls))
	s.ShrinkTime = 0
	s.Check = func(input Input) error { return fail(verdict.Crash, input.Text) }
	if err := s.Run(hundred); verdict.KindOf(err) != verdict.Crash || calls != 2 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}

func TestEachSourceMustGiveInputs(t *testing.T) {
	t.Parallel()
	calls := 0
	dead := seeded(bySeed, losing(1, process.ErrCrash, &calls))
	second := seeded(printing("one.py", func(int) int { return 1 }))
	second.Sources = append([]Source{Rolled(number)}, second.Sources...)
	for want, s := range map[string]Search{"no input for any seed": dead, "one.py prints the same input": second} {
		if err := s.Run(nil); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASignalIsNoLostSeed(t *testing.T) {
	calls := 0
	if err := seeded(losing(2, process.ErrInterrupted, &calls)).Run(nil); !errors.Is(err, process.ErrInterrupted) {
		t.Errorf("got %v", err)
	}
}
