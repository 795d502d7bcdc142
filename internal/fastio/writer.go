package fastio

import (
	"io"
	"strconv"
)

// A Writer buffers output. It keeps its first error for Flush to return.
type Writer struct {
	dst   io.Writer
	err   error
	buf   []byte
	limit int // buf is written out when it has this many bytes
}

// NewWriter returns a Writer to dst.
func NewWriter(dst io.Writer) *Writer {
	return &Writer{dst: dst, limit: bufferSize}
}

// Hold keeps up to 64 MiB of output back until Flush, so that none of an answer
// is printed if the input turns out to be bad.
func (w *Writer) Hold() { w.HoldUpTo(64 << 20) }

// HoldUpTo is Hold for a given number of bytes.
func (w *Writer) HoldUpTo(bytes int) { w.limit = bytes }

// Int writes v in decimal.
func (w *Writer) Int(v int) { w.update(strconv.AppendInt(w.buf, int64(v), 10)) }

// Byte writes c.
func (w *Writer) Byte(c byte) { w.update(append(w.buf, c)) }

// String writes s.
func (w *Writer) String(s string) { w.update(append(w.buf, s...)) }

// Float writes v with the given number of decimals; -1 is as many as it needs.
func (w *Writer) Float(v float64, decimals int) {
	w.update(strconv.AppendFloat(w.buf, v, 'f', decimals, 64))
}

// Bool writes true or false.
func (w *Writer) Bool(v bool) { w.String(strconv.FormatBool(v)) }

// Quoted writes s in double quotes.
func (w *Writer) Quoted(s string) { w.update(strconv.AppendQuote(w.buf, s)) }

// Write lets fmt.Fprintf print to w.
func (w *Writer) Write(p []byte) (int, error) {
	w.update(append(w.buf, p...))
	return len(p), w.err
}

// Ints writes values separated by spaces: 1 2 3.
func (w *Writer) Ints(values []int) {
	for i, v := range values {
		if i > 0 {
			w.Byte(' ')
		}
		w.Int(v)
	}
}

// List writes n items as Programmers' pages do: [a, b, c].
func (w *Writer) List(n int, writeItem func(i int)) {
	w.Byte('[')
	for i := 0; i < n; i++ {
		if i > 0 {
			w.String(", ")
		}
		writeItem(i)
	}
	w.Byte(']')
}

// IntList writes a list such as [1, 2].
func (w *Writer) IntList(list []int) {
	w.List(len(list), func(i int) { w.Int(list[i]) })
}

// IntLists writes a list such as [[1, 2], [3]].
func (w *Writer) IntLists(lists [][]int) {
	w.List(len(lists), func(i int) { w.IntList(lists[i]) })
}

// StringList writes a list such as ["a", "b"].
func (w *Writer) StringList(list []string) {
	w.List(len(list), func(i int) { w.Quoted(list[i]) })
}

// StringLists writes a list such as [["a", "b"], ["c"]].
func (w *Writer) StringLists(lists [][]string) {
	w.List(len(lists), func(i int) { w.StringList(lists[i]) })
}

// Flush writes out the buffer and returns the first error of any write.
func (w *Writer) Flush() error {
	if w.err == nil && len(w.buf) > 0 {
		_, w.err = w.dst.Write(w.buf)
	}
	w.buf = w.buf[:0]
	return w.err
}

// update takes the buffer back with more bytes in it, and writes it out if it is full.
func (w *Writer) update(buf []byte) {
	w.buf = buf
	if len(buf) >= w.limit {
		w.Flush()
	}
}
