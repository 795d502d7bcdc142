package problem

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/verdict"
)

func TestEachSiteHasItsFacts(t *testing.T) {
	for link, want := range map[string]string{
		"boj.kr/1000": "BOJ, Go 1.21, 512 KB, CRLF false, padding true",
		"programmers.co.kr/learn/courses/30/lessons/1":                  "Programmers, Go 1.16, 0 KB, CRLF false, padding false",
		"https://codeforces.com/contest/4/problem/A":                    "Codeforces, Go 1.22, 64 KB, CRLF true, padding false",
		"https://codeforces.com/problemset/problem/4/A":                 "Codeforces,",
		"codeforces.com/gym/100001/problem/B2?locale=en":                "Codeforces,",
		"codeforces.com/problemset/gymProblem/102511/A":                 "Codeforces,",
		"jungol.co.kr/contest/12/problem/3":                             "Jungol,",
		"acmicpc.net/contest/problem/12/3":                              "BOJ,",
		"https://www.jungol.co.kr/problem/1000":                         "Jungol, Go 1.18, 0 KB, CRLF false",
		"https://www.codetree.ai/ko/trails/a-b/description":             "Codetree, Go , 0 KB",
		"jungol.co.kr/bbs/board.php?bo_table=pbank&wr_id=574":           "Jungol,",
		"https://www.codetree.ai/problems/뱀/description":                "Codetree,",
		"atcoder.jp/contests/a?from=codeforces.com/contest/4/problem/A": "whole program,",
		"notcodeforces.com/contest/4/problem/A":                         "whole program,",
		"[main.go](a.com/b) 문제:HTTPS://BOJ.KR/1000번":                    "BOJ,",
		"a template from https://codeforces.com/blog/entry/1":           "whole program, Go , 0 KB",
	} {
		root := t.TempDir()
		write(t, filepath.Join(root, "p/main.go"), "// "+link+"\npackage main")
		p := At(root, "p")
		rules := p.Rules(verdict.Rules{})
		got := fmt.Sprintf("%s, Go %s, %d KB, CRLF %v, padding %v", p.Judge.Name, p.Judge.Go, p.Judge.MaxKB, rules.CRLF, rules.MindsPadding)
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s", link, got)
		}
	}
}

func TestOpen(t *testing.T) {
	const lesson = "// programmers.co.kr/learn/courses/30/lessons/1\n"
	root := t.TempDir()
	for name, source := range map[string]string{
		"plain/main.go":         "package main",
		"lesson/main.go":        "package main\nfunc main() {}",
		"lesson/old.go":         "//go:build old\n\npackage main\nfunc solution() int {}",
		"helper/main.go":        lesson + "package main\nfunc solution(a, b int) {}",
		"lesson/main_test.go":   lesson + "package main",
		"function/main.go":      lesson + "package main",
		"function/other.go":     "package main\nfunc solution() int {}",
		"_hidden/main.go":       "package main",
		"plain/below/main.go":   "package main",
		"boj/doc.go":            "package boj",
		"boj/a/1000/main.go":    "package main",
		"internal/tool/main.go": "package main",
		"testdata/x/main.go":    "package main",
	} {
		write(t, filepath.Join(root, name), source)
	}
	for name, want := range map[string]string{
		"plain/":      "whole program false",
		"boj//a/1000": "whole program false",
		"lesson":      "Programmers false",
		"helper":      "Programmers false",
		"function":    "Programmers true",
	} {
		p, err := Open(root, name)
		if got := fmt.Sprint(p.Judge.Name, " ", p.IsFunction()); got != want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, want)
		}
	}
	for _, name := range []string{"", "_hidden", "nothing", "boj", "boj/a", "internal/tool", "testdata/x", "/plain"} {
		if _, err := Open(root, name); !strings.HasSuffix(fmt.Sprint(err), ": boj/a/1000, function, helper, lesson, plain") {
			t.Errorf("%q: got %v", name, err)
		}
	}
	if _, err := Open(root, "plain/below"); !strings.Contains(fmt.Sprint(err), "inside the problem plain") {
		t.Errorf("got %v", err)
	}
}

