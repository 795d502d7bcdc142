package check

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/testbinary"
	"psgo/internal/walk"
)

var errNoSuite = errors.New("no test has a judgetest.Suite: make new adds one")

func testsPath(workspace *process.Workspace) string { return filepath.Join(workspace.Dir, "tests.exe") }

// buildTests builds a problem's tests, and makes sure that they start.
func buildTests(workspace *process.Workspace, p problem.Folder) error {
	if !p.HasSuite() {
		return errNoSuite
	}
	_, err := workspace.Go(p.Root, "test", "-c", "-vet=off", "-ldflags=-s -w", "-o", testsPath(workspace), "./"+p.Name)
	if err != nil {
		return fmt.Errorf("the tests do not build, so the Suite cannot be asked:\n%w", err)
	}
	return testbinary.TryStart(workspace, p, testsPath(workspace))
}

// askSuite has the built tests make a walk. What they print to standard error is passed on.
func askSuite(workspace *process.Workspace, p problem.Folder, options walk.Options) walk.Report {
	request := testbinary.Request{Task: testbinary.Walk, Dir: p.Dir(), File: filepath.Join(workspace.Dir, "walk.json")}
	if err := request.Write(testbinary.Exchange{Options: options}); err != nil {
		return walk.NoVerdict(err)
	}
	runErr := runTests(workspace, p, request)
	answer, err := request.Read()
	if err != nil || answer.Report == nil {
		ended := errors.New("the tests have ended before a Suite had judged. Does its test fail, or need a flag?")
		return walk.NoVerdict(errors.Join(ended, runErr))
	}
	if runErr != nil && answer.Report.Cause() == "" {
		answer.Report.Trouble = fmt.Sprintf("no verdict: a test with a Suite fails, and go test ./%s shows why. "+
			"A Check must return its error, and not call t.Error.", p.Name)
	}
	return *answer.Report
}

// runTests is no process.Job: the walk has no time limit, and has children of its own to stop.
func runTests(workspace *process.Workspace, p problem.Folder, request testbinary.Request) error {
	stdin, err := process.InputFile(p.StartUpInput())
	if err != nil {
		return err
	}
	defer stdin.Close()
	cmd := exec.CommandContext(workspace.Context, testsPath(workspace), "-test.run", strings.Join(p.SuiteTests(), "|"))
	cmd.Dir, err = workspace.EmptyFolder()
	if err != nil {
		return err
	}
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = time.Second
	cmd.Env = append(cmd.Environ(), workspace.Env()...)
	cmd.Env = append(cmd.Env, request.Env())
	cmd.Stdin = stdin
	cmd.Stderr = os.Stderr
	return cmd.Run()
}
