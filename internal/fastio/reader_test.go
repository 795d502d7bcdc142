//go:build !submission
// +build !submission

package fastio_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"psgo/internal/fastio"
)

func countThenInts(in *fastio.Reader) string { return fmt.Sprint(in.Ints(in.Int())) }

func countThenLines(in *fastio.Reader) string { return fmt.Sprint(in.Int(), "|", lines(in)) }

const anyInt = ", want -9223372036854775808..9223372036854775807 as a plain integer"

const noText = ", which is not UTF-8 text (UTF-16?), want at most 16777216 bytes of text"

func everyLine(in *fastio.Reader) string {
	var lines []string
	for in.MoreLines() {
		in.MoreLines() // asking twice skips nothing
		lines = append(lines, in.Line())
	}
	return fmt.Sprintf("%q", lines)
}

// checkCuts holds a script to the same result however the input is cut into reads.
func checkCuts(t *testing.T, input string, read script, want string) {
	t.Helper()
	whole := func() io.Reader { return strings.NewReader(input) }
	for _, src := range []io.Reader{
		whole(),
		iotest.OneByteReader(whole()),
		iotest.HalfReader(whole()),
		iotest.DataErrReader(whole()),
	} {
		if got := outcome(src, read); got != want {
			t.Errorf("%.80q gives\n     %.200s\nwant %.200s", input, got, want)
		}
	}
}

// check is checkCuts, which puts each value at a buffer's edge. It also puts a
// bad value deep inside a buffer, where the fast paths see it.
func check(t *testing.T, input string, read script, want string) {
	t.Helper()
	checkCuts(t, input, read, want)
	if !strings.HasPrefix(want, "line ") || strings.Contains(want, "missing") {
		return
	}
	checkCuts(t, input+"\n"+strings.Repeat(" ", 64), func(in *fastio.Reader) string {
		in.More() // this fills the buffer
		return read(in)
	}, want)
}

