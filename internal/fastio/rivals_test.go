// These are the programs that BenchmarkCalls times. Each is told how many values to read or write.

package fastio_test

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"testing"

	"psgo/internal/fastio"
)

// With one of these, a call's name and a count as its arguments, the test binary is such a program.
const ourSide, usualSide = "ours", "usual"

func TestMain(m *testing.M) {
	if len(os.Args) != 4 || (os.Args[1] != ourSide && os.Args[1] != usualSide) {
		os.Exit(m.Run())
	}
	call := rivals[os.Args[2]]
	count, _ := strconv.Atoi(os.Args[3])
	if os.Args[1] == ourSide {
		fastio.RunStdio(func(in *fastio.Reader, out *fastio.Writer) { call.ours(count, in, out) })
	} else {
		out := bufio.NewWriterSize(os.Stdout, usualBuffer)
		call.usual(count, out)
		out.Flush()
	}
	fmt.Println(total)
}

const usualBuffer = 64 << 10

var (
	total int    // of what was read, to show that both sides have read the same
	kept  string // so that each string escapes, as it would into a slice or a map
)

func keep(text string) {
	kept = text
	total += len(kept)
}

func newScanner(split bufio.SplitFunc) *bufio.Scanner {
	in := bufio.NewScanner(os.Stdin)
	in.Buffer(make([]byte, usualBuffer), 1<<30)
	in.Split(split)
	return in
}

func scanInt(in *bufio.Scanner) int {
	in.Scan()
	value, _ := strconv.Atoi(in.Text())
	return value
}

func addInts(count int, _ *bufio.Writer) {
	in := newScanner(bufio.ScanWords)
	for range count {
		total += scanInt(in)
	}
}

func keepTokens(split bufio.SplitFunc) func(int, *bufio.Writer) {
	return func(_ int, _ *bufio.Writer) {
		in := newScanner(split)
		for in.Scan() {
			keep(in.Text())
		}
	}
}

func fscanInts(count int, in io.Reader) {
	var value int
	for range count {
		fmt.Fscan(in, &value)
		total += value
	}
}

func fscanStrings(count int, in io.Reader) {
	for range count {
		fmt.Fscan(in, &kept)
		total += len(kept)
	}
}

// repeated is how many values a program that writes is given. It writes them again and again.
const repeated = 1000

func toWrite[T int | float64 | string](read func(*fastio.Reader) T) (values [repeated]T) {
	in := fastio.NewReader(os.Stdin)
	for i := range values {
		values[i] = read(in)
	}
	return values
}

func printInts(count int, out io.Writer) {
	values := toWrite((*fastio.Reader).Int)
	for i := range count {
		fmt.Fprintln(out, values[i%repeated])
	}
}

// A rivalry is one job, done with one of our calls and in the usual way.
type rivalry struct {
	ours   func(count int, in *fastio.Reader, out *fastio.Writer)
	usual  func(count int, out *bufio.Writer)
	writes bool
}

