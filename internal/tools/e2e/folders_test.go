//go:build slow && unix

// In these flows users bring other judges' problems, and folders that are there already.

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const codeforces = "URL=https://codeforces.com/contest/4/problem/A"

func otherJudges(t *testing.T, s scratch) {
	s.withCase(t, "cf", codeforces, `import ("bufio"; "fmt"; "os"; "strings")
		func main() {
			line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
			for range 1 { fmt.Println(len(strings.TrimSuffix(line, "\n"))) }
		}`, "abc\n", "3")
	s.allCommands(t, "cf", false, "wrong answer", `\r\n`)
	s.edit(t, "cf/main.go", `TrimSuffix(line, "\n")`, "TrimSpace(line)")
	s.allCommands(t, "cf", true)
	s.make(t, "submit", "P=cf").expect(t, true, "Codeforces, Go 1.22")

	s.withCase(t, "jungol", "URL=https://jungol.co.kr/problem/1000", `func main() { println(min(1, 2)) }`, "1", "1")
	s.make(t, "submit", "P=jungol").expect(t, false, "the judge has go1.18")
	s.make(t, "new", "P=tree", "URL=https://www.codetree.ai/trails/a").expect(t, true, "Go 1.21 is assumed")
	s.make(t, "new", "P=atcoder", "URL=https://atcoder.jp/contests/a?from=codeforces.com").expect(t, true, "Go 1.21 is assumed")
}

func oldFolders(t *testing.T, _ scratch) {
	const program = "package main\n" + printsOne
	s := newScratch(t) // these folders would break go test ./... for the other flows
	for name, text := range map[string]string{
		"module/go.mod": "module m", "module/main.go": program, "group/go.mod": "module m", "group/1/main.go": program,
		"flat/1003.go": program, "flat/1004.go": program,
		"ignored/main.go": "//go:build ignore\n\n" + program,
		"tested/main.go":  program, "tested/main_test.go": "package main", "tested/suite_test.go": "package main",
		"twice/a.go": "package main\n" + placeholder, "twice/b.go": "package main\n" + placeholder,
		"linked/main.go": "// boj.kr/1\n" + program,
	} {
		s.write(t, name, text)
	}
	for name, cause := range map[string]string{
		"module": "module/go.mod", "group/1": "group/go.mod", "group/2": "group/go.mod",
		"flat": "flat/1003.go, flat/1004.go", "flat/1003.go": "folder of its own",
		"ignored": "leave out ignored/main.go", "ignored/main.go": "//go:build ignore",
		"linked": "a link to BOJ", "tested": "tested/suite_test.go or func TestSolution already exists",
	} {
		s.make(t, "new", "P="+name, codeforces).expect(t, false, cause)
	}
	s.make(t, "new", "P=twice", lesson).expect(t, false, "each with a func solution: twice/a.go, twice/b.go")
	if got := read(t, string(s), "tested/suite_test.go"); got != "package main" {
		t.Errorf("the user's test is now:\n%s", got)
	}
	os.RemoveAll(filepath.Join(string(s), "tested"))
	tests, _ := filepath.Glob(filepath.Join(string(s), "*/*_test.go"))
	if _, err := os.Stat(filepath.Join(string(s), "testdata")); err == nil || tests != nil {
		t.Errorf("a refusal has written testdata, or %v", tests)
	}

	const ownTest = "package main\nimport \"testing\"\nfunc TestSolution(t *testing.T) {}"
	s.write(t, "boj/p/main.go", program)
	s.write(t, "boj/p/gen.go", "//go:build ignore\n\n"+program)
	s.write(t, "boj/p/main_test.go", ownTest)
	s.write(t, "boj/p/test/a.in", "1")
	s.write(t, "boj/p/test/a.out", "1")
	s.make(t, "new", "P=boj/p", boj1000).expect(t, true, "boj/p/suite_test.go", "Copied")
	s.allCommands(t, "boj/p", true)
	if cases := s.run(t, "ls", "testdata/boj/p").stdout; cases != "a.in\na.out\n" || read(t, string(s), "boj/p/main_test.go") != ownTest {
		t.Errorf("the cases are %q, or the user's test has changed", cases)
	}

	s.withCase(t, "p", boj1000, printsOne, "1", "1")
	inside := filepath.Join(string(s), "boj")
	run(t, inside, "", "go", "run", "fork/internal/cmd/submit", "./p/main.go").expect(t, true, "boj/p: BOJ")
	run(t, inside, "", "go", "run", "fork/internal/cmd/new", "./77").expect(t, true, "P=boj/77")
	run(t, inside, "", "go", "run", "fork/internal/cmd/new", "../78").expect(t, true, "P=78")
}

// testdata/releases.txt has what each release wrote, filled in.
func releasedFolders(t *testing.T, _ scratch) {
	s := newScratch(t)
	var names []string
	for _, file := range strings.Split(read(t, "testdata/releases.txt"), "\n-- ")[1:] {
		path, text, _ := strings.Cut(file, " --\n")
		s.write(t, path, text+"\n")
		if name, isMain := strings.CutSuffix(path, "/main.go"); isMain {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		t.Fatal("no folder was found")
	}
	// This find has an .out, and its problem has no reference. The changelog's step is to move both files.
	s.allCommands(t, "week/function4", false, "no reference is left", "move both files to testdata/week/function4/")
	s.run(t, "mv", "_out/week/function4.in", "_out/week/function4.out", "testdata/week/function4/").expect(t, true)
	for _, name := range names {
		s.allCommands(t, name, true)
	}
}
