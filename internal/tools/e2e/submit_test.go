//go:build slow && unix

// In these flows make submit could hand out a file that is known to be wrong.

package e2e

import (
	"strings"
	"testing"
)

// lacks checks that the command has not printed text.
func (r result) lacks(t testing.TB, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(r.stdout+r.stderr, text) {
			t.Fatalf("%q is in:\n%s%s", text, r.stdout, r.stderr)
		}
	}
}

func counterexample(t *testing.T, s scratch) {
	s.withCase(t, "found/capped", boj1000, `import "fmt"; func main() { n := 0; fmt.Scan(&n); fmt.Println(min(n, 5)) }`, "1", "1")
	s.edit(t, "found/capped/main_test.go", `"testing"`, `"fmt"; "testing"; "fork/internal/fastio"`)
	s.edit(t, "found/capped/main_test.go", "Main: main", `Main: main,
		Generate:  func(d *judgetest.Dice) string { return fmt.Sprintln(d.Int(1, 99)) },
		Reference: func(in *fastio.Reader, out *fastio.Writer) { out.Int(in.Int()) }`)
	s.allCommands(t, "found/capped", false, "wrong answer on a generated input", "6\n")
	if got := read(t, string(s), "_out/found/capped.in"); got != "6\n" {
		t.Errorf("saved %q", got)
	}

	// The generator no longer finds it, and a find in another program moves it aside.
	s.edit(t, "found/capped/main_test.go", "d.Int(1, 99)", "d.Int(1, 5)")
	s.make(t, "stress", "P=found/capped", "CMD=tr 2 3").expect(t, false, "saved as _out/found/capped.in")
	s.allCommands(t, "found/capped", false, "wrong answer on _out/found/capped-1", "to testdata/found/capped")
	s.make(t, "submit", "P=found/capped", "FORCE=1").expect(t, true, "func main", "NOT passed")

	s.edit(t, "found/capped/main.go", "min(n, 5)", "n")
	s.make(t, "submit", "P=found/capped").expect(t, true, "3 cases passed, 5 generated inputs passed")
	s.run(t, "rm", "testdata/found/capped/sample-1.out").expect(t, true)
	s.make(t, "submit", "P=found/capped").expect(t, false, "nothing was compared")
}

func helperNamedSolution(t *testing.T, s scratch) {
	const advice = "rename solution"
	s.withCase(t, "helper", lesson, `import "fmt"
		func main() { var a, b int; fmt.Scan(&a, &b); solution(a, b) }
		func solution(a, b int) { fmt.Println(a + b) }`, "1 2", "3")
	s.make(t, "submit", "P=helper").expect(t, true, "package main", "func main").lacks(t, advice)
	s.edit(t, "helper/main.go", "solution(a, b) }", "fmt.Println(solution(a, b)) }")
	s.edit(t, "helper/main.go", "{ fmt.Println(a + b) }", "int { return a + b }")
	s.make(t, "submit", "P=helper").expect(t, true, advice).lacks(t, "func main")

	s.write(t, "helper/main.go", `package main; import ("fork/internal/fastio"; "fork/internal/judge")
		func main() { judge.Main(judge.Problem{Run: run}) }
		func run(in *fastio.Reader, out *fastio.Writer) { out.Int(solution(in.Int(), in.Int())) }
		func solution(a, b int) int { return a + b }`)
	s.make(t, "submit", "P=helper").expect(t, true, advice)
	s.edit(t, "helper/main.go", "in.Int(), in.Int()", `in.Args().Int("a"), in.Int()`)
	s.make(t, "submit", "P=helper").expect(t, true).lacks(t, advice)
	s.edit(t, "helper/main.go", `import (`, `import ("fmt"; `)
	s.edit(t, "helper/main.go", "return a + b", "fmt.Println(a); return a + b")
	s.make(t, "submit", "P=helper").expect(t, true, "the function has printed")
}

func strayFiles(t *testing.T, s scratch) {
	s.withCase(t, "notepad", boj1000, printsOne, "1", "1")
	s.write(t, "testdata/notepad/k.ans", "1")
	s.allCommands(t, "notepad", true, "testdata/notepad/k.ans is not part of a case")
	s.run(t, "mv", "testdata/notepad/sample-1.out", "testdata/notepad/sample-1.out.txt").expect(t, true)
	s.allCommands(t, "notepad", false, "sample-1.out.txt is not part of a case", "nothing was compared")
}

func buildLines(t *testing.T, s scratch) {
	s.withCase(t, "tagged", lesson, glue, "1", "1")
	s.write(t, "tagged/a_old.go", "//go:build old\n\npackage main\nfunc solution(s string) string { return s + s }")
	s.write(t, "tagged/new.go", "//go:build !old\n\npackage main\n"+placeholder)
	s.allCommands(t, "tagged", true)
	s.make(t, "submit", "P=tagged").expect(t, true).lacks(t, "Warning")
	s.write(t, "testdata/tagged/sample-1.out", "11")
	s.run(t, "env", "GOFLAGS=-tags=old", "make", "submit", "P=tagged").expect(t, true, "s + s")
}

// git refuses a folder whose .git is broken, as it does one that another user owns.
func surroundings(t *testing.T, _ scratch) {
	needs(t, "git")
	s := newScratch(t)
	s.withCase(t, "p", boj1000, printsOne, "1", "1")
	s.edit(t, "p/main_test.go", "Main: main", "Main: main, MemoryMB: 100")
	s.write(t, ".git/HEAD", "broken")
	s.run(t, "env", "GOFLAGS=-buildvcs=auto", "go", "test", "./p").expect(t, true)

	s.write(t, "othergo", "#!/bin/sh\n"+`test -z "$GOROOT" && exec go "$@"`)
	const line = `chmod +x othergo && GOROOT=$(go env GOROOT) go run ./internal/cmd/submit -go ./othergo p`
	s.run(t, "sh", "-c", line).expect(t, true, "1 case passed")
}