var rivals = map[string]rivalry{
	"Int": {
		ours: func(count int, in *fastio.Reader, _ *fastio.Writer) {
			for range count {
				total += in.Int()
			}
		},
		usual: addInts,
	},
	"IntIn": {
		ours: func(count int, in *fastio.Reader, _ *fastio.Writer) {
			for range count {
				total += in.IntIn("value", -1e9, 1e9)
			}
		},
		usual: addInts,
	},
	"Ints": {
		ours: func(count int, in *fastio.Reader, _ *fastio.Writer) { total = in.Ints(count)[count-1] },
		usual: func(count int, _ *bufio.Writer) {
			in := newScanner(bufio.ScanWords)
			values := make([]int, count)
			for i := range values {
				values[i] = scanInt(in)
			}
			total = values[count-1]
		},
	},
	"More+Int": {
		ours: func(_ int, in *fastio.Reader, _ *fastio.Writer) {
			for in.More() {
				total += in.Int()
			}
		},
		usual: addInts,
	},
	"Float": {
		ours: func(count int, in *fastio.Reader, _ *fastio.Writer) {
			for range count {
				total += int(math.Float64bits(in.Float()))
			}
		},
		usual: func(_ int, _ *bufio.Writer) {
			in := newScanner(bufio.ScanWords)
			for in.Scan() {
				value, _ := strconv.ParseFloat(in.Text(), 64)
				total += int(math.Float64bits(value))
			}
		},
	},
	"Word": {
		ours: func(count int, in *fastio.Reader, _ *fastio.Writer) {
			for range count {
				keep(in.Word())
			}
		},
		usual: keepTokens(bufio.ScanWords),
	},
	"Word+Int": {
		ours: func(count int, in *fastio.Reader, _ *fastio.Writer) {
			for range count {
				keep(in.Word())
				total += in.Int()
			}
		},
		usual: func(_ int, _ *bufio.Writer) {
			in := newScanner(bufio.ScanWords)
			for in.Scan() {
				keep(in.Text())
				total += scanInt(in)
			}
		},
	},
	"Line": {
		ours: func(count int, in *fastio.Reader, _ *fastio.Writer) {
			for range count {
				keep(in.Line())
			}
		},
		usual: keepTokens(bufio.ScanLines),
	},
	"Fscan": {
		ours:  func(count int, in *fastio.Reader, _ *fastio.Writer) { fscanInts(count, in) },
		usual: func(count int, _ *bufio.Writer) { fscanInts(count, bufio.NewReaderSize(os.Stdin, usualBuffer)) },
	},
	"FscanString": {
		ours:  func(count int, in *fastio.Reader, _ *fastio.Writer) { fscanStrings(count, in) },
		usual: func(count int, _ *bufio.Writer) { fscanStrings(count, bufio.NewReaderSize(os.Stdin, usualBuffer)) },
	},

	"out.Int": {
		writes: true,
		ours: func(count int, _ *fastio.Reader, out *fastio.Writer) {
			values := toWrite((*fastio.Reader).Int)
			for i := range count {
				out.Int(values[i%repeated])
				out.Byte('\n')
			}
		},
		usual: func(count int, out *bufio.Writer) { printInts(count, out) },
	},
	"out.Ints": {
		writes: true,
		ours: func(count int, _ *fastio.Reader, out *fastio.Writer) {
			values := toWrite((*fastio.Reader).Int)
			for range count / repeated {
				out.Ints(values[:])
				out.Byte(' ')
			}
		},
		usual: func(count int, out *bufio.Writer) {
			values := toWrite((*fastio.Reader).Int)
			for range count / repeated {
				for _, value := range values {
					fmt.Fprint(out, value, " ")
				}
			}
		},
	},
	"out.Float": {
		writes: true,
		ours: func(count int, _ *fastio.Reader, out *fastio.Writer) {
			values := toWrite((*fastio.Reader).Float)
			for i := range count {
				out.Float(values[i%repeated], 6)
				out.Byte('\n')
			}
		},
		usual: func(count int, out *bufio.Writer) {
			values := toWrite((*fastio.Reader).Float)
			for i := range count {
				fmt.Fprintf(out, "%.6f\n", values[i%repeated])
			}
		},
	},
	"out.String": {
		writes: true,
		ours: func(count int, _ *fastio.Reader, out *fastio.Writer) {
			values := toWrite((*fastio.Reader).Word)
			for i := range count {
				out.String(values[i%repeated])
				out.Byte('\n')
			}
		},
		usual: func(count int, out *bufio.Writer) {
			values := toWrite((*fastio.Reader).Word)
			for i := range count {
				out.WriteString(values[i%repeated])
				out.WriteByte('\n')
			}
		},
	},
	"out.Byte": {
		writes: true,
		ours: func(count int, _ *fastio.Reader, out *fastio.Writer) {
			values := toWrite((*fastio.Reader).Word)
			for i := range count {
				for _, c := range []byte(values[i%repeated]) {
					out.Byte(c)
				}
			}
		},
		usual: func(count int, out *bufio.Writer) {
			values := toWrite((*fastio.Reader).Word)
			for i := range count {
				for _, c := range []byte(values[i%repeated]) {
					out.WriteByte(c)
				}
			}
		},
	},
	"Fprintln": {
		writes: true,
		ours:   func(count int, _ *fastio.Reader, out *fastio.Writer) { printInts(count, out) },
		usual:  func(count int, out *bufio.Writer) { printInts(count, out) },
	},
}
