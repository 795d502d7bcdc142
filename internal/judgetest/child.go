package judgetest

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"sync"
	"testing"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/testbinary"
)

// A call names one call of a Suite's method. A function cannot be handed to
// another process, so the child runs the same test again until it comes to
// the same call.
type call struct {
	test     string
	solution string // the name of the Suite's function
	number   int    // among the test's calls for that function
}

// ownStdin is the standard input that this process was started with.
var ownStdin = os.Stdin

// Some solutions read input while their package starts up, which is after this.
// Where that is not a solver's run, a stored case keeps them from crashing.
func init() {
	request, _ := testbinary.Received()
	if request.Call != "" {
		return
	}
	dir, _ := os.Getwd()
	inputs, _ := filepath.Glob(filepath.Join("..", "testdata", filepath.Base(dir), "*.in"))
	if len(inputs) == 0 {
		return
	}
	if file, err := os.Open(inputs[0]); err == nil {
		os.Stdin = file
	}
}

var (
	callsLock sync.Mutex
	calls     = map[*testing.T]map[string]int{}
)

// enter is the first thing that a Suite's method does. If this process was
// started for that very call, it runs the solver and does not return. In any
// other child it reports isChild, and the method must do nothing.
func (s Suite) enter(t *testing.T) (c call, isChild bool) {
	c = call{test: t.Name(), solution: nameOf(s.Main) + nameOf(s.Run)}
	callsLock.Lock()
	if calls[t] == nil {
		calls[t] = map[string]int{}
	}
	calls[t][c.solution]++
	c.number = calls[t][c.solution]
	callsLock.Unlock()

	request, isChild := testbinary.Received()
	if isChild && request.Call == fmt.Sprint(c) {
		// In a goroutine of its own, a panic looks as it does in a real program.
		go func() {
			s.solve(request.Task)
			os.Exit(0)
		}()
		select {}
	}
	return c, isChild
}

func nameOf[F func() | judge.Solver](function F) string {
	return runtime.FuncForPC(reflect.ValueOf(function).Pointer()).Name()
}

// solve runs one of the Suite's solvers on standard input and output.
func (s Suite) solve(task testbinary.Task) {
	os.Args = os.Args[:1]
	isSolution := task == testbinary.Solve || task == testbinary.SolveStrictly
	if isSolution && s.Main != nil {
		s.Main() // with no marker: what a whole program prints at start is output too
		return
	}
	if !isSolution {
		os.Stdin.Seek(0, io.SeekStart) // the solution's start-up may have read from it
	}
	os.Stdout.WriteString(testbinary.Marker)
	switch task {
	case testbinary.Solve:
		fastio.RunStdio(s.Run)
	case testbinary.Reference:
		fastio.RunStdio(s.Reference)
	case testbinary.Reprint:
		runStrictly(s.Reprint)
	case testbinary.SolveStrictly:
		runStrictly(s.Run)
	}
}

func runStrictly(solver judge.Solver) {
	if err := judge.Run(solver, os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "refused:", err)
		os.Exit(1)
	}
}

// answerCommand tells make test or make submit how to judge, if one of them has
// asked. Then it does not return.
func (s Suite) answerCommand() {
	request, _ := testbinary.Received()
	rules := s.rules(false) // the command knows by itself whether this is a function
	switch request.Task {
	case testbinary.Describe:
		description, err := json.Marshal(testbinary.Description{Rules: rules, HasCheck: s.Check != nil})
		answer(string(description), err)
	case testbinary.Check:
		var c testbinary.CheckRequest
		if err := json.NewDecoder(ownStdin).Decode(&c); err != nil {
			answer("", err)
		}
		complaint := rules.RunCheck(string(c.Input), string(c.Want), string(c.Got))
		if complaint != nil {
			answer(complaint.Error()+"\n", nil)
		}
		answer("", nil)
	}
}

// answer prints text or err, and ends the process.
func answer(text string, err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Stdout.WriteString(testbinary.Marker + text)
	os.Exit(0)
}
