package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const (
	boj1000 = "URL=icpc.me/1000"
	lesson  = "URL=https://school.programmers.co.kr/learn/courses/30/lessons/42842?language=go"

	placeholder = "func solution(n int) int {\n\treturn n\n}"
)

// contestGo divides, with a global, os.Exit, fmt and more decimals than the samples have.
const contestGo = `package main

import (
	"fmt"
	"os"
)

var runs float64

func main() {
	var a, b float64
	fmt.Scan(&a, &b)
	runs++
	fmt.Println(runs * a / b)
	os.Exit(0)
}
`

const bojPage = "예제 입력 1 복사\n1 3\n예제 출력 1 복사\n0.3333333\n예제 입력 2\n4 5\n예제 출력 2\n0.8\n힌트\n"

// A flow is what a user does with one problem.
type flow func(*testing.T, scratch)

// flows are those that go test runs. slow_test.go adds more.
var flows = map[string]flow{"BOJ": bojFlow, "Programmers": programmersFlow, "new refuses": newRefuses}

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

	// A file stands in for the clipboard.
	bin := t.TempDir()
	err := os.WriteFile(filepath.Join(bin, "pbcopy"), []byte("#!/bin/sh\ncat >\"$0.txt\"\n"), 0o777)
	if err != nil {
		t.Fatal(err)
	}
	path := "PATH=" + bin + ":" + os.Getenv("PATH")
	s.run(t, "env", path, "make", "copy", "P=./1000/").expect(t, true, "1000: BOJ, Go 1.21, 2 cases passed", "copied")
	if got := read(t, bin, "pbcopy.txt"); got != contestGo {
		t.Errorf("the clipboard has:\n%s", got)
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
	got := s.make(t, "submit", "P=carpet").expect(t, true, "carpet: Programmers, Go 1.16, 2 cases passed")
	if !strings.Contains(got.stdout, "\nfunc solution(") || regexp.MustCompile("main|reflect").MatchString(got.stdout) {
		t.Errorf("got:\n%s", got.stdout)
	}
}

func newRefuses(t *testing.T, s scratch) {
	for _, args := range [][]string{
		{"P=Carpet", boj1000},
		{"P=../x", boj1000},
		{"P=testdata", boj1000},
		{"P=x", boj1000 + "x"},
		{"P=x", "URL=example.com/1\nfunc init() {}"},
	} {
		s.make(t, "new", args[0], args[1]).expect(t, false, "new: ")
	}
	for _, pattern := range []string{"x", "../x", "testdata/x", "testdata/testdata"} {
		if left, _ := filepath.Glob(filepath.Join(string(s), pattern)); left != nil {
			t.Errorf("left behind: %v", left)
		}
	}
}
