// Package judgetest tests a solver: on its testdata, and against a reference on
// generated inputs, shrinking the first that fails. go test and make stress
// both run it.
package judgetest

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"psgo/internal/judge"
	"psgo/internal/problem"
	"psgo/internal/process"
)

// A Suite is what there is to know about testing a problem. Only Run is required.
type Suite struct {
	Run judge.Solver

	// Reference is a plain, slow solver. Without one, make stress holds CMD against Run.
	Reference judge.Solver

	// Generate returns an input that the judge could hold. It takes all of its
	// choices from the dice, and lower rolls should make simpler inputs.
	Generate func(*Dice) string

	// Reprint writes an input back in the judge's exact format, or nothing if it
	// is past the judge's limits. Without it, all testdata counts as legal.
	Reprint judge.Solver
}

const (
	testSeed   = 1
	testInputs = 2000
)

// Test runs a subtest for each pair of files in testdata, and one on generated
// inputs. make stress looks for it in a test named TestSolution.
func (s Suite) Test(t *testing.T) {
	if options := os.Getenv(OptionsVariable); options != "" {
		os.Exit(s.serve(options))
	}
	p, cases := load(t)
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			if err := p.Judge.Check(Program(s.Run), c); err != nil {
				t.Error(err)
			}
			if s.Reference != nil && s.Reprint != nil && s.legal(c.Input) {
				if err := p.Judge.Check(Program(s.Reference), c); err != nil {
					t.Error("the reference: ", err)
				}
			}
		})
	}
	if s.Generate != nil && s.Reference != nil {
		t.Run("generated", func(t *testing.T) {
			if err := s.seededSearch(p, Program(s.Run)); err != nil {
				t.Error(err)
			}
		})
	}
}

func (s Suite) seededSearch(p problem.Problem, program problem.Program) error {
	h := hunt{Suite: s, judge: p.Judge, program: program, seed: testSeed}
	return h.search(func(done int) bool { return done < testInputs })
}

func (s Suite) legal(input string) bool {
	if s.Reprint == nil {
		return true
	}
	reprinted, err := Program(s.Reprint)(input)
	return err == nil && reprinted == input
}

// current returns the problem under test: go test runs in its folder.
func current() (problem.Problem, []problem.Case, error) {
	dir, err := os.Getwd()
	if err != nil {
		return problem.Problem{}, nil, err
	}
	p, err := problem.Find(filepath.Base(dir))
	if err != nil {
		return p, nil, err
	}
	cases, err := p.Cases()
	return p, cases, err
}

func load(t testing.TB) (problem.Problem, []problem.Case) {
	t.Helper()
	p, cases, err := current()
	if err != nil {
		t.Fatal(err)
	}
	return p, cases
}

// Program runs solver in this process. A refused input and a panic are crashes.
func Program(solver judge.Solver) problem.Program {
	const limit = 20 * time.Second
	return func(input string) (string, error) {
		var output strings.Builder
		done := make(chan error, 1)
		go func() {
			defer func() {
				if cause := recover(); cause != nil {
					done <- fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
				}
			}()
			done <- judge.Run(solver, strings.NewReader(input), &output)
		}()
		timer := time.NewTimer(limit)
		defer timer.Stop()
		select {
		case err := <-done:
			if err != nil {
				err = &process.ExitError{Code: 1, Message: err.Error()}
			}
			return output.String(), err
		case <-timer.C:
			return "", fmt.Errorf("%w after %v", process.ErrTimeOut, limit)
		}
	}
}
