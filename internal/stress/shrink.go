package stress

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"psgo/internal/process"
	"psgo/internal/verdict"
)

const shrinkTime = 10 * time.Second

// How often each round of random tries may run the program.
const (
	firstFreshRuns = 30
	mutantRuns     = 80
	freshRuns      = 40
)

// A shrinker holds the smallest failure so far, and the rolls that make it.
type shrinker struct {
	search   Search
	dice     *Dice
	input    string // as the generator has made it
	failure  *verdict.Failure
	tried    map[string]bool
	deadline time.Time
	random   *rand.Rand
}

// shrink returns the smallest input that it finds with the same verdict.
func (search Search) shrink(dice *Dice, input string, failure *verdict.Failure) *verdict.Failure {
	s := shrinker{
		search:   search,
		dice:     dice,
		input:    input,
		failure:  failure,
		tried:    map[string]bool{},
		deadline: time.Now().Add(shrinkTime),
		random:   rand.New(rand.NewPCG(0, search.Seed)),
	}
	// The longer the input, the more a new start can gain.
	s.tryRandom(s.fresh, min(len(input)/10, firstFreshRuns))
	for s.hasTime() {
		before := s.failure
		s.tryEdits()
		if s.failure == before {
			s.tryRandom(s.mutant, mutantRuns)
			s.tryRandom(s.fresh, freshRuns)
		}
		if s.failure == before {
			break
		}
	}
	return s.failure
}

func (s *shrinker) hasTime() bool { return time.Now().Before(s.deadline) }

// tryEdits shortens each list, and then lowers each roll.
func (s *shrinker) tryEdits() {
	for i := len(s.dice.lists) - 1; i >= 0; i-- {
		s.dropItems(i)
	}
	for i := 0; i < len(s.dice.rolls); i++ {
		s.lower(i)
	}
}

// lower bisects for the least value of one roll that still fails.
func (s *shrinker) lower(i int) {
	least := 0
	for i < len(s.dice.rolls) && least < s.dice.rolls[i] && s.hasTime() {
		rolls := slices.Clone(s.dice.rolls)
		rolls[i] = (least + rolls[i]) / 2
		if least == 0 {
			rolls[i] = 0 // the likeliest to work
		}
		if !s.try(&Dice{replay: rolls}) {
			least = rolls[i] + 1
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
		end := items()
		for end >= length && s.hasTime() {
			bounds := s.dice.lists[list]
			rolls := slices.Delete(slices.Clone(s.dice.rolls), bounds[end-length], bounds[end])
			countRoll := bounds[0] - 1
			if rolls[countRoll] >= length {
				rolls[countRoll] -= length
				s.try(&Dice{replay: rolls})
			}
			end = min(end-length, items())
		}
	}
}

// tryRandom tries random dice for a while. Most cost no run of the program,
// because their input is not smaller.
func (s *shrinker) tryRandom(dice func() *Dice, maxRuns int) {
	const maxTries = 1000
	lastRun := len(s.tried) + maxRuns
	for n := 0; n < maxTries && len(s.tried) < lastRun; n++ {
		s.try(dice())
	}
}

// fresh returns new dice for a small input: a far larger step than any edit.
func (s *shrinker) fresh() *Dice { return &Dice{random: s.random, scale: s.random.Float64() / 2} }

// mutant changes a few rolls at once, to get out of a local minimum.
func (s *shrinker) mutant() *Dice {
	const maxChanges = 4
	rolls := append(slices.Clone(s.dice.rolls), 0)
	for range 1 + s.random.IntN(maxChanges) {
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
	input, err := s.search.Generate(dice)
	if err != nil {
		return false
	}
	if input == s.input && less(dice.rolls, s.dice.rolls) {
		s.dice = dice
		return true
	}
	if !less([]byte(input), []byte(s.input)) || s.tried[input] {
		return false
	}
	s.tried[input] = true
	err = s.search.Check(input)
	if errors.Is(err, process.ErrInterrupted) {
		s.deadline = time.Now()
	}
	if verdict.KindOf(err) != s.failure.Verdict {
		return false
	}
	s.dice = dice
	s.input = input
	s.failure = verdict.AsFailure(err)
	return true
}

func less[T byte | int](a, b []T) bool {
	return len(a) < len(b) || (len(a) == len(b) && slices.Compare(a, b) < 0)
}
