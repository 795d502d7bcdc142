// What is in this file runs solvers inside the test's own process. That is fast
// enough for thousands of inputs, but right only for pure functions: no
// globals, no os.Exit, and no output but through the Writer.

package judgetest

import (
	"cmp"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/stress"
	"psgo/internal/testbinary"
	"psgo/internal/verdict"
)

const manyInputs = 2000

// Program runs a pure solver in this process. A refused input and a panic are crashes.
func Program(solver judge.Solver) problem.Program {
	const limit = 20 * time.Second
	return func(input string) (string, error) {
		var output strings.Builder
		done := make(chan error, 1)
		go func() {
			defer func() {
				if cause := recover(); cause != nil {
					done <- fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
				}
			}()
			done <- judge.Run(solver, strings.NewReader(input), &output)
		}()
		timer := time.NewTimer(limit)
		defer timer.Stop()
		select {
		case err := <-done:
			if err != nil {
				err = &process.ExitError{Code: 1, Message: err.Error()}
			}
			return output.String(), err
		case <-timer.C:
			return "", fmt.Errorf("%w after %v", process.ErrTimeOut, limit)
		}
	}
}

func asRunner(program problem.Program) verdict.Runner {
	return func(input string) process.Result {
		output, err := program(input)
		return process.Result{Stdout: output, Err: err}
	}
}

// TestMany holds a pure Run against a pure Reference on 2,000 generated inputs.
func (s Suite) TestMany(t *testing.T) {
	t.Helper()
	if isChild() {
		return
	}
	if err := s.searchInProcess(t, Program(s.Run)); err != nil {
		t.Error(err)
	}
}

func (s Suite) searchInProcess(t *testing.T, program problem.Program) error {
	t.Helper()
	folder, _ := load(t)
	search := stress.Search{
		Rules:     folder.Rules(s.rules()),
		Program:   asRunner(program),
		Reference: asRunner(Program(s.Reference)),
		Generate:  s.Generate,
		Seed:      testSeed,
	}
	if s.Reprint != nil {
		search.Reprint = asRunner(Program(s.Reprint))
	}
	return search.Run(func(done int) bool { return done < manyInputs })
}

func isChild() bool {
	_, received := testbinary.Received()
	return received
}

func load(t testing.TB) (problem.Folder, []verdict.Case) {
	t.Helper()
	folder, folderErr := problem.Current()
	cases, err := folder.Cases()
	if err := cmp.Or(folderErr, err); err != nil {
		t.Fatal(err)
	}
	return folder, cases
}

// RefusesAnywhere is [Suite.Refuses] for a pure solver that reads no lines. It
// tries each input at a buffer's edge, and deep inside one where the fast paths see it.
func RefusesAnywhere(t *testing.T, solver judge.Solver, messages map[string]string) {
	t.Helper()
	filled := func(in *fastio.Reader, out *fastio.Writer) {
		in.More() // or the first value would meet an empty buffer
		solver(in, out)
	}
	for input, want := range messages {
		places := map[string]io.Reader{"at an edge": iotest.OneByteReader(strings.NewReader(input))}
		if !strings.Contains(want, " is missing") { // that is at the edge by nature
			places["deep inside"] = strings.NewReader(input + strings.Repeat(" ", 64))
		}
		for place, src := range places {
			var output strings.Builder
			err := judge.Run(filled, src, &output)
			if output.Len() > 0 || err == nil || err.Error() != want {
				t.Errorf("%.60q %s gives %.60q and\n     %v\nwant %s", input, place, output.String(), err, want)
			}
		}
	}
}

// Fuzz checks that any input gets from each pure solver an answer or a one-line
// refusal, never both and never a panic. The testdata is the seed corpus.
func Fuzz(f *testing.F, solvers ...judge.Solver) {
	_, cases := load(f)
	for _, c := range cases {
		f.Add(c.Input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, solver := range solvers {
			var output strings.Builder
			err := judge.Run(solver, strings.NewReader(input), &output)
			if (err == nil) == (output.Len() == 0) || err != nil && strings.ContainsAny(err.Error(), "\r\n") {
				t.Errorf("output %.200q, error %v", output.String(), err)
			}
		}
	})
}
