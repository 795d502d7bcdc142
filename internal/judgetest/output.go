// A child prints these in turn: its start-up, a marker, its test, a marker, and the solver.
// This file keeps what the solver would have printed as a program of its own.

package judgetest

import (
	"errors"
	"fmt"
	"strings"

	"psgo/internal/tools/process"
	"psgo/internal/tools/testbinary"
	"psgo/internal/tools/verdict"
)

// A stage says how far a child has got.
type stage int

const (
	inStartUp stage = iota
	inTest
	inSolver
)

// printed is a child's output, by stage.
type printed struct {
	reached               stage
	startUp, test, solver string
}

func splitOutput(stdout string) printed {
	beforeSuite, solver, hasSuiteMarker := strings.Cut(stdout, testbinary.SuiteMarker)
	startUp, test, hasStartMarker := strings.Cut(beforeSuite, testbinary.StartMarker)
	switch {
	case hasSuiteMarker && hasStartMarker:
		return printed{reached: inSolver, startUp: startUp, test: test, solver: solver}
	case hasSuiteMarker: // a TestMain has taken the first marker away, so no start-up can be told from the test
		return printed{reached: inSolver, test: beforeSuite, solver: solver}
	case hasStartMarker:
		return printed{reached: inTest, startUp: startUp, test: test}
	}
	return printed{reached: inStartUp, startUp: startUp}
}

// cutTestsOutput returns result with only what the solver has printed.
func (c child) cutTestsOutput(result process.Result) process.Result {
	output := splitOutput(result.Stdout)
	if output.reached == inStartUp && c.isMain {
		return result // the program has ended in its own start-up
	}
	result.Stdout = output.solver
	switch {
	case output.reached != inSolver:
		result.Err = c.whyNoSolver(output, result)
	case c.isMain && c.isFunction: // what a function prints is shown, and not judged
		result.Stderr = output.startUp + result.Stderr
	case c.isMain:
		result.Stdout = output.startUp + output.solver
		result.BeforeMain = output.startUp
	}
	return result
}

func (c child) whyNoSolver(output printed, result process.Result) error {
	if errors.Is(result.Err, process.ErrTimeOut) || errors.Is(result.Err, process.ErrTooMuchMemory) {
		return fmt.Errorf("%w, and %s had not yet come to its Suite", result.Err, c.test)
	}
	return fmt.Errorf("the solver did not run, because %s did not come to its Suite "+
		"when it was started again. Does it need a flag? It printed:\n%s",
		c.test, verdict.Show(output.startUp+output.test+result.Stderr, verdict.InputLines))
}
