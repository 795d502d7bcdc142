//go:build slow && unix

// In each of these flows a guess would give a false verdict.

package e2e

import (
	"path/filepath"
	"testing"
)

// withCase makes a problem whose main.go is source, and which has one case.
func (s scratch) withCase(t *testing.T, name, url, source, input, want string) {
	t.Helper()
	s.make(t, "new", "P="+name, url).expect(t, true)
	s.write(t, name+"/main.go", "package main\n"+source)
	s.write(t, "testdata/"+name+"/sample-1.in", input)
	s.write(t, "testdata/"+name+"/sample-1.out", want)
}

const printsOne = `import "fmt"; func main() { fmt.Println(1) }`

const glue = `import "fork/internal/programmers"
func main() { programmers.Main(solution) }
`

func secondRun(t *testing.T, s scratch) {
	s.withCase(t, "length", boj1000, `import ("bufio"; "fmt"; "os")
		func main() { s, _ := bufio.NewReader(os.Stdin).ReadString('\n'); fmt.Println(len(s)) }`, "abc", "3")
	s.allCommands(t, "length", false, "wrong answer on sample-1")
	s.write(t, "testdata/length/sample-1.in", "\u00a0\n")
	s.allCommands(t, "length", true, "sample-1 passes only with its no-break or wide spaces kept")
}

func padding(t *testing.T, s scratch) {
	s.withCase(t, "stars", boj1000, `import "fmt"; func main() { fmt.Println("  *  ") }`, "1", "  *\n")
	s.allCommands(t, "stars", true, "line 1 of the output is padded")
}

func columns(t *testing.T, s scratch) {
	s.make(t, "new", "P=minus", lesson).expect(t, true)
	s.edit(t, "minus/main.go", placeholder, "func solution(n, m int) int { return m - n }")
	const note = "n gets column 2 (n), m gets column 1 (m)"
	s.paste(t, "minus", "m\tn\tresult\n5\t3\t2").expect(t, true, note)
	s.allCommands(t, "minus", true, note)
	run(t, string(s), "m\tn\n5\t3", "go", "run", "./minus").expect(t, true, note)
	s.edit(t, "minus/main.go", "m - n", "n - m")
	s.allCommands(t, "minus", false, note)
}

func zeros(t *testing.T, s scratch) {
	s.withCase(t, "zeros", lesson, `import ("fork/internal/fastio"; "fork/internal/judge")
		func main() { judge.Main(judge.Problem{Run: run}) }
		func run(in *fastio.Reader, out *fastio.Writer) { out.String(solution(in.Args().Ints("numbers"))) }
		func solution(numbers []int) string { return "000" }`, "[0, 0, 0]", "0")
	s.allCommands(t, "zeros", false, "wrong answer")
	s.edit(t, "zeros/main.go", `"000"`, `"0.0"`)
	s.make(t, "test", "P=zeros").expect(t, false, "wrong answer")
}

func unfitGenerator(t *testing.T, s scratch) {
	s.withCase(t, "count", lesson, glue+"func solution(list []int) int { return len(list) }", "[1]", "1")
	s.edit(t, "count/main_test.go", `"testing"`, `"fmt"; "testing"; "fork/internal/fastio"`)
	s.edit(t, "count/main_test.go", "Main: main", `Main: main,
		Generate:  func(*judgetest.Dice) string { return fmt.Sprintln([]int{0, 0}) },
		Reference: func(in *fastio.Reader, out *fastio.Writer) { out.Int(len(in.Args().Ints("list"))) }`)
	const cause = "the generator is at fault"
	s.run(t, "go", "test", "./count").expect(t, false, cause, "list is [0 0], want []int", "need commas")
	s.make(t, "stress", "P=count").expect(t, false, cause, "Error 2")
	if saved, _ := filepath.Glob(filepath.Join(string(s), "_out/count*")); saved != nil {
		t.Errorf("saved %v", saved)
	}
}

func notTheSolution(t *testing.T, s scratch) {
	s.withCase(t, "demo", lesson, `import "fmt"; func main() { fmt.Println(solution(7)) }
		func solution(n int) int { return -n }`, "1", "-1")
	s.allCommands(t, "demo", false, "wrong answer", "func main() { programmers.Main(solution) }")

	s.write(t, "demo/main.go", "package main\n"+glue+placeholder+"\nfunc twoSum(n int) int { return -n }")
	s.edit(t, "demo/main.go", "Main(solution)", "Main(twoSum)")
	s.make(t, "submit", "P=demo").expect(t, false, "demo/main.go:3", "must be named solution")
	s.edit(t, "demo/main.go", placeholder, "")
	s.make(t, "submit", "P=demo").expect(t, false, "demo/main.go:3", "must be named solution")
	s.paste(t, "demo", "n\tresult\n1\t2").expect(t, false, "must be named solution")
}

func raceDetector(t *testing.T, s scratch) {
	needs(t, "gcc")
	s.withCase(t, "raced", boj1000, `import "fmt"; var table [5 << 20]int
		func main() { for i := range table { table[i] = i }; fmt.Println(table[1]) }`, "1", "1")
	s.edit(t, "raced/main_test.go", "Main: main", "Main: main, MemoryMB: 64")
	s.run(t, "go", "test", "-race", "-v", "./raced").expect(t, true, "MemoryMB is not checked")
}
