// Package judgetest tests a solution: on its testdata, and against a reference
// on generated inputs. Each run is a new process, as on a judge.
//
// Under go test, the test binary is the parent (parent.go). For each run it starts
// itself again as a child (child.go), with the input as a file and a
// testbinary.Request in the environment. A function cannot be handed to another
// process, so the child replays the test until it comes to the same call of the
// Suite. There it runs the solver and exits. It prints one marker when its packages
// have started up and one at the Suite, so the parent can cut out what the test has
// printed in between. make test and make submit run the submission themselves, and
// start a child only to ask for the Suite's rules, its Check or its Largest. make stress
// starts a parent, which searches in place of testing (stress.go).
package judgetest

import (
	"fmt"
	"os"
	"testing"
	"time"

	"psgo/internal/judge"
	"psgo/internal/stress"
	"psgo/internal/testbinary"
	"psgo/internal/verdict"
)

// A Suite says how a problem is judged. go test, make test, make submit and
// make stress all follow it. It needs Main or Run, and the rest is optional.
type Suite struct {
	Main func()       // the program's own main
	Run  judge.Solver // or else the solver that main runs

	// Tolerance is how much a number may differ from the wanted one, absolutely
	// or relatively. Other words must match, and NaN never does.
	Tolerance float64

	// Check decides in place of the comparison, where several answers are right.
	// It returns nil if got is one of them.
	Check func(input, want, got string) error

	// TimeLimit is for one case: 5 seconds if it is not set. The environment
	// variable LIMIT overrides it. The reference gets four times as long, and
	// at least 20 seconds.
	TimeLimit time.Duration

	// MemoryMB limits the peak resident size, where the system reports it.
	MemoryMB int

	// Largest returns an input at the problem's limits. It is run, timed and not
	// compared. It may have up to 64 MiB.
	Largest func() string

	// Reference is a plain, slow solver. Without one, make stress holds CMD
	// against the solution.
	Reference judge.Solver

	// Generate returns an input within the problem's limits. It takes all of its
	// choices from the dice, and lower rolls should make simpler inputs.
	Generate func(*Dice) string

	// Reprint writes an input back in the judge's exact format, or nothing if it
	// is past the problem's limits. Without it, all testdata is within them.
	Reprint judge.Solver
}

// Dice make a generator's choices.
type Dice = stress.Dice

const (
	testSeed   = 1
	testInputs = 150 // few enough for a second or so; make stress goes on from there
)

// Test runs a subtest for each case in testdata, one for Largest, and one on generated inputs.
// The same call is four programs, by what this process was started for.
func (s Suite) Test(t *testing.T) {
	t.Helper()
	call := s.nameCall(t)
	request, isChild := testbinary.Received()
	stressOptions := os.Getenv(stress.OptionsVariable)
	switch {
	case request.Call == call: // one run of a solver
		s.solveAndExit(request.Task)
	case isChild: // a question from a make command, or a child on its way to a later call
		s.answerCommand(request.Task)
	case stressOptions != "": // make stress
		os.Exit(s.runStress(t, call, stressOptions))
	default: // go test
		s.asParent(t, call, func(p *parent) { p.testAll(t) })
	}
}

func (p *parent) testAll(t *testing.T) {
	cases, notes, err := p.folder.Testdata()
	if err != nil {
		t.Fatal(err)
	}
	for _, note := range notes {
		t.Log(note)
	}
	search := p.search()
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) { p.testCase(t, search, c) })
	}
	if p.rules.Largest != nil {
		t.Run(verdict.LargestName, func(t *testing.T) { p.testLargest(t, search.Program) })
	}
	if search.Generate != nil && search.Reference != nil {
		t.Run("generated", func(t *testing.T) {
			p.report(t, search.Run(func(done int) bool { return done < testInputs }))
		})
	}
}

func (p *parent) testLargest(t *testing.T, program verdict.Runner) {
	largest, err := p.rules.LargestCase()
	if err != nil {
		t.Fatal(err)
	}
	_, err = p.rules.JudgeStored(program, largest[0])
	p.report(t, err)
}

// testCase judges the solution on a stored case, and the reference too if the
// case is known to be within the problem's limits.
func (p *parent) testCase(t *testing.T, search stress.Search, c verdict.Case) {
	rules := p.rules
	rules.Say = func(note string) { t.Log(note) }
	result, err := rules.JudgeStored(search.Program, c)
	p.report(t, err)
	if err == nil && result.Stderr != "" {
		t.Log("stderr:\n" + result.Stderr)
	}
	if err == nil && c.Want == verdict.NoAnswer {
		t.Skip("not compared, because it has no .out. The output:\n" + verdict.ShowOutput(result.Stdout))
	}
	if search.Reference == nil || search.Reprint == nil || c.Want == verdict.NoAnswer {
		return
	}
	c, ok := search.WithinLimits(c)
	if !ok {
		return
	}
	if _, err := p.rules.JudgeStored(search.Reference, c); err != nil {
		p.report(t, fmt.Errorf("the reference: %w", err))
	}
}
