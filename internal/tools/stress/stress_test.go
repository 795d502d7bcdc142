package stress

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

func fail(kind verdict.Kind, input string) error {
	return &verdict.Failure{Verdict: kind, Case: verdict.Case{Input: input}}
}

func number(d *Dice) (string, error) { return fmt.Sprint(d.Int(0, 1_000_000)), nil }

func rolling(generate Rolled, check func(input string) error) Search {
	return Search{Sources: []Source{generate}, Check: func(input Input) error { return check(input.Text) }}
}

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
	failure := verdict.AsFailure(rolling(number, check).Run(hundred))
	if failure == nil || failure.Verdict != verdict.WrongAnswer || failure.Input != "500" {
		t.Errorf("got %v", failure)
	}
}

func TestAMillionRollsAreTaken(t *testing.T) {
	edgiest := newDice(FixedSeed, 3)
	distinct := map[int]bool{}
	for len(distinct) < 1_000_000 {
		distinct[edgiest.Int(math.MinInt, math.MaxInt)] = true
	}
	if !distinct[math.MinInt] || !distinct[0] || !distinct[math.MaxInt] {
		t.Error("an edge is missing")
	}
}

func TestMostInputsArePlainRandom(t *testing.T) {
	plain := 0
	for n := range 150 {
		d := newDice(FixedSeed, n)
		distinct := map[int]bool{}
		for range 50 {
			distinct[d.Int(0, 1e18)] = true
		}
		if len(distinct) == 50 && !distinct[0] {
			plain++
		}
	}
	if plain != 90 {
		t.Errorf("%d of 150 inputs are plain, and the doc says three in five", plain)
	}
}

func TestOneInputIsNoCounterexample(t *testing.T) {
	s := rolling(
		func(d *Dice) (string, error) { return fmt.Sprint(d.Int(5, 5)), nil },
		func(input string) error { return fail(verdict.Crash, input) },
	)
	if err := s.Run(hundred); verdict.AsFailure(err) != nil || !strings.Contains(fmt.Sprint(err), "the same text") {
		t.Errorf("got %v", err)
	}
}

func TestAnEmptyRangeIsNamed(t *testing.T) {
	s := rolling(func(d *Dice) (string, error) { return fmt.Sprint(d.Size(1, 0)), nil }, nil)
	if err := s.Run(hundred); !strings.Contains(fmt.Sprint(err), "Generate has asked for a number in 1..0") {
		t.Errorf("got %v", err)
	}
}

func TestTroubleIsNoCounterexample(t *testing.T) {
	trouble := errors.New("trouble")
	for _, s := range []Search{
		rolling(number, func(string) error { return trouble }),
		rolling(func(*Dice) (string, error) { return "", trouble }, nil),
	} {
		if err := s.Run(hundred); err != trouble {
			t.Errorf("got %v", err)
		}
	}
}

// These dice give the most edges, and each edge makes the loop roll again.
func TestAPermutationByRollingAgainIsTaken(t *testing.T) {
	const n = 200_000
	s := Rolled(func(d *Dice) (string, error) {
		isTaken := make([]bool, n+1)
		for taken := 0; taken < n; {
			if number := d.Int(1, n); !isTaken[number] {
				isTaken[number] = true
				taken++
			}
		}
		return "", nil
	})
	if _, err := s.generate(newDice(FixedSeed, 3)); err != nil {
		t.Error(err)
	}
}

func TestAnInterruptEndsShrinking(t *testing.T) {
	runs := 0
	s := rolling(number, func(input string) error {
		runs++
		if runs == 1 {
			return fail(verdict.Crash, input)
		}
		return process.ErrInterrupted
	})
	if err := s.Run(hundred); verdict.KindOf(err) != verdict.Crash || runs != 2 {
		t.Errorf("got %v after %d runs", err, runs)
	}
}

func TestAShrunkInputIsStillLegal(t *testing.T) {
	generate := func(d *Dice) (string, error) {
		n := d.Int(1, 1000)
		return fmt.Sprint(n, d.Int(1, n), d.Int(2000-n, 2000)), nil
	}
	s := rolling(generate, func(input string) error {
		numbers := numbersOf(input)
		if numbers[1] > numbers[0] || numbers[2] < 2000-numbers[0] {
			t.Fatalf("the generator cannot make %s", input)
		}
		if numbers[1] > 100 {
			return fail(verdict.WrongAnswer, input)
		}
		return nil
	})
	if failure := verdict.AsFailure(s.Run(hundred)); failure == nil || failure.Input != "101 101 1899" {
		t.Errorf("got %v", failure)
	}
}

func TestTheZeroDiceArePlainAndTheSameEachTime(t *testing.T) {
	const n = 1000
	var first, second, third Dice
	tree := first.Tree(n)
	edges := map[int]int{}
	most := 0
	for _, edge := range tree {
		for _, node := range edge {
			edges[node]++
			most = max(most, edges[node])
		}
	}
	if fmt.Sprint(tree) != fmt.Sprint(second.Tree(n)) || most == 2 || most == n-1 {
		t.Errorf("the trees differ, or a node has at most %d edges", most)
	}
	distinct := map[int]bool{0: true}
	for range n {
		distinct[third.Int(0, 1e18)] = true
	}
	if len(distinct) != n+1 {
		t.Errorf("only %d numbers differ", len(distinct))
	}
}

func TestSourcesTakeTurnsAfterTheirFixedInputs(t *testing.T) {
	order := ""
	s := Search{Sources: []Source{Rolled(number), Seeded{bySeed}}, Fixed: 2}
	s.Check = func(input Input) error { order += input.Generator[:1]; return nil }
	if err := s.Run(func(done int) bool { return done < 8 }); err != nil || order != "ttsststs" {
		t.Errorf("got %s, %v", order, err)
	}
}
