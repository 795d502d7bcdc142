// These tests hold for both builds. .ci/run runs them with -tags submission too.

package fastio_test

import (
	"bytes"
	"io"
	"math"
	"math/rand"
	"slices"
	"strconv"
	"strings"
	"testing"

	"psgo/internal/fastio"
)

func TestFloatEqualsParseFloatBitForBit(t *testing.T) {
	digits := either(4, letters('0', '0', 0, 10), letters('0', '9', 0, 10))
	draw := func(r *rand.Rand) string {
		pick := func(texts ...string) string { return texts[r.Intn(len(texts))] }
		number := digits(r) + pick(".", ".", ".", "") + digits(r)
		if number == "" || number == "." {
			number += "0"
		}
		return pick("", "", "-", "-", "+") + number + pick("", "", "", "", "", "e7", "E-30")
	}
	text := shape{draw: draw, separators: []string{" ", "\n", "\r\n", " \t"}}.text(200_000)
	in := fastio.NewReader(bytes.NewReader(text))
	for _, token := range strings.Fields(string(text)) {
		want, err := strconv.ParseFloat(token, 64)
		if got := in.Float(); err != nil || math.Float64bits(got) != math.Float64bits(want) {
			t.Fatalf("%s gives %v, want %v (%v)", token, got, want, err)
		}
	}
}

// pieces hands over its text in reads of random length.
type pieces struct {
	text   io.Reader
	random *rand.Rand
}

func (p pieces) Read(buf []byte) (int, error) {
	longest := 1 << p.random.Intn(8)
	return p.text.Read(buf[:min(len(buf), 1+p.random.Intn(longest))])
}

// All strings are compared at the end, so this also shows that none has changed.
func TestWordsAndLinesAcrossManyBuffers(t *testing.T) {
	draw := either(3000, letters('a', 'z', 4000, 90_000), either(9, letters('가', '힣', 1, 4), letters('a', 'z', 0, 9)))
	for _, separators := range [][]string{{" ", "\n"}, {" ", "\r\n"}, {" ", "\r"}, {"\n", " ", "\r", "\t", "\r\n"}} {
		text := shape{draw: draw, separators: separators}.text(20_000)
		text = append(text, "end"...)
		withLF := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
		check := func(read func(*fastio.Reader) string, want []string) {
			inPieces := pieces{text: bytes.NewReader(text), random: rand.New(rand.NewSource(1))}
			for _, src := range []io.Reader{bytes.NewReader(text), inPieces} {
				in := fastio.NewReader(src)
				var got []string
				for in.More() {
					got = append(got, read(in))
				}
				if !slices.Equal(got, want) {
					t.Errorf("with %q, the %d texts are not the %d that were written", separators, len(got), len(want))
				}
			}
		}
		check((*fastio.Reader).Word, strings.Fields(withLF))
		check((*fastio.Reader).Line, strings.Split(withLF, "\n"))
	}
}

func TestShortTextsShareTheirAllocations(t *testing.T) {
	const count = 100_000
	text := shape{draw: letters('a', 'z', 2, 12), separators: eachCRLF}.text(count)
	for _, read := range []func(*fastio.Reader) string{(*fastio.Reader).Word, (*fastio.Reader).Line} {
		allocations := testing.AllocsPerRun(1, func() {
			in := fastio.NewReader(bytes.NewReader(text))
			for range count {
				kept = read(in)
			}
		})
		if allocations > count/1000 {
			t.Errorf("%v allocations", allocations)
		}
	}
}
