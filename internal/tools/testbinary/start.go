package testbinary

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// A Binary is a problem's built tests.
type Binary struct {
	Workspace *process.Workspace
	Folder    problem.Folder
	Path      string
	IsPlain   bool // it does not import judgetest, so it takes no request
}

// TryStart starts a binary that imports judgetest, and says why it did not reach its tests.
// The binary could not report that itself: an exit would look like success, and go
// test's -timeout does not count before the tests begin.
func (b Binary) TryStart() error {
	const startUp = "the start-up (an init, or a variable's value)"
	limit, err := startLimit(b.Folder)
	if err != nil {
		return err
	}
	result := b.run(greet, limit, "-test.list", ".")
	// A TestMain that sets os.Args takes away the first marker, and comes to its Suite.
	hasStarted := strings.Contains(result.Stdout, StartMarker) || strings.Contains(result.Stdout, SuiteMarker)
	switch {
	case hasStarted || b.Workspace.Err() != nil:
		return b.Workspace.Err()
	case result.Err == nil:
		return errors.New(startUp + " calls os.Exit(0), so no test can run. Move that work into main")
	case errors.Is(result.Err, process.ErrTimeOut):
		return fmt.Errorf(startUp+" did not end, so no test can run: %w. "+
			"It is too slow or never ends. If the page allows more, say so in judge-limits.txt", result.Err)
	case errors.Is(result.Err, process.ErrTooMuchMemory):
		return fmt.Errorf(startUp+" takes too much memory, so no test can run: %w. %s", result.Err, verdict.WhatGrows)
	}
	_, _, noInput := b.Folder.Testdata()
	stderr := verdict.ShowStderr(result.Stderr, b.Folder.Root)
	return cmp.Or(noInput, fmt.Errorf(startUp+" failed, so no test can run: %w\n%s", result.Err, stderr))
}

// run starts the binary as go test does.
func (b Binary) run(task Task, limit time.Duration, args ...string) process.Result {
	job := process.Job{Args: append([]string{b.Path}, args...), Limit: limit, Env: b.Workspace.Env()}
	if task == greet { // only the start-up runs, and the Suite's own limit is not known yet
		page, _ := b.Folder.Limits()
		job.MaxMB = verdict.MaxMB(0, page.MemoryMB)
	}
	if b.IsPlain {
		job.Dir = b.Folder.Dir()
		return job.Run(b.Workspace.Context, "")
	}
	job.Env = append(job.Env, Request{Task: task, Dir: b.Folder.Dir()}.Env())
	return job.Run(b.Workspace.Context, b.Folder.StartUpInput())
}

// startLimit leaves room for a busy machine, and for a TimeLimit that is higher than
// the default: the Suite's own is not known before it is reached.
func startLimit(p problem.Folder) (time.Duration, error) {
	page, _ := p.Limits() // the walk reports an error
	limit, err := verdict.TimeLimit(0, page.Time, 0)
	return 2 * max(limit.Time, time.Second), err
}
