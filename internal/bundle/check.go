package bundle

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/testbinary"
	"psgo/internal/verdict"
)

// A Report says how a submission did on its testdata.
type Report struct {
	Outcomes []Outcome
	Summary  string
}

// An Outcome is how a submission did on one case.
type Outcome struct {
	Name    string
	Result  process.Result
	Failure *verdict.Failure // nil if it passed
}

// Submission returns the source to paste, and a summary of how it was checked.
func Submission(p problem.Folder, options Options) (source, summary string, err error) {
	c, err := newChecker(p, options)
	if err != nil {
		return "", "", err
	}
	defer c.workspace.Close()

	outcomes, err := c.runCases(func(o Outcome) bool { return o.Failure != nil && !options.Force })
	if c.workspace.Err() != nil {
		return "", "", c.workspace.Err()
	}
	for _, o := range outcomes {
		if o.Failure != nil {
			err = o.Failure
			break
		}
	}
	if err == nil {
		return c.bundle.source, c.summary(outcomes), nil
	}
	if !options.Force {
		return "", "", fmt.Errorf("%w\nFORCE=1 (or -force) gives the file all the same", err)
	}
	cause, _, _ := strings.Cut(err.Error(), "\n")
	forced := fmt.Sprintf("FORCE: this file builds, but it has NOT passed: %s\n", cause)
	return c.bundle.source, forced + c.summary(outcomes), nil
}

// Test runs all testdata through the file that would be submitted, and measures each run.
func Test(p problem.Folder, options Options) (Report, error) {
	c, err := newChecker(p, options)
	if err != nil {
		return Report{}, err
	}
	defer c.workspace.Close()
	c.measure = true
	outcomes, err := c.runCases(func(Outcome) bool { return false })
	return Report{Outcomes: outcomes, Summary: c.summary(outcomes)}, err
}

// A checker runs the testdata through a bundle, by the rules of the problem's Suite.
type checker struct {
	workspace *process.Workspace
	folder    problem.Folder
	bundle    *bundle
	rules     verdict.Rules
	measure   bool
	warning   string
}

func newChecker(p problem.Folder, options Options) (*checker, error) {
	workspace, err := process.NewWorkspace()
	if err != nil {
		return nil, err
	}
	c := &checker{workspace: workspace, folder: p}
	c.bundle, err = prepare(workspace, p, options)
	if err == nil {
		err = c.loadRules(options)
	}
	if err != nil {
		workspace.Close()
		return nil, err
	}
	return c, nil
}

func (c *checker) loadRules(options Options) error {
	tests, err := testbinary.Build(c.workspace, c.folder)
	if err == nil {
		c.rules = tests.Rules
	} else if !errors.Is(err, testbinary.ErrNoSuite) {
		c.warning = fmt.Sprintf("The problem's tests do not run, so the default rules were used:\n%v\n", err)
	}
	c.rules.Function = c.bundle.builder.plan.isFunction
	c.rules.TimeLimit, err = verdict.TimeLimit(options.Limit, c.rules.TimeLimit)
	return err
}

// runCases runs the cases in order, until stop says so.
func (c *checker) runCases(stop func(Outcome) bool) (outcomes []Outcome, err error) {
	cases, err := c.folder.Cases()
	if err != nil {
		return nil, err
	}
	var meter process.Meter
	if c.measure || c.rules.MemoryMB > 0 {
		meter, err = c.workspace.BuildMeter(c.folder.Root)
		if err != nil {
			return nil, err
		}
	}
	buildLocated := sync.OnceValues(c.bundle.builder.buildLocated)
	for _, saved := range cases {
		result, err := c.rules.JudgeStored(c.runner(c.bundle.executable, meter), saved)
		o := Outcome{Name: saved.Name, Result: result, Failure: verdict.AsFailure(err)}
		if err != nil && o.Failure == nil || c.workspace.Err() != nil {
			return nil, cmp.Or(c.workspace.Err(), err)
		}
		if verdict.KindOf(err) == verdict.Crash && strings.Contains(result.Stderr, "Main.go:") {
			c.locate(o.Failure, buildLocated)
		}
		outcomes = append(outcomes, o)
		if stop(o) {
			break
		}
	}
	return outcomes, nil
}

// locate runs a crash again, for a stack trace that names the user's own files.
func (c *checker) locate(crash *verdict.Failure, build func() (string, error)) {
	executable, err := build()
	if err != nil {
		return
	}
	again := c.rules.Judge(crash.Case, c.runner(executable, "")(crash.Input))
	if verdict.KindOf(again) == verdict.Crash {
		crash.Detail = verdict.AsFailure(again).Detail
	}
}

func (c *checker) runner(executable string, meter process.Meter) verdict.Runner {
	command := process.Command{Args: []string{executable}, Dir: filepath.Dir(executable), Limit: c.rules.TimeLimit}
	job := process.Job{Command: command, Env: c.workspace.Env(), Meter: meter}
	return func(input string) process.Result { return job.Run(c.workspace.Context, input) }
}

func (c *checker) summary(outcomes []Outcome) string {
	passed := 0
	for _, o := range outcomes {
		if o.Failure == nil {
			passed++
		}
	}
	count := fmt.Sprint(passed)
	if passed < len(outcomes) {
		count = fmt.Sprint(passed, " of ", len(outcomes))
	}
	noun := "cases"
	if len(outcomes) == 1 {
		noun = "case"
	}
	goVersion := strings.TrimPrefix(c.bundle.builder.judgeGo, "go")
	lines := strings.Count(c.bundle.source, "\n")
	summary := fmt.Sprintf("%s: %s, Go %s, %s %s passed, %d lines",
		c.folder.Name, c.folder.Judge.Name, goVersion, count, noun, lines)
	if !c.bundle.libraryChecked {
		summary += "; library names were NOT checked against that version, as this Go has no api folder"
	}
	return c.warning + summary
}
