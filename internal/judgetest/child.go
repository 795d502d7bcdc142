// A function cannot be handed to another process. So whoever needs the Suite starts
// the test binary as a child, with a testbinary.Request in its environment, and the
// child replays the test until it comes to the Suite. There it serves the request. A make
// command asks each Suite for a walk over the cases. A walk, there or under go test,
// starts one more child for each run of a solver (parent.go).

package judgetest

import (
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime"
	"sync"
	"testing"
	"time"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/tools/testbinary"
	"psgo/internal/tools/walk"
)

// A call is one call of Suite.Test, by names that it has in the replay too.
type call struct{ test, name string }

var (
	callsLock sync.Mutex
	calls     = map[*testing.T]map[string]int{} // how often a test has called a Suite of each solution
)

func (s Suite) nameCall(t *testing.T) call {
	solution := nameOf(s.Main) + nameOf(s.Run)
	callsLock.Lock()
	defer callsLock.Unlock()
	if calls[t] == nil {
		calls[t] = map[string]int{}
	}
	calls[t][solution]++
	return call{test: t.Name(), name: fmt.Sprintf("call %d for %s in %s", calls[t][solution], solution, t.Name())}
}

func nameOf[F func() | judge.Solver](function F) string {
	return runtime.FuncForPC(reflect.ValueOf(function).Pointer()).Name()
}

// serve ends the process or the test, unless the request is also for a later call.
func (s Suite) serve(t *testing.T, c call) {
	if request.Call != "" && request.Call != c.name {
		return
	}
	switch request.Task {
	case testbinary.Skip:
		os.Stdout.WriteString(testbinary.SuiteMarker + c.test + "\n")
		t.SkipNow()
	case testbinary.Walk:
		s.serveWalk(c)
		return
	}
	os.Stdout.WriteString(testbinary.SuiteMarker)
	switch request.Task {
	case testbinary.Solve:
		runAsProgram(s.solution())
	case testbinary.Reference:
		runAsProgram(s.reference())
	case testbinary.Reprint:
		runAsProgram(fromTheStart(func() { exitAt(judge.Run(s.Reprint, os.Stdin, os.Stdout)) }))
	}
	os.Exit(0)
}

// afterWalk stops a test that hangs after its Suite. A walk itself may take any time.
var afterWalk *time.Timer

// serveWalk adds this Suite's report to those of the others. After a pass the tests
// go on, because they may fail or come to another Suite.
func (s Suite) serveWalk(c call) {
	callsLock.Lock() // tests may be parallel
	defer callsLock.Unlock()
	if afterWalk != nil {
		afterWalk.Stop()
	}
	exchange, err := request.Read()
	exitAt(err)
	// This report stands if the process ends before the walk does.
	unfinished := walk.NoVerdict(fmt.Errorf("%s has ended while its Suite was judging", c.test))
	exchange.Reports = append(exchange.Reports, unfinished)
	exitAt(request.Write(exchange))

	report := s.walk(c, walk.Walk{Options: exchange.Options}, time.Time{})
	exchange.Reports[len(exchange.Reports)-1] = report
	exitAt(request.Write(exchange))
	if report.Cause() != "" {
		os.Exit(1)
	}
	afterWalk = time.AfterFunc(exchange.TestTime, func() {
		stopped := fmt.Errorf("%s was still running %v after its Suite", c.test, exchange.TestTime)
		exchange.Reports = append(exchange.Reports, walk.NoVerdict(stopped))
		exitAt(request.Write(exchange))
		os.Exit(1)
	})
}

func (s Suite) solution() func() {
	if s.Main != nil {
		return s.Main
	}
	return func() { fastio.RunStdio(s.Run) }
}

// runAsProgram calls main as a process of its own would, and never returns.
func runAsProgram(main func()) {
	os.Args = os.Args[:1]
	exitAt(os.Chdir(emptyFolder))
	// In a goroutine of its own, a panic looks as it does in a real program.
	go func() {
		main()
		os.Exit(0)
	}()
	select {}
}

// fromTheStart gives main all of the input, even if the solution's start-up has read some.
func fromTheStart(main func()) func() {
	return func() {
		os.Stdin.Seek(0, io.SeekStart)
		main()
	}
}

func exitAt(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
