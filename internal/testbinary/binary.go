package testbinary

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/verdict"
)

// A Binary is a problem's built tests.
type Binary struct {
	workspace *process.Workspace
	folder    problem.Folder
	path      string
	tests     string // a pattern for -test.run that reaches the Suite
}

var errNoSuite = errors.New("no test runs a judgetest.Suite as make new writes it, with no flag of its own")

// Build builds a problem's tests, and makes sure that they reach a Suite.
func Build(workspace *process.Workspace, p problem.Folder) (*Binary, error) {
	if !p.HasTests() {
		return nil, errNoSuite
	}
	b := &Binary{workspace: workspace, folder: p, path: filepath.Join(workspace.Dir, "tests.exe")}
	_, err := workspace.Go(p.Root, "test", "-c", "-vet=off", "-ldflags=-s -w", "-o", b.path, "./"+p.Name)
	if err != nil {
		return nil, fmt.Errorf("the tests do not build, so the Suite cannot be asked:\n%w", err)
	}

	// make new writes one of the first two names, and other tests may have other Suites.
	b.tests = "^TestSolution$"
	result, err := b.tryStart()
	if err != nil || hasGreeted(result) {
		return b, err
	}
	for _, b.tests = range []string{"^TestSuite$", "^Test"} {
		result = b.greet(time.Minute)
		if hasGreeted(result) {
			return b, nil
		}
	}
	if result.Err != nil {
		return nil, fmt.Errorf("a test fails before it comes to a Suite: %w\n%s", result.Err, b.stderr(result))
	}
	return nil, errNoSuite
}

// TryStart starts a test binary, runs no test, and says why it did not reach the tests.
func TryStart(workspace *process.Workspace, p problem.Folder, path string) error {
	b := Binary{workspace: workspace, folder: p, path: path, tests: "^$"}
	_, err := b.tryStart()
	return err
}

func (b *Binary) tryStart() (process.Result, error) {
	const startUp = "the start-up (an init, or a variable's value)"
	limit, err := startLimit()
	if err != nil {
		return process.Result{}, err
	}
	result := b.greet(limit)
	// A TestMain that sets os.Args takes away the first marker, and comes to its Suite.
	hasStarted := strings.Contains(result.Stdout, StartMarker) || hasGreeted(result)
	switch {
	case hasStarted || b.workspace.Err() != nil:
		err = b.workspace.Err()
	case result.Err == nil:
		err = errors.New(startUp + " calls os.Exit(0), so no test can run. Move that work into main")
	case errors.Is(result.Err, process.ErrTimeOut):
		err = fmt.Errorf(startUp+" did not end, so no test can run: %w. If it is only slow, give LIMIT=30s", result.Err)
	default:
		crash := fmt.Errorf(startUp+" failed, so no test can run: %w\n%s", result.Err, b.stderr(result))
		_, _, noInput := b.folder.Testdata()
		err = cmp.Or(noInput, crash)
	}
	return result, err
}

// startLimit leaves room for a busy machine, and for a TimeLimit that is higher than
// the default: the Suite's own is not known before it is reached.
func startLimit() (time.Duration, error) {
	limit, err := verdict.TimeLimit(0)
	return 2 * max(limit.Time, time.Second), err
}

func (b *Binary) greet(limit time.Duration) process.Result {
	dir, err := b.workspace.EmptyFolder()
	if err != nil {
		return process.Result{Err: err}
	}
	job := process.Job{
		Args:  []string{b.path, "-test.run", b.tests},
		Dir:   dir,
		Limit: limit,
		Env:   append(b.workspace.Env(), Request{Task: greet, Dir: b.folder.Dir()}.Env()),
	}
	return job.Run(b.workspace.Context, b.folder.StartUpInput())
}

func hasGreeted(result process.Result) bool { return strings.Contains(result.Stdout, SuiteMarker) }

func (b *Binary) stderr(result process.Result) string {
	return verdict.ShowStderr(result.Stderr, b.folder.Root)
}
