package samples

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/verdict"
)

const placeholder = "(n int) int {\n\treturn n\n}"

// newFolder returns a whole program, or a Programmers function if there is a signature.
func newFolder(t *testing.T, signature string) problem.Folder {
	p := problem.Folder{Root: t.TempDir(), Name: "p", Judge: problem.BOJ}
	if signature != "" {
		p.Judge = problem.Programmers
		setSolution(t, p, signature)
	}
	return p
}

func setSolution(t *testing.T, p problem.Folder, signature string) {
	source := "package main\nimport \"m/internal/programmers\"\nfunc solution" + signature
	write(t, filepath.Join(p.Dir(), "main.go"), source)
}

func write(t *testing.T, path, text string) {
	os.MkdirAll(filepath.Dir(path), 0o777)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// parse returns the samples as "input>output|...", or else the error. In page, ⇥ is a tab.
func parse(p problem.Folder, page string) string {
	found, err := Parse(p, strings.ReplaceAll(page, "⇥", "\t"))
	if err != nil {
		return "error: " + err.Error()
	}
	var pairs []string
	for _, s := range found {
		pairs = append(pairs, strings.TrimSuffix(s.Input, "\n")+">"+strings.TrimSuffix(s.Output, "\n"))
	}
	return strings.Join(pairs, "|")
}

// check parses a page as it is, and as Windows saves it. An error need only begin as wanted.
func check(t *testing.T, p problem.Folder, page, want string) {
	t.Helper()
	for _, saved := range []string{page, "\ufeff" + strings.ReplaceAll(page, "\n", "\r\n") + "\r\n"} {
		got := parse(p, saved)
		if got != want && !(strings.HasPrefix(want, "error: ") && strings.HasPrefix(got, want)) {
			t.Errorf("%.200q gives\n     %q\nwant %q", saved, got, want)
		}
	}
}

func TestBOJPages(t *testing.T) {
	for _, c := range []struct{ page, want string }{
		{"문제\n예제 입력 1 복사\n2\n예제 출력 1  복사\n *\n**\n\n예제 입력 2\n1\n예제 출력 2\u00a0\n*\n힌트\n...", "2> *\n**|1>*"},
		{"예제 입력\n1\n\n2\n\n\n예제 출력\n3\n예제 입력 2\n4\n예제 출력 2\n5\n\n출처\nx\n알고리즘 분류", "1\n\n2>3|4>5"},
		{"예제 입력 1\n예제 출력 1\nHello\n노트", ">Hello"},
		{"예제 입력 1\n \n\n예제 출력 1\n0", " >0"},
		{"예제 입력 1\n0\n예제 출력 1\n알고리즘 분류", "0>"},
		{"예제 입력 1\n1\n예제 출력 1\n2\nA note.", "1>2\nA note."},
		{"예제 입력 1\n1\n예제 출력 1\n목록\n 메모\n끝", "1>목록\n 메모\n끝"},

		// Firefox has a blank line under every heading. Under only some, it is real.
		{"예제 입력 1\n\n4 5\n\n예제 출력 1\n\n9\n\n출처\n\n", "4 5>9"},
		{"예제 입력 1\n\n\na\n\n예제 출력 1\n\n *\n\n예제 입력 2\n\n예제 출력 2\n\n0", "\na> *|>0"},
		{"예제 입력 1 복사\n\na\n예제 출력 1 복사\n1", "\na>1"},
		{"예제 입력 1\n\na\n예제 출력 1\n\nb\n예제 입력 2\nc\n예제 출력 2\nd", "\na>\nb|c>d"},

		{"예제 입력 1\n1\n예제 출력 1\n2\n하나를 더한다.\n1+1\n예제 입력 2\n2\n예제 출력 2\n3\n\n\n2에 더한다.", "1>2|2>3"},
		{"예제 입력 1\n가\n예제 출력 1\n어느 날\n___\n※ 끝", "가>어느 날\n___\n※ 끝"},

		{"1 2\n3", "error: no samples in the text"},
		{"예제 입력 1\n1\n예제 출력 1\n2\n예제 입력 2\n3", "error: 예제 입력 2 has no output"},
		{"예제 입력 1\n1\n예제 출력 2\n2", "error: 예제 입력 1 has no output"},
		{"예제 입력 1\n1\n예제 출력 1", "error: 예제 출력 1 is empty"},
		{"예제 출력 1\n2", "error: 예제 출력 1 has no input"},
		{"\xff\xfe1\x00", "error: the text is not UTF-8"},
		{strings.Repeat("x", MaxPage+1), "error: the text is longer than 4 MiB"},
	} {
		check(t, newFolder(t, ""), c.page, c.want)
	}
}

func TestLessonsThatReadStdin(t *testing.T) {
	const page = "입출력 예\n입력 #1\n\n6 7\n출력 #1\n\n42\n입력 #2\n\n1 1\n출력 #2\n\n하나"
	for _, signature := range []string{"", placeholder} {
		for _, end := range []string{"", "\n입출력 예 설명\n입출력 예 #1\n1", "\n※ 공지 - 바뀌었습니다."} {
			check(t, newFolder(t, signature), page+end, "6 7>42|1 1>하나")
		}
	}
}

// In these pages, | is a line end.
func TestBareHeadings(t *testing.T) {
	const english, korean = "Input|One integer.|Output|Its double.|", "입력|정수 하나.|출력|그 두 배.|"
	const refused = "error: no samples in the text: want a page of BOJ, Programmers, Jungol, Codetree or Codeforces"
	for _, c := range []struct{ page, want string }{
		{"InputCopy|9 4|OutputCopy|5|||Codeforces (c) Copyright 2010-2026|About the site|Server time: 03:04", "9 4>5"},
		{"Examples|Input|9 4|Output|5||Codeforces (c) Copyright 2010-2026|About the site", "9 4>5"},
		{"출력|짝수.|예제|출력|2 4 6 8", ">2 4 6 8"},
		{"출력|짝수.|예제||출력||2 4 6 8|출처|x", ">2 4 6 8"},
		{english + "Examples|InputCopy|4|OutputCopy|8|InputCopy|1|OutputCopy|2|Note|Input|3|Output|6", "4>8|1>2"},
		{english + "Example||input|4|OUTPUT|8|Note|Input|is small.|Output|too.", "4>8"},
		{english + "Example|Input|Copy|4|Output|Copy|8", "4>8"},
		{"inputCopy|Input|Note|outputCopy|Output", "Input\nNote>Output"},
		{"inputCopy|4|outputCopy|Note", "4>"},
		{korean + "예제|입력|4||출력|8|힌트|1", "4>8"},
		{"예시|그림과 같다.|" + korean + "예제|입력|4|출력|8", "4>8"},
		{korean + "입력 예제|예제 1|입력||4|출력||8|예제 2||입력||1|출력||둘|제한|시간", "4>8|1>둘"},
		{korean + "입출력 예제|예제1|입력:||4||출력:|8|예제 설명|입력|1|예제2|입력:|1|출력:||2|제한", "4>8|1>2"},
		{"예제|입력|1|출력|2|예제 입력 1|Input|예제 출력 1|Output|Note", "Input>Output\nNote"},
		{"입력 #1|Example|Input|출력 #1|Output", "Example\nInput>Output"},

		{english, refused},
		{"Example|Two is doubled.|" + english, refused},
		{english + "Sample Input 1|Copy|4|Sample Output 1|Copy|8|Four doubled.", refused},
		{korean + "入力例 1|4|出力例 1|8", refused},
		{"Example 1:|Input: n = 4|Output: 8|Example 2:|Input|[4]|Output|[8]", refused},
		{"Example|Input|4|Output|8|Input|1", "error: Input has no output"},
		{"Example|Input|4|Output", "error: Output is empty"},
	} {
		check(t, newFolder(t, ""), strings.ReplaceAll(c.page, "|", "\n"), c.want)
	}
	const lesson = "입력 형식\n예시\n입력\n\n5 3\n출력\n\n별\n※ 공지\n"
	check(t, newFolder(t, placeholder), lesson, "5 3>별")
	check(t, newFolder(t, "(n int) int {}"), lesson+"입출력 예\nn⇥result\n1⇥2", "1>2")
}

func TestMarkdownIsRefused(t *testing.T) {
	for _, page := range []string{
		"입력 #1\n```\n6 7\n```\n출력 #1\n```text\n42\n```",
		"입력 #1\n\n`6 7`\n\n출력 #1\n\n`42`",
		"입력 #1\n`6\n7`\n출력 #1\n42",
		"입력 #1\n```6 7```\n출력 #1\n```42```",
		"```\n입력 #1\n6 7\n출력 #1\n42\n```",
	} {
		check(t, newFolder(t, placeholder), page, "error: the sample below 입력 #1 has backticks, so the text looks like Markdown")
	}
	check(t, newFolder(t, ""), "예제 입력\n`123\n예제 출력\n( 0 )\"\"\"`\n`a`", "`123>( 0 )\"\"\"`\n`a`")
}

func TestWhatWasAssumedIsSaid(t *testing.T) {
	for _, c := range []struct{ signature, page, want string }{
		{"", "예제 입력\n\n1\n예제 출력\n\n2", "left out the blank line"},
		{"", "예제 입력\n1\n예제 출력\n2\n하나를 더한다.", "a note below 예제 출력:\n      | 하나를 더한다.\nsaved"},
		{"", "A/B 성공스페셜 저지\n시간 제한\t메모리 제한\n예제 입력\n1\n예제 출력\n2", "several answers may be right: set Check or Tolerance"},
		{"(word string) int {}", "no\tword\tresult\n예1\ta\t1", `The column "no" was left out`},
		{"(n int) int {}", "n\tresult\t설명\n1\t2\t3", "left out what stands after the answer's column"},
		{placeholder, "입력 #1\n\n1\n출력 #1\n\n2", "make main.go a whole program"},
		{"(n, m int) int {}", "m\tn\tresult\n1\t2\t3", "n gets column 2 (n), m gets column 1 (m)"},
		{"(s string) string {}", "s\tresult\nxyz\t", "an empty cell was read as the empty string"},
		{"(s string) string {}", "xyz\t\ncd\td", "an empty cell was read as the empty string"},
	} {
		var report strings.Builder
		save(t, newFolder(t, c.signature), c.page, &report)
		if !strings.Contains(report.String(), c.want) {
			t.Errorf("%q is not in:\n%s", c.want, &report)
		}
	}
}

func TestProgrammersTables(t *testing.T) {
	const page = "문제\n순서⇥결과\n1⇥2\n입출력 예\nnames⇥limit⇥result\n[\"가\",\"나\"]⇥2⇥\"나\"\n[\"a\"]⇥1⇥\"a\"\n" +
		"입출력 예 설명\n입출력 예 #1\nx⇥y⇥z\n"
	for _, c := range []struct{ signature, page, want string }{
		{"(names []string, limit int) string", page, `["가", "나"], 2>"나"|["a"], 1>"a"`},
		{"(a int) bool", "i⇥x\n1⇥2\ntext\na⇥return\n1⇥true", "1>true"},
		{"(a [][]int) []int64", "[[1],[]]⇥[9007199254740993]\n\n[]⇥[]", "[[1], []]>[9007199254740993]|[]>[]"},
		{"(a int) int", "12,000⇥9,500", "12000>9500"},
		{"(a string, b string) int", "two words⇥X+Y⇥3", `"two words", "X+Y">3`},
		{"(s string) string", "ab⇥ba\n12⇥21", `"ab">"ba"|"12">"21"`},
		{"(s string) string", "text⇥output\n\"ab\"⇥\"ba\"", `"ab">"ba"`},
		{"(x float64) []float64", "x⇥answer\n7.0⇥[7, 0.50]", "7>[7, 0.5]"},
		{"(n int, works []int) int", "works⇥n⇥result\n[4, 3]⇥2⇥9", "2, [4, 3]>9"},
		{"(n int, roads [][]int) int", "N⇥road⇥기댓값\n2⇥[[1]]⇥9", "2, [[1]]>9"},
		{"(n, m int) int", "m⇥n⇥result\n1⇥2⇥3", "m\tn\n1\t2>3"},
		{"(s string) string", "s⇥result\nab⇥b\nxyz⇥\n⇥c\ncd⇥d", `"ab">"b"|"xyz">""|"">"c"|"cd">"d"`},
		{"(s string) string", "xyz⇥\ncd⇥d", `"xyz">""|"cd">"d"`},
		{"(a, b string) int", "a⇥b⇥result⇥\nx⇥⇥1\ny⇥z⇥2⇥", `"x", "">1|"y", "z">2`},
		{"(n int) int", "n⇥result\n1⇥2\n입출력 예 설명\n순서⇥값\n3⇥4", "1>2"},
		{"(word string) string", "no⇥word⇥result\n예1⇥\"a\"⇥\"b\"\n예2⇥c⇥d", `"a">"b"|"c">"d"`},
		{"(n, m int) int", "no⇥m⇥n⇥기댓값\n1⇥2⇥3⇥4", "3, 2>4"},
		{"(s string) string", "s⇥result⇥설명\na⇥b⇥다음 글자", `"a">"b"`},

		{"(s string) string", "입출력 예\ns⇥기댓값⇥설명\na⇥b⇥c", "error: row 1 does not fit: it has 3 cells, want 2"},
		{"(s string) string", "no⇥word⇥result\n1⇥a⇥b", "error: row 1 does not fit: it has 3 cells, want 2"},
		{"(s string) string", "예1⇥\"a\"⇥\"b\"", "error: row 1 does not fit: it has 3 cells, want 2"},
		{"(s string) string", "s⇥\"a\"\nresult⇥\"b\"", "error: row 2 does not fit: the table has one argument a row"},
		{"(n int) int", "n⇥result\n1⇥2\n[1]⇥2", "error: row 2 does not fit: n is [1], want int"},
		{"(n int) int", "1⇥\"a\"", `error: row 1 does not fit: the result is "a", want int`},
		{"(n int) int", "1⇥2\n3 4\n5⇥6", "error: row 2 does not fit: it has 1 cells"},
		{"(s string) int", "s⇥result\nxyz⇥\nab⇥1", `error: row 1 does not fit: the result is "", want int`},
		{"(s string) string", "s⇥result\nxyz\nab⇥b", "error: row 1 does not fit: it has 1 cells"},
		{placeholder, "n⇥result\n1⇥\n2⇥3", "error: row 1 does not fit: an empty cell is no JSON value"},
		{"(s string) string", "result⇥\"b\"", "error: row 1 does not fit: the table has one argument a row"},
		{placeholder, "a⇥1\nb⇥2\nresult⇥3", "error: row 3 does not fit: the table has one argument a row"},
		{"(a, b int) int", "a⇥1\nb⇥2\nresult⇥3", "error: row 3 does not fit: the table has one argument a row"},
		{"(n int) int", "n⇥result", "error: no samples in the text"},
		{"(n int) int", "n result\n1 2", "error: no samples in the text"},
		{"(m map[int]int) int", "1⇥2", "error: m has the type map[int]int"},
		{placeholder, "예1⇥\"a\"⇥\"b\"", "error: row 1 does not fit: 예1 is no JSON value"},
		{placeholder, "a⇥b⇥result\n1⇥2", "error: row 1 does not fit: it has 2 cells, and the table has 3"},
	} {
		if c.signature != placeholder {
			c.signature += " { panic(0) }"
		}
		check(t, newFolder(t, c.signature), c.page, c.want)
	}
}

// A hand-written run cannot read a header, so the order of the columns must be known.
func TestHandWrittenRunNeedsTheSignature(t *testing.T) {
	p := newFolder(t, placeholder)
	write(t, filepath.Join(p.Dir(), "main.go"), "package main\nfunc solution"+placeholder)
	check(t, p, "a⇥result\n1⇥2", "error: paste the page's func solution")
}

func save(t *testing.T, p problem.Folder, page string, report io.Writer) {
	t.Helper()
	found, err := Parse(p, page)
	if err == nil {
		err = Save(p, found, report)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestSamplesBeforeTheSignature(t *testing.T) {
	const page = "works\tn\tresult\n[4,3]\t12,000\t9,500\n"
	p := newFolder(t, placeholder)
	save(t, p, page, io.Discard)
	save(t, p, page, io.Discard)
	setSolution(t, p, "(n int, works []int) int { return 0 }")
	save(t, p, page, io.Discard)
	cases, _, err := p.Testdata()
	want := []verdict.Case{{
		Name: "sample-1", Input: "12000, [4, 3]\n", Want: "9500\n", HasAnswer: true,
		Origin: "testdata/p/sample-1.in", AnswerFile: "testdata/p/sample-1.out",
	}}
	if !reflect.DeepEqual(cases, want) || err != nil {
		t.Errorf("got %+v, %v; want %+v", cases, err, want)
	}
}

func TestSaveOverwritesNothing(t *testing.T) {
	p := newFolder(t, "")
	dir := filepath.Join(p.Root, "testdata", p.Name)
	want := map[string]string{
		"sample-1.in": "", "sample-1.out": "",
		"sample-2.in": "half a pair",
		"mine.in":     "b \r\n", "mine.out": "B",
	}
	for name, text := range want {
		write(t, filepath.Join(dir, name), text)
	}
	var page, report strings.Builder
	for _, letter := range []string{"a", "b", "c", "a"} {
		fmt.Fprintf(&page, "예제 입력\n%s\n예제 출력\n%s\n", letter, strings.ToUpper(letter))
	}
	save(t, p, page.String(), &report)

	want["sample-1.in"], want["sample-1.out"] = "a\n", "A\n"
	want["sample-3.in"], want["sample-3.out"] = "c\n", "C\n"
	got := map[string]string{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		text, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		got[entry.Name()] = string(text)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	if !strings.Contains(report.String(), "  out | A\nskipped a sample that is already there as mine\n") {
		t.Errorf("the report is:\n%s", &report)
	}
}

func TestPreviewShowsTheEnd(t *testing.T) {
	got := preview("out", strings.Repeat("1\n", 100)+"a note\n")
	if !strings.HasSuffix(got, "| a note\n") || strings.Count(got, "\n") > 10 {
		t.Errorf("got:\n%s", got)
	}
}
