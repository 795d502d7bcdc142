package fastio_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"
	"math/rand"
	"strconv"
	"testing"

	"psgo/internal/bench"
	"psgo/internal/fastio"
)

// Enough numbers that the branch predictor cannot learn them by heart.
const benchCount = 500_000

var workloads = []struct {
	name string
	draw func(*rand.Rand) int
}{
	{"signed", func(r *rand.Rand) int { return r.Intn(2e9+1) - 1e9 }},
	{"mixed", func(r *rand.Rand) int {
		least := int(math.Pow10(r.Intn(18)))
		return least + r.Intn(9*least)
	}},
}

// numbers returns seeded values, and their text with ten on a line.
func numbers(count int, draw func(*rand.Rand) int) (values []int, text []byte) {
	random := rand.New(rand.NewSource(1))
	for i := range count {
		values = append(values, draw(random))
		text = append(strconv.AppendInt(text, int64(values[i]), 10), "         \n"[i%10])
	}
	return values, text
}

func BenchmarkInt(b *testing.B) {
	for _, load := range workloads {
		values, text := numbers(benchCount, load.draw)
		want := 0
		for _, v := range values {
			want += v
		}
		compare := func(baseline func(io.Reader) int) func(*testing.B) {
			return func(b *testing.B) {
				checked := func(sum func(io.Reader) int) func() {
					return func() {
						if got := sum(bytes.NewReader(text)); got != want {
							b.Fatalf("sum is %d, want %d", got, want)
						}
					}
				}
				bench.Faster(b, checked(sumFastio), checked(baseline))
			}
		}
		b.Run(load.name+"/Scanner", compare(sumScanner))
		b.Run(load.name+"/unchecked", compare(sumUnchecked))
	}
}

func sumFastio(src io.Reader) (sum int) {
	in := fastio.NewReader(src)
	for range benchCount {
		sum += in.Int()
	}
	return sum
}

func sumScanner(src io.Reader) (sum int) {
	in := bufio.NewScanner(src)
	in.Buffer(make([]byte, 32<<10), 1<<20)
	in.Split(bufio.ScanWords)
	for in.Scan() {
		v, _ := strconv.Atoi(in.Text())
		sum += v
	}
	return sum
}

// sumUnchecked is the usual contest reader: a byte at a time, trusting all of it.
func sumUnchecked(src io.Reader) (sum int) {
	buf, pos, end := make([]byte, 32<<10), 0, 0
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

func BenchmarkWriter(b *testing.B) {
	for _, load := range workloads {
		values, _ := numbers(benchCount, load.draw)
		b.Run(load.name+"/Fprintln", func(b *testing.B) {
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
