// These tests hold for both builds. .ci/run runs them with -tags submission too.

package fastio_test

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"psgo/internal/fastio"
)

// A script reads from in and describes what it got.
type script func(in *fastio.Reader) string

// outcome returns the script's description, or else the reader's error.
func outcome(src io.Reader, read script) (result string) {
	in := fastio.NewReader(src)
	defer func() {
		if in.Err() != nil {
			recover()
			result = in.Err().Error()
		}
	}()
	return read(in)
}

// all reads to the end of the input.
func all[T int | float64 | string](read func(*fastio.Reader) T) script {
	return func(in *fastio.Reader) string {
		var values []string
		for in.More() {
			values = append(values, fmt.Sprint(read(in)))
		}
		return strings.Join(values, "|")
	}
}

var (
	ints   = all((*fastio.Reader).Int)
	floats = all((*fastio.Reader).Float)
	words  = all((*fastio.Reader).Word)
	lines  = all((*fastio.Reader).Line)
)

type endless byte

func (c endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(c)
	}
	return len(p), nil
}

type countedReads struct {
	io.Reader
	reads int
}

func (c *countedReads) Read(p []byte) (int, error) {
	c.reads++
	return c.Reader.Read(p)
}

func TestReadsAreLarge(t *testing.T) {
	const size, leastPerRead = 2_400_000, 16 << 10
	for unit, read := range map[string]script{"12 ": ints, "1.5 ": floats, "x": words, "a b ": lines} {
		src := &countedReads{Reader: strings.NewReader(strings.Repeat(unit, size/len(unit)))}
		if got := outcome(src, read); len(got) < size-1 || src.reads > size/leastPerRead {
			t.Errorf("%q took %d reads, and gives %.80s", unit, src.reads, got)
		}
	}
}

func TestMoreLetsGoOfEndlessWhiteSpace(t *testing.T) {
	blank := io.LimitReader(endless('\n'), fastio.MaxText+3)
	if got := outcome(io.MultiReader(blank, strings.NewReader("a")), lines); got != "|||a" {
		t.Errorf("got %d bytes: %.20q", len(got), got)
	}
}

func scanWord(in *fastio.Reader) (word string) {
	fmt.Fscan(in, &word)
	return word
}

func TestFscanMixesWithTheMethods(t *testing.T) {
	const input = "1 18446744073709551615\na line\n123456789012345678901234567890 뱀\n2\nx\n3\n4\n"
	const want = "1 18446744073709551615 a line 123456789012345678901234567890 2 x 3 4 false EOF"
	read := func(in *fastio.Reader) string {
		var large uint64
		var huge big.Int
		var letter rune
		var last int
		first := in.Int()
		fmt.Fscan(in, &large)
		line := in.Line()
		fmt.Fscanln(in, &huge, new(string))
		second := in.Int()
		fmt.Fscanf(in, "\n%c", &letter) // Int has left the line end
		third := in.Word()
		fmt.Fscan(in, &last)
		more := in.More()
		_, end := fmt.Fscan(in, new(int))
		return fmt.Sprintf("%d %d %s %v %d %c %s %d %v %v", first, large, line, &huge, second, letter, third, last, more, end)
	}
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		text := strings.ReplaceAll(input, "\n", lineEnd)
		for _, src := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got := outcome(src, read); got != want {
				t.Errorf("with %q: got %s", lineEnd, got)
			}
		}
	}
}

func TestNoReadPastTheToken(t *testing.T) {
	list := func(in *fastio.Reader) string { return fmt.Sprint(in.Args().Ints("list")) }
	number := func(in *fastio.Reader) string { return strconv.Itoa(in.Int()) }
	for input, read := range map[string]script{
		"12\n":  number,
		"뱀 ":    (*fastio.Reader).Word,
		"a b\r": (*fastio.Reader).Line,
		"[1 2]": list,
		"34\r":  scanWord,
		"뱀뱀\n":  scanWord,
	} {
		src := io.MultiReader(strings.NewReader(input), iotest.ErrReader(errors.New("would wait")))
		if got := outcome(src, read); got != strings.TrimSpace(input) {
			t.Errorf("%q gives %s", input, got)
		}
	}
}

func TestErrHoldsTheSourcesError(t *testing.T) {
	in := fastio.NewReader(iotest.ErrReader(io.ErrClosedPipe))
	defer func() {
		if recover(); !errors.Is(in.Err(), io.ErrClosedPipe) {
			t.Errorf("got %v", in.Err())
		}
	}()
	in.Int()
}

// The bytes '/' and ':' stand on both sides of the digits.
func TestAByteNextToTheDigitsIsRefused(t *testing.T) {
	const digits = "1234567"
	for _, sign := range []string{"", "-"} {
		for length := 1; length <= len(digits); length++ {
			for at := range length {
				for _, bad := range []string{"/", ":"} {
					token := sign + digits[:at] + bad + digits[at+1:length]
					// The numbers around it put it where the fast paths see it.
					input := "1 " + token + " 1 1 1 1"
					for _, read := range []script{ints, all(func(in *fastio.Reader) int { return in.Args().Int("n") })} {
						if got := outcome(strings.NewReader(input), read); !strings.Contains(got, `"`+token+`"`) {
							t.Errorf("%q gives %s", token, got)
						}
					}
				}
			}
		}
	}
}

func TestALongBadFloatHasOneMessage(t *testing.T) {
	for _, token := range []string{strings.Repeat("1", 99), strings.Repeat("1", 99) + "x", strings.Repeat("뱀", 30)} {
		input := "1 " + token + " 1"
		whole := outcome(strings.NewReader(input), floats)
		if cut := outcome(iotest.OneByteReader(strings.NewReader(input)), floats); cut != whole {
			t.Errorf("in one read: %s\nbyte by byte: %s", whole, cut)
		}
	}
}
