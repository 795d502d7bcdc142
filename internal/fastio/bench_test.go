package fastio_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/rand"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"psgo/internal/bench"
	"psgo/internal/fastio"
)

const benchCount = 1_000_000

// A shape is a kind of input: how to draw a value, and what follows the values in turn.
type shape struct {
	name       string
	draw       func(*rand.Rand) string
	separators []string
}

// text returns count seeded values in this shape.
func (s shape) text(count int) []byte {
	random := rand.New(rand.NewSource(1))
	var text []byte
	for i := range count {
		text = append(text, s.draw(random)...)
		text = append(text, s.separators[i%len(s.separators)]...)
	}
	return text
}

// perLine returns the separators for count values on a line.
func perLine(count int, separator string) []string {
	return strings.Split(strings.Repeat(separator+"|", count-1)+"\n", "|")
}

func between(lo, hi int) func(*rand.Rand) string {
	return func(r *rand.Rand) string { return strconv.Itoa(lo + r.Intn(hi-lo+1)) }
}

func anyLength(r *rand.Rand) string {
	least := int(math.Pow10(r.Intn(18)))
	return strconv.Itoa(least + r.Intn(9*least))
}

func letters(first, last rune, shortest, longest int) func(*rand.Rand) string {
	return func(r *rand.Rand) string {
		word := make([]rune, shortest+r.Intn(longest-shortest+1))
		for i := range word {
			word[i] = first + r.Int31n(last-first+1)
		}
		return string(word)
	}
}

var (
	signed    = shape{name: "signed", draw: between(-1e9, 1e9), separators: perLine(10, " ")}
	mixed     = shape{name: "mixed", draw: anyLength, separators: perLine(10, " ")}
	crlfPairs = shape{name: "crlf", draw: between(1, 100_000), separators: []string{" ", "\r\n"}}
	oneLine   = shape{name: "one-line", draw: between(1, 1e9), separators: []string{" "}}

	integerShapes = []shape{
		signed,
		mixed,
		{name: "small", draw: between(1, 10_000), separators: []string{"\n"}},
		{name: "grid", draw: between(0, 1), separators: perLine(1000, " ")},
		crlfPairs,
		{name: "trailing-space", draw: between(1, 100_000), separators: []string{" ", " \n"}},
		{name: "tabs", draw: between(1, 100_000), separators: perLine(10, "\t")},
	}
)

// A summer reads all of a benchmark's input, and returns a sum of what it read.
type summer func(io.Reader) int

// race reports how many times as fast ours is, and checks that both read the same.
func race(b *testing.B, name string, text []byte, ours, baseline summer) (ratio float64) {
	b.Run(name, func(b *testing.B) {
		var got, want int
		ratio = bench.Faster(b,
			func() { got = ours(bytes.NewReader(text)) },
			func() { want = baseline(bytes.NewReader(text)) })
		if got != want {
			b.Fatalf("the sum is %d, want %d", got, want)
		}
	})
	return ratio
}

func BenchmarkInt(b *testing.B) {
	product := 1.0
	for _, s := range integerShapes {
		text := s.text(benchCount)
		race(b, s.name+"/Scanner", text, sumInts, scanInts)
		product *= race(b, s.name+"/unchecked", text, sumInts, sumUnchecked)
	}
	b.Run("geometric-mean/unchecked", func(b *testing.B) {
		b.ReportMetric(math.Pow(product, 1/float64(len(integerShapes))), "x-as-fast")
	})
	race(b, "one-line/Scanner", oneLine.text(benchCount), sumInts, scanInts)
	race(b, "More/Scanner", crlfPairs.text(benchCount), sumWhileMore, scanInts)
}

// BenchmarkScan holds fmt.Fscan over bufio against fmt.Scan, which reads its file with no buffer.
func BenchmarkScan(b *testing.B) {
	path := filepath.Join(b.TempDir(), "input")
	if err := os.WriteFile(path, oneLine.text(benchCount), 0o666); err != nil {
		b.Fatal(err)
	}
	scanAll := func(wrap func(*os.File) io.Reader) {
		file, err := os.Open(path)
		if err != nil {
			b.Fatal(err)
		}
		defer file.Close()
		in := wrap(file)
		for range benchCount {
			if _, err := fmt.Fscan(in, new(int)); err != nil {
				b.Fatal(err)
			}
		}
	}
	buffered := func(file *os.File) io.Reader { return bufio.NewReader(file) }
	bare := func(file *os.File) io.Reader { return file }
	bench.Faster(b, func() { scanAll(buffered) }, func() { scanAll(bare) })
}

func sumInts(src io.Reader) (sum int) {
	in := fastio.NewReader(src)
	for range benchCount {
		sum += in.Int()
	}
	return sum
}

