//go:build slow && unix

// These tests build many programs, so only go test -tags slow runs them, as .ci/run does.

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"psgo/internal/programmers"
)

const (
	boj1000 = "URL=icpc.me/1000"
	lesson  = "URL=https://school.programmers.co.kr/learn/courses/30/lessons/42842?language=go"

	placeholder = programmers.Placeholder
)

// contestGo divides. It has globals, input at start-up, os.Exit, fmt, and more
// decimals than the samples have.
const contestGo = `package main

import (
	"fmt"
	"os"
)

var runs, a, b float64

func init() {
	if _, err := fmt.Scan(&a, &b); err != nil {
		panic(err)
	}
}

func main() {
	runs++
	fmt.Println(runs * a / b)
	os.Exit(0)
}
`

const bojPage = "예제 입력 1 복사\n1 3\n예제 출력 1 복사\n0.3333333\n예제 입력 2\n4 5\n예제 출력 2\n0.8\n힌트\n"

// Each flow is what a user does with one problem.
var flows = map[string]func(*testing.T, scratch){
	"BOJ":                bojFlow,
	"Programmers":        programmersFlow,
	"stdin lesson":       stdinLesson,
	"hand-written run":   handWrittenRun,
	"new refuses":        newRefuses,
	"one verdict":        oneVerdict,
	"failures":           failures,
	"other languages":    otherLanguages,
	"signals":            signals,
	"test cache":         testCache,
	"nested":             nested,
	"unanswered":         unanswered,
	"second run":         secondRun,
	"padding":            padding,
	"columns":            columns,
	"zeros":              zeros,
	"generator":          unfitGenerator,
	"not the solution":   notTheSolution,
	"print at start":     printAtStartUp,
	"read at start":      readAtStartUp,
	"exit at start":      exitAtStartUp,
	"slow start":         slowStartUp,
	"counterexample":     counterexample,
	"helper":             helperNamedSolution,
	"stray files":        strayFiles,
	"build lines":        buildLines,
	"surroundings":       surroundings,
	"snippets":           suiteOnThePages,
	"template":           usersTemplate,
	"inside a folder":    insideAFolder,
	"old solutions":      oldSolutions,
	"largest":            largestInput,
	"large arguments":    largeArguments,
	"no Suite to ask":    suiteThatCannotBeAsked,
	"input.txt":          inputFile,
	"own reference":      referenceInOwnTemplate,
	"function's Suite":   functionsSuite,
	"same panic":         samePanic,
	"failed read":        failedRead,
	"lost output":        lostOutput,
	"other judges":       otherJudges,
	"old folders":        oldFolders,
	"releases":           releasedFolders,
	"commented lines":    commentedLines,
	"seeds":              seeds,
	"second Suite":       secondSuite,
	"hidden Suites":      hiddenSuites,
	"other tests":        failingTests,
	"tests alone":        testsWithNoSuiteAtAll,
	"slow tests":         slowTests,
	"copied programs":    copiedPrograms,
	"a judge's stack":    judgesStack,
	"Java's garbage":     javasGarbage,
	"a slow Python":      slowPython,
	"long lines":         longLines,
	"odd references":     oddReferences,
	"older C++":          olderCPP,
	"no input":           noInput,
	"both recipes":       bothRecipes,
	"second warning":     secondSuitesWarning,
	"large inputs":       largeInputs,
	"copied function":    copiedFunction,
	"way to a reference": wayToAReference,
	"page limits":        pageLimits,
	"shapes":             shapes,
	"t.Error":            checkThatUsesT,
	"pitfalls":           pitfalls,
	"runaway":            runaway,
	"little memory":      littleMemory,
	"no extra time":      noExtraTime,
	"pasted form":        pastedForm,
	"Check":              checkOnThePage,
	"race":               raceDetector,
}

func TestMake(t *testing.T) {
	t.Parallel()
	s := newScratch(t)
	s.make(t, "new", "P=1000", boj1000).expect(t, true, "make samples P=1000")
	s.make(t, "new", "P=carpet", lesson).expect(t, true, "func solution")
	if got := s.run(t, "gofmt", "-l", "1000", "carpet"); got != (result{}) {
		t.Errorf("gofmt: %+v", got)
	}
	for name, flow := range flows {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			flow(t, s)
		})
	}
}

func bojFlow(t *testing.T, s scratch) {
	s.paste(t, "1000", bojPage).expect(t, true, "testdata/1000/sample-2.in")
	s.write(t, "1000/main.go", contestGo)
	s.edit(t, "1000/main_test.go", "Main: main", "Main: main, Tolerance: 1e-6")
	got := s.make(t, "submit", "P=./1000/").expect(t, true, "1000: BOJ, Go 1.21, 2 cases passed")
	if got.stdout != contestGo {
		t.Errorf("got:\n%s", got.stdout)
	}
}

