// This file hands a Suite to package walk, with a child process for each solver.

package judgetest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
	"psgo/internal/tools/testbinary"
	"psgo/internal/tools/verdict"
	"psgo/internal/tools/walk"
)

// hasRaceDetector is set under go test -race.
var hasRaceDetector bool

// walk fills in the rest of w and runs it. Its children end before the deadline, if that is set.
func (s Suite) walk(c call, w walk.Walk, deadline time.Time) walk.Report {
	var err error
	w.Folder, w.Suite, err = s.forWalk(c)
	if err != nil {
		return walk.NoVerdict(err)
	}
	w.Workspace, err = process.NewWorkspace()
	if err != nil {
		return walk.NoVerdict(err)
	}
	defer w.Workspace.Close()

	w.Context = w.Workspace.Context
	if !deadline.IsZero() {
		margin := min(time.Until(deadline)/4, time.Second)
		cause := fmt.Errorf("%w just before go test's -timeout", process.ErrInterrupted)
		ctx, cancel := context.WithDeadlineCause(w.Context, deadline.Add(-margin), cause)
		defer cancel()
		w.Context = ctx
	}
	return w.Run()
}

func (s Suite) forWalk(c call) (problem.Folder, walk.Suite, error) {
	folder, folderErr := problem.Current()
	executable, executableErr := os.Executable()
	err := cmp.Or(folderErr, executableErr, s.checkReference(folder))
	if s.Main == nil && s.Run == nil {
		err = errors.New("the Suite has no solution: write Suite{Main: main}")
	}

	isFunction := folder.IsFunction()
	program := func(task testbinary.Task, isMain bool) walk.Runnable {
		toChild := testbinary.Request{Task: task, Dir: folder.Dir(), Call: c.name}
		return child{executable: executable, test: c.test, request: toChild, isMain: isMain, isFunction: isFunction}.run
	}
	suite := walk.Suite{
		Rules:     verdict.Rules{Tolerance: s.Tolerance, Check: s.Check, MemoryMB: s.MemoryMB},
		TimeLimit: s.TimeLimit,
		Largest:   s.Largest,
		Generate:  s.Generate,
		Solution:  program(testbinary.Solve, true),

		HasRaceDetector: hasRaceDetector,
	}
	if s.Reference != nil {
		_, isMain := s.Reference.(func())
		suite.Reference = program(testbinary.Reference, isMain)
	}
	if s.Reprint != nil {
		suite.Reprint = program(testbinary.Reprint, false)
	}
	return folder, suite, err
}

// A child is this test binary as a program that runs one of the Suite's solvers.
type child struct {
	executable, test string
	request          testbinary.Request
	isMain           bool // the start-up is part of the solver
	isFunction       bool
}

func (c child) run(ctx context.Context, job process.Job, input string) process.Result {
	var levels []string
	for _, name := range strings.Split(c.test, "/") {
		levels = append(levels, "^"+regexp.QuoteMeta(name)+"$")
	}
	job.Args = []string{c.executable, "-test.run", strings.Join(levels, "/")}
	if testing.Short() {
		job.Args = append(job.Args, "-test.short")
	}
	// Under -race, a process would sleep for a second before it exits.
	job.Env = slices.Concat(job.Env, []string{c.request.Env(), "GORACE=atexit_sleep_ms=0"})
	result := job.Run(ctx, input)
	if ctx.Err() != nil {
		return result
	}
	return c.cutTestsOutput(result)
}
