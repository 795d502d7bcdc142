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
	in := &Reader{src: os.Stdin, buf: make([]byte, 0, pastEnd)}
	out := &Writer{dst: os.Stdout, buf: make([]byte, 0, 2*bufferSize), limit: bufferSize}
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
	buf          []byte // the input that has arrived; a 0 stands after its end
	pos          int    // buf[pos:] is not read yet
	err          error  // why a read failed
	block        string // a copy of a part of buf, or empty
	blockAt      int    // where that part begins
	nextCR       int    // where Line has last found a CR or buf's end, or 0
	textAt       int    // where in buf More has last seen text
	lastRune     rune   // what UnreadRune may give back
	runeEnd      int    // where that ends, or 0
	mayOweLF     bool   // a CR that has been read was a line end
	hasArguments bool
}

// NewReader returns a Reader of src.
func NewReader(src io.Reader) *Reader {
	return &Reader{src: src, buf: make([]byte, 0, pastEnd)}
}

// Int reads an integer.
func (r *Reader) Int() int {
	text, start := r.buf[:len(r.buf)+pastEnd], r.pos // the 0 after buf stops each loop, with no extra test
	for isSpace[text[start]] {
		start++
	}
	if text[start+1] == ' ' && isDigit(text[start]) { // a shortcut for grids of single digits
		r.pos = start + 1
		return int(text[start] - '0')
	}
	minus := 0 // adding this to start is faster than start++ in the if, when signs are mixed
	if text[start] == '-' {
		minus = 1
	}
	start += minus
	value, end := 0, start
	for ; isDigit(text[end]); end++ {
		value = value*10 + int(text[end]-'0')
	}
	if end == start || end-start > safeDigits || !isSpace[text[end]] {
		return r.parseInt(r.token()) // it may be bad, over 64 bits, or cut by buf's end
	}
	r.pos = end
	if minus == 1 {
		value = -value
	}
	return value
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

// checkText fails if a token is too long.
func (r *Reader) checkText(token []byte, name string) {
	if len(token) > MaxText {
		r.failf("%s is too long", name)
	}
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

// token skips white space and reads up to the next, or until it has more than maxNumber bytes.
func (r *Reader) token() (token []byte) {
	for len(token) <= maxNumber && (r.pos < len(r.buf) || r.extend()) {
		c := r.buf[r.pos]
		if !isSpace[c] {
			token = append(token, c)
		} else if len(token) > 0 {
			break
		}
		r.pos++
	}
	return token
}

// extend waits for more input, and reports whether any came.
func (r *Reader) extend() bool {
	if r.pos > 1 { // drop what has been read, but for its last byte
		r.buf = append(r.buf[:0], r.buf[r.pos-1:]...)
		r.pos = 1
	}
	kept := len(r.buf)
	if cap(r.buf) < kept+bufferSize+pastEnd {
		r.buf = append(make([]byte, 0, 4*(cap(r.buf)+bufferSize)), r.buf...) // few steps leave little garbage
	}
	n, err := io.ReadAtLeast(r.src, r.buf[kept:kept+bufferSize], 1)
	r.buf = append(r.buf[:kept+n], 0) // it is no space and no digit, so a loop over those stops here
	r.buf = r.buf[:kept+n]
	r.block = ""
	r.nextCR = 0
	if err != nil && err != io.EOF {
		r.failf("%w", err)
	}
	return n > 0
}

// take reads the next bytes, which have arrived.
func (r *Reader) take(length int) []byte {
	r.pos += length
	return r.buf[r.pos-length : r.pos]
}

func (r *Reader) isSpaceAt(ahead int) bool { return isSpace[r.buf[r.pos+ahead]] }

// plainRune returns c, but LF for CR.
func plainRune(c rune) rune {
	if c == '\r' {
		return '\n'
	}
	return c
}

// wordLength returns how many bytes text has before its first white space.
func wordLength(text []byte) int {
	for i, c := range text {
		if c <= ' ' && isSpace[c] { // the comparison is faster than the table
			return i
		}
	}
	return len(text)
}
