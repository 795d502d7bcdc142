//go:build submission
// +build submission

// This file stands in for the files tagged !submission in a submission.
// A judge's input is clean, and nobody reads a judge's error messages.

package fastio

import (
	"fmt"
	"io"
)

// spaceAt returns the size in bytes of the white space at pos+ahead, or 0.
func (r *Reader) spaceAt(ahead int) int {
	if r.has(ahead) && isSpace[r.buf[r.pos+ahead]] {
		return 1
	}
	return 0
}

// plainLength returns how many bytes text has before the first one below lowest.
func plainLength(text []byte, lowest byte) int {
	for i, c := range text {
		if c < lowest {
			return i
		}
	}
	return len(text)
}

// checkText returns a token as a string, or fails if it is too long.
func (r *Reader) checkText(token []byte, name string) string {
	if len(token) > MaxText {
		r.Reject(name, "shorter text")
	}
	return string(token)
}

// skipFileHeader has nothing to do: a judge's file begins with its first line.
func (r *Reader) skipFileHeader() {}

// Reject fails with a message that says what was wanted.
func (r *Reader) Reject(name, want string) { r.fail(fmt.Errorf("bad %s, want %s", name, want)) }

// rejectInt fails for an integer that is missing, misspelled or out of range.
func (r *Reader) rejectInt(name string, lo, hi int) {
	r.fail(fmt.Errorf("bad %s, want %d..%d", name, lo, hi))
}

// fail stops the solver. RunStdio then prints the error.
func (r *Reader) fail(err error) {
	r.err = err
	panic(err)
}

// A source is where the input comes from.
type source struct {
	io.Reader
	dropped int // how many bytes have left the buffer
}

// drop counts text that leaves the buffer.
func (s *source) drop(text []byte) { s.dropped += len(text) }

func (s *source) sawArguments() {}

func (s *source) leftoverHint() string { return "" }
