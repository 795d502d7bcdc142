package problem

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckFollowsTheSite(t *testing.T) {
	program := func(string) (string, error) { return "[1,2]", nil }
	for site, right := range map[Judge]bool{BOJ: false, Programmers: true} {
		if err := site.Check(program, Case{Want: "[1, 2]"}); (err == nil) != right {
			t.Errorf("%s: %v", site.Name, err)
		}
	}
}

func TestOpen(t *testing.T) {
	const lesson = "// programmers.co.kr/learn/courses/30/lessons/1\n"
	root := t.TempDir()
	for name, source := range map[string]string{
		"plain/main.go":       "package main",
		"lesson/main.go":      "package main\nfunc main() {}",
		"lesson/old.go":       "//go:build ignore\n\npackage main\nfunc solution() {}",
		"lesson/main_test.go": lesson + "package main",
		"function/main.go":    lesson + "package main",
		"function/other.go":   "package main\nfunc solution() {}",
		"_hidden/main.go":     "package main",
		"plain/below/main.go": "package main",
	} {
		path := filepath.Join(root, name)
		os.MkdirAll(filepath.Dir(path), 0o777)
		os.WriteFile(path, []byte(source), 0o666)
	}
	for name, want := range map[string]string{
		"./plain/": "whole program false",
		"lesson":   "Programmers false",
		"function": "Programmers true",
	} {
		p, err := Open(root, name)
		if got := fmt.Sprint(p.Judge.Name, " ", p.IsFunction()); got != want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, want)
		}
	}
	for _, name := range []string{"", "_hidden", "plain/below", "nothing"} {
		if _, err := Open(root, name); !strings.HasSuffix(fmt.Sprint(err), ": function, lesson, plain") {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

func TestParseLink(t *testing.T) {
	const boj = "https://www.acmicpc.net/problem/1000"
	for text, want := range map[string]string{
		" " + boj + "/#top\n": boj,
		"boj.kr/1000":         boj,
		"icpc.me/1000":        boj,
		"https://programmers.co.kr/learn/courses/30/lessons/42?language=go": "https://school.programmers.co.kr/learn/courses/30/lessons/42",
		"https://www.acmicpc.net/user/1000":                                 "",
		"https://example.com/" + boj:                                        "",
		boj + "\nfunc init() {}":                                            "",
	} {
		if link, ok := ParseLink(text); ok != (want != "") || ok && link.String() != want {
			t.Errorf("%q gives %v, %v; want %q", text, link, ok, want)
		}
	}
}

func TestCasesRefusesIncompleteTestdata(t *testing.T) {
	for files, want := range map[string]string{
		"notes.txt":       "paste a sample into testdata/p/sample-1.in",
		"a.in a.out b.in": "testdata/p/b.out is missing",
		"a.out":           "testdata/p/a.in is missing",
		"a.in a.out":      "testdata/p/a.in is not UTF-8",
	} {
		p := Folder{Root: t.TempDir(), Name: "p"}
		dir := filepath.Join(p.Root, "testdata", "p")
		os.MkdirAll(dir, 0o777)
		for _, name := range strings.Fields(files) {
			os.WriteFile(filepath.Join(dir, name), []byte("1"), 0o666)
		}
		if strings.Contains(want, "UTF-8") {
			os.WriteFile(filepath.Join(dir, "a.in"), []byte("\xff\xfe1\x00"), 0o666)
		}
		if _, err := p.Cases(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", files, err, want)
		}
	}
}
