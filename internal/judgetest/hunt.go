package judgetest

import (
	"errors"
	"fmt"

	"psgo/internal/problem"
)

// A hunt looks for a small input on which a program and the reference differ.
type hunt struct {
	Suite
	judge   problem.Judge
	program problem.Program
	seed    uint64
	onFound func(*problem.Failure) // called before shrinking, if set
}

// search tries generated inputs for as long as goOn says. It returns nil, a
// shrunk *problem.Failure, or an error that stopped it.
func (h hunt) search(goOn func(done int) bool) error {
	for n := 0; goOn(n); n++ {
		dice := newDice(h.seed, n)
		err := h.check(h.Generate(dice))
		var failure *problem.Failure
		if errors.As(err, &failure) {
			if h.onFound != nil {
				h.onFound(failure)
			}
			return h.shrink(dice, failure)
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (h hunt) check(input string) error {
	if !h.legal(input) {
		return fmt.Errorf("the generator broke the judge's limits or format:\n%.2000s", input)
	}
	want, err := Program(h.Reference)(input)
	if err != nil {
		return fmt.Errorf("the reference failed: %v\ninput:\n%.2000s", err, input)
	}
	return h.judge.Check(h.program, problem.Case{Name: "a generated input", Input: input, Want: want})
}
