package judgetest

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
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

// A parent runs the solvers of one Suite, each time in a new process. The other
// side is in child.go.
type parent struct {
	suite      Suite
	call       call
	folder     problem.Folder
	rules      verdict.Rules
	executable string
	workspace  *process.Workspace
	meter      process.Meter
}

// newParent returns a parent, which the caller must close. A limit of 0 is none from a flag.
func (s Suite) newParent(c call, limit time.Duration) (*parent, error) {
	if s.Main == nil && s.Run == nil {
		return nil, errors.New("the Suite has no solution: write Suite{Main: main}")
	}
	folder, err := currentFolder()
	if err != nil {
		return nil, err
	}
	p := &parent{suite: s, call: c, folder: folder, rules: s.rules(folder.IsFunction())}
	p.rules.TimeLimit, err = verdict.TimeLimit(limit, s.TimeLimit)
	if err != nil {
		return nil, err
	}
	p.executable, err = os.Executable()
	if err != nil {
		return nil, err
	}
	p.workspace, err = process.NewWorkspace()
	if err != nil || s.MemoryMB == 0 {
		return p, err
	}
	p.meter, err = p.workspace.BuildMeter(folder.Root)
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

func (s Suite) rules(isFunction bool) verdict.Rules {
	return verdict.Rules{
		Function:  isFunction,
		Tolerance: s.Tolerance,
		Check:     s.Check,
		TimeLimit: s.TimeLimit,
		MemoryMB:  s.MemoryMB,
	}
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
	for _, name := range strings.Split(p.call.test, "/") {
		levels = append(levels, "^"+regexp.QuoteMeta(name)+"$")
	}
	args := []string{p.executable, "-test.run", strings.Join(levels, "/")}
	request := testbinary.Request{Task: task, Call: fmt.Sprint(p.call)}
	job := process.Job{
		Command: process.Command{Args: args, Limit: limit},
		// Under -race, a process would sleep for a second before it exits.
		Env:   append(p.workspace.Env(), request.Env(), "GORACE=atexit_sleep_ms=0"),
		Meter: meter,
	}
	if task != testbinary.SolveStrictly {
		job.Env = append(job.Env, judge.JudgingVariable+"=1")
	}
	return func(input string) process.Result {
		result, _ := testbinary.Answer(job.Run(p.workspace.Context, input))
		return result
	}
}

// currentFolder returns the problem under test: go test runs in its folder.
func currentFolder() (problem.Folder, error) {
	dir, err := os.Getwd()
	if err != nil {
		return problem.Folder{}, err
	}
	return problem.Find(filepath.Base(dir))
}

func load(t testing.TB) (problem.Folder, []verdict.Case) {
	t.Helper()
	folder, err := currentFolder()
	if err != nil {
		t.Fatal(err)
	}
	cases, err := folder.Cases()
	if err != nil {
		t.Fatal(err)
	}
	return folder, cases
}
