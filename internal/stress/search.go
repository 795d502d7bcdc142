// Package stress generates inputs until one fails, and then shrinks that one.
package stress

import "psgo/internal/verdict"

// FixedSeed is the seed of a search that must give the same verdict each time.
const FixedSeed = 1

// A Search looks for a small input that fails.
type Search struct {
	Generate func(*Dice) (string, error)
	Check    func(input string) error // nil, a *verdict.Failure, or why there is no verdict
	Seed     uint64
	OnFound  func(*verdict.Failure) // called before shrinking, if set
}

// Run tries generated inputs for as long as goOn says. It returns nil, a
// shrunk *verdict.Failure, or an error that stopped it.
func (s Search) Run(goOn func(done int) bool) error {
	for n := 0; goOn(n); n++ {
		dice := newDice(s.Seed, n)
		input, err := s.Generate(dice)
		if err != nil {
			return err
		}
		err = s.Check(input)
		if err == nil {
			continue
		}
		failure := verdict.AsFailure(err)
		if failure == nil {
			return err
		}
		if s.OnFound != nil {
			s.OnFound(failure)
		}
		return s.shrink(dice, input, failure)
	}
	return nil
}
