//go:build slow && unix

// In these flows users bring their own template, folders and old solutions.

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// snippet returns a page's Go block that has text in it, for a scratch repository.
func snippet(t *testing.T, page, text string) string {
	t.Helper()
	for _, block := range strings.Split(read(t, root, page), "```go\n")[1:] {
		code, _, _ := strings.Cut(block, "```")
		if strings.Contains(code, text) {
			return strings.ReplaceAll(code, `"psgo/`, `"fork/`)
		}
	}
	t.Fatalf("no block of %s has %q", page, text)
	return ""
}

func suiteOnThePages(t *testing.T, s scratch) {
	const insertionSort = `for i := range a {
		for j := i; j > 0 && a[j-1] > a[j]; j-- { a[j-1], a[j] = a[j], a[j-1] }
	}`
	s.withCase(t, "sorted", boj1000, `import ("sort"; "fork/internal/fastio")
		var _ = sort.Ints
		func main() { fastio.RunStdio(run) }
		func run(in *fastio.Reader, out *fastio.Writer) { a := in.Ints(in.Int()); sort.Ints(a); out.Ints(a) }`,
		"3\n2 3 1", "1 2 3")
	s.write(t, "sorted/main_test.go", snippet(t, "README.md", "judgetest.Suite"))
	s.allCommands(t, "sorted", true)

	s.edit(t, "sorted/main.go", "sort.Ints(a)", insertionSort)
	s.make(t, "test", "P=sorted").expect(t, false, "sample-1  ok", "largest   time-out")
}

func usersTemplate(t *testing.T, _ scratch) {
	const link = "// Solves BOJ 1000: https://www.acmicpc.net/problem/1000\n"
	s := newScratch(t)
	submit := func(name, template string) string {
		t.Helper()
		s.write(t, ".template/main.go", template)
		s.make(t, "new", "P="+name, boj1000).expect(t, true)
		s.paste(t, name, "예제 입력 1\n1 2\n예제 출력 1\n3\n").expect(t, true)
		s.run(t, "go", "test", "./"+name).expect(t, true)
		return s.make(t, "submit", "P="+name).expect(t, true, link, "BOJ, Go 1.21, 1 case passed").stdout
	}
	shown := snippet(t, "README.md", "bufio.NewReader")
	if got := submit("shown", shown); got != link+shown || strings.Count(got, "\n") >= 20 {
		t.Errorf("the README's template is pasted as:\n%s", got)
	}

	const plain = "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println([][]int{{3}}[0][0]) }\n"
	for name, test := range map[string]struct{ saved, want string }{
		"notepad": {"\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"), plain},
		"comment": {"// Mine.\n\n" + plain, "// Mine.\n\n" + plain},
		"kept":    {"//go:build go1.21\n\n" + plain, "//go:build go1.21\n\n" + plain},
		"ignored": {"//go:build ignore\n// +build ignore\n\n" + plain, "\n" + plain},
		"solved":  {"// Solves it.\n// https://jungol.co.kr/problem/1\n/* boj.kr/2 */\n" + plain, "/*  */\n" + plain},
		"home":    {"//go:build !submission\n\n" + plain, "\n" + plain},
	} {
		submit(name, test.saved)
		if got := read(t, string(s), name, "main.go"); got != link+test.want {
			t.Errorf("%s: got\n%s", name, got)
		}
	}

	for _, bad := range []string{"", "package mine", "package main\nfunc main() {"} {
		s.write(t, ".template/main.go", bad)
		s.make(t, "new", "P=group/bad").expect(t, false, ".template/main.go", "package main")
	}
	if _, err := os.Stat(filepath.Join(string(s), "group")); err == nil {
		t.Error("a bad template has left a folder")
	}
	s.make(t, "new", "P=function", lesson).expect(t, true)
	s.edit(t, "function/main.go", placeholder, "")
}

func insideAFolder(t *testing.T, s scratch) {
	s.withCase(t, "inside/1", boj1000, printsOne, "1", "1")
	folder := filepath.Join(string(s), "inside/1")
	run(t, folder, "", "go", "run", "fork/internal/cmd/test").expect(t, true, "inside/1: BOJ")
	run(t, folder, "", "go", "run", "fork/internal/cmd/submit", "main.go").expect(t, true, "inside/1: BOJ")
	run(t, folder, "", "go", "run", "fork/internal/cmd/stress", ".").expect(t, false, "1 case passed")
	run(t, folder, bojPage, "go", "run", "fork/internal/cmd/samples").expect(t, true, "testdata/inside/1/sample-2.in")
	s.make(t, "test", "P=inside").expect(t, false, "go test ./inside/...")
}

func oldSolutions(t *testing.T, _ scratch) {
	s := newScratch(t) // these folders would break go test ./... for the other flows
	s.write(t, "old/1/answer.go", contestGo)
	s.write(t, "testdata/old/1/sample-1.in", "4 5")
	s.write(t, "testdata/old/1/sample-1.out", "0.8")
	s.make(t, "new", "P=old/1", boj1000).expect(t, true)
	s.allCommands(t, "old/1", true)
	got := s.make(t, "submit", "P=old/1").expect(t, true, "BOJ, Go 1.21, 1 case passed")
	if got.stdout != contestGo {
		t.Errorf("got:\n%s", got.stdout)
	}
	s.make(t, "new", "P=old/1", boj1000).expect(t, false, "old/1 already exists")

	s.write(t, "old/2/main.go", "package main\n"+placeholder+"\nfunc main() {}")
	s.make(t, "new", "P="+string(s)+"/old/2/main.go", lesson).expect(t, true, "programmers.Main(solution)")
	read(t, string(s), "testdata/old/2/sample-1.in")

	s.write(t, "백준/1000/main.go", contestGo)
	s.write(t, "library/a.go", "package programmers")
	for _, target := range []string{"new", "samples", "test", "submit", "stress"} {
		s.make(t, target, "P=백준/1000").expect(t, false, "must be ASCII with no spaces")
		s.make(t, target, "P=library").expect(t, false, "library/a.go", "must be package main")
	}
	s.make(t, "new", "P=1000. A+B").expect(t, false, "must be ASCII with no spaces")
}

