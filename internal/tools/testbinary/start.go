package testbinary

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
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
}

// TryStart starts the binary, and returns the names of its tests, or why it did not reach them.
// The binary could not report that itself: an exit would look like success, and go
// test's -timeout does not count before the tests begin.
func (b Binary) TryStart() (tests []string, err error) {
	const startUp = "the start-up (an init, or a variable's value)"
	limit, err := startLimit(b.Folder)
	if err != nil {
		return nil, err
	}
	result := b.greet(limit, "-test.list", ".")
	_, list, hasStarted := strings.Cut(result.Stdout, StartMarker)
	// A TestMain that sets os.Args takes away the first marker, and comes to its Suite.
	hasStarted = hasStarted || strings.Contains(result.Stdout, SuiteMarker)
	switch {
	case hasStarted || b.Workspace.Err() != nil:
		return regexp.MustCompile(`(?m)(Test|Fuzz)[\pL\d_]*$`).FindAllString(list, -1), b.Workspace.Err()
	case result.Err == nil:
		return nil, errors.New(startUp + " calls os.Exit(0), so no test can run. Move that work into main")
	case errors.Is(result.Err, process.ErrTimeOut):
		return nil, fmt.Errorf(startUp+" did not end, so no test can run: %w. If it is only slow, give LIMIT=30s",
			result.Err)
	}
	_, _, noInput := b.Folder.Testdata()
	stderr := verdict.ShowStderr(result.Stderr, b.Folder.Root)
	return nil, cmp.Or(noInput, fmt.Errorf(startUp+" failed, so no test can run: %w\n%s", result.Err, stderr))
}

// SuiteTests returns a pattern for -test.run that leaves out the tests which come to no Suite.
// Each test is tried in a process of its own, so one that fails, panics or hangs hides no other.
func (b Binary) SuiteTests() (pattern string, notes []string, err error) {
	tests, err := b.TryStart()
	if err != nil || len(tests) <= 1 {
		return "", nil, err
	}
	limit, _ := startLimit(b.Folder) // TryStart has checked it
	var found []string
	for _, test := range tests {
		result := b.greet(2*limit, "-test.run", "^"+test+"$")
		switch {
		case strings.Contains(result.Stdout, SuiteMarker):
			found = append(found, test)
		case errors.Is(result.Err, process.ErrTimeOut) || errors.Is(result.Err, process.ErrEndlessOutput):
			notes = append(notes, fmt.Sprintf("%s was stopped, and is taken to have no Suite: %v.", test, result.Err))
		case result.Err != nil && !errors.Is(result.Err, process.ErrCrash):
			return "", nil, result.Err
		}
	}
	return "^(" + strings.Join(found, "|") + ")$", notes, nil
}

// greet runs the binary until it comes to a Suite.
func (b Binary) greet(limit time.Duration, args ...string) process.Result {
	job := process.Job{
		Args:  append([]string{b.Path}, args...),
		Limit: limit,
		Env:   append(b.Workspace.Env(), Request{Task: greet, Dir: b.Folder.Dir()}.Env()),
	}
	return job.Run(b.Workspace.Context, b.Folder.StartUpInput())
}

// startLimit leaves room for a busy machine, and for a TimeLimit that is higher than
// the default: the Suite's own is not known before it is reached.
func startLimit(p problem.Folder) (time.Duration, error) {
	page, _ := p.Limits() // the walk reports an error
	limit, err := verdict.TimeLimit(0, page.Time)
	return 2 * max(limit.Time, time.Second), err
}
