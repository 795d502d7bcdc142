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
	s.gamble(s.fresh)
	for before := (*problem.Failure)(nil); before != s.failure && s.hasTime(); {
		before = s.failure
		for i := 0; i < len(s.dice.sizes); i++ {
			s.lower(s.dice.sizes[i])
		}
		s.deleteRuns()
		for i := 0; i < len(s.dice.rolls); i++ {
			s.lower(i)
		}
		if before == s.failure {
			s.gamble(s.mutant)
			s.gamble(s.fresh)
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

// deleteRuns drops runs of rolls, long ones first. A run is often one item of
// a list, so it is also tried with an earlier Size lowered by one.
func (s *shrinker) deleteRuns() {
	for length := max(len(s.dice.rolls)/2, 8); length > 0; length = min(length-1, max(length/2, 8)) {
		stride := 1
		if length > 8 {
			stride = length
		}
		for start := 0; start+length <= len(s.dice.rolls) && s.hasTime(); {
			if !s.delete(start, length) {
				start += stride
			}
		}
	}
}

func (s *shrinker) delete(start, length int) bool {
	rest := slices.Delete(slices.Clone(s.dice.rolls), start, start+length)
	for _, size := range s.dice.sizes[:min(len(s.dice.sizes), 4)] {
		if size < start && rest[size] > 0 {
			rolls := slices.Clone(rest)
			if rolls[size]--; s.try(&Dice{replay: rolls}) {
				return true
			}
		}
	}
	return s.try(&Dice{replay: rest})
}

// gamble tries random dice for a while. Most cost no run of the program,
// because their input is not smaller.
func (s *shrinker) gamble(dice func() *Dice) {
	const maxTries, maxRuns = 1000, 60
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
