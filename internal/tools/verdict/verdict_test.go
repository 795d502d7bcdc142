package verdict

import (
	"errors"
	"fmt"
	"go/build"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/process"
)

func judge(rules Rules, want, got string) error {
	return rules.Judge(Case{Name: "c", Want: want, HasAnswer: true}, process.Result{Stdout: got})
}

func TestCompare(t *testing.T) {
	text := Rules{}
	function := Rules{Function: true}
	floats := Rules{Tolerance: 1e-6}
	joined := Rules{JoinsLines: true}
	for _, c := range []struct {
		rules     Rules
		want, got string
		right     bool
	}{
		{text, "\ufeff1\r\n2", "1 \n2\t\n\n", true},
		{text, "1\n2\n", "1 2\n", false},
		{text, "1\n2\n", "1\n", false},
		{text, "1\n", " 1\n", false},
		{text, "1\n", "debug\n1\n", false},
		{text, "7", "7.0", false},
		{text, "7", "7\f", false},
		{text, "[1,2]\n", "[1, 2]\n", false},

		{joined, "2 4 \n6\n", "2 \n4 6", true},
		{joined, "2 4", "2\n\n4", false},
		{joined, "2 4", "2  4", false},
		{joined, "2 4", "24", false},
		{joined, "2 4", "2\n4\n6", false},
		{joined, " *\n**", "*\n**", false},
		{joined, "**\n *", "**\n*", false},
		{joined, "** *", "**\n *", false},
		{Rules{JoinsLines: true, Tolerance: 1e-6}, "0.5 2 3", "0.5000001\n2.0\n3", true},

		{function, "[52, 37]\n", "[\n  52,37\n]", true},
		{function, "[52]\n", "[5 2]\n", false},
		{function, `["a, b"]`, `["a,b"]`, false},
		{function, `["a\"", "b"]`, `["a\"","b"]`, true},
		{function, "a b", "a  b", false},
		{function, `"수"`, `"\uc218"`, true},
		{function, "3", `"3"`, false},
		{function, "[7.0, 0.5]", "[7, 5e-1]", true},
		{function, "9007199254740993", "9007199254740992", false},
		{function, "0", "000", false},
		{function, "5", "\u200e5", false},
		{function, "[7]", "[07.0]", false},
		{function, "7", "+7.0", false},
		{function, "0", "-0", true},
		{Rules{Function: true, ReturnsText: true}, "1.0", "1", false},
		{Rules{Function: true, ReturnsText: true}, "0", "-0", false},
		{function, "5", "debug\n5\n", true},
		{function, "5", "5\n6\n", false},

		{floats, "0.3333333 yes", "0.333333333333 yes", true},
		{floats, "0.3333333 yes", "0.333333333333 no", false},
		{floats, "0.5", "0.500001", true},
		{floats, "0.5", "0.499999", true},
		{floats, "0.5", "0.50000100001", false},
		{floats, "123.5", "123.5001235", true},
		{floats, "0", "0.0000009", true},
		{floats, "0", "0.000002", false},
		{floats, "1000000000", "1000000900", true},
		{floats, "1000000000", "1000002000", false},
		{floats, "1", "1 1", false},
		{floats, "1", "0x1p0", false},
		{floats, "1", "NaN", false},
		{floats, "NaN", "NaN", false},
		{floats, "1e308", "+Inf", false},
		{Rules{Function: true, Tolerance: 1e-6}, "[0.3333333, 1]", "[0.33333334,1]", true},
	} {
		if err := judge(c.rules, c.want, c.got); (err == nil) != c.right {
			t.Errorf("%+v: %q against %q: %v", c.rules, c.got, c.want, err)
		}
	}
}

