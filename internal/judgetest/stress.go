package judgetest

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"psgo/internal/judge"
	"psgo/internal/process"
	"psgo/internal/stress"
	"psgo/internal/testbinary"
	"psgo/internal/verdict"
)

// runStress is the test binary's part of make stress. It returns the exit status.
func (s Suite) runStress(t *testing.T, call, encodedOptions string) int {
	failure, err := s.stressSession(t, call, encodedOptions)
	if err != nil {
		fmt.Fprintln(os.Stderr, "stress:", err)
		return stress.Trouble
	}
	if failure != nil {
		return stress.Counterexample
	}
	return 0
}

func (s Suite) stressSession(t *testing.T, call, encodedOptions string) (*verdict.Failure, error) {
	var options stress.Options
	if err := json.Unmarshal([]byte(encodedOptions), &options); err != nil {
		return nil, err
	}
	os.Unsetenv(stress.OptionsVariable) // the children are not to search
	p, err := s.newParent(t, call, options.Command.Limit)
	if err != nil {
		return nil, err
	}
	defer p.workspace.Close()

	search := p.search()
	search.Seed = options.Seed
	if options.Command.Args != nil {
		job := process.Job{
			Command: options.Command,
			Env:     append(p.workspace.Env(), judge.JudgingVariable+"=1"),
			Meter:   p.meter,
		}
		job.Command.Limit = p.rules.TimeLimit
		search.Rules.Hint = "" // it is about the problem's own main
		search.Program = func(input string) process.Result { return job.Run(p.ctx, input) }
	}
	if options.Foreign && s.Reference == nil {
		search.Reference = p.helper(testbinary.Solve)
	}
	return stress.Session{Folder: p.folder, Search: search, Options: options, Out: os.Stdout}.Run()
}
