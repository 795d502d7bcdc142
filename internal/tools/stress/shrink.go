// The shrinker edits the rolls of a failing input, and lets the generator replay them.
// Each place in the generator gets its own rolls back, so an edit in one loop does not
// disturb the next. A call of the generator is cheap and a run of the program is not:
// the program gets only an input that is smaller than the best so far, and only once.

package stress

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// How often each round of random tries may run the program, at most.
const (
	firstFreshRuns = 30
	mutantRuns     = 80
	freshRuns      = 200
)

// A shrinker holds the smallest failure so far, and the rolls that make it.
type shrinker struct {
	*feed
	source  Rolled
	rolls   []roll
	input   string // as the generator has made it
	failure *verdict.Failure
	random  *rand.Rand

	start         time.Time
	isInterrupted bool
}

// shrink returns the smallest input that it finds with the verdict of the feed's last one.
func (r Rolled) shrink(f *feed, failure *verdict.Failure) *verdict.Failure {
	found := f.last
	s := shrinker{
		feed:    f,
		source:  r,
		input:   found.Text,
		failure: failure,
		random:  rand.New(rand.NewPCG(0, found.seed)),
		start:   time.Now(),
	}
	// The same dice roll once more, and now note their places.
	_, s.rolls, _ = s.record(newDice(found.seed, found.n), nil)
	// The longer the input, the more a new start can gain.
	s.tryRandom(fresh, min(len(s.input)/10, firstFreshRuns))
	for s.hasTime() {
		before := s.failure
		s.tryEdits()
		if s.failure == before {
			s.tryRandom(s.mutant, mutantRuns)
			s.tryRandom(fresh, min(2*len(s.input), freshRuns))
		}
		if s.failure == before && s.hasTime() {
			return s.failure
		}
	}
	s.sayWhyItEnded()
	return s.failure
}

func (s *shrinker) hasTime() bool { return !s.isInterrupted && s.hasTimeSince(s.start) }

func (s *shrinker) sayWhyItEnded() {
	if s.isInterrupted {
		s.say("Shrinking was interrupted, so a smaller input may fail too.")
		return
	}
	s.say(fmt.Sprintf("Shrinking ran out of time after %v, so a smaller input may fail too. "+
		"make stress with FOR=%v gives it longer.", s.ShrinkTime, 5*s.ShrinkTime))
}

// tryRandom tries random rolls for a while. Most cost no run of the program,
// because their input is not smaller.
func (s *shrinker) tryRandom(rolls func() []roll, maxRuns int) {
	const maxTries = 1000
	lastRun := len(s.tried) + maxRuns
	for n := 0; n < maxTries && len(s.tried) < lastRun && s.hasTime(); n++ {
		s.try(rolls())
	}
}

// fresh leaves every roll to chance: a far larger step than any edit.
func fresh() []roll { return nil }

// mutant changes or drops a few rolls at once, to get out of a local minimum.
func (s *shrinker) mutant() []roll {
	const maxChanges = 4
	rolls := slices.Clone(s.rolls)
	for range min(len(rolls), 1+s.random.IntN(maxChanges)) {
		i := s.random.IntN(len(rolls))
		if s.random.IntN(3) == 0 {
			rolls = slices.Delete(rolls, i, i+1)
			continue
		}
		distance := max(rolls[i].number-rolls[i].least, rolls[i].least-rolls[i].number)
		rolls[i].number = rolls[i].least + int(s.random.Uint64N(uint64(distance)+2))
	}
	return rolls
}

// play lets the generator replay rolls, and returns those that it has really made.
// Where it needs more, they are random, so a loop that rolls again still ends.
func (s *shrinker) play(rolls []roll) (input string, made []roll, err error) {
	const spareRolls = 2000
	const earlyInputs = 65 // new rolls are like those of a search's first inputs, which are mostly small
	dice := newDice(s.random.Uint64(), s.random.IntN(earlyInputs))
	dice.limit = min(2*len(s.rolls)+spareRolls, maxRolls)
	return s.record(dice, rolls)
}

// record calls the generator with dice that replay rolls, and note the place of each roll.
func (s *shrinker) record(dice *Dice, rolls []roll) (input string, made []roll, err error) {
	dice.replay = map[place][]int{}
	for _, r := range rolls {
		dice.replay[r.place] = append(dice.replay[r.place], r.number)
	}
	input, err = s.source.generate(dice)
	if errors.Is(err, process.ErrInterrupted) { // the generator may still be rolling
		s.isInterrupted = true
		return "", nil, err
	}
	return input, dice.rolls, err
}

// try keeps rolls if they make a smaller input that fails in the same way, or the same input.
func (s *shrinker) try(rolls []roll) bool {
	input, made, err := s.play(rolls)
	if err != nil {
		return false
	}
	if input == s.input && len(made) <= len(s.rolls) {
		s.rolls = made
		return true
	}
	if !isSmaller(input, s.input, countShuffles(made)-countShuffles(s.rolls)) || !s.markAsTried(input) {
		return false
	}
	err = s.Check(Input{Text: input, Generator: rolledName, IsRolled: true})
	if errors.Is(err, process.ErrInterrupted) {
		s.isInterrupted = true
	}
	if verdict.KindOf(err) != s.failure.Verdict {
		return false
	}
	s.rolls = made
	s.input = input
	s.failure = verdict.AsFailure(err)
	return true
}

// isSmaller prefers fewer words, then fewer shuffles, then fewer bytes, and then lower digits and letters.
func isSmaller(a, b string, moreShufflesInA int) bool {
	moreWordsInA := len(strings.Fields(a)) - len(strings.Fields(b))
	return cmp.Or(moreWordsInA, moreShufflesInA, len(a)-len(b), strings.Compare(a, b)) < 0
}

func countShuffles(rolls []roll) (count int) {
	for _, r := range rolls {
		if r.shuffles {
			count++
		}
	}
	return count
}