func TestWhatAFailureShows(t *testing.T) {
	korean := strings.Repeat("가나다", 10)
	refuse := Rules{Check: func(_, _, got string) error { return errors.New("not sorted: " + got[:3]) }}
	timeOut := fmt.Errorf("%w after 5s", process.ErrTimeOut)
	for _, c := range []struct {
		rules  Rules
		want   string
		result process.Result
		shown  string
	}{
		{Rules{}, "1", process.Result{Stdout: "2", Stderr: "x is 2\n"}, "got:\n2\nstderr:\nx is 2"},
		{Rules{}, "a\tb", process.Result{Stdout: "a\tb\x00"}, "wanted:\na\tb\ngot:\n\"a\tb\\x00\""},
		{Rules{}, korean + "라", process.Result{Stdout: korean + "하"}, `wanted ..."다가나다라", got ..."다가나다하"`},
		{Rules{}, "a" + korean, process.Result{Stdout: "b가"}, `wanted "a` + korean[:29*3] + `"..., got "b가"`},
		{Rules{}, "1\n3", process.Result{Stdout: "1\r\n2\r\n"}, "got:\n1\n2"},
		{Rules{}, "0.333", process.Result{Stdout: "0.3333333"}, "Tolerance"},
		{Rules{Limit: Limit{Advice: "From LIMIT."}}, "1", process.Result{Err: timeOut}, "after 5s. From LIMIT."},
		{Rules{}, "1", process.Result{}, "no output at all"},
		{Rules{}, "YES\nNO", process.Result{Stdout: "Yes\nNo"}, "Only the letter case differs.\nIf the page allows that, set Check"},
		{Rules{}, "1\n2", process.Result{Stdout: "1"}, "got:\n1\nThe output ends early, after line 1 of 2.\nIf the rest"},
		{Rules{MemoryMB: 8}, "1", process.Result{Stdout: "1", PeakMB: 9}, "9.0 MB, and MemoryMB is 8"},
		{Rules{MemoryMB: 8}, "1", process.Result{Err: timeOut, PeakMB: 9}, "too much memory"},
		{Rules{MemoryMB: 8}, "1", process.Result{Err: process.ErrTooMuchMemory}, "MemoryMB is 8. Does a recursion"},
		{Rules{}, "1", process.Result{Err: process.ErrTooMuchMemory}, "this machine. Does a recursion"},
		{Rules{Hint: "a demo?"}, "1", process.Result{Stdout: "2"}, "a demo?"},
		{refuse, "2 1", process.Result{Stdout: "2 1"}, "not sorted: 2 1"},
	} {
		err := c.rules.Judge(Case{Want: c.want, HasAnswer: true, AnswerFile: "a.out"}, c.result)
		if AsFailure(err) == nil || !strings.Contains(err.Error(), c.shown) {
			t.Errorf("%q is not in:\n%v", c.shown, err)
		}
	}
	for want, got := range map[string]string{"1000000000": "1000000001", "0.5": "0.6"} {
		if err := judge(Rules{}, want, got); strings.Contains(err.Error(), "Tolerance") {
			t.Errorf("a hint that does not fit:\n%v", err)
		}
	}
	if err := judge(Rules{Tolerance: 1e-6}, "0.5", "0.501"); strings.Contains(err.Error(), "Tolerance") {
		t.Errorf("Tolerance is set already:\n%v", err)
	}
}

func TestStoredCasesAreCleaned(t *testing.T) {
	length := func(input string) process.Result { return process.Result{Stdout: fmt.Sprint(len(input))} }
	for c, want := range map[Case]string{
		{Name: "saved", Input: "\ufeff1\u00a02\r\n3", Want: "\ufeff6\r\n"}: "ok",
		{Name: "empty", Input: "", Want: "0"}:                              "ok",
		{Name: "unanswered", Input: "1"}:                                   "ok",
		{Name: "meant", Input: "1\u00a02\r\n", Want: "5"}:                  "ok, with a note",
		{Name: "wrong", Input: "1\u00a02\n", Want: "6"}:                    "wrong answer",
		{Name: "with-crlf", Input: "1\r\n", Want: "2"}:                     "wrong answer",
		{Name: "no final newline", Input: "abc", Want: "3"}:                "wrong answer",
		{Name: "windows", Input: "abc\r\n", Want: "5"}:                     "wrong answer",
		{Name: "marked", Input: "\ufeffabc\n", Want: "7"}:                  "wrong answer",
		{Name: "both", Input: "a\u00a0", Want: "3\u00a0"}:                  "ok",
		{Name: "both, wrong", Input: "a\u00a0b\r\n", Want: "6"}:            "wrong answer",
	} {
		c.HasAnswer = c.Want != ""
		got := "ok"
		rules := Rules{Say: func(string) { got += ", with a note" }}
		if _, err := rules.Try(length, c); err != nil {
			got = string(KindOf(err))
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", c.Name, got, want)
		}
	}
}

func TestANoteInTheAnswerGetsAHint(t *testing.T) {
	const want = "5\n6\n\n2 → 4 → 8\n"
	for got, hinted := range map[string]bool{
		"5\n6\n": true, "5 \r\n": true, "": false, "\n": false, "5\n7\n": false, "5\n6\n\n2": false, want + "9": false,
	} {
		run := func(string) process.Result { return process.Result{Stdout: got} }
		_, err := Rules{}.Try(run, Case{Name: "a", Want: want, HasAnswer: true, AnswerFile: "testdata/p/a.out"})
		if KindOf(err) != WrongAnswer || strings.Contains(err.Error(), "delete it from testdata/p/a.out") != hinted {
			t.Errorf("%q gives %v", got, err)
		}
	}
}

func TestPaddingIsAWarning(t *testing.T) {
	for _, c := range []struct {
		want, got string
		warns     bool
	}{
		{" *\n***\n", " * \n*** \n", false},
		{"*  \n", "*  \r\n\n", false},
		{"*  \n", "*\n", false},
		{"***\n  *\n", "***\n  *  \n", true},
		{"*\n", "*\t", true},
	} {
		warned := false
		rules := Rules{MindsPadding: true, Say: func(string) { warned = true }}
		run := func(string) process.Result { return process.Result{Stdout: c.got} }
		if _, err := rules.Try(run, Case{Want: c.want, HasAnswer: true}); err != nil || warned != c.warns {
			t.Errorf("%+v: warned %v, error %v", c, warned, err)
		}
	}
}

