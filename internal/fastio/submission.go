//go:build submission
// +build submission

// This file is the Reader's core in a submission, where every line counts. A
// judge's input is clean, and an error needs no line or column. The bundler
// leaves out each function and field that a solution does not use, so a comment
// here may name only what its own code needs.

package fastio

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
)

// RunStdio calls run on standard input and output.
func RunStdio(run func(*Reader, *Writer)) {
	in := &Reader{src: os.Stdin, buf: make([]byte, 0, bufferSize+2)}
	out := &Writer{dst: os.Stdout, limit: bufferSize}
	defer func() { // this runs after a panic too
		if in.err != nil { // if no read has failed, a panic keeps its stack trace
			if cause := recover(); cause != nil {
				out.err = fmt.Errorf("%v", cause) // Flush then writes nothing, and returns this
			}
		}
		if err := out.Flush(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}()
	run(in, out)
}

// A Reader reads values that are separated by white space.
type Reader struct {
	src          io.Reader
	buf          []byte // two spare bytes follow it, and the first is 0
	pos          int    // buf[pos:] is not read yet
	err          error  // why a read failed
	textAt       int    // where in buf More has last seen text
	hasArguments bool
}

// NewReader returns a Reader of src.
func NewReader(src io.Reader) *Reader {
	return &Reader{src: src, buf: make([]byte, 0, bufferSize+2)}
}

// Int reads an integer.
func (r *Reader) Int() int {
	text, start := r.buf[:cap(r.buf)], r.pos // the 0 after buf stops both loops
	for isSpace[text[start]] {
		start++
	}
	if text[start+1] == ' ' && text[start]-'0' <= 9 { // a shortcut for grids of single digits
		r.pos = start + 2
		return int(text[start] - '0')
	}
	minus := 0
	if text[start] == '-' {
		minus = 1
	}
	value, end := 0, start+minus
	for ; text[end]-'0' <= 9; end++ {
		value = value*10 + int(text[end]-'0')
	}
	if digits := end - start - minus; digits == 0 || digits > safeDigits || !isSpace[text[end]] {
		return r.parseInt(r.token(maxNumber)) // it may be bad, over 64 bits, or cut by buf's end
	}
	r.pos = end + 1
	return value * (1 - 2*minus)
}

// IntIn reads an integer in lo..hi. The name is for the error message.
func (r *Reader) IntIn(name string, lo, hi int) int {
	value := r.Int()
	if value < lo || value > hi {
		r.failf("%s is %d, out of range %d..%d", name, value, lo, hi)
	}
	return value
}

func (r *Reader) parseIntIn(token []byte, name string, lo, hi int) int {
	value := r.parseInt(token)
	if value < lo || value > hi {
		r.failf("%s is %d, out of range %d..%d", name, value, lo, hi)
	}
	return value
}

func (r *Reader) parseInt(token []byte) int {
	value, err := strconv.Atoi(string(token))
	switch {
	case len(token) == 0:
		r.failf("a number is missing")
	case errors.Is(err, strconv.ErrSyntax):
		r.failf("%.24q is not an integer", token)
	case err != nil || len(token) > maxNumber:
		r.failf("%s is too large", token)
	}
	return value
}

func (r *Reader) parseFloat(token []byte, name string) float64 {
	value, err := strconv.ParseFloat(string(token), 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) || !isDecimal(token) {
		r.refuse(token, name, "a decimal number")
	}
	if err != nil || len(token) > maxNumber {
		r.failf("%s is too large", token)
	}
	return value
}

// checkText returns a token as a string, or fails if it is too long.
func (r *Reader) checkText(token []byte, name string) string {
	if len(token) > MaxText {
		r.failf("%s is too long", name)
	}
	return string(token)
}

// Reject fails with a message that says what was wanted.
func (r *Reader) Reject(name, want string) { r.failf("bad %s, want %s", name, want) }

// refuse fails for a token that is missing or misspelled.
func (r *Reader) refuse(token []byte, name, want string) {
	if len(token) == 0 {
		r.failf("%s is missing", name)
	}
	r.failf("%s is %.24q, want %s", name, token, want)
}

func (r *Reader) failf(format string, values ...interface{}) {
	r.err = fmt.Errorf(format, values...)
	panic(r.err)
}

// token skips white space and reads up to the next, or until it has more than limit bytes.
func (r *Reader) token(limit int) (token []byte) {
	for len(token) <= limit && (r.pos < len(r.buf) || r.fill()) {
		c := r.buf[r.pos]
		r.pos++
		if !isSpace[c] {
			token = append(token, c)
		} else if len(token) > 0 {
			break
		}
	}
	return token
}

// fill replaces buf with what comes next, and reports whether anything came.
func (r *Reader) fill() bool {
	n, err := io.ReadAtLeast(r.src, r.buf[:bufferSize], 1)
	if err != nil && err != io.EOF {
		r.failf("%w", err)
	}
	r.buf = append(r.buf[:n], 0)[:n]
	r.pos = 0
	return n > 0
}

// extend is fill, but it keeps the last byte that was read and all that follows it.
func (r *Reader) extend() bool {
	if r.pos > 1 {
		r.buf = append(r.buf[:0], r.buf[r.pos-1:]...)
		r.pos = 1
	}
	kept, pos := len(r.buf), r.pos
	whole := append(r.buf, make([]byte, bufferSize+2)...)
	r.buf = whole[kept:] // fill sees only the room after what is kept
	came := r.fill()
	r.buf = whole[:kept+len(r.buf)]
	r.pos = pos
	return came
}

// take reads the next bytes, which have arrived.
func (r *Reader) take(length int) []byte {
	r.pos += length
	return r.buf[r.pos-length : r.pos]
}

func (r *Reader) isSpaceAt(ahead int) bool { return isSpace[r.buf[r.pos+ahead]] }

// plainLength returns how many bytes text has before the first one below lowest.
func plainLength(text []byte, lowest byte) int {
	for i, c := range text {
		if c < lowest {
			return i
		}
	}
	return len(text)
}