func programmersFlow(t *testing.T, s scratch) {
	s.paste(t, "carpet", "입출력 예\nyellow\tbrown\treturn\n2\t10\t[4, 3]\n1,000\t2,006\t[1002, 3]\n").expect(t, true)
	s.edit(t, "carpet/main.go", placeholder, "")
	s.write(t, "carpet/solution.go", `package main

import "fmt"

func solution(brown int, yellow int) []int64 {
	fmt.Print("not judged")
	for h := 3; ; h++ {
		if w := (brown + yellow) / h; w*h == brown+yellow && (w-2)*(h-2) == yellow {
			return []int64{int64(w), int64(h)}
		}
	}
}
`)
	got := s.make(t, "submit", "P=carpet").expect(t, true, "carpet: Programmers, Go 1.16, 2 cases passed", "the function has printed")
	got.lacks(t, "rename solution")
	if !strings.Contains(got.stdout, "\nfunc solution(") || regexp.MustCompile("main|reflect").MatchString(got.stdout) {
		t.Errorf("got:\n%s", got.stdout)
	}
}

func stdinLesson(t *testing.T, s scratch) {
	s.make(t, "new", "P=lesson", lesson).expect(t, true)
	s.paste(t, "lesson", "입출력 예\n입력 #1\n\n4 5\n출력 #1\n\n0.8").expect(t, true, "whole program")
	s.write(t, "lesson/main.go", contestGo)
	s.make(t, "submit", "P=lesson").expect(t, true, "package main\n", "Programmers, Go 1.16, 1 case passed")
}

// A Suite may name a run in place of main, and that run may keep a global.
func handWrittenRun(t *testing.T, s scratch) {
	s.write(t, "stored/main.go", `// https://school.programmers.co.kr/learn/courses/30/lessons/1
package main

import (
	"fork/internal/fastio"
	"fork/internal/judge"
)

func main() { judge.Main(judge.Problem{Name: "stored", Run: run}) }

func run(in *fastio.Reader, out *fastio.Writer) {
	args := in.Args()
	out.IntList(solution(args.Int("n"), args.Ints("list")))
}

var all []int

func solution(n int, list []int) []int {
	all = append(all, n)
	return append(all, list...)
}
`)
	s.write(t, "stored/main_test.go", `package main

import (
	"testing"

	"fork/internal/judgetest"
)

func TestSolution(t *testing.T) { judgetest.Suite{Run: run}.Test(t) }
`)
	s.write(t, "testdata/stored/sample-1.in", "\ufeff1\u00a0[2 3]\r\n")
	s.write(t, "testdata/stored/sample-1.out", "[1,2,3]")
	s.paste(t, "stored", "list\tn\tresult\n[]\t5,500\t[5500]").expect(t, true)
	s.run(t, "go", "test", "./stored").expect(t, true)
	s.make(t, "submit", "P=stored").expect(t, true, "2 cases passed")
}

func newRefuses(t *testing.T, s scratch) {
	if err := os.Symlink("..", filepath.Join(string(s), "link")); err != nil {
		t.Fatal(err)
	}
	s.run(t, "go", "run", "./internal/cmd/new", "x", "boj.kr/1", "000").expect(t, false, "give a name and a link")
	s.run(t, "go", "run", "./internal/cmd/new").expect(t, false, "give a name and a link")
	for _, args := range [][]string{
		{"P=Carpet", boj1000},
		{"P=../x", boj1000},
		{"P=testdata", boj1000},
		{"P=internal/x", boj1000},
		{"P=a/../../x", boj1000},
		{"P=carpet/x", boj1000},
		{"P=link/x", boj1000},
		{"P=x", boj1000 + "x"},
		{"P=x", "URL=example.com/1\nfunc init() {}"},
	} {
		s.make(t, "new", args[0], args[1]).expect(t, false, "new: ")
	}
	for _, pattern := range []string{"x", "../x", "testdata/x", "testdata/testdata", "*/x"} {
		if left, _ := filepath.Glob(filepath.Join(string(s), pattern)); left != nil {
			t.Errorf("left behind: %v", left)
		}
	}
}

func nested(t *testing.T, s scratch) {
	for _, name := range []string{"boj/a/7", "week3/7"} {
		s.start(t, name, boj1000, contestGo)
		s.edit(t, name+"/main_test.go", "Main: main", "Main: main, Tolerance: 1e-6")
	}
	s.make(t, "new", "P=BOJ/8").expect(t, false, "boj already exists")
	s.make(t, "new", "P=boj/a").expect(t, false, "boj/a already exists")
	s.write(t, "testdata/week3/7/sample-2.out", "9")
	s.allCommands(t, "boj/a/7", true, "boj/a/7")
	s.allCommands(t, "week3/7", false, "wrong answer on sample-2")
	s.run(t, "mv", "week3/7", "boj/7").expect(t, true)
	s.make(t, "test", "P=boj/7").expect(t, false, "testdata/boj/7", "move with their problem")
}

func unanswered(t *testing.T, s scratch) {
	s.make(t, "new", "P=open", boj1000).expect(t, true)
	s.write(t, "testdata/open/big.in", "777\n")
	s.allCommands(t, "open", false, "nothing was compared", "Fill in testdata/open/big.out")
	s.write(t, "testdata/open/mine.in", "5\n")
	s.write(t, "testdata/open/mine.out", "5\n")
	s.make(t, "test", "P=open").expect(t, true, "big   not compared", "compare with:\n777\n")
	s.make(t, "submit", "P=open").expect(t, true, "1 case passed, 1 not compared")
	s.run(t, "go", "test", "-v", "./open").expect(t, true, "--- SKIP: TestSolution/big")
	s.write(t, "testdata/open/big.in", "no number\n")
	s.allCommands(t, "open", false, "crash on big")
}
