package stress

import (
	"errors"
	"fmt"
	"slices"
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

// losingOnly returns a generator that fails on some seeds.
func losingOnly(loss error, seeds ...int) Generator {
	return Generator{Name: "odd.py", Print: func(seed int) (string, error) {
		if slices.Contains(seeds, seed) {
			return "", loss
		}
		return fmt.Sprint(-seed), nil
	}}
}

func TestALostSeedCostsOnlyItself(t *testing.T) {
	t.Parallel()
	for note, generator := range map[string]Generator{
		"Skipped 149 seeds for which odd.py gave no input (the first is 2).": losing(2, process.ErrCrash, new(int)),
		"Skipped 1 seed for which odd.py gave no input (the first is 2).":    losingOnly(process.ErrTimeOut, 2),
	} {
		inputs, notes := 0, ""
		s := seeded(generator)
		s.Check = func(Input) error { inputs++; return nil }
		s.Say = func(note string) { notes += note }
		if err := s.Run(nil); err != nil || inputs != 150 || notes != note {
			t.Errorf("got %v after %d inputs, and the notes %q", err, inputs, notes)
		}
	}
}

func TestASecondHangLosesAllLaterSeeds(t *testing.T) {
	t.Parallel()
	for _, loss := range []error{process.ErrTimeOut, process.ErrEndlessOutput} {
		calls, notes := 0, ""
		s := seeded(bySeed, losing(3, loss, &calls))
		s.Say = func(note string) { notes += note }
		if err := s.Run(nil); !errors.Is(err, loss) || calls != 6 || !strings.Contains(notes, "did not end for 2") {
			t.Errorf("got %v after %d calls, and the notes %q", err, calls, notes)
		}
	}
}

func TestASeedThatHasHungIsNotWaitedForAgain(t *testing.T) {
	t.Parallel()
	s := seeded(losingOnly(process.ErrTimeOut, 2))
	AnyInput(s.Sources, s.Fixed, func(input string) bool { return input == "-3" })
	if err := s.Run(nil); err != nil {
		t.Error(err)
	}
}

func TestAFailingSeedIsNamedAfterAHang(t *testing.T) {
	t.Parallel()
	s := seeded(losingOnly(process.ErrTimeOut, 5, 6))
	s.ShrinkTime = 0
	s.Check = func(input Input) error { return fail(verdict.Crash, input.Text) }
	if err := s.Run(hundred); !strings.Contains(fmt.Sprint(err), "odd.py, with the seed 1.") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyTheFixedSeedsMustGiveInputs(t *testing.T) {
	t.Parallel()
	s := seeded(Generator{Name: "small.py", Print: func(seed int) (string, error) {
		if seed > 1000 {
			return "", process.ErrCrash
		}
		return fmt.Sprint(seed), nil
	}})
	if err := s.Run(func(int) bool { return true }); err != nil {
		t.Error(err)
	}
}

func TestEachSourceMustGiveInputs(t *testing.T) {
	t.Parallel()
	calls := 0
	dead := seeded(bySeed, losing(1, process.ErrCrash, &calls))
	second := seeded(printing("one.py", func(int) int { return 1 }))
	second.Sources = append([]Source{Rolled(number)}, second.Sources...)
	oneInput := seeded(Generator{Name: "typo.py", Print: func(seed int) (string, error) {
		if seed%3 == 0 {
			return "", errors.New("a TypeError")
		}
		return "1", nil
	}})
	for want, s := range map[string]Search{
		"no input for 149 of 149 seeds": dead, "one.py prints the same input": second, "a TypeError": oneInput,
	} {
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
