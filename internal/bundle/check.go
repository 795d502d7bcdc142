package bundle

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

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
	Name       string
	Result     process.Result
	Failure    *verdict.Failure // nil if it did not fail
	Unanswered bool             // the case has no answer, so the output was not compared
	Stored     bool             // the case is from testdata
}

func (o Outcome) failed() bool { return o.Failure != nil }

func (o Outcome) passed() bool { return o.Failure == nil && !o.Unanswered && o.Stored }

// Submission returns the source to paste, and a summary of how it was checked.
func Submission(p problem.Folder, options Options) (source, summary string, err error) {
	c, err := newChecker(p, options)
	if err != nil {
		return "", "", err
	}
	defer c.workspace.Close()

	c.stopsAtFailure = !options.Force
	outcomes, err := c.runCases()
	if c.workspace.Err() != nil {
		return "", "", c.workspace.Err()
	}
	if i := slices.IndexFunc(outcomes, Outcome.failed); i >= 0 {
		err = outcomes[i].Failure
	} else if err == nil && !slices.ContainsFunc(outcomes, Outcome.passed) {
		_, err = p.Cases() // it refuses testdata that has no answer
	}
	if err != nil && !options.Force {
		return "", "", fmt.Errorf("%w\n%sFORCE=1 (or -force) gives the file anyway", err, c.notes)
	}
	if err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		c.say("FORCE: this file builds, but it has NOT passed: " + cause)
	}
	return c.bundle.source, c.summary(outcomes), nil
}

// Test runs all testdata through the file that would be submitted, and measures each run.
func Test(p problem.Folder, options Options) (Report, error) {
	c, err := newChecker(p, options)
	if err != nil {
		return Report{}, err
	}
	defer c.workspace.Close()
	c.measure = true
	outcomes, err := c.runCases()
	return Report{Outcomes: outcomes, Summary: c.summary(outcomes)}, err
}

// A checker runs the testdata through a bundle, by the rules of the problem's Suite.
type checker struct {
	workspace      *process.Workspace
	folder         problem.Folder
	bundle         *bundle
	rules          verdict.Rules
	measure        bool
	stopsAtFailure bool
	slowStart      error  // each case would only wait for the same start-up
	notes          string // a line for each thing that it has had to assume
}

func newChecker(p problem.Folder, options Options) (*checker, error) {
	workspace, err := process.NewWorkspace()
	if err != nil {
		return nil, err
	}
	c := &checker{workspace: workspace, folder: p}
	// The tests take as long to build as the submission, so both build at once.
	rulesErr := make(chan error)
	go func() { rulesErr <- c.loadRules(options.Limit) }()
	c.bundle, err = prepare(workspace, p, options)
	if err := cmp.Or(err, <-rulesErr); err != nil {
		workspace.Close()
		return nil, err
	}
	if c.bundle.builder.plan.mayReadStdin {
		c.say("Only func solution is submitted, not your main. If this lesson reads standard input, rename solution.")
	}
	return c, nil
}

func (c *checker) loadRules(limit time.Duration) error {
	tests, err := testbinary.Build(c.workspace, c.folder)
	if err == nil {
		c.rules = tests.Rules
	} else if errors.Is(err, testbinary.ErrSlowStart) {
		c.slowStart = err
	} else if c.folder.HasTests() {
		c.say("The problem's Suite could not be asked, so the default rules were used:\n" + err.Error())
	}
	c.rules = c.folder.Rules(c.rules)
	c.rules.Say = c.say
	c.rules.TimeLimit, err = verdict.TimeLimit(limit, c.rules.TimeLimit)
	return err
}

func (c *checker) say(note string) {
	if !slices.Contains(strings.Split(c.notes, "\n"), note) {
		c.notes += note + "\n"
	}
}

func (c *checker) runCases() (outcomes []Outcome, err error) {
	stored, notes, storedErr := c.folder.Testdata()
	counterexample, err := c.folder.Counterexample()
	if err := cmp.Or(c.slowStart, storedErr, err); err != nil {
		return nil, err
	}
	for _, note := range notes {
		c.say(note)
	}
	largest, err := c.rules.LargestCase()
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
	for i, saved := range slices.Concat(stored, largest, counterexample) {
		if i == len(stored) {
			c.rules.CasesDir = "" // the rest has not come from a page
		}
		result, err := c.rules.JudgeStored(c.runner(c.bundle.executable, meter), saved)
		o := Outcome{Name: saved.Name, Result: result, Failure: verdict.AsFailure(err), Stored: i < len(stored)}
		o.Unanswered = saved.Want == verdict.NoAnswer
		if err != nil && o.Failure == nil || c.workspace.Err() != nil {
			return nil, cmp.Or(c.workspace.Err(), err)
		}
		if verdict.KindOf(err) == verdict.Crash && strings.Contains(result.Stderr, "Main.go:") {
			c.locate(o.Failure, buildLocated)
		}
		if i >= len(stored)+len(largest) {
			c.explainCounterexample(o)
		}
		if c.rules.Function && hasPrinted(result, saved.Want) {
			c.say("Warning: the function has printed something. Programmers fails one that prints too much.")
		}
		outcomes = append(outcomes, o)
		if o.failed() && c.stopsAtFailure {
			break
		}
	}
	return outcomes, nil
}

func (c *checker) explainCounterexample(o Outcome) {
	if !o.failed() {
		c.say(o.Name + ", the counterexample that make stress has saved, no longer fails.")
		return
	}
	o.Failure.Advise(fmt.Sprintf("make stress has saved this case. To keep it, move %s.in and .out to testdata/%s. "+
		"If the reference was wrong, delete them.", o.Name, c.folder.Name))
}

// hasPrinted reports whether a function's run has printed more than its result.
// programmers.Main sends that to standard error, and a hand-written run does not.
func hasPrinted(result process.Result, want string) bool {
	lines := func(text string) int { return strings.Count(strings.TrimRight(text, "\r\n"), "\n") }
	return result.Err == nil && (result.Stderr != "" || lines(result.Stdout) > lines(want))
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
	return func(input string) process.Result {
		result := job.Run(c.workspace.Context, input)
		if startUp, output, isFunction := strings.Cut(result.Stdout, testbinary.StartMarker); isFunction {
			result.Stdout = output
			result.Stderr = startUp + result.Stderr
		}
		return result
	}
}

func (c *checker) summary(outcomes []Outcome) string {
	passed, failed, uncompared := 0, 0, 0
	for _, o := range outcomes {
		if o.passed() {
			passed++
		} else if o.failed() {
			failed++
		} else if o.Unanswered {
			uncompared++
		}
	}
	cases := fmt.Sprint(passed+failed, " cases passed")
	if passed+failed == 1 {
		cases = "1 case passed"
	}
	if failed > 0 {
		cases = fmt.Sprint(passed, " of ", cases)
	}
	if uncompared > 0 {
		cases += fmt.Sprint(", ", uncompared, " not compared")
	}
	goVersion := strings.TrimPrefix(c.bundle.builder.judgeGo, "go")
	lines := strings.Count(c.bundle.source, "\n")
	summary := fmt.Sprintf("%s: %s, Go %s, %s, %d lines", c.folder.Name, c.folder.Judge.Name, goVersion, cases, lines)
	if !c.bundle.libraryChecked {
		summary += "; library names were NOT checked against that version, as this Go has no api folder"
	}
	return c.notes + summary
}
