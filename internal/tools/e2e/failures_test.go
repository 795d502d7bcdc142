//go:build slow && unix

// In these flows users write a brute force, and must see why their solution fails.

package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func referenceInOwnTemplate(t *testing.T, s scratch) {
	s.withCase(t, "own", boj1000, `import ("bufio"; "fmt"; "os")
		var reader, writer = bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
		func main() { var a, b int; fmt.Fscan(reader, &a, &b); fmt.Fprintln(writer, min(a, 49)+b) }
		func brute() { defer writer.Flush(); var a, b int; fmt.Fscan(reader, &a, &b); fmt.Fprintln(writer, a+b) }`, "1 2", "3")
	s.allCommands(t, "own", false, "Flush")
	s.edit(t, "own/main.go", "func main() {", "func main() { defer writer.Flush();")
	s.edit(t, "own/main_test.go", `"testing"`, `"fmt"; "testing"`)
	s.edit(t, "own/main_test.go", "Main: main", `Main: main, Reference: brute,
		Generate: func(d *judgetest.Dice) string { return fmt.Sprint(d.Int(1, 99), d.Int(1, 99)) }`)
	s.allCommands(t, "own", false, "wrong answer on a generated input", "50 1\n")
	s.edit(t, "own/main.go", "min(a, 49)", "a")
	s.allCommands(t, "own", true)
}

// The Suite on the page is for a function that returns the two smallest numbers of a list.
func functionsSuite(t *testing.T, s scratch) {
	s.withCase(t, "smallest", lesson, `import "sort"; `+glue+
		`func solution(numbers []int) []int { sort.Ints(numbers); return numbers[:2] }`, "[3, 1, 2]", "[1, 2]")
	s.write(t, "smallest/main_test.go", snippet(t, "internal/judgetest/README.md", "judgetest.Suite")+"\n")
	s.edit(t, "smallest/main.go", "package main", "// "+strings.TrimPrefix(lesson, "URL=")+"\npackage main")
	s.allCommands(t, "smallest", true)
	s.edit(t, "smallest/main.go", "return numbers[:2]", "return []int{numbers[0], numbers[0] + 1}")
	s.allCommands(t, "smallest", false, "wrong answer on a generated input", "[1, 1]\n")
	s.edit(t, "smallest/main_test.go", "Reference: brute", "Reference: func(n int) []int { return brute(nil) }")
	s.allCommands(t, "smallest", false, "no verdict", "the signature of solution")
}

func commentedLines(t *testing.T, s scratch) {
	s.withCase(t, "filled", boj1000, printsOne+"\nfunc brute() { fmt.Println(1) }", "1", "1")
	for _, line := range []string{`"time"`, "TimeLimit", "MemoryMB", "Largest", "Reference", "Generate"} {
		s.edit(t, "filled/main_test.go", "// "+line, line)
	}
	s.make(t, "test", "P=filled").expect(t, true, "largest ", "99 generated inputs passed")
}

func samePanic(t *testing.T, s scratch) {
	s.withCase(t, "index", lesson, glue+"func solution(list []int) int {\nreturn list[9] }", "[0]", "0")
	for n := range 5 {
		s.write(t, fmt.Sprintf("testdata/index/more-%d.in", n), fmt.Sprint([]int{n + 1}))
		s.write(t, fmt.Sprintf("testdata/index/more-%d.out", n), "0")
	}
	s.allCommands(t, "index", false, "index out of range", "index/main.go:5, in solution")
	got := s.make(t, "test", "P=index")
	got.lacks(t, "reflect")
	if strings.Count(got.stdout, "index out of range") != 1 || strings.Count(got.stdout, " crash ") != 6 {
		t.Errorf("want one trace and six rows:\n%s", got.stdout)
	}
}

func failedRead(t *testing.T, s scratch) {
	s.make(t, "new", "P=short", boj1000).expect(t, true)
	s.write(t, "testdata/short/sample-1.in", "12\n")
	s.write(t, "testdata/short/sample-1.out", "12\n")
	const pastedLines = 168
	if got := s.make(t, "submit", "P=short").expect(t, true); strings.Count(got.stdout, "\n") > pastedLines {
		t.Errorf("the template has grown:\n%s", got.stdout)
	}
	s.edit(t, "short/main.go", "in.Int()", "in.Int() + in.Int()")
	s.allCommands(t, "short", false, "is missing", "line 2, column 1")
}

