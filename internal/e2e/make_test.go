package e2e

import (
	"path/filepath"
	"strings"
	"testing"
)

const boj1000 = "URL=https://www.acmicpc.net/problem/1000"

// A scratch is a copy of the repository's tools, with no problem in it.
type scratch string

func (s scratch) make(t *testing.T, args ...string) result {
	t.Helper()
	return run(t, string(s), "", append([]string{"make"}, args...)...)
}

func (s scratch) edit(t *testing.T, path string, oldNew ...string) {
	write(t, strings.NewReplacer(oldNew...).Replace(read(t, string(s), path)), string(s), path)
}

func (s scratch) paste(t *testing.T, name, input, want string) {
	write(t, input, string(s), "testdata", name, "sample-1.in")
	write(t, want, string(s), "testdata", name, "sample-1.out")
}

func TestMake(t *testing.T) {
	t.Parallel()
	needs(t, "make")
	dir := t.TempDir()
	run(t, root, "", "cp", "-R", "go.mod", "Makefile", "internal", dir).expect(t, true)
	s := scratch(dir)

	s.make(t, "new", "P=1000", boj1000).expect(t, true, "testdata/1000/sample-1.in")
	s.make(t, "new", "P=carpet", "URL=https://school.programmers.co.kr/learn/courses/30/lessons/42842?language=go").expect(t, true)
	if got := run(t, dir, "", "gofmt", "-l", "1000", "carpet"); got != (result{}) {
		t.Errorf("gofmt: %+v", got)
	}
	run(t, dir, "", "go", "test", "./carpet").expect(t, false, "paste a sample into testdata/carpet/sample-1.in")

	s.edit(t, "1000/main.go", "out.Int(n)", "out.Int(n + in.Int())")
	s.paste(t, "1000", "1 2\r\n", "3")
	s.edit(t, "1000/main_test.go", `"testing"`, "\"fmt\"\n\"testing\"", "Run: run", `Run: run, Reference: run,
		Generate: func(d *judgetest.Dice) string { return fmt.Sprintln(d.Size(1, 9), d.Size(1, 9)) }`)
	s.edit(t, "carpet/main.go", `out.Int(solution(args.Int("n")))`, `out.IntList(solution(args.Int("brown"), args.Int("yellow")))`,
		"(n int) int", "(brown, yellow int) []int", "return n", `for h := 3; ; h++ {
			if w := (brown + yellow) / h; w*h == brown+yellow && (w-2)*(h-2) == yellow { return []int{w, h} }
		}`)
	s.paste(t, "carpet", "10\t2", "[4,3]\n")
	run(t, dir, "", "go", "test", "./1000", "./carpet").expect(t, true)

	t.Run("submit", func(t *testing.T) {
		t.Parallel()
		got := s.make(t, "submit", "P=./1000/").expect(t, true, "1000: BOJ, Go 1.21, 1 case passed")
		alone := t.TempDir()
		write(t, got.stdout, alone, "Main.go")
		run(t, alone, "20 22 left over", "go", "run", "Main.go").expect(t, true, "42\n")

		got = s.make(t, "submit", "P=carpet").expect(t, true, "carpet: Programmers, Go 1.16, 1 case passed")
		if !strings.Contains(got.stdout, "\nfunc solution(") || strings.Contains(got.stdout, "main") {
			t.Errorf("got:\n%s", got.stdout)
		}
		if got := s.make(t, "submit", "P=$(shell echo carpet)").expect(t, false, "1000, carpet"); got.stdout != "" {
			t.Errorf("a refusal printed %q", got.stdout)
		}
	})

	t.Run("stress", func(t *testing.T) {
		t.Parallel()
		s.make(t, "stress", "P=1000", "FOR=100ms").expect(t, true, "no counterexample in 1 testdata cases")
		s.make(t, "stress", "P=1000", "CMD=./no-such-file").expect(t, false, "cannot start")
		s.make(t, "stress", "P=carpet").expect(t, false, "set Generate and Reference")

		write(t, "read a b; echo $((a > 4 ? 0 : a + b))", dir, "my program.sh")
		s.make(t, "stress", "P=1000", "SEED=7", `CMD=name='my program'; sh "$name.sh"`).expect(t, false, "SEED=7", "input:\n5 1\nwanted:\n6\ngot:\n0\n")
		s.make(t, "stress", "P=1000", "CMD=echo oh >&2; exit 3").expect(t, false, "crash", "exit status 3\noh")
		for name, want := range map[string]string{"1000.in": "1 1\n", "1000.out": "2\n", "1000-1.in": "5 1\n", "1000-1.out": "6\n"} {
			if got := read(t, dir, "_out", name); got != want {
				t.Errorf("%s is %q, want %q", name, got, want)
			}
		}
	})

	t.Run("new refuses", func(t *testing.T) {
		t.Parallel()
		for _, args := range [][]string{{"P=Carpet", boj1000}, {"P=../x", boj1000}, {"P=testdata", boj1000}, {"P=x", boj1000 + "x"}} {
			s.make(t, "new", args[0], args[1]).expect(t, false, "new: ")
		}
		for _, pattern := range []string{"x", "../x", "testdata/x", "testdata/testdata"} {
			if left, _ := filepath.Glob(filepath.Join(dir, pattern)); left != nil {
				t.Errorf("left behind: %v", left)
			}
		}
	})
}
