package judgetest

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"psgo/internal/problem"
)

const shrinkTime = 10 * time.Second

// A shrinker holds the smallest failure so far, and the rolls that make it.
type shrinker struct {
	hunt
	dice     *Dice
	failure  *problem.Failure
	tried    map[string]bool
	deadline time.Time
	random   *rand.Rand
}

// shrink returns the smallest input that it finds with the same verdict.
func (h hunt) shrink(dice *Dice, failure *problem.Failure) *problem.Failure {
	s := shrinker{h, dice, failure, map[string]bool{}, time.Now().Add(shrinkTime), rand.New(rand.NewPCG(0, h.seed))}
	s.gamble(s.fresh, min(len(failure.Input)/10, 30))
	for before := (*problem.Failure)(nil); before != s.failure && s.hasTime(); {
		before = s.failure
		for i := len(s.dice.lists) - 1; i >= 0; i-- {
			s.dropItems(i)
		}
		for i := 0; i < len(s.dice.rolls); i++ {
			s.lower(i)
		}
		if before == s.failure {
			s.gamble(s.mutant, 80)
			s.gamble(s.fresh, 40)
		}
	}
	return s.failure
}

func (s *shrinker) hasTime() bool { return time.Now().Before(s.deadline) }

// lower bisects for the least value of one roll that still fails.
func (s *shrinker) lower(i int) {
	for lo := 0; i < len(s.dice.rolls) && lo < s.dice.rolls[i] && s.hasTime(); {
		rolls := slices.Clone(s.dice.rolls)
		if rolls[i] = (lo + rolls[i]) / 2; lo == 0 {
			rolls[i] = 0 // the likeliest to work
		}
		if !s.try(&Dice{replay: rolls}) {
			lo = rolls[i] + 1
		}
	}
}

// dropItems drops runs of one List's items: halves, then quarters, and so on.
func (s *shrinker) dropItems(list int) {
	items := func() int {
		if list >= len(s.dice.lists) {
			return 0
		}
		return len(s.dice.lists[list]) - 1
	}
	for length := items(); length > 0; length /= 2 {
		for end := items(); end >= length && s.hasTime(); end = min(end-length, items()) {
			bounds := s.dice.lists[list]
			rolls := slices.Delete(slices.Clone(s.dice.rolls), bounds[end-length], bounds[end])
			if count := &rolls[bounds[0]-1]; *count >= length {
				*count -= length
				s.try(&Dice{replay: rolls})
			}
		}
	}
}

// gamble tries random dice for a while. Most cost no run of the program,
// because their input is not smaller.
func (s *shrinker) gamble(dice func() *Dice, maxRuns int) {
	const maxTries = 1000
	for n, runs := 0, len(s.tried); n < maxTries && len(s.tried) < runs+maxRuns; n++ {
		s.try(dice())
	}
}

// fresh returns new dice for a small input: a far larger step than any edit.
func (s *shrinker) fresh() *Dice { return &Dice{random: s.random, scale: s.random.Float64() / 2} }

// mutant changes a few rolls at once, to get out of a local minimum.
func (s *shrinker) mutant() *Dice {
	rolls := append(slices.Clone(s.dice.rolls), 0)
	for range 1 + s.random.IntN(4) {
		i := s.random.IntN(len(rolls))
		rolls[i] = s.random.IntN(rolls[i] + 2)
	}
	return &Dice{replay: rolls}
}

// try keeps dice if they make a smaller input that fails in the same way, or
// the same input from lower rolls.
func (s *shrinker) try(dice *Dice) bool {
	if !s.hasTime() {
		return false
	}
	input, best := s.Generate(dice), s.failure.Input
	if input == best && less(dice.rolls, s.dice.rolls) {
		s.dice = dice
		return true
	}
	if !less([]byte(input), []byte(best)) || s.tried[input] {
		return false
	}
	s.tried[input] = true
	var failure *problem.Failure
	if !errors.As(s.check(input), &failure) || failure.Verdict != s.failure.Verdict {
		return false
	}
	s.dice, s.failure = dice, failure
	return true
}

func less[T byte | int](a, b []T) bool {
	return len(a) < len(b) || len(a) == len(b) && slices.Compare(a, b) < 0
}
