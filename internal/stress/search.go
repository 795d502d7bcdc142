// Package stress looks for a small input on which a program and a reference
// differ. go test and make stress both use it.
package stress

import (
	"errors"
	"fmt"
	"strings"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/verdict"
)

// A Search holds a program against a reference on generated inputs.
type Search struct {
	Rules     verdict.Rules
	Program   verdict.Runner
	Reference verdict.Runner
	Reprint   verdict.Runner // may be nil; see judgetest.Suite
	Generate  func(*Dice) string
	Seed      uint64
	Isolated  bool // the runners share nothing, so they may run at the same time

	onFound func(*verdict.Failure) // called before shrinking, if set
}

// Run tries generated inputs for as long as goOn says. It returns nil, a
// shrunk *verdict.Failure, or an error that stopped it.
func (s Search) Run(goOn func(done int) bool) error {
	for n := 0; goOn(n); n++ {
		dice := newDice(s.Seed, n)
		err := s.check(s.Generate(dice))
		failure := verdict.AsFailure(err)
		if failure != nil {
			if s.onFound != nil {
				s.onFound(failure)
			}
			return s.shrink(dice, failure)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// check judges the program on one generated input.
func (s Search) check(input string) error {
	wanted := s.start(s.Reference, input)
	reprinted, reprintErr := s.reprint(input)
	got := s.Program(input)
	want := <-wanted
	for _, err := range []error{got.Err, want.Err, reprintErr} {
		if errors.Is(err, process.ErrInterrupted) {
			return err
		}
	}
	switch {
	case reprintErr != nil || reprinted != input:
		return fmt.Errorf("the generator broke the judge's limits or format:\n%.2000s", input)
	case want.Err != nil:
		return fmt.Errorf("the reference failed: %v\ninput:\n%.2000s", want.Err, input)
	}
	c := verdict.Case{Name: "a generated input", Input: input, Want: want.Stdout}
	err := s.Rules.Judge(c, got)
	if errors.Is(err, problem.ErrDoesNotFit) {
		return fmt.Errorf("the generator is at fault, so there is %w", err)
	}
	return err
}

// start runs run on input, in the background if that is safe.
func (s Search) start(run verdict.Runner, input string) <-chan process.Result {
	result := make(chan process.Result, 1)
	if s.Isolated {
		go func() { result <- run(input) }()
	} else {
		result <- run(input)
	}
	return result
}

// reprint returns input in the judge's exact format, or "" if it is past the judge's limits.
func (s Search) reprint(input string) (string, error) {
	if s.Reprint == nil {
		return input, nil
	}
	result := s.Reprint(input)
	return result.Stdout, result.Err
}

// WithinLimits returns a stored case in the judge's exact format, and whether
// it is within the problem's limits.
func (s Search) WithinLimits(c verdict.Case) (verdict.Case, bool) {
	reprinted, err := s.reprint(c.Input)
	pastLimits := err != nil || reprinted == "" && strings.TrimSpace(c.Input) != ""
	c.Input = reprinted
	return c, !pastLimits
}
