package judgetest

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/tools/process"
	"psgo/internal/tools/testbinary"
)

// The problem in these tests is to print a number and its third.
func right(in *fastio.Reader, out *fastio.Writer) { fmt.Fprintln(out, answerTo(in.Int())) }

func answerTo(n int) string { return fmt.Sprintf("%d %.4f", n, float64(n)/3) }

func generate(d *Dice) string { return fmt.Sprintln(d.Int(1, 100)) }

var runs int

func withGlobal(in *fastio.Reader, out *fastio.Writer) {
	runs++
	fmt.Fprintln(out, answerTo(runs*in.Int()))
}

func withExit(in *fastio.Reader, out *fastio.Writer) {
	right(in, out)
	out.Flush()
	os.Exit(0)
}

func plainMain() {
	var n int
	fmt.Scan(&n)
	fmt.Println(answerTo(n))
}

func moreDecimals(in *fastio.Reader, out *fastio.Writer) {
	n := in.Int()
	fmt.Fprintf(out, "%d %.12f\n", n, float64(n)/3)
}

func otherOrder(in *fastio.Reader, out *fastio.Writer) {
	words := strings.Fields(answerTo(in.Int()))
	fmt.Fprintln(out, words[1], words[0])
}

func anyOrder(_, want, got string) error {
	for _, word := range strings.Fields(want) {
		if !strings.Contains(got, word) {
			return errors.New("no " + word)
		}
	}
	return nil
}

func wrongAbove50(in *fastio.Reader, out *fastio.Writer) {
	fmt.Fprintln(out, answerTo(min(in.Int(), 50)))
}

// A trial is a user's test. If fails is set, it must fail and print that.
var trials = map[string]struct {
	test  func(*testing.T)
	fails string
}{
	"global":     {test: Suite{Run: withGlobal}.Test},
	"exit":       {test: Suite{Run: withExit}.Test},
	"println":    {test: Suite{Run: func(*fastio.Reader, *fastio.Writer) { plainMain() }}.Test},
	"plain main": {test: Suite{Main: plainMain}.Test},
	"left over":  {test: Suite{Main: func() { judge.Main(judge.Problem{Run: right}) }}.Test},
	"tolerance":  {test: Suite{Run: moreDecimals, Tolerance: 1e-4}.Test},
	"check":      {test: Suite{Run: otherOrder, Check: anyOrder}.Test},
	"after a print": {test: func(t *testing.T) {
		fmt.Println("setting up")
		Suite{Run: right}.Test(t)
	}},

	"main after a print": {test: func(t *testing.T) {
		fmt.Println("setting up")
		Suite{Main: plainMain}.Test(t)
	}},
	"no arguments": {test: Suite{Main: func() { fmt.Print(strings.Join(os.Args[1:], "")); plainMain() }}.Test},

	"only with a flag": {
		test: func(t *testing.T) {
			if testing.Verbose() {
				Suite{Main: plainMain}.Test(t)
			}
		},
		fails: "no verdict: the solver did not run",
	},
	"no tolerance": {test: Suite{Run: moreDecimals}.Test, fails: "Tolerance in the Suite"},
	"check says no": {
		test:  Suite{Run: moreDecimals, Check: anyOrder}.Test,
		fails: "Check says: no 0.6667",
	},
	"debug print": {
		test:  Suite{Run: func(in *fastio.Reader, out *fastio.Writer) { fmt.Println("here"); right(in, out) }}.Test,
		fails: "wrong answer",
	},
	"panic": {
		test:  Suite{Run: func(_ *fastio.Reader, out *fastio.Writer) { out.String("so" + " far"); panic("oh") }}.Test,
		fails: "so far",
	},
	"generated": {
		test:  Suite{Run: wrongAbove50, Reference: withGlobal, Generate: generate}.Test,
		fails: "51 17.0000",
	},
	"wrong reference": {
		test:  Suite{Run: right, Reference: otherOrder, Generate: generate}.Test,
		fails: "the Suite's Reference fails a stored case",
	},
	"a main as reference": {
		test:  Suite{Run: wrongAbove50, Reference: plainMain, Generate: generate}.Test,
		fails: "wanted: 51 17.0000",
	},
	"a reference that exits": {test: Suite{
		Run: right, Generate: generate,
		Reference: func(in *fastio.Reader, out *fastio.Writer) { right(in, out); os.Exit(0) },
	}.Test},
	"no kind of reference": {
		test:  Suite{Run: right, Reference: answerTo}.Test,
		fails: "Reference is a func(int) string, want one of these: func(),",
	},
	"a nil reference": {test: Suite{Run: right, Reference: judge.Solver(nil), Generate: generate}.Test},
	"time before the Suite": {
		test: func(t *testing.T) {
			if isChild {
				time.Sleep(time.Hour)
			}
			Suite{Run: right, TimeLimit: 50 * time.Millisecond}.Test(t)
		},
		fails: "time-out on 1",
	},
	"no solution": {test: Suite{}.Test, fails: "write Suite{Main: main}"},
	"no input.txt": {test: Suite{Main: func() {
		if _, err := os.Stat("main.go"); err != nil {
			plainMain()
		}
	}}.Test},
	"time": {
		test:  Suite{Main: func() { time.Sleep(time.Hour) }, TimeLimit: 50 * time.Millisecond}.Test,
		fails: "still running after 50ms",
	},
	"second suite of a test": {
		test: func(t *testing.T) {
			for _, solver := range []judge.Solver{right, otherOrder} {
				Suite{Run: func(in *fastio.Reader, out *fastio.Writer) { solver(in, out) }}.Test(t)
			}
		},
		fails: "got: 0.6667 2",
	},
}