func sumWhileMore(src io.Reader) (sum int) {
	in := fastio.NewReader(src)
	for in.More() {
		sum += in.Int()
	}
	return sum
}

func newScanner(src io.Reader, split bufio.SplitFunc) *bufio.Scanner {
	in := bufio.NewScanner(src)
	in.Buffer(make([]byte, 32<<10), 1<<20)
	in.Split(split)
	return in
}

func scanInts(src io.Reader) (sum int) {
	in := newScanner(src, bufio.ScanWords)
	for in.Scan() {
		v, _ := strconv.Atoi(in.Text())
		sum += v
	}
	return sum
}

// sumUnchecked is the usual contest reader: a byte at a time, trusting all of it.
func sumUnchecked(src io.Reader) (sum int) {
	buf := make([]byte, 32<<10)
	pos, end := 0, 0
	next := func() byte {
		if pos == end {
			end, _ = src.Read(buf)
			pos = 0
		}
		pos++
		return buf[pos-1]
	}
	for range benchCount {
		c, v, sign := next(), 0, 1
		for ; c < '0'; c = next() {
			if c == '-' {
				sign = -1
			}
		}
		for ; c >= '0'; c = next() {
			v = v*10 + int(c-'0')
		}
		sum += sign * v
	}
	return sum
}

// kept makes both sides allocate their strings, as in a solver that stores them.
var kept string

func BenchmarkText(b *testing.B) {
	ours := func(read func(*fastio.Reader) string) summer {
		return func(src io.Reader) (sum int) {
			in := fastio.NewReader(src)
			for range benchCount {
				kept = read(in)
				sum += len(kept)
			}
			return sum
		}
	}
	scanner := func(split bufio.SplitFunc) summer {
		return func(src io.Reader) (sum int) {
			in := newScanner(src, split)
			for in.Scan() {
				kept = in.Text()
				sum += len(kept)
			}
			return sum
		}
	}
	for _, s := range []shape{
		{name: "ascii", draw: letters('a', 'z', 3, 10), separators: perLine(10, " ")},
		{name: "korean", draw: letters('가', '힣', 2, 5), separators: perLine(10, " ")},
	} {
		race(b, "Word/"+s.name, s.text(benchCount), ours((*fastio.Reader).Word), scanner(bufio.ScanWords))
	}
	for _, s := range []shape{
		{name: "ascii", draw: letters(' ', '~', 15, 25), separators: []string{"\n"}},
		{name: "korean", draw: letters('가', '힣', 5, 8), separators: []string{"\n"}},
		{name: "long", draw: letters(' ', '~', 100, 100), separators: []string{"\n"}},
	} {
		race(b, "Line/"+s.name, s.text(benchCount), ours((*fastio.Reader).Line), scanner(bufio.ScanLines))
	}
}

func BenchmarkFloat(b *testing.B) {
	draw := func(r *rand.Rand) string { return fmt.Sprintf("%.6f", 2000*r.Float64()-1000) }
	ours := func(src io.Reader) (sum int) {
		in := fastio.NewReader(src)
		for range benchCount {
			sum += int(in.Float())
		}
		return sum
	}
	scanner := func(src io.Reader) (sum int) {
		in := newScanner(src, bufio.ScanWords)
		for in.Scan() {
			v, _ := strconv.ParseFloat(in.Text(), 64)
			sum += int(v)
		}
		return sum
	}
	race(b, "Scanner", shape{draw: draw, separators: perLine(2, " ")}.text(benchCount), ours, scanner)
}

func BenchmarkArgs(b *testing.B) {
	pairs := shape{draw: between(1, 1000), separators: []string{", ", "], ["}}.text(benchCount)
	text := []byte("[[" + strings.TrimSuffix(string(pairs), ", [") + "]")
	total := func(lists [][]int) (sum int) {
		for _, pair := range lists {
			sum += pair[0] + pair[1]
		}
		return sum
	}
	ours := func(src io.Reader) int { return total(fastio.NewReader(src).Args().IntLists("pairs")) }
	decoder := func(src io.Reader) int {
		var lists [][]int
		json.NewDecoder(src).Decode(&lists)
		return total(lists)
	}
	race(b, "json", text, ours, decoder)
}

func BenchmarkWriter(b *testing.B) {
	for _, s := range []shape{signed, mixed} {
		values := fastio.NewReader(bytes.NewReader(s.text(benchCount))).Ints(benchCount)
		b.Run(s.name+"/Fprintln", func(b *testing.B) {
			bench.Faster(b, func() {
				out := fastio.NewWriter(io.Discard)
				for _, v := range values {
					out.Int(v)
					out.Byte('\n')
				}
				out.Flush()
			}, func() {
				out := bufio.NewWriterSize(io.Discard, 32<<10)
				for _, v := range values {
					fmt.Fprintln(out, v)
				}
				out.Flush()
			})
		})
	}
}