func seeds(t *testing.T, s scratch) {
	s.withCase(t, "seeded", boj1000, printsOne, "1", "1")
	s.edit(t, "seeded/main_test.go", "// Generate:", "Generate:")
	s.edit(t, "seeded/main_test.go", "d.Int(1, 100)", "d.Int(1, 1e9)")
	// The command keeps its first 160 inputs, and then ends the search with a crash.
	const command = `CMD=test $(wc -l < "$LOG") -lt 160 && cat >> "$LOG" && echo 1`
	inputsOf := func(seed string) string {
		log := filepath.Join(t.TempDir(), "log")
		write(t, "", log)
		s.run(t, "env", "LOG="+log, "make", "stress", "P=seeded", "FOR=5m", seed, command).expect(t, false, seed+" repeats")
		s.run(t, "rm", "_out/seeded.in").expect(t, true)
		return read(t, log)
	}
	if seven := inputsOf("SEED=7"); seven != inputsOf("SEED=7") || seven == inputsOf("SEED=8") {
		t.Error("SEED does not decide the inputs")
	}
}

func shapes(t *testing.T, s scratch) {
	s.withCase(t, "star", boj1000, `import "fmt"
		func mostEdges() (most int) {
			var n, node int
			fmt.Scan(&n)
			edges := make([]int, n+1)
			for i := 0; i < 2*(n-1); i++ { fmt.Scan(&node); edges[node]++; most = max(most, edges[node]) }
			return most
		}
		func main() { fmt.Println(min(mostEdges(), 3)) }`, "2\n1 2", "1")
	s.edit(t, "star/main_test.go", "Main: main", `Main: main, Reference: func() { fmt.Println(mostEdges()) },
		Generate: func(d *judgetest.Dice) string { n := d.Size(2, 50); return judgetest.Lines(n, d.Tree(n)) }`)
	s.edit(t, "star/main_test.go", `"testing"`, `"fmt"; "testing"`)
	s.make(t, "test", "P=star").expect(t, false, "input:\n5\n1 2\n1 3\n1 4\n1 5\n")
	s.edit(t, "star/main_test.go", "d.Tree(n)", "d.Graph(n, n*n)")
	s.allCommands(t, "star", false, "no verdict", "has called d.Graph(")
}

// The program grows to 300 MB, and would then time out. It never touches its large array.
func runaway(t *testing.T, s scratch) {
	s.withCase(t, "runaway", boj1000, `import ("bytes"; "fmt"; "time")
		var untouched [1 << 30]byte
		var queue []byte
		func main() {
			var n int
			fmt.Scan(&n)
			if n > 1 { queue = bytes.Repeat([]byte{1}, 300<<20); time.Sleep(time.Minute) }
			time.Sleep(300 * time.Millisecond)
			fmt.Println(untouched[n])
		}`, "1", "0")
	s.edit(t, "runaway/main_test.go", "Main: main", "Main: main, MemoryMB: 64, TimeLimit: 30e9")
	s.allCommands(t, "runaway", true)
	s.write(t, "testdata/runaway/two.in", "2")
	s.allCommands(t, "runaway", false, "too much memory on two", "it was stopped at", "MemoryMB is 64")
	s.run(t, "go", "build", "-o", "runaway.exe", "./runaway").expect(t, true)
	s.make(t, "stress", "P=runaway", "CMD=./runaway.exe; true").expect(t, false, "too much memory on two", "it was stopped at")

	s.edit(t, "runaway/main.go", "func main() {", `func init() { queue = bytes.Repeat([]byte{1}, 3<<30); time.Sleep(time.Minute) }
		func main() {`)
	s.make(t, "test", "P=runaway", "LIMIT=1m").expect(t, false, "the start-up", "takes too much memory")
}

func pitfalls(t *testing.T, s scratch) {
	s.withCase(t, "pitfalls", boj1000, `import ("bufio"; "fmt"; "os"; "strings")
		func main() {
			scanner := bufio.NewScanner(os.Stdin)
			// scanner.Buffer(nil, 1<<30)
			scanner.Scan()
			out := bufio.NewWriter(os.Stdout)
			// defer out.Flush()
			for _, word := range strings.Fields(scanner.Text()) { fmt.Fprintln(out, word) }
		}`, strings.Repeat("ab ", 50_000), strings.Repeat("ab\n", 50_000))
	s.allCommands(t, "pitfalls", false, "64 KB", "scanner.Buffer(nil, 1<<30)")
	s.edit(t, "pitfalls/main.go", "// scanner", "scanner")
	s.allCommands(t, "pitfalls", false, "Flush")
	s.edit(t, "pitfalls/main.go", "// defer", "defer")
	s.make(t, "test", "P=pitfalls").expect(t, true)

	s.write(t, "testdata/pitfalls/judge-limits.txt", "time: 1 ms")
	s.write(t, "pitfalls/main.go", `package main; import "fmt"
		func main() { var word string; for range [50000]int{} { fmt.Scan(&word); fmt.Println(word) } }`)
	s.make(t, "submit", "P=pitfalls", "LIMIT=1m").expect(t, true, "Warning", "fmt.Scan is slow", "fmt.Println is slow")
}
