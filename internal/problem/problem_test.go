package problem

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheck(t *testing.T) {
	for _, c := range []struct {
		judge     Judge
		want, got string
		same      bool
	}{
		{BOJ, "\ufeff1\r\n2", "1 \n2\t\n\n", true},
		{BOJ, "1\n2\n", "1 2\n", false},
		{BOJ, "1\n", " 1\n", false},
		{BOJ, "[1,2]\n", "[1, 2]\n", false},
		{Programmers, "[52, 37]\n", "[\n  52,37\n]", true},
		{Programmers, "[52]\n", "[5 2]\n", false},
		{Programmers, `["a, b"]`, `["a,b"]`, false},
	} {
		err := c.judge.Check(func(string) (string, error) { return c.got, nil }, Case{Want: c.want})
		if (err == nil) != c.same {
			t.Errorf("%s: %q against %q: %v", c.judge.Name, c.got, c.want, err)
		}
	}
}

func TestParseLink(t *testing.T) {
	const boj = "https://www.acmicpc.net/problem/1000"
	for text, want := range map[string]string{
		" " + boj + "/#top\n": boj,
		"boj.kr/1000":         boj,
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
	} {
		p := Problem{Root: t.TempDir(), Name: "p"}
		dir := filepath.Join(p.Root, "testdata", "p")
		os.MkdirAll(dir, 0o777)
		for _, name := range strings.Fields(files) {
			os.WriteFile(filepath.Join(dir, name), []byte("1"), 0o666)
		}
		if _, err := p.Cases(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", files, err, want)
		}
	}
}
