package judgetest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime"
	"sync"
	"testing"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/testbinary"
)

var (
	callsLock sync.Mutex
	calls     = map[*testing.T]map[string]int{} // how often a test has called a Suite of each solution
)

// nameCall gives this call of a Suite's method a name that it has in the replay too.
func (s Suite) nameCall(t *testing.T) string {
	solution := nameOf(s.Main) + nameOf(s.Run)
	callsLock.Lock()
	defer callsLock.Unlock()
	if calls[t] == nil {
		calls[t] = map[string]int{}
	}
	calls[t][solution]++
	return fmt.Sprintf("call %d for %s in %s", calls[t][solution], solution, t.Name())
}

func nameOf[F func() | judge.Solver](function F) string {
	return runtime.FuncForPC(reflect.ValueOf(function).Pointer()).Name()
}

// solveAndExit runs one of the Suite's solvers on standard input and output.
func (s Suite) solveAndExit(task testbinary.Task) {
	// In a goroutine of its own, a panic looks as it does in a real program.
	go func() {
		s.solve(task)
		os.Exit(0)
	}()
	select {}
}

func isSolution(task testbinary.Task) bool {
	return task == testbinary.Solve || task == testbinary.SolveStrictly
}

func (s Suite) solve(task testbinary.Task) {
	os.Args = os.Args[:1]
	os.Stdout.WriteString(testbinary.Marker)
	if isSolution(task) && s.Main != nil {
		s.Main()
		return
	}
	if !isSolution(task) {
		os.Stdin.Seek(0, io.SeekStart) // the solution's start-up may have read from it
	}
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
func (s Suite) answerCommand(task testbinary.Task) {
	rules := s.rules()
	switch task {
	case testbinary.Describe:
		description := testbinary.Description{Rules: rules, HasCheck: s.Check != nil, HasLargest: s.Largest != nil}
		encoded, err := json.Marshal(description)
		answer(string(encoded), err)
	case testbinary.Largest:
		path, _ := io.ReadAll(ownStdin)
		input, err := rules.Largest()
		answer("", cmp.Or(err, os.WriteFile(string(path), []byte(input), 0o600)))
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
