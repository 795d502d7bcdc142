package check

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
	"psgo/internal/tools/testbinary"
	"psgo/internal/tools/walk"
)

var (
	errNoSuite    = errors.New("no test has a judgetest.Suite: make new adds one")
	errNotReached = errors.New("no test comes to a Suite under go test -short. Is it skipped, or does it need a flag?")
)

// tests are a problem's built tests, and what they have done without their Suites.
type tests struct {
	testbinary.Binary
	testbinary.ShortRun
}

// buildTests builds a problem's tests, and runs each as far as its Suite. A problem may have no test.
func buildTests(workspace *process.Workspace, p problem.Folder) (t tests, err error) {
	t.Binary = testbinary.Binary{Workspace: workspace, Folder: p, IsPlain: !p.HasSuite()}
	if !p.HasTests() {
		return t, nil
	}
	t.Path = filepath.Join(workspace.Dir, "tests.exe")
	_, err = workspace.Go(p.Root, "test", "-c", "-vet=off", "-ldflags=-s -w", "-o", t.Path, "./"+p.Name)
	if err != nil {
		return t, fmt.Errorf("the tests do not build:\n%w", err)
	}
	if _, err := os.Stat(t.Path); err != nil { // build lines have left out each test file
		return t, nil
	}
	t.ShortRun, err = t.RunShort()
	return t, err
}

// withFault adds a test's failure to the report of a walk. The walk's own failure comes first.
func (t tests) withFault(report walk.Report) walk.Report {
	if t.Fault == nil {
		return report
	}
	if report.Cause() == "" {
		report.Trouble = walk.NoVerdict(t.Fault).Trouble
		return report
	}
	cause, _, _ := strings.Cut(t.Fault.Error(), "\n")
	report.Notes = append(report.Notes, "Also, "+cause)
	return report
}

// askSuites has each Suite make a walk. It returns the report that is no pass, or else the longest.
func (t tests) askSuites(options walk.Options) walk.Report {
	if t.WithSuite == nil {
		return walk.NoVerdict(cmp.Or(t.Fault, errNotReached))
	}
	reports, runErr := t.walks(options)
	report := walk.NoVerdict(cmp.Or(runErr, errNotReached))
	for i, next := range reports {
		if i == 0 || next.Cause() != "" || len(next.Outcomes) > len(report.Outcomes) {
			report = next
		}
	}
	for _, other := range reports {
		report.Overrun = cmp.Or(report.Overrun, other.Overrun)
	}
	if t.Workspace.Err() != nil && report.Failure() == "" {
		report.Trouble = walk.NoVerdict(t.Workspace.Err()).Trouble
	}
	if report.Cause() == "" {
		t.Fault = cmp.Or(t.Fault, runErr)
	}
	return t.withFault(report)
}

// walks returns the Suites' reports, up to the first that is no pass. The error says how the tests have failed.
func (t tests) walks(options walk.Options) ([]walk.Report, error) {
	request := testbinary.Request{Task: testbinary.Walk, Dir: t.Folder.Dir(), File: t.Path + ".json"}
	if err := request.Write(testbinary.Exchange{Options: options, TestTime: t.Limit}); err != nil {
		return nil, err
	}
	var stdout process.ClippedOutput
	runErr := t.run(request, &stdout)
	answer, err := request.Read()
	var exit *exec.ExitError
	if !errors.As(runErr, &exit) {
		return answer.Reports, cmp.Or(runErr, err)
	}
	run := process.Result{Stdout: stdout.String()}
	failed := testbinary.FailedTests(run)
	if failed == nil {
		failed = t.WithSuite
	}
	fault := t.Explain(run, failed)
	if slices.ContainsFunc(answer.Reports, func(r walk.Report) bool { return r.HasCheck }) {
		fault = fmt.Errorf("%w\nA Check must return its error, and not call t.Error", fault)
	}
	return answer.Reports, fault
}

// run is no process.Job: the walk has no time limit, and has children of its own to stop.
// What the tests print to standard error is passed on.
func (t tests) run(request testbinary.Request, stdout io.Writer) error {
	stdin, err := process.InputFile(t.Folder.StartUpInput())
	if err != nil {
		return err
	}
	defer stdin.Close()
	args := append([]string{"-test.run", testbinary.Pattern(t.WithSuite)}, testbinary.ShortFlags...)
	cmd := exec.CommandContext(t.Workspace.Context, t.Path, args...)
	cmd.Dir, err = t.Workspace.EmptyFolder()
	if err != nil {
		return err
	}
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = process.CleanUpTime * 3 / 4 // the rest is for showing its report
	cmd.Env = append(cmd.Environ(), t.Workspace.Env()...)
	cmd.Env = append(cmd.Env, request.Env())
	cmd.Stdin = stdin
	cmd.Stdout = stdout
	cmd.Stderr = os.Stderr
	return cmd.Run()
}
