// These tests hold for both builds. .ci/run runs them with -tags submission too.

package fastio_test

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"psgo/internal/fastio"
)

func readBytes(in *fastio.Reader) string {
	var text bytes.Buffer
	_, err := io.CopyN(&text, in, 2)
	for err == nil && !utf8.Valid(text.Bytes()) { // at home, half a character would be refused next
		_, err = io.CopyN(&text, in, 1)
	}
	return strconv.Quote(text.String())
}

func readRune(in *fastio.Reader) string {
	c, size, err := in.ReadRune()
	return fmt.Sprintf("%q %d %v", c, size, err)
}

func unreadRune(in *fastio.Reader) string { return fmt.Sprint(in.UnreadRune() == nil) }

func TestTheContractsOfPackageIO(t *testing.T) {
	readAll := func(in *fastio.Reader) string {
		rest, _ := io.ReadAll(iotest.OneByteReader(in))
		return string(rest)
	}
	fscanln := func(in *fastio.Reader) string { fmt.Fscanln(in, new(int)); return "" }
	for _, c := range []struct {
		input string
		calls []script
		want  string // the results of the last two calls
	}{
		{"2\r\na b\r\n", []script{fscanln, readAll}, "|a b\r\n"},
		{"2\r\n\r\na", []script{(*fastio.Reader).Line, readAll}, "2|\r\na"},
		{"\r\n2\r\n", []script{readAll, readAll}, "\r\n2\r\n|"},
		{"a가", []script{readRune, readRune, unreadRune, readAll}, "true|가"},
		{"a가", []script{readRune, readRune, readRune, unreadRune, readAll}, "false|"},
		{"aa가", []script{readRune, readRune, unreadRune, unreadRune, readAll}, "false|a가"},
		{"가ab가", []script{readRune, readBytes, unreadRune, readAll}, "false|가"},
		{"a가", []script{readRune, (*fastio.Reader).Word, unreadRune, readAll}, "false|"},
		{"a", []script{unreadRune, readAll}, "false|a"},
	} {
		play := func(in *fastio.Reader) string {
			var results []string
			for _, call := range c.calls {
				results = append(results, call(in))
			}
			return strings.Join(results[len(results)-2:], "|")
		}
		for _, src := range []io.Reader{strings.NewReader(c.input), iotest.OneByteReader(strings.NewReader(c.input))} {
			if got := outcome(src, play); got != c.want {
				t.Errorf("%q gives %q, want %q", c.input, got, c.want)
			}
		}
	}
}

func TestAnIOErrorPanicsThroughFscan(t *testing.T) {
	if got := outcome(iotest.ErrReader(io.ErrClosedPipe), scanWord); !strings.HasSuffix(got, io.ErrClosedPipe.Error()) {
		t.Errorf("got %q", got)
	}
}
