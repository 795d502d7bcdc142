package stress

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"psgo/internal/verdict"
)

func fail(kind verdict.Kind, input string) error {
	return &verdict.Failure{Verdict: kind, Case: verdict.Case{Input: input}}
}

func number(d *Dice) (string, error) { return fmt.Sprint(d.Int(0, 1_000_000)), nil }

func hundred(done int) bool { return done < 100 }

func TestShrinkingKeepsTheVerdict(t *testing.T) {
	check := func(input string) error {
		var n int
		fmt.Sscan(input, &n)
		if n < 500 {
			return fail(verdict.Crash, input)
		}
		return fail(verdict.WrongAnswer, input)
	}
	failure := verdict.AsFailure(Search{Generate: number, Check: check}.Run(hundred))
	if failure == nil || failure.Verdict != verdict.WrongAnswer || failure.Input != "500" {
		t.Errorf("got %v", failure)
	}
}

// Lower rolls can only cut the list's end, and no random try will hit these two items.
func TestShrinkingDropsAnyItem(t *testing.T) {
	const first, second = "123456 ", "654321 "
	var s Search
	s.Check = func(input string) error {
		if strings.Contains(input, first) && strings.Contains(input, second) {
			return fail(verdict.WrongAnswer, input)
		}
		return nil
	}
	s.Generate = func(d *Dice) (input string, _ error) {
		d.List(0, 50, func() { input += fmt.Sprint(d.Int(0, 999_999), " ") })
		return input, nil
	}
	dice := &Dice{replay: []int{6, 1, 2, 123456, 3, 654321, 4}}
	input, _ := s.Generate(dice)
	if failure := s.shrink(dice, input, verdict.AsFailure(s.Check(input))); failure.Input != first+second {
		t.Errorf("got %v", failure)
	}
}

func TestTroubleIsNoCounterexample(t *testing.T) {
	trouble := errors.New("trouble")
	for _, s := range []Search{
		{Generate: number, Check: func(string) error { return trouble }},
		{Generate: func(*Dice) (string, error) { return "", trouble }},
	} {
		if err := s.Run(hundred); err != trouble {
			t.Errorf("got %v", err)
		}
	}
}