func TestReader(t *testing.T) {
	digits := all(func(in *fastio.Reader) int { return in.IntIn("digit", 1, 8) })
	for _, c := range []struct {
		read        script
		input, want string
	}{
		{digits, "1 8 10", "line 1, column 5: digit is 10, want 1..8"},
		{digits, "1 8 9 1", "line 1, column 5: digit is 9, want 1..8"},
		{digits, "1 8 0 1", "line 1, column 5: digit is 0, want 1..8"},
		{digits, "-1", "line 1, column 1: digit is -1, want 1..8"},
		{ints, "1 : 1", `line 1, column 3: value is ":"` + anyInt},
		{ints, "-", `line 1, column 1: value is "-"` + anyInt},
		{ints, "12x", `line 1, column 1: value is "12x"` + anyInt},
		{ints, strings.Repeat("뱀", 30), `line 1, column 1: value is "` + strings.Repeat("뱀", 22) + `"` + anyInt},
		{ints, strings.Repeat("1 23\r\n4\r", 20000) + "x", `line 40001, column 1: value is "x"` + anyInt},
		{ints, strings.Repeat("1\u00a0", 40000) + "x", `line 1, column 80001: value is "x"` + anyInt},
		{ints, "0 -0 +7 007 -12", "0|0|7|7|-12"},
		{ints, "9223372036854775807 -9223372036854775808", "9223372036854775807|-9223372036854775808"},
		{ints, "9223372036854775808", `line 1, column 1: value is "9223372036854775808"` + anyInt},
		{ints, "-9223372036854775809", `line 1, column 1: value is "-9223372036854775809"` + anyInt},
		{ints, strings.Repeat("0", 64) + "12", `line 1, column 1: value is "000000000000000000000000"...` + anyInt},
		{ints, "\ufeff1\u00a02\u3000\u200bx", `line 1, column 6: value is "x"` + anyInt},
		{ints, "1\r\n2\r3\n\r４", `line 5, column 1: value is "４"` + anyInt},
		{ints, strings.Repeat("12 345\n", 20000) + strings.Repeat("6 ", 40000) + "x", `line 20001, column 80001: value is "x"` + anyInt},
		{ints, strings.Repeat(" \r\n", 40000) + "1", "1"},
		{countThenInts, "2 5 6 7", "[5 6]"},
		{countThenInts, "999999999999999 1", "line 1, column 18: value is missing" + anyInt},
		{countThenInts, "-1", "line 1, column 1: count is -1, want 0 or more"},

		{floats, "1 -.5 2.5e3", "1|-0.5|2500"},
		{floats, "NaN", `line 1, column 1: value is "NaN", want a decimal number of at most 64 characters`},
		{floats, "0x1p4", `line 1, column 1: value is "0x1p4", want a decimal number of at most 64 characters`},
		{floats, "1e999", `line 1, column 1: value is "1e999", want a decimal number of at most 64 characters`},

		{floats, "1 -. 2", `line 1, column 3: value is "-.", want a decimal number of at most 64 characters`},
		{floats, "1 2.5x", `line 1, column 3: value is "2.5x", want a decimal number of at most 64 characters`},
		{floats, "1.5\u00a02\u3000-3", "1.5|2|-3"},

		{words, "\ufeffa,b 뱀\u3000c\r\n", "a,b|뱀|c"},
		{words, "뱀 \xb9\xec", `line 1, column 3: word is "\xb9\xec"` + noText},
		{words, strings.Repeat("a ", 70_000) + "b\x00", `line 1, column 140001: word is "b\x00"` + noText},
		{words, "a\n" + strings.Repeat("b", 200_000) + " c \xff", `line 2, column 200004: word is "\xff"` + noText},
		{words, "a\r" + strings.Repeat("b", 200_000) + " c \xff", `line 2, column 200004: word is "\xff"` + noText},
		{lines, strings.Repeat("a\r", 9000) + strings.Repeat("b", 200_000) + "\r\xff", `line 9002, column 1: line is "\xff"` + noText},
		{words, strings.Repeat("a\r", 9000) + strings.Repeat("b ", 90_000) + "\xff", `line 9001, column 180001: word is "\xff"` + noText},
		{all(scanWord), "\ufeffa\u200b뱀\u00a0c\r\n", "a|뱀|c"},
		{(*fastio.Reader).Word, " ", "line 1, column 2: word is missing, want a word"},

		{lines, "\ufeff a \r\n\r\n\tb\rc\n\n", " a ||\tb|c"},
		{lines, "\n\na", "||a"},
		{lines, "a\r\n\r\nb\x00", `line 3, column 1: line is "b\x00"` + noText},
		{everyLine, "", "[]"},
		{everyLine, "\ufeff", "[]"},
		{everyLine, "\n", `[""]`},
		{everyLine, "a\r\n\r\n  ", `["a" "" "  "]`},
		{everyLine, "a\u00a0b\t뱀\n", `["a\u00a0b\t뱀"]`},
		{func(in *fastio.Reader) string { return fmt.Sprint(in.Int(), everyLine(in)) }, "1 \n", "1[]"},
		{lines, strings.Repeat("\n", 100_000) + "a", strings.Repeat("|", 100_000) + "a"},
		{countThenLines, "2 \r\n a\r\nb", "2| a|b"},
		{countThenLines, "2 a b\nc", "2|a b|c"},
		{func(in *fastio.Reader) string { return in.Line() + in.Line() }, "a\n", "line 2, column 1: line is missing, want a line"},
	} {
		check(t, c.input, c.read, c.want)
	}
}

func TestEachWhiteSpaceEndsAWord(t *testing.T) {
	for c := rune(1); c <= unicode.MaxRune; c++ {
		if fastio.IsSpace(c) {
			checkCuts(t, fmt.Sprintf("뱀%cb%[1]c%[1]cc d", c), words, "뱀|b|c|d")
		}
	}
}

func TestHalfACharacterIsNoWord(t *testing.T) {
	got := outcome(strings.NewReader("a 뱀 b"), func(in *fastio.Reader) string {
		in.Word()
		io.ReadFull(in, make([]byte, 2))
		return in.Word()
	})
	if !strings.HasSuffix(got, noText) {
		t.Errorf("got %q", got)
	}
}

