// Package stress generates inputs until one fails, and then shrinks that one.
package stress

import (
	"crypto/sha256"
	"errors"
	"math"
	"time"

	"psgo/internal/tools/verdict"
)

// FixedSeed is the seed of a search that must give the same verdict each time.
const FixedSeed = 1

// After so many old inputs in a row, a generator is taken to have no new one.
const maxRepeats = 300

// A Search looks for a small input that fails.
type Search struct {
	Generate func(*Dice) (string, error)
	Seeded   *Seeded                  // in place of Generate, if set
	Check    func(input string) error // nil, a *verdict.Failure, or why there is no verdict
	Fixed    int                      // so many inputs come from FixedSeed, and the rest from Seed
	Seed     uint64
	OnFound  func(*verdict.Failure) // called before shrinking, if set
	Say      func(note string)      // may be nil

	ShrinkTime time.Duration // 0 sets no limit

	tried     map[[sha256.Size]byte]bool // hashes, because inputs may be large
	histories map[string]*history        // by generator
}

// An attempt is the nth input of a seed.
type attempt struct {
	seed     uint64
	n        int
	isFixed  bool
	input    string
	usesDice bool

	generator string // its name, for a message
	madeAt    time.Time
	err       error // of its check
}

// Run tries each different input once: the fixed ones, and then more for as long as goOn says and the
// generator has some. goOn may be nil. Run returns nil, a shrunk *verdict.Failure, or an error that stopped it.
func (s Search) Run(goOn func(done int) bool) error {
	s.tried = map[[sha256.Size]byte]bool{}
	s.histories = map[string]*history{}
	var err error
	if s.Seeded != nil {
		err = s.runSeeded(goOn)
	} else {
		err = s.runDice(goOn)
	}
	if goOn != nil && (err == nil || verdict.AsFailure(err) != nil) {
		s.sayWhetherSeedRepeats()
	}
	return err
}

func (s Search) runDice(goOn func(done int) bool) error {
	last, err := s.tryInputs(goOn, patience{inARow: maxRepeats, calls: math.MaxInt})
	hasOtherFault := err != nil && verdict.AsFailure(err) == nil && last.input != ""
	if len(s.tried) == 1 && !hasOtherFault && s.alwaysGives(last.input) {
		return errors.New("the Suite's Generate has returned the same text each time. " +
			"It must take its numbers from d, and return the input, not print it")
	}
	if len(s.tried) > 0 && !last.usesDice {
		s.say("Generate does not use d, so its finds cannot be shrunk or repeated.")
	}
	if failure := verdict.AsFailure(err); failure != nil {
		s.announce(failure)
		return s.shrink(last, failure)
	}
	return err
}

func (s Search) say(note string) {
	if s.Say != nil {
		s.Say(note)
	}
}

func (s Search) announce(failure *verdict.Failure) {
	if s.OnFound != nil {
		s.OnFound(failure)
	}
}

func (s Search) hasTimeSince(start time.Time) bool {
	return s.ShrinkTime == 0 || time.Since(start) < s.ShrinkTime
}

// patience says when a generator that repeats itself has given all of its fixed inputs.
// It counts no time, so those inputs are the same for each command and on each machine.
type patience struct {
	inARow int // old inputs
	calls  int // in all
}

// tryInputs returns the last input that it has checked.
func (s Search) tryInputs(goOn func(done int) bool, p patience) (last attempt, err error) {
	n := 0
	tryNext := func(isFixed bool) error {
		next, err := s.attempt(n, isFixed)
		n++
		if err != nil {
			return err
		}
		if err := s.watch(next); err != nil || !s.markAsTried(next.input) {
			return err
		}
		last = next
		last.err = s.Check(next.input)
		return last.err
	}
	for err == nil && len(s.tried) < s.Fixed && n-last.n < p.inARow && n < p.calls {
		err = tryNext(true)
	}
	for err == nil && goOn != nil && n-last.n < maxRepeats && goOn(len(s.tried)) {
		err = tryNext(false)
	}
	return last, err
}

func (s Search) attempt(n int, isFixed bool) (a attempt, err error) {
	a = attempt{seed: s.Seed, n: n, isFixed: isFixed, generator: "the Suite's Generate"}
	if isFixed {
		a.seed = FixedSeed
	}
	if s.Seeded != nil {
		generator, seed := s.Seeded.turn(a)
		a.generator = generator.Name
		a.input, err = generator.Print(seed)
	} else {
		dice := newDice(a.seed, n)
		a.input, err = s.generate(dice)
		a.usesDice = err == nil && dice.count > 0
	}
	a.madeAt = time.Now()
	return a, err
}

func (s Search) alwaysGives(only string) bool {
	for n := range maxRepeats {
		if input, err := s.generate(newDice(FixedSeed, n)); err != nil || input != only {
			return false
		}
	}
	return true
}

// markAsTried reports whether input is new.
func (s Search) markAsTried(input string) bool {
	hash := sha256.Sum256([]byte(input))
	isNew := !s.tried[hash]
	s.tried[hash] = true
	return isNew
}

// generate calls the generator, which its dice may stop with a panic.
func (s Search) generate(dice *Dice) (input string, err error) {
	defer func() {
		if dice.fault != nil {
			recover()
			err = dice.fault
		}
	}()
	return s.Generate(dice)
}