func suiteThatCannotBeAsked(t *testing.T, s scratch) {
	s.withCase(t, "unasked", boj1000, printsOne, "1", "1")
	s.edit(t, "unasked/main_test.go", "Main: main", "Main: main, TimeLimit: time.Second")
	s.allCommands(t, "unasked", false, "undefined: time")
	s.make(t, "submit", "P=unasked").expect(t, false, "no verdict").lacks(t, "func main")
	s.make(t, "submit", "P=unasked", "FORCE=1").expect(t, true, "func main", "NOT passed")
	s.edit(t, "unasked/main_test.go", "time.Second", "1")
	s.allCommands(t, "unasked", false, "Write its unit")
	s.run(t, "rm", "unasked/main_test.go").expect(t, true)
	s.make(t, "submit", "P=unasked").expect(t, true, "func main", "default rules")
}

func lostOutput(t *testing.T, s scratch) {
	s.withCase(t, "lost", boj1000, `import ("os"; "fork/internal/fastio"; "fork/internal/judge")
		func main() { judge.Main(judge.Problem{Run: run}) }
		func run(in *fastio.Reader, out *fastio.Writer) {
			if in.Int() == 0 { out.Int(-1); os.Exit(0) }
			out.Int(1)
		}`, "1", "1")
	for _, target := range []string{"test", "submit"} {
		s.make(t, target, "P=lost").expect(t, false, "lost/main.go:5:", "write return, or out.Flush()").lacks(t, "func main")
	}
	s.make(t, "submit", "P=lost", "FORCE=1").expect(t, true, "func main", "NOT passed")
	s.edit(t, "lost/main.go", "os.Exit", "out.Flush(); os.Exit")
	s.allCommands(t, "lost", true)
}

// cappedSum is A+B with a bug that its sample does not show.
func (s scratch) cappedSum(t *testing.T, name string) {
	s.withCase(t, name, boj1000, `import "fmt"
		func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(min(a, 49) + b) }
		func brute() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }`, "1 2", "3")
}

const twoNumbers = `Generate: func(d *judgetest.Dice) string { return fmt.Sprintln(d.Int(1, 99), d.Int(1, 2)) }`

func secondSuite(t *testing.T, s scratch) {
	s.cappedSum(t, "second")
	s.write(t, "second/random_test.go", `package main; import ("fmt"; "testing"; "fork/internal/judgetest")
func TestUnrelated(t *testing.T) { if !testing.Verbose() { t.Fail() } }
func TestRandom(t *testing.T) { judgetest.Suite{Main: main, Reference: brute, `+twoNumbers+`}.Test(t) }`)
	s.allCommands(t, "second", false, "wrong answer on a generated input", "50 1\n")
	s.edit(t, "second/main.go", "min(a, 49)", "a")
	s.allCommands(t, "second", false, "TestUnrelated")
	s.edit(t, "second/random_test.go", "!testing.Verbose()", "!testing.Short()")
	s.make(t, "submit", "P=second").expect(t, true, "2 cases passed, 150 generated inputs passed")
	s.make(t, "stress", "P=second", "FOR=1ns").expect(t, true, "no counterexample")
}

// No test's text shows these Suites. Each has no more cases than one that passes.
func hiddenSuites(t *testing.T, s scratch) {
	s.write(t, "internal/strict/strict.go", `package strict; import ("errors"; "testing"; "fork/internal/judgetest")
		func Refuse(_, _, _ string) error { return errors.New("the hidden Suite") }
		func Try(test *testing.T, main func()) { judgetest.Suite{Main: main, Check: Refuse}.Test(test) }`)
	s.withCase(t, "hidden", boj1000, printsOne, "1", "1")
	s.write(t, "hidden/z_test.go", `package main; import ("testing"; "fork/internal/judgetest"; "fork/internal/strict")
		var try = judgetest.Suite{Main: main, Check: strict.Refuse}.Test
		func TestVariable(t *testing.T) { try(t) }`)
	s.allCommands(t, "hidden", false, "the hidden Suite")
	s.write(t, "hidden/z_test.go", `package main; import ("testing"; "fork/internal/strict")
		func TestHelper(t *testing.T) { strict.Try(t, main) }`)
	s.allCommands(t, "hidden", false, "the hidden Suite")
	s.run(t, "rm", "hidden/main_test.go").expect(t, true)
	s.allCommands(t, "hidden", false, "the hidden Suite")
}

func checkThatUsesT(t *testing.T, s scratch) {
	s.cappedSum(t, "terror")
	s.edit(t, "terror/main_test.go", `"testing"`, `"fmt"; "testing"`)
	s.edit(t, "terror/main_test.go", "Main: main", `Main: main, Reference: brute, `+twoNumbers+`,
		Check: func(_, want, got string) error { if want != got { t.Error("they differ") }; return nil }`)
	s.run(t, "go", "test", "./terror").expect(t, false, "they differ")
	for _, target := range []string{"test", "submit", "stress"} {
		s.make(t, target, "P=terror", "FOR=1ns").expect(t, false, "no verdict", "not call t.Error").lacks(t, "func main")
	}
}

func littleMemory(t *testing.T, s scratch) {
	s.cappedSum(t, "coins")
	s.edit(t, "coins/main_test.go", "Main: main", "Main: main, MemoryMB: 4")
	s.allCommands(t, "coins", true)
	s.edit(t, "coins/main.go", "func main() {", "var t [3 << 20]byte\nfunc main() { for i := range t { t[i] = 1 };")
	s.make(t, "submit", "P=coins").expect(t, false, "too much memory")
}
