package judgetest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"psgo/internal/judge"
	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/stress"
	"psgo/internal/testbinary"
	"psgo/internal/verdict"
)

// A parent runs the solvers of one Suite, each time in a new process.
type parent struct {
	suite      Suite
	test, call string // where the child is to find the Suite
	folder     problem.Folder
	rules      verdict.Rules
	executable string
	workspace  *process.Workspace
	ctx        context.Context // ends the children
	meter      process.Meter
}

// hasRaceDetector is set under go test -race, where most memory is the detector's.
var hasRaceDetector bool

// asParent calls test with a parent, whose children end before go test's -timeout does.
func (s Suite) asParent(t *testing.T, call string, test func(*parent)) {
	t.Helper()
	p, err := s.newParent(t, call, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer p.close()
	if deadline, ok := t.Deadline(); ok {
		margin := min(time.Until(deadline)/4, time.Second)
		cause := fmt.Errorf("no verdict: %w just before go test's -timeout", process.ErrInterrupted)
		ctx, cancel := context.WithDeadlineCause(p.workspace.Context, deadline.Add(-margin), cause)
		defer cancel()
		p.ctx = ctx
	}
	test(p)
}

// newParent returns a parent, which the caller must close. A limit of 0 is none from a flag.
func (s Suite) newParent(t *testing.T, call string, limit time.Duration) (*parent, error) {
	if s.Main == nil && s.Run == nil {
		return nil, errors.New("the Suite has no solution: write Suite{Main: main}")
	}
	folder, err := problem.Current()
	if err != nil {
		return nil, err
	}
	p := &parent{suite: s, test: t.Name(), call: call, folder: folder, rules: folder.Rules(s.rules())}
	if hasRaceDetector && s.MemoryMB > 0 {
		t.Log("MemoryMB is not checked under -race.")
		p.rules.MemoryMB = 0
	}
	p.rules.TimeLimit, err = verdict.TimeLimit(limit, s.TimeLimit)
	if err != nil {
		return nil, err
	}
	p.executable, err = os.Executable()
	if err != nil {
		return nil, err
	}
	p.workspace, err = process.NewWorkspace()
	if err != nil {
		return nil, err
	}
	p.ctx = p.workspace.Context
	if p.rules.MemoryMB > 0 {
		p.meter, err = p.workspace.BuildMeter(folder.Root)
	}
	if err != nil {
		p.close()
	}
	return p, err
}

// close cleans up. After a signal it ends the process, as the signal would have.
func (p *parent) close() {
	interrupted := p.workspace.Err() != nil
	p.workspace.Close()
	if interrupted {
		time.Sleep(100 * time.Millisecond) // parallel tests clean up too
		os.Exit(stress.Trouble)
	}
}

// report fails t if there is an error, unless a signal is the cause.
func (p *parent) report(t *testing.T, err error) {
	t.Helper()
	if err != nil && p.workspace.Err() == nil {
		t.Error(err)
	}
}

func (s Suite) rules() verdict.Rules {
	rules := verdict.Rules{Tolerance: s.Tolerance, Check: s.Check, TimeLimit: s.TimeLimit, MemoryMB: s.MemoryMB}
	if s.Largest != nil {
		rules.Largest = func() (string, error) { return verdict.CallLargest(s.Largest) }
	}
	return rules
}

// search returns the Suite's solution and reference as a stress.Search.
func (p *parent) search() stress.Search {
	search := stress.Search{
		Rules:    p.rules,
		Program:  p.solution(testbinary.Solve),
		Generate: p.suite.Generate,
		Seed:     testSeed,
		Isolated: true,
	}
	if p.suite.Reference != nil {
		search.Reference = p.helper(testbinary.Reference)
	}
	if p.suite.Reprint != nil {
		search.Reprint = p.helper(testbinary.Reprint)
	}
	return search
}

// solution runs a task that is judged, under the Suite's limits.
func (p *parent) solution(task testbinary.Task) verdict.Runner {
	return p.child(task, p.rules.TimeLimit, p.meter)
}

// helper runs a task that is not judged, and so may be slow and large.
func (p *parent) helper(task testbinary.Task) verdict.Runner {
	const leastTime, timesAsLong = 20 * time.Second, 4
	return p.child(task, max(leastTime, timesAsLong*p.rules.TimeLimit), "")
}

func (p *parent) child(task testbinary.Task, limit time.Duration, meter process.Meter) verdict.Runner {
	var levels []string
	for _, name := range strings.Split(p.test, "/") {
		levels = append(levels, "^"+regexp.QuoteMeta(name)+"$")
	}
	args := []string{p.executable, "-test.run", strings.Join(levels, "/")}
	request := testbinary.Request{Task: task, Call: p.call}
	job := process.Job{
		Command: process.Command{Args: args, Limit: limit},
		// Under -race, a process would sleep for a second before it exits.
		Env:   append(p.workspace.Env(), request.Env(), "GORACE=atexit_sleep_ms=0"),
		Meter: meter,
	}
	if task != testbinary.SolveStrictly {
		job.Env = append(job.Env, judge.JudgingVariable+"=1")
	}
	return func(input string) process.Result { return p.cutTestsOutput(task, job.Run(p.ctx, input)) }
}

// cutTestsOutput returns a child's result with only what its solver has printed.
func (p *parent) cutTestsOutput(task testbinary.Task, result process.Result) process.Result {
	startUp, _, hasStarted := strings.Cut(result.Stdout, testbinary.StartMarker)
	result, hasReached := testbinary.Answer(result)
	switch {
	case hasStarted && hasReached && isSolution(task) && p.rules.Function:
		result.Stderr = startUp + result.Stderr // what a function prints is shown, and not judged
	case hasStarted && hasReached && isSolution(task):
		result.Stdout = startUp + result.Stdout
		result.BeforeMain = startUp
	case hasReached || p.ctx.Err() != nil:
	case !hasStarted && isSolution(task): // the solution has ended in its own start-up
	default:
		result.Err = fmt.Errorf("no verdict: the solver did not run, because %s did not come to its Suite "+
			"when it was started again. Does it need a flag? It printed:\n%s", p.test,
			verdict.Show(strings.Replace(result.Stdout, testbinary.StartMarker, "", 1)+result.Stderr))
	}
	return result
}