func TestOnlyTheSolversOutputCounts(t *testing.T) {
	const start, suite = testbinary.StartMarker, testbinary.SuiteMarker
	for _, c := range []struct {
		child         child
		printed, want string
	}{
		{child{isMain: true}, "a" + start + "test" + suite + "b", "ab"},
		{child{isMain: true}, "a", "a"},
		{child{isMain: true}, "test" + suite + "b", "b"}, // a TestMain that sets os.Args takes the first marker away
		{child{isMain: true, isFunction: true}, "a" + start + suite + "b", "b"},
		{child{}, "a" + start + suite + "b", "b"},
	} {
		if got := c.child.cutTestsOutput(process.Result{Stdout: c.printed}); got.Stdout != c.want || got.Err != nil {
			t.Errorf("%+v gives %+v", c, got)
		}
	}
}

func TestTheDocListsEachMethodOfDice(t *testing.T) {
	doc, err := os.ReadFile("suite.go")
	source, sourceErr := os.ReadFile("../tools/stress/dice.go")
	shapes, shapesErr := os.ReadFile("../tools/stress/shapes.go")
	source = append(source, shapes...)
	sourceErr = errors.Join(sourceErr, shapesErr)
	methods := regexp.MustCompile(`(?m)^func \(d \*Dice\) ([A-Z].*?) \{`).FindAllSubmatch(source, -1)
	if err != nil || sourceErr != nil || len(methods) != reflect.TypeFor[*Dice]().NumMethod() {
		t.Fatal(err, sourceErr, len(methods))
	}
	for _, method := range methods {
		if !strings.Contains(string(doc), "//\td."+string(method[1])+"  ") {
			t.Errorf("the package's comment lacks d.%s", method[1])
		}
	}
}

// TestAsUser is the test of the problem that TestTrials makes. Each Suite is in a subtest.
func TestAsUser(t *testing.T) {
	name := os.Getenv("TRIAL")
	if name == "" {
		t.Skip("TestTrials starts this")
	}
	t.Run(name+" (a+b)/2", trials[name].test)
}

func TestTrials(t *testing.T) {
	root := t.TempDir()
	for name, text := range map[string]string{
		"go.mod":           "",
		"p/main.go":        "package main",
		"testdata/p/1.in":  "1\nleft over\n",
		"testdata/p/1.out": "1 0.3333\n",
		"testdata/p/2.in":  "\ufeff2\r\n",
		"testdata/p/2.out": "2 0.6667",
	} {
		path := filepath.Join(root, name)
		os.MkdirAll(filepath.Dir(path), 0o777)
		os.WriteFile(path, []byte(text), 0o666)
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	for name, trial := range trials {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cmd := exec.Command(self, "-test.run", "^TestAsUser$", "-test.v")
			cmd.Dir = filepath.Join(root, "p")
			cmd.Env = append(cmd.Environ(), "TRIAL="+name, "LIMIT=")
			output, err := cmd.CombinedOutput()
			want := cmp.Or(trial.fails, "--- PASS: TestAsUser/")
			words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
			if (err != nil) != (trial.fails != "") || !strings.Contains(words(string(output)), words(want)) {
				t.Errorf("want %q, got %v:\n%s", want, err, output)
			}
		})
	}
}