func TestWhatIsNotRunAgain(t *testing.T) {
	for c, result := range map[Case]process.Result{
		{Name: "a time-out", Input: "1\u00a02"}:                    {Err: process.ErrTimeOut},
		{Name: "wide spaces only in the answer", Want: "1\u00a02"}: {Stdout: "wrong"},
	} {
		c.HasAnswer = true
		runs := 0
		Rules{}.Try(func(string) process.Result { runs++; return result }, c)
		if runs != 1 {
			t.Errorf("%s: %d runs", c.Name, runs)
		}
	}
}

func TestTheDifferenceIsNoLineBreak(t *testing.T) {
	err := judge(Rules{JoinsLines: true}, "1 2 3 4 5 6 7 8 9", "1\n2\n3\n4\n5\n6\n7\n0\n9")
	if got := fmt.Sprint(err); !strings.Contains(got, `on line 8: wanted "8 9", got "0"`) || strings.Contains(got, ">") {
		t.Errorf("got %s", got)
	}
}

func TestTimeLimit(t *testing.T) {
	for _, c := range []struct {
		variable          string
		suite, page, want time.Duration
		says              string
	}{
		{want: 5 * time.Second, says: "too slow or never ends. That limit is the default. If the page allows more, say so"},
		{suite: time.Second, want: time.Second, says: "the Suite's TimeLimit"},
		{variable: "2s", suite: time.Second, want: 2 * time.Second, says: "from LIMIT=2s"},
		{page: time.Second, want: 5 * time.Second, says: "the default. The page allows only 1s. 1s 1s}"},
		{page: time.Second, suite: 2 * time.Second, want: 2 * time.Second, says: "TimeLimit. The page allows only 1s. 0s 0s}"},
		{page: 2 * time.Second, suite: time.Second, want: time.Second, says: "The page allows 2s."},
		{page: 9 * time.Second, want: 9 * time.Second, says: "testdata. The page allows only 9s. 9s 9s}"},
		{variable: "2s", page: time.Second, want: 2 * time.Second, says: "The page allows only 1s. 1s 0s}"},
		{variable: "2", says: "with its unit"},
		{suite: 1, says: "TimeLimit: 1 means 1ns. Write its unit, as in TimeLimit: 2 * time.Second"},
		{variable: "2s", suite: 2000, says: "Write its unit"},
	} {
		t.Setenv("LIMIT", c.variable)
		got, err := TimeLimit(c.suite, c.page, 0)
		if got.Time != c.want || (err != nil) != (c.want == 0) || !strings.Contains(fmt.Sprint(got, err), c.says) {
			t.Errorf("%+v gives %v, %v", c, got, err)
		}
	}
}

func TestALongOutputShowsTheLinesAroundTheDifference(t *testing.T) {
	var want strings.Builder
	for line := 1; line <= 120; line++ {
		fmt.Fprintf(&want, "n%d\n", line)
	}
	const shown = `wanted (120 lines):
     89 | n89
     90 | n90
>    91 | n91
     92 | n92
     93 | n93
got (119 lines):
     89 | n89
     90 | n90
>    91 | n92
     92 | n93
     93 | n94`
	err := judge(Rules{}, want.String(), strings.Replace(want.String(), "n91\n", "", 1))
	if !strings.HasSuffix(fmt.Sprint(err), shown) {
		t.Errorf("got:\n%v", err)
	}
}

func TestATraceKeepsOnlyTheUsersFrames(t *testing.T) {
	trace := "panic: oh\n\ngoroutine 7 [running]:\n" +
		"m/p.solution(...)\n\t/top/p/main.go:9\n" +
		"m/p.solution(0x1)\n\t/top/p/main.go:9 +0x1d\n" +
		"reflect.Value.Call({0x5})\n\t" + filepath.ToSlash(build.Default.GOROOT) + "/src/reflect/value.go:368 +0xb9\n" +
		"m/internal/programmers.call({0x5})\n\t/top/internal/programmers/main.go:70 +0x2\n" +
		"m/p.main()\n\t/top/p/main.go:4 +0x1\n"
	const want = "panic: oh\n    p/main.go:9, in solution\n    p/main.go:4, in main"
	if got := ShowStderr(trace, "/top"); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestTheJudgesLineEnds(t *testing.T) {
	quote := func(input string) process.Result { return process.Result{Stdout: fmt.Sprintf("%q", input)} }
	for _, name := range []string{"saved", "kept-crlf"} {
		c := Case{Name: name, Input: "1\r\n2\n", Want: `"1\r\n2\r\n"`, HasAnswer: true}
		if _, err := (Rules{CRLF: true}).Try(quote, c); err != nil {
			t.Error(err)
		}
	}
}

func TestComparingTakesLittleMemory(t *testing.T) {
	flood := strings.Repeat("\n", 1<<20) + "1"
	for _, rules := range []Rules{{}, {Function: true}, {Tolerance: 1e-6}} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		report := judge(rules, "2.5", flood).Error()
		runtime.ReadMemStats(&after)
		if used := int(after.TotalAlloc - before.TotalAlloc); used > 4*len(flood) {
			t.Errorf("%+v took %d bytes for %.20q", rules, used, report)
		}
	}
}