func largestInput(t *testing.T, s scratch) {
	s.withCase(t, "worst", boj1000, `import ("fmt"; "os"; "time")
		func main() {
			input, _ := os.Stdin.Stat()
			if input.Size() > 64<<20 { time.Sleep(time.Minute) }
			fmt.Println(input.Size())
		}`, "1", "2")
	s.edit(t, "worst/main_test.go", `"testing"`, `"strings"; "testing"; "fork/internal/fastio"`)
	s.edit(t, "worst/main_test.go", "Main: main", `Main: main, MemoryMB: 40, TimeLimit: 2e9,
		Reference: func(*fastio.Reader, *fastio.Writer) { panic("the reference has run") },
		Largest: func() string { return strings.Repeat("1\n", 32<<20) }`)
	s.allCommands(t, "worst", true)
	s.make(t, "test", "P=worst").expect(t, true, "output on largest", " MB\nlargest   not compared",
		"1 case passed, 1 not compared", "never read")
	s.edit(t, "worst/main.go", "> 64<<20", "== 64<<20")
	s.allCommands(t, "worst", false, "time-out on largest")
	s.edit(t, "worst/main_test.go", "32<<20", "32<<20+1")
	s.allCommands(t, "worst", false, "no verdict", "at most 64 MiB")
	s.edit(t, "worst/main_test.go", "32<<20+1", "-1")
	s.allCommands(t, "worst", false, "no verdict", "Largest has panicked")
	got := s.run(t, "find", "_out", "testdata/worst", "-path", "*/worst.*", "-o", "-path", "*/worst/largest*")
	if !regexp.MustCompile(`^_out/worst/largest-\w+\.txt\n$`).MatchString(got.stdout) { // and no find
		t.Errorf("saved:\n%s", got.stdout)
	}
}

// A function's arguments are one line, which may be longer than fastio.MaxText.
func largeArguments(t *testing.T, s scratch) {
	s.withCase(t, "long", lesson, glue+`func solution(text string) int { return len(text) }`, `"ab"`, "2")
	s.edit(t, "long/main_test.go", `"testing"`, `"strings"; "testing"`)
	s.edit(t, "long/main_test.go", "Main: main", `Main: main, TimeLimit: 60e9,
		Largest: func() string { return "\"" + strings.Repeat("x", 17<<20) + "\"" }`)
	s.allCommands(t, "long", true)
	run(t, string(s), "\xff\xfe1\x00", "go", "run", "./long").expect(t, false, "not UTF-8 text")
	run(t, string(s), "\ufefftext\r\n\"abc\"\r\n", "go", "run", "./long").expect(t, true, "3\n")
}

func inputFile(t *testing.T, s scratch) {
	s.withCase(t, "local", boj1000, `import ("fmt"; "os")
		var in = open()
		func open() *os.File { if file, err := os.Open("input.txt"); err == nil { return file }; return os.Stdin }
		func main() { var a, b int; fmt.Fscan(in, &a); fmt.Fscan(open(), &b); fmt.Println(a + b) }`, "1 2", "3")
	s.write(t, "local/input.txt", "7 7")
	s.write(t, "input.txt", "8 8")
	s.allCommands(t, "local", true)
}

func pastedForm(t *testing.T, _ scratch) {
	s := newScratch(t) // this folder would break go test ./... for the other flows
	const form = "import \"strings\"\n\nfunc solution(n int) int { return len(strings.Repeat(\"a\", n)) }\n"
	const top, main = "package main\n\n\timport \"fork/internal/programmers\"\n", "func main() { programmers.Main(solution) }"
	s.withCase(t, "form", lesson, "", "1", "1")
	for _, source := range []string{form, "package main\n" + form} {
		s.write(t, "form/main.go", source)
		for _, target := range []string{"test", "submit", "stress"} {
			s.make(t, target, "P=form").expect(t, false, top, main)
		}
	}
	s.write(t, "form/main.go", top+form+main)
	s.allCommands(t, "form", true)
}

// The Check on the page is for BOJ 2252.
func checkOnThePage(t *testing.T, s scratch) {
	s.withCase(t, "queue", boj1000, `import "fmt"; func main() { fmt.Println("2 1 3") }`, "3 2\n1 3\n2 3", "1 2 3")
	s.write(t, "queue/check_test.go", snippet(t, "testdata/README.md", "func check"))
	s.edit(t, "queue/main_test.go", "Main:", "Check: check, Main:")
	s.make(t, "test", "P=queue").expect(t, true)
	for _, wrong := range []string{"1 3 2", "1 2", "1 1 3", "1 2 3 3", "0 2 3"} {
		s.write(t, "queue/main.go", `package main; import "fmt"; func main() { fmt.Println("`+wrong+`") }`)
		s.make(t, "test", "P=queue").expect(t, false, "Check says")
	}
}
