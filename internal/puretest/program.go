// Package puretest has the assertions that our three problems use besides their Suite.
//
// They run solvers inside the test's own process. That is fast enough for
// thousands of inputs, but right only for pure functions: no globals, no
// os.Exit, and no output but through the Writer.
package puretest

import (
	"fmt"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"psgo/internal/judge"
	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// A Func answers an input.
type Func func(input string) (output string, err error)

// Program makes a Func of a solver. A refused input and a panic are crashes, and
// input left over is refused.
func Program(solver judge.Solver) Func {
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
				err = fmt.Errorf("%w an error: %w", process.ErrCrash, err)
			}
			return output.String(), err
		case <-timer.C:
			return "", fmt.Errorf("%w after %v", process.ErrTimeOut, limit)
		}
	}
}

// judge runs f on a case, and returns the error of [verdict.Rules.Judge].
func (f Func) judge(rules verdict.Rules, c verdict.Case) error {
	output, err := f(c.Input)
	return rules.Judge(c, process.Result{Stdout: output, Err: err})
}

// load returns the default rules and the stored cases of the problem under test.
func load(t testing.TB) (verdict.Rules, []verdict.Case) {
	t.Helper()
	folder, err := problem.Current()
	if err != nil {
		t.Fatal(err)
	}
	cases, _, err := folder.Testdata()
	if err != nil {
		t.Fatal(err)
	}
	return folder.Rules(verdict.Rules{}), cases
}
