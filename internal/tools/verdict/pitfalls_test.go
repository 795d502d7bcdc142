package verdict

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"psgo/internal/tools/process"
)

func TestAHintNeedsTheCallAndARunThatFits(t *testing.T) {
	const (
		plain     = "fmt.Scan(&n); fmt.Println(n)"
		buffered  = "func main() { out := bufio.NewWriter(os.Stdout); defer out.Flush(); fmt.Fscan(in, &n); fmt.Fprintln(out, n)"
		unflushed = "out := bufio.NewWriter(os.Stdout)"
		lines     = "s := bufio.NewScanner(os.Stdin); " + buffered
		words     = "s.Split(bufio.ScanWords); " + lines
	)
	manyLines := strings.Repeat("1\n", largeBytes)
	longWord := strings.Repeat("a", 64<<10) + "\n"
	wideLine := strings.Repeat("a ", 64<<10) + "\n"
	answered := func(input, want string) Case { return Case{Input: input, Want: want, HasAnswer: true} }
	printed := func(output string) process.Result { return process.Result{Stdout: output} }
	stopped := func(output string) process.Result { return process.Result{Stdout: output, Err: process.ErrTimeOut} }
	for name, test := range map[string]struct {
		code string
		c    Case
		run  process.Result
		hint string
	}{
		"Scan":                  {plain, answered(manyLines, "1"), stopped(""), slowScan},
		"Fscan with no buffer":  {"fmt.Fscanf(os.Stdin, f)", answered(manyLines, "1"), stopped(""), slowScan},
		"a buffer":              {buffered, answered(manyLines, manyLines), stopped(manyLines), ""},
		"a loop before reading": {plain, answered(manyLines, "1"), process.Result{Err: process.ErrTimeOut, Unread: len(manyLines) - 2}, ""},
		"a smaller input":       {plain, answered(manyLines[:largeBytes-1], "1"), stopped(""), ""},
		"Scan, and only wrong":  {plain, answered(manyLines, "1"), printed("2"), ""},

		"Println":                 {plain, answered("9", manyLines+manyLines), stopped(manyLines), slowPrint},
		"Println on Largest":      {plain, Case{Source: Largest}, stopped(manyLines), slowPrint},
		"too slow to print":       {plain, answered("9", manyLines), stopped(""), ""},
		"an endless loop":         {plain, answered("9", "1"), stopped(""), ""},
		"that prints":             {plain, answered("9", "1"), stopped(manyLines), endlessLoop},
		"until it is stopped":     {buffered, answered("9", "1"), process.Result{Stdout: manyLines, Err: process.ErrEndlessOutput}, endlessLoop},
		"where nothing is wanted": {plain, Case{Input: "9"}, stopped(manyLines), ""},

		"a long line":             {lines, answered(wideLine, "2"), printed("0"), longToken},
		"and no output":           {lines, answered(wideLine, "2"), printed(""), longToken},
		"and a crash":             {words, answered(longWord, "2"), process.Result{Err: process.ErrCrash}, longToken},
		"a line that fits":        {lines, answered(longWord[1:], "2"), printed("0"), ""},
		"short words":             {words, answered(wideLine, "2"), printed("0"), ""},
		"a Scanner with room":     {lines + "; s.Buffer(nil, 1<<20)", answered(wideLine, "2"), printed("0"), ""},
		"with too little":         {lines + "; s.Buffer(nil, 1e5)", answered(wideLine, "2"), process.Result{Stdout: "0", Unread: len(wideLine) - 1e5}, longToken},
		"ReadLine":                {"line, _, _ := in.ReadLine()", answered(wideLine[:4097], "2"), printed("0"), longLine},
		"a line that it can take": {"line, _, _ := in.ReadLine()", answered(wideLine[:4000], "2"), printed("0"), ""},
		"no Scanner or writer":    {plain, answered(wideLine, "2"), printed(""), ""},

		"no Flush":                {unflushed, answered("9", "1"), printed(""), lostFlush},
		"a deferred Flush":        {buffered, answered("9", "1"), printed(""), ""},
		"in a function":           {unflushed + "; func main() { defer func() {\n\tout.Flush()\n}()", answered("9", "1"), printed(""), ""},
		"as GoLand writes it":     {unflushed + "; func main() { defer func(w *bufio.Writer) {\n\terr := w.Flush()\n\tif err != nil {\n\t}\n}(out)", answered("9", "1"), printed(""), ""},
		"after a block":           {unflushed + "; func main() { defer func() { if a { if b {}}; out.Flush() }()", answered("9", "1"), printed(""), ""},
		"after the literal":       {unflushed + "; func main() { defer func(n int) { if a {}}(1); return; out.Flush()", answered("9", "1"), printed(""), lostFlush},
		"in one that main calls":  {unflushed + "; func solve() { defer out.Flush() }; func main() { solve() }", answered("9", "1"), printed(""), ""},
		"only in the brute force": {unflushed + "; func brute() { defer out.Flush() }; func main() {}", answered("9", "1"), printed(""), lostFlush},
		"one at the end":          {unflushed + "; return; out.Flush()", answered("9", "1"), printed(""), lostFlush},
		"a skipped Flush":         {buffered + "; os.Exit(0)", answered("9", manyLines), printed(manyLines[:8192]), lostFlush},
		"in a line's middle":      {unflushed, answered("9", wideLine), printed(wideLine[:5000]), lostFlush},
		"a line too few":          {buffered, answered("9", manyLines), printed(manyLines[2:]), ""},
		"an unused writer":        {unflushed, answered("9", "1"), printed("2"), ""},
		"fastio and an exit":      {"out *fastio.Writer; os.Exit(0)", answered("9", "1"), printed(""), lostFlush},
		"fastio alone":            {"out *fastio.Writer", answered("9", "1"), printed(""), ""},
	} {
		err := Rules{Code: test.code}.Judge(test.c, test.run)
		isMisplaced := func(hint string) bool { return strings.Contains(fmt.Sprint(err), hint) != (hint == test.hint) }
		if err == nil || slices.ContainsFunc([]string{slowScan, slowPrint, longToken, longLine, lostFlush, endlessLoop}, isMisplaced) {
			t.Errorf("%s: got %v", name, err)
		}
		if strings.Contains(fmt.Sprint(err), slowAlgorithm) != (test.hint == slowScan || test.hint == slowPrint) {
			t.Errorf("%s: the algorithm is the other cause of a slow run, but got %v", name, err)
		}
	}
}
