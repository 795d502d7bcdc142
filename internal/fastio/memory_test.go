// These tests hold for both builds. .ci/run runs them with -tags submission too.

package fastio_test

import (
	"bytes"
	"math/rand"
	"runtime"
	"slices"
	"strings"
	"testing"

	"psgo/internal/fastio"
)

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// heldAfter returns how much more memory is alive when read has come to the input's end.
func heldAfter(input []byte, read func(*fastio.Reader)) int {
	before := liveBytes()
	in := fastio.NewReader(bytes.NewReader(input))
	read(in)
	for in.More() {
		read(in)
	}
	held := liveBytes() - before
	runtime.KeepAlive(in)
	runtime.KeepAlive(input)
	runtime.KeepAlive(read)
	return held
}

func TestMemoryDoesNotGrowWithTheInput(t *testing.T) {
	const size = 4 << 20
	for input, read := range map[string]func(*fastio.Reader){
		strings.Repeat(" ", size) + "1":           func(in *fastio.Reader) { in.Int() },
		strings.Repeat(" ", size) + "a":           func(in *fastio.Reader) { in.Word() },
		strings.Repeat("12\n", size/3):            func(in *fastio.Reader) { in.Int() },
		strings.Repeat("1.5\n", size/4):           func(in *fastio.Reader) { in.Float() },
		strings.Repeat("ab ", size/3):             func(in *fastio.Reader) { in.Word() },
		strings.Repeat("a\r\n", size/3):           func(in *fastio.Reader) { in.Line() },
		"[" + strings.Repeat("12,", size/3) + "]": skipList,
	} {
		if held := heldAfter([]byte(input), read); held > size/8 {
			t.Errorf("%.10q holds %d bytes", input, held)
		}
	}
}

func skipList(in *fastio.Reader) {
	args := in.Args()
	args.List("list", func() { args.Int("item") })
}

func TestKeptStringsHoldAboutTheInputsSize(t *testing.T) {
	// Go rounds a large allocation up to whole pages, which is the tenth below.
	const size, forTheReader = 8 << 20, 512 << 10
	for _, length := range []int{100, 1000, 4000, 32_000, 60_000} {
		for _, read := range []func(*fastio.Reader) string{(*fastio.Reader).Word, (*fastio.Reader).Line} {
			count := size / length
			input := bytes.Repeat([]byte("a\n"+strings.Repeat("x", length-3)+"\n"), count) // a short text makes a block
			texts := make([]string, 0, 2*count)
			held := heldAfter(input, func(in *fastio.Reader) { texts = append(texts, read(in)) })
			if held < size/2 || held > size+size/10+forTheReader {
				t.Errorf("texts of %d bytes hold %d bytes", length, held)
			}
		}
	}
}

// BenchmarkKeptNames reports the memory that a map of 10,000 names holds, out of a million lines.
// Sorted lines are the worst case, because each block then has a name that is in no other.
func BenchmarkKeptNames(b *testing.B) {
	const names, count = 10_000, 1_000_000
	pool := strings.Fields(string(shape{draw: letters('a', 'z', 8, 12), separators: eachLine}.text(names)))
	shuffled := shape{draw: func(r *rand.Rand) string { return pool[r.Intn(names)] }, separators: eachLine}.text(count)
	lines := bytes.SplitAfter(shuffled, []byte("\n"))
	slices.SortFunc(lines, bytes.Compare)
	for order, input := range map[string][]byte{"shuffled": shuffled, "sorted": bytes.Join(lines, nil)} {
		b.Run(order, func(b *testing.B) {
			for range b.N {
				counts := map[string]int{}
				held := heldAfter(input, func(in *fastio.Reader) { counts[in.Line()]++ })
				b.ReportMetric(float64(held)/(1<<20), "held-MB")
				b.ReportMetric(float64(len(input))/(1<<20), "input-MB")
			}
		})
	}
}
