package check

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
	"psgo/internal/tools/testbinary"
	"psgo/internal/tools/walk"
)

var (
	errNoSuite    = errors.New("no test has a judgetest.Suite: make new adds one")
	errNotReached = errors.New("the tests have ended before a Suite had judged. Does its test fail, or need a flag?")
)

// tests are a problem's built tests.
type tests struct {
	testbinary.Binary
	withSuite string // a pattern for -test.run
	notes     []string
}

// buildTests builds a problem's tests, makes sure that they start, and finds those with a Suite.
func buildTests(workspace *process.Workspace, p problem.Folder) (t tests, err error) {
	if !p.HasSuite() {
		return t, errNoSuite
	}
	t.Binary = testbinary.Binary{Workspace: workspace, Folder: p, Path: filepath.Join(workspace.Dir, "tests.exe")}
	_, err = workspace.Go(p.Root, "test", "-c", "-vet=off", "-ldflags=-s -w", "-o", t.Path, "./"+p.Name)
	if err != nil {
		return t, fmt.Errorf("the tests do not build, so the Suite cannot be asked:\n%w", err)
	}
	t.withSuite, t.notes, err = t.SuiteTests()
	return t, err
}

// askSuites has each Suite make a walk. It returns the report that is no pass, or else the longest.
func (t tests) askSuites(options walk.Options) walk.Report {
	reports, runErr := t.walks(options)
	report := walk.NoVerdict(errors.Join(errNotReached, runErr))
	for i, next := range reports {
		if i == 0 || next.Cause() != "" || len(next.Outcomes) > len(report.Outcomes) {
			report = next
		}
	}
	for _, other := range reports {
		report.Overrun = cmp.Or(report.Overrun, other.Overrun)
	}
	report.Notes = append(report.Notes, t.notes...)
	switch {
	case t.Workspace.Err() != nil && report.Failure() == "":
		report.Trouble = walk.NoVerdict(t.Workspace.Err()).Trouble
	case runErr != nil && report.Cause() == "":
		report.Trouble = fmt.Sprintf("no verdict: a test with a Suite fails, and go test ./%s shows why. "+
			"A Check must return its error, and not call t.Error.", t.Folder.Name)
	}
	return report
}

// walks returns the Suites' reports, up to the first that is no pass. The error says how the tests have ended.
func (t tests) walks(options walk.Options) ([]walk.Report, error) {
	request := testbinary.Request{Task: testbinary.Walk, Dir: t.Folder.Dir(), File: t.Path + ".json"}
	if err := request.Write(testbinary.Exchange{Options: options}); err != nil {
		return nil, err
	}
	runErr := t.run(request)
	answer, err := request.Read()
	return answer.Reports, cmp.Or(runErr, err)
}

// run is no process.Job: the walk has no time limit, and has children of its own to stop.
// What the tests print to standard error is passed on.
func (t tests) run(request testbinary.Request) error {
	stdin, err := process.InputFile(t.Folder.StartUpInput())
	if err != nil {
		return err
	}
	defer stdin.Close()
	cmd := exec.CommandContext(t.Workspace.Context, t.Path, "-test.run", t.withSuite)
	cmd.Dir, err = t.Workspace.EmptyFolder()
	if err != nil {
		return err
	}
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = process.CleanUpTime * 3 / 4 // the rest is for showing its report
	cmd.Env = append(cmd.Environ(), t.Workspace.Env()...)
	cmd.Env = append(cmd.Env, request.Env())
	cmd.Stdin = stdin
	cmd.Stderr = os.Stderr
	return cmd.Run()
}
