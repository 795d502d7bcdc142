// These benchmarks run in one process, on text in memory. speed_test.go has the others.

package fastio_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"psgo/internal/bench"
	"psgo/internal/fastio"
)

const benchCount = 1_000_000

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

// BenchmarkUnchecked shows what the checks in Int cost.
func BenchmarkUnchecked(b *testing.B) {
	product := 1.0
	for _, s := range integerShapes {
		product *= race(b, s.name, s.text(benchCount), sumInts, sumUnchecked)
	}
	b.Run("geometric-mean", func(b *testing.B) {
		b.ReportMetric(math.Pow(product, 1/float64(len(integerShapes))), "x-as-fast")
	})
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