func TestOpenTakesPaths(t *testing.T) {
	around := t.TempDir()
	root, link := filepath.Join(around, "repo"), filepath.Join(around, "link")
	for _, name := range []string{"repo/boj/1", "repo/boj/2", "repo/boj/top", "repo/top", "repo/백준/1", "repo/1. A+B", "outside"} {
		write(t, filepath.Join(around, name, "main.go"), "package main")
	}
	write(t, filepath.Join(root, "old/answer.go"), "package programmers")
	write(t, filepath.Join(root, "boj/1/notes.txt"), "")
	write(t, filepath.Join(root, "module/go.mod"), "module m")
	write(t, filepath.Join(root, "module/1/main.go"), "package main")
	if err := os.Symlink(root, link); err != nil {
		t.Skip(err)
	}
	start, _ := os.Getwd()
	defer os.Chdir(start)
	for _, test := range []struct{ dir, name, want string }{
		{"boj/1", "", "boj/1 <nil>"},
		{"boj/1", ".", "boj/1 <nil>"},
		{"boj/1", "main.go", "boj/1 <nil>"},
		{"boj/1", "../2/", "boj/2 <nil>"},
		{"boj/1", "boj/2/main.go", "boj/2 <nil>"},
		{"boj", "2", "boj/2 <nil>"},
		{"boj", "top", "top <nil>"},
		{"boj", "./top/main.go", "boj/top <nil>"},
		{"boj/1", "./top", "there is no problem"},
		{".", "module/1", "module/go.mod makes a module of its own"},
		{"top", root + "/boj/1", "boj/1 <nil>"},
		{"top", link + "/boj/1/main.go", "boj/1 <nil>"},
		{"top", "boj", "go test ./boj/..."},
		{"boj", "", "go test ./boj/..."},
		{".", "", "name a problem"},
		{"boj/1", "notes.txt", "there is no problem"},
		{"boj/1", "other.go", "there is no problem"},
		{".", "../outside", "there is no problem"},
		{".", around + "/outside/main.go", "there is no problem"},
		{".", "백준/1", "must be ASCII with no spaces"},
		{"1. A+B", "", "must be ASCII with no spaces"},
		{".", "old", "old/answer.go says package programmers, and it must be package main"},
	} {
		for _, top := range []string{root, link} {
			os.Chdir(filepath.Join(top, test.dir))
			p, err := Open(top, test.name)
			got := fmt.Sprint(p.Name, " ", err)
			if got != test.want && (err == nil || !strings.Contains(err.Error(), test.want)) {
				t.Errorf("%q in %s: got %s, want %s", test.name, test.dir, got, test.want)
			}
		}
	}
}

