package testbinary

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/verdict"
)

// TryStart starts a test binary, runs no test, and says why it did not reach the tests.
// The binary could not report that itself: an exit would look like success, and go
// test's -timeout does not count before the tests begin.
func TryStart(workspace *process.Workspace, p problem.Folder, path string) error {
	const startUp = "the start-up (an init, or a variable's value)"
	limit, limitErr := startLimit()
	dir, dirErr := workspace.EmptyFolder()
	if err := cmp.Or(limitErr, dirErr); err != nil {
		return err
	}
	job := process.Job{
		Args:  []string{path, "-test.run", "^$"},
		Dir:   dir,
		Limit: limit,
		Env:   append(workspace.Env(), Request{Task: greet, Dir: p.Dir()}.Env()),
	}
	result := job.Run(workspace.Context, p.StartUpInput())
	// A TestMain that sets os.Args takes away the first marker, and comes to its Suite.
	hasStarted := strings.Contains(result.Stdout, StartMarker) || strings.Contains(result.Stdout, SuiteMarker)
	switch {
	case hasStarted || workspace.Err() != nil:
		return workspace.Err()
	case result.Err == nil:
		return errors.New(startUp + " calls os.Exit(0), so no test can run. Move that work into main")
	case errors.Is(result.Err, process.ErrTimeOut):
		return fmt.Errorf(startUp+" did not end, so no test can run: %w. If it is only slow, give LIMIT=30s",
			result.Err)
	}
	_, _, noInput := p.Testdata()
	stderr := verdict.ShowStderr(result.Stderr, p.Root)
	return cmp.Or(noInput, fmt.Errorf(startUp+" failed, so no test can run: %w\n%s", result.Err, stderr))
}

// startLimit leaves room for a busy machine, and for a TimeLimit that is higher than
// the default: the Suite's own is not known before it is reached.
func startLimit() (time.Duration, error) {
	limit, err := verdict.TimeLimit(0)
	return 2 * max(limit.Time, time.Second), err
}
