package testbinary

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"psgo/internal/process"
	"psgo/internal/verdict"
)

// StartMarker follows what a program's packages print while they start up.
const StartMarker = "\x00started\x00"

// ErrEarlyExit says that the solution ends each process of its tests before they begin.
var ErrEarlyExit = errors.New("an init or a variable's value calls os.Exit(0), so no test can run")

// ErrSlowStart says that the start-up before the tests did not end in time.
var ErrSlowStart = errors.New("the start-up (an init, or a variable's value) did not end, so no test can run")

// TryStart starts a test binary, runs no test, and says why it did not reach the tests.
func TryStart(workspace *process.Workspace, path, dir string) error {
	limit, err := verdict.TimeLimit(0, 0) // the Suite's own is not known before it is reached
	if err != nil {
		return err
	}
	// This is no verdict, so it leaves room for a higher TimeLimit and for a busy machine.
	limit = 2 * max(limit, time.Second)
	job := process.Job{
		Command: process.Command{Args: []string{path, "-test.run=^$"}, Dir: dir, Limit: limit},
		Env:     append(workspace.Env(), Request{Task: Describe}.Env()),
	}
	result := job.Run(workspace.Context, "")
	// Tests without judgetest print no marker, and a TestMain that sets os.Args comes to its Suite.
	hasReached := strings.Contains(result.Stdout, StartMarker) || strings.Contains(result.Stdout, Marker) ||
		strings.Contains(result.Stderr, "testing: warning: no tests to run")
	switch {
	case hasReached || workspace.Err() != nil:
		return workspace.Err()
	case result.Err == nil:
		return fmt.Errorf("%w. Move that work into main", ErrEarlyExit)
	case errors.Is(result.Err, process.ErrTimeOut):
		return fmt.Errorf("%w: %w. If it is only slow, give LIMIT=30s", ErrSlowStart, result.Err)
	}
	return fmt.Errorf("the start-up (an init, or a variable's value) failed, so no test can run: %w", result.Err)
}