func TestLongText(t *testing.T) {
	text := strings.Repeat("x", fastio.MaxText)
	if got := outcome(strings.NewReader(text+"x"), lines); !strings.HasSuffix(got, "want at most 16777216 bytes of text") {
		t.Errorf("one byte too many gives %.80s", got)
	}
	for _, read := range []script{words, lines} {
		if got := outcome(strings.NewReader(text+"\ny"), read); got != text+"|y" {
			t.Errorf("got %d bytes: %.80s", len(got), got)
		}
	}
}

func TestEndlessGarbageIsRefused(t *testing.T) {
	choice := func(in *fastio.Reader) string { return in.Choice("turn", "L", "D") }
	argument := func(in *fastio.Reader) string { return strconv.Itoa(in.Args().Int("n")) }
	for _, read := range []script{ints, floats, words, choice, argument} {
		if got := outcome(endless('7'), read); !strings.Contains(got, `is "777777777777777777777777"..., want`) {
			t.Errorf("got %.200s", got)
		}
	}
}

func TestReadErrorIsNotTheEndOfANumber(t *testing.T) {
	src := io.MultiReader(strings.NewReader("1\n23"), iotest.ErrReader(errors.New("disk on fire")))
	if got, want := outcome(src, ints), "line 2, column 3: disk on fire"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

type stalled struct{}

func (stalled) Read([]byte) (int, error) { return 0, nil }

func TestStalledSourceIsAnError(t *testing.T) {
	if got, want := outcome(stalled{}, ints), "line 1, column 1: "+io.ErrNoProgress.Error(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func scanInts(src io.Reader) (sum int) {
	in := bufio.NewScanner(src)
	in.Split(bufio.ScanWords)
	for in.Scan() {
		v, _ := strconv.Atoi(in.Text())
		sum += v
	}
	return sum
}

func TestIntDoesNotAllocate(t *testing.T) {
	const count = 100_000
	text := bytes.ReplaceAll(mixed.text(count), []byte("\n"), []byte("\r\n"))
	in := fastio.NewReader(bytes.NewReader(text))
	sum := 0
	allocations := testing.AllocsPerRun(1, func() { // runs twice
		for range count / 2 {
			sum += in.Int()
		}
	})
	if want := scanInts(bytes.NewReader(text)); allocations > 0 || sum != want {
		t.Errorf("%v allocations; the sum is %d, want %d", allocations, sum, want)
	}
}

// The padding puts the token where the fast path sees it.
func FuzzInt(f *testing.F) {
	for digits := range 21 {
		number := "9876543210987654321098"[:digits]
		for _, form := range []string{"N", "-N", "Nx", "N-", ":N", "/N", "N\xb0"} {
			f.Add(strings.Replace(form, "N", number, 1))
		}
	}
	f.Add(strconv.Itoa(math.MinInt64))
	f.Fuzz(func(t *testing.T, token string) {
		if len(strings.Fields(token)) != 1 || strings.TrimSpace(token) != token || strings.ContainsAny(token, "\u200b\u2060\ufeff") {
			t.Skip()
		}
		const padding = "1111111111111111"
		got := outcome(strings.NewReader(padding+" "+token+"\n"+padding+" "+padding), ints)
		if v, err := strconv.Atoi(token); err == nil && len(token) <= 64 {
			if want := fmt.Sprintf("%s|%d|%[1]s|%[1]s", padding, v); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		} else if !strings.HasPrefix(got, "line 1, column 18: value is ") {
			t.Errorf("%q gives %s", token, got)
		}
	})
}

// One byte at a time leaves the shortcuts nothing to work on, so this holds
// them against the plain path.
func FuzzShortcuts(f *testing.F) {
	f.Add("1 22\n-333 4444\r\n55555 666666\t7777777\n88888888 999999999 1e3 뱀")
	f.Add(`[[1, 20], [300,4],[ 5 ,6, ] [7,000]], "a\"b"`)
	lists := func(in *fastio.Reader) string {
		args := in.Args()
		return fmt.Sprint(args.IntLists("lists"), args.String("s"))
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, read := range []script{ints, floats, words, lines, everyLine, countThenLines, lists} {
			checkCuts(t, input, read, outcome(strings.NewReader(input), read))
		}
	})
}