func TestAnUnknownNameListsTheClosest(t *testing.T) {
	root := t.TempDir()
	for n := range 300 {
		write(t, filepath.Join(root, "boj", fmt.Sprint(1000+n), "main.go"), "package main")
	}
	write(t, filepath.Join(root, "week3", "carpet", "main.go"), "package main")
	for name, want := range map[string]string{"1234": "boj/1234", "boj/12345": "boj/1234", "Carpt": "week3/carpet"} {
		_, err := Open(root, name)
		if got := fmt.Sprint(err); !strings.Contains(got, "are: "+want+",") || !strings.HasSuffix(got, "and 296 more") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func write(t *testing.T, path, text string) {
	os.MkdirAll(filepath.Dir(path), 0o777)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestParseLink(t *testing.T) {
	const boj = "https://www.acmicpc.net/problem/1000"
	for text, want := range map[string]string{
		" " + boj + "/#top\n": boj,
		"boj.kr/1000":         boj,
		"icpc.me/1000":        boj,
		"https://programmers.co.kr/learn/courses/30/lessons/42?language=go": "https://school.programmers.co.kr/learn/courses/30/lessons/42",
		"programmers.co.kr/learn/courses/15008/lessons/121683":              "https://school.programmers.co.kr/learn/courses/15008/lessons/121683",
		"codeforces.com/problemset/gymProblem/102511/A":                     "codeforces.com/problemset/gymProblem/102511/A",
		"https://www.acmicpc.net/user/1000":                                 "",
		"https://example.com/" + boj:                                        "https://example.com/" + boj,
		"jungol.co.kr/bbs/board.php?bo_table=pbank&wr_id=574":               "jungol.co.kr/bbs/board.php?bo_table=pbank&wr_id=574",
		"codetree.ai/problems/뱀":                                            "codetree.ai/problems/뱀",
		"https://atcoder.jp/contests/a?from=codeforces.com":                 "https://atcoder.jp/contests/a?from=codeforces.com",
		"codeforces.com/blog/entry/1?problem":                               "",
		boj + "x":                                                           "",
		"https://codeforces.com/\ufeff/problem/A":                           "",
		boj + "\nfunc init() {}":                                            "",
	} {
		if link, ok := ParseLink(text); ok != (want != "") || ok && !strings.HasSuffix(": "+link.Title(), ": "+want) {
			t.Errorf("%q gives %v, %v; want %q", text, link, ok, want)
		}
	}
}

func TestTestdata(t *testing.T) {
	for files, want := range map[string]string{
		"notes.txt=1":                       "no case in testdata/boj/p: run make samples P=boj/p",
		"other.txt=1":                       "paste a sample into testdata/boj/p/sample-1.in",
		"a.in= a.out=":                      "Cases move with their problem",
		"a.in=1 a.out.txt=1":                "testdata/boj/p/a.out.txt is not part of a case",
		"U.IN=1 U.OUT=1":                    "testdata/boj/p/U.OUT is not part of a case",
		"a.in=1 a.out=2 k.ans=3":            "[{a 0 1 2 true}] [testdata/boj/p/k.ans is not part of a case",
		"a.in=1 brute.cpp=":                 "testdata/boj/p/brute.cpp is not used. Rename it to reference.cpp if",
		"a.in=1 correct.cpp= gen.py=":       "to generator.py if it prints an input",
		"a.in=1 correct.cpp= a.h= lib/b.h=": "] [] <nil>",
		"testcase_1.txt=1 testcase_1.out=2": "testcase_1.in is missing",
		"testcase_x.in.txt=1 testcase_x.out.txt=2 metadata.yaml=": "[{testcase_x.in.txt 0 1 2 true}] [] <nil>",
		"testcase_x.txt=1 testcase_x.out.txt=2 metadata.yaml=":    "Not used in testdata/boj/p: testcase_x.out.txt.",
		"metadata.yaml=outputOnly:true a.in= a.out=":              "[{no-input 0   false}] [] <nil>",
		"metadata.yaml=outputOnly:true a.in= a.out=1":             "[{a 0  1 true}] [] <nil>",
		"metadata.yaml=outputOnly:false":                          "there is no case",
		"testcase1.in=1 testcase1.out.txt=2":                      "testcase1.out.txt is not part of a case",
		"a.in=1 correct.cs= correct.rs= correct_2.py= rejected.kt= rejected_2.py= validator.cpp= sample-1.in= sample-1.out=": "] [] <nil>",
		"a.in=1 correct.cs=":           "correct.cs is not used, because its name does not end in .cpp (or .c, .rs,",
		"a.in=1 correct.c= notes.txt=": "Not used in testdata/boj/p: notes.txt.",
		"a.in=1 .DS_Store=1":           "] [] <nil>",
		"a.out=1":                      "testdata/boj/p/a.in is missing",
		"a.in=\xff\xfe1 a.out=1":       "testdata/boj/p/a.in is not UTF-8",
		"a.in=1 a.out= b.in=2":         "[{a 0 1  false} {b 0 2  false}] [] <nil>",
		"a.in=1 a.out= b.in=2 b.out=3": "[{a 0 1  true} {b 0 2 3 true}] [] <nil>",
		"a.in= a.out= b.in=2 b.out=3":  "[{b 0 2 3 true}] [a was left out",
	} {
		p := Folder{Root: t.TempDir(), Name: "boj/p"}
		for _, file := range strings.Fields(files) {
			name, text, _ := strings.Cut(file, "=")
			write(t, filepath.Join(p.CasesDir(), name), text)
		}
		cases, notes, err := p.Testdata()
		var shown []string
		for _, c := range cases {
			shown = append(shown, fmt.Sprintf("{%s %d %s %s %v}", c.Name, c.Source, c.Input, c.Want, c.HasAnswer))
		}
		if got := fmt.Sprintln(shown, notes, err); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", files, got, want)
		}
	}
}

func TestEveryFindStays(t *testing.T) {
	p := Folder{Root: t.TempDir(), Name: "p"}
	write(t, filepath.Join(p.Root, "p-1/main.go"), "package main")
	write(t, filepath.Join(p.Root, "_out/p-1.in"), "another problem's")
	for _, input := range []string{"a", "b", "b", "c", "a"} {
		if _, err := p.SaveFind(verdict.Case{Input: input, Want: input, HasAnswer: input != "c"}); err != nil {
			t.Fatal(err)
		}
	}
	finds, err := p.Finds()
	var got []string
	for _, find := range finds {
		got = append(got, fmt.Sprint(find.Name, " ", find.Input, " ", find.HasAnswer, " ", p.has(find.Name+".out")))
	}
	const want = "_out/p c false false, _out/p-2 a false true, _out/p-3 b false true"
	if strings.Join(got, ", ") != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAFunctionsFindIsRewritten(t *testing.T) {
	root := t.TempDir()
	write(t, filepath.Join(root, "p/main.go"), `// programmers.co.kr/learn/courses/30/lessons/1
package main
import "m/internal/programmers"
func solution(n int, list []int) int { return 0 }`)
	write(t, filepath.Join(root, "_out/p.in"), "1,000\t[1,2]")
	if finds, err := At(root, "p").Finds(); err != nil || finds[0].Input != "1000, [1, 2]\n" {
		t.Errorf("got %v, %v", finds, err)
	}
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]string{
		"time: 0.5 s\nmemory: 256 MB\n":                      "500ms 256 <nil>",
		"\ufeff\r\n Memory :\u00a01,024mb \r\nTIME:\t2초\r\n": "2s 1024 <nil>",
		"time: 1500ms":           "1.5s 0 <nil>",
		"":                       "0s 0 <nil>",
		"time: 1,5 s":            `line 1 of testdata/p/judge-limits.txt is "time: 1,5 s"`,
		"time: 1 s\ntime: 2 s":   "line 2 of",
		"memory: 1 GB":           "0s 1024 <nil>",
		"memory: 262144 KB":      "0s 256 <nil>",
		"1,048,576kb\n0.75 sec.": "750ms 1024 <nil>",
		"time: 1 초 (추가 시간 없음)\nmemory: 512 megabytes (하단 참고)": "1s 512 <nil>",
		"time: 256 MB":  "line 1 of",
		"memory: 256":   "line 1 of",
		"\xff\xfet\x00": "not UTF-8",
	} {
		p := Folder{Root: t.TempDir(), Name: "p"}
		write(t, filepath.Join(p.Root, p.LimitsFile()), text)
		limits, err := p.Limits()
		if got := fmt.Sprint(limits.Time, limits.MemoryMB, err); !strings.Contains(got, want) {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestOnlyTheTimesOwnRemarkCounts(t *testing.T) {
	for text, want := range map[string]bool{
		"time: 1 s (추가 시간 없음)":                true,
		"1초(추가시간 없음) (more below)\r\n":        true,
		"time: 1 s (하단 참고)":                   false,
		"time: 1 s\nmemory: 64 MB (추가 시간 없음)": false,
	} {
		p := Folder{Root: t.TempDir(), Name: "p"}
		write(t, filepath.Join(p.Root, p.LimitsFile()), text)
		if got, err := p.Limits(); got.HasNoExtraTime != want || got.Time != time.Second || err != nil {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}

func TestAPastedFormIsToldWhatItLacks(t *testing.T) {
	const form, main = "func solution(n int) int { return n }\n", "func main() {}\n"
	for source, isTold := range map[string]bool{
		form:                                  true,
		form + main:                           true,
		"package main\n" + form:               true,
		"package main\n" + form + "//" + main: true,
		"package main\n" + form + main:        false,
		"package main\n":                      false,
		"// boj.kr/1\npackage main\n" + form:  false,
	} {
		root := t.TempDir()
		write(t, filepath.Join(root, "p/main.go"), source)
		err := At(root, "p").WithLinesToPutBack(os.ErrInvalid)
		if strings.Contains(err.Error(), "programmers.Main(solution)") != isTold {
			t.Errorf("%q gives %v", source, err)
		}
	}
}

func TestACopiedFoldersLimits(t *testing.T) {
	p := Folder{Root: t.TempDir(), Name: "p"}
	for text, want := range map[string]Limits{
		"title: \"timeLimitMs: 9\"\ntimeLimitMs: 500\nmemoryLimitMb: 128\n": {Time: 500 * time.Millisecond, MemoryMB: 128},
		"\ufefftimeLimitMs:  2000 # mine\r\nmemoryLimitMb: \"64\"\r\n":      {Time: 2 * time.Second, MemoryMB: 64},
		"timeLimitMs: 1,000\nmemoryLimitMb: null":                           {},
	} {
		write(t, filepath.Join(p.CasesDir(), metadataFile), text)
		if got, err := p.Limits(); got != want || err != nil {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	write(t, filepath.Join(p.CasesDir(), metadataFile), "timeLimitMs: 500\nmemoryLimitMb: 128")
	write(t, filepath.Join(p.Root, p.LimitsFile()), "time: 3 s")
	if got, _ := p.Limits(); got != (Limits{Time: 3 * time.Second}) {
		t.Errorf("with both files, got %v", got)
	}
}

func TestTheStartUpGetsAnInputWithAnAnswerIfThereIsOne(t *testing.T) {
	p := Folder{Root: t.TempDir(), Name: "p"}
	for _, step := range [][2]string{{"testcase_1.txt", "testcase_1.txt\n"}, {"z.in", "testcase_1.txt\n"}, {"z.out", "z.in\n"}} {
		write(t, filepath.Join(p.CasesDir(), step[0]), step[0])
		if got := p.StartUpInput(); got != step[1] {
			t.Errorf("after %s, got %q", step[0], got)
		}
	}
}
