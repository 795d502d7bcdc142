package stress

import (
	"errors"
	"math"
	"time"

	"psgo/internal/tools/verdict"
)

// Rolled is a generator in Go. It takes its choices from dice, so its inputs can be shrunk.
type Rolled func(*Dice) (string, error)

// rolledName names such a generator in a message.
const rolledName = "the Suite's Generate"

func (r Rolled) input(d draw) (Input, error) {
	dice := newDice(d.seed, d.n)
	text, err := r.generate(dice)
	usesDice := err == nil && dice.count > 0 // after an error, the generator may still be rolling
	return Input{Text: text, Generator: rolledName, IsRolled: true, draw: d, usesDice: usesDice, madeAt: time.Now()}, err
}

func (Rolled) generators() int { return 1 }

func (Rolled) patience() patience { return patience{inARow: maxRepeats, calls: math.MaxInt} }

func (Rolled) losses() []string { return nil }

func (Rolled) checkLosses() error { return nil }

func (r Rolled) conclude(f *feed, err error) error {
	failure := verdict.AsFailure(err)
	hasOtherFault := err != nil && failure == nil && f.last.Text != ""
	if len(f.tried) == 1 && !hasOtherFault && r.alwaysGives(f.last.Text) {
		return errors.New(rolledName + " has returned the same text each time. " +
			"It must take its numbers from d, and return the input, not print it")
	}
	if len(f.tried) > 0 && !f.last.usesDice {
		f.say("Generate does not use d, so its inputs cannot be shrunk or repeated.")
	}
	if failure == nil {
		return err
	}
	f.announce(failure, "shrinking it")
	return r.shrink(f, failure)
}

func (r Rolled) alwaysGives(only string) bool {
	for n := range maxRepeats {
		if input, err := r.generate(newDice(FixedSeed, n)); err != nil || input != only {
			return false
		}
	}
	return true
}

// generate calls the generator, which its dice may stop with a panic.
func (r Rolled) generate(dice *Dice) (input string, err error) {
	defer func() {
		if dice.fault != nil {
			recover()
			err = dice.fault
		}
	}()
	return r(dice)
}
