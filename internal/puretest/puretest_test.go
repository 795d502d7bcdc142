package puretest

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"psgo/internal/fastio"
	"psgo/internal/tools/process"
	"psgo/internal/tools/stress"
)

// The problem in these tests is to print the input, a number. Its stored case is 1.
func right(in *fastio.Reader, out *fastio.Writer)  { fmt.Fprintln(out, in.Int()) }
func capped(in *fastio.Reader, out *fastio.Writer) { fmt.Fprintln(out, min(in.Int(), 49)) }
func broken(in *fastio.Reader, out *fastio.Writer) { fmt.Fprintln(out, -in.Int()) }
func silent(in *fastio.Reader, _ *fastio.Writer)   { in.Int() }

func readsALine(in *fastio.Reader, out *fastio.Writer) { out.String(in.Line()) }

func cannotRun(string) (string, error) { return "", process.ErrInterrupted }

func generate(d *stress.Dice) string { return fmt.Sprintln(d.Int(1, 99)) }

var oracle = Oracle{Reference: right, Generate: generate, Reprint: right}

// Each trial must fail, and say its key. The three problems show that the assertions can pass.
var trials = map[string]func(*testing.T){
	"on a form of the input":            func(t *testing.T) { Accepts(t, readsALine, "1\n", "1") },
	"want a refusal":                    func(t *testing.T) { RefusesAnywhere(t, right, map[string]string{"1": "a refusal"}) },
	"want other words":                  func(t *testing.T) { RefusesAnywhere(t, right, map[string]string{"x": "other words"}) },
	"wrong answer on a generated input": func(t *testing.T) { oracle.TestMany(t, capped) },
	"wrong answer on one":               func(t *testing.T) { Oracle{broken, generate, right}.TestMany(t, broken) },
	"the generator broke":               func(t *testing.T) { Oracle{right, generate, capped}.TestMany(t, right) },
	"nothing was compared":              func(t *testing.T) { Oracle{Reprint: silent}.TestStored(t, Program(right)) },
	"not caught: <nil>":                 func(t *testing.T) { oracle.Catches(t, []Mistake{{MaxWords: 1, Solver: right}}) },
	"not caught: interrupted":           func(t *testing.T) { oracle.GeneratorCatches(t, cannotRun, 1) },
	"want at most 0":                    func(t *testing.T) { oracle.Catches(t, []Mistake{{Solver: capped}}) },
	"not caught by one: interrupted":    func(t *testing.T) { CaseCatches(t, "one", cannotRun) },
	"no case is named two":              func(t *testing.T) { CaseCatches(t, "two", Program(broken)) },
	"not caught by one: <nil>": func(t *testing.T) {
		oracle.Catches(t, []Mistake{{Name: "one", Reported: true, MaxWords: 1, Solver: capped}})
	},
	fuzzTrial: nil,
}

const fuzzTrial = `output "", error <nil>`

func TestTrial(t *testing.T) {
	trial := trials[os.Getenv("TRIAL")]
	if trial == nil {
		t.Skip("TestEachAssertionCanFail starts this")
	}
	trial(t)
}

func FuzzTrial(f *testing.F) {
	if os.Getenv("TRIAL") != fuzzTrial {
		f.Skip("TestEachAssertionCanFail starts this")
	}
	Fuzz(f, silent)
}

func TestEachAssertionCanFail(t *testing.T) {
	root := t.TempDir()
	self, err := os.Executable()
	for _, name := range []string{"go.mod", "p/notes", "testdata/p/one.in", "testdata/p/one.out"} {
		path := filepath.Join(root, name)
		err = cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte("1\n"), 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
	for want := range trials {
		cmd := exec.Command(self, "-test.run", "Trial$")
		cmd.Dir = filepath.Join(root, "p")
		cmd.Env = append(cmd.Environ(), "TRIAL="+want)
		if output, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(output), want) {
			t.Errorf("want a failure with %q, got %v:\n%s", want, err, output)
		}
	}
}
