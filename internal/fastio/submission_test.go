//go:build submission
// +build submission

package fastio_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"psgo/internal/fastio"
)

func TestAFailureSaysItsKind(t *testing.T) {
	integer := func(in *fastio.Reader) string { in.IntIn("digit", 1, 8); return "" }
	float := func(in *fastio.Reader) string { in.Float(); return "" }
	choice := func(in *fastio.Reader) string { return in.Choice("turn", "L", "D") }
	text := strings.NewReader
	for _, c := range []struct {
		read script
		src  io.Reader
		want string
	}{
		{integer, text(" \n"), "a number is missing"},
		{integer, text("12x "), `"12x" is not an integer`},
		{integer, text("9223372036854775808 "), "9223372036854775808 is too large"},
		{integer, endless('0'), strings.Repeat("0", 65) + " is too large"},
		{integer, text("9 "), "digit is 9, out of range 1..8"},
		{integer, io.MultiReader(text("1"), iotest.ErrReader(errors.New("disk on fire"))), "disk on fire"},
		{float, text(" "), "value is missing"},
		{float, text("NaN"), `value is "NaN", want a decimal number`},
		{float, text("1e999"), "1e999 is too large"},
		{choice, text(""), "turn is missing"},
		{choice, text("R"), `turn is "R", want L or D`},
		{(*fastio.Reader).Word, text("\n"), "word is missing"},
		{(*fastio.Reader).Word, endless('x'), "word is too long"},
		{(*fastio.Reader).Line, text(""), "line is missing"},
		{(*fastio.Reader).Line, endless('x'), "line is too long"},
	} {
		if got := outcome(c.src, c.read); got != c.want {
			t.Errorf("got %.100s, want %s", got, c.want)
		}
	}
}
