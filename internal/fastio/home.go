//go:build !submission
// +build !submission

// This file serves files that people save and paste: it knows Unicode, and says
// exactly what is wrong. In a submission, submission.go stands in for it.

package fastio

import (
	"bytes"
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"
)

const byteOrderMark = '\ufeff'

// isWideSpace reports whether c, which is not ASCII, counts as white space.
func isWideSpace(c rune) bool {
	const lastSpace = '\u3000' // Korean comes after it, and so takes one comparison
	if c > lastSpace {
		return c == byteOrderMark
	}
	return unicode.IsSpace(c) || c == '\u200b' || c == '\u2060'
}

// spaceAt returns the size in bytes of the white space at pos+ahead, or 0.
func (r *Reader) spaceAt(ahead int) int {
	if !r.has(ahead) {
		return 0
	}
	first := r.buf[r.pos+ahead]
	if isSpace[first] {
		return 1
	}
	if first < utf8.RuneSelf {
		return 0
	}
	c, size := r.runeAt(ahead)
	if isWideSpace(c) {
		return size
	}
	return 0
}

// runeAt decodes the character at pos+ahead, and waits for all of its bytes.
func (r *Reader) runeAt(ahead int) (c rune, size int) {
	for r.srcErr == nil && !utf8.FullRune(r.buf[r.pos+ahead:]) {
		r.fill()
	}
	return utf8.DecodeRune(r.buf[r.pos+ahead:])
}

// plainLength returns the length of the start of text that needs no check: it
// is UTF-8, with no wide space and no byte below lowest.
func plainLength(text []byte, lowest byte) int {
	length := asciiLength(text, lowest)
	if length < len(text) && text[length] < lowest {
		return length
	}
	for {
		c, size := utf8.DecodeRune(text[length:]) // RuneError at the end too
		if c < rune(lowest) || c == utf8.RuneError || c >= utf8.RuneSelf && isWideSpace(c) {
			return length
		}
		length += size
	}
}

// checkText returns a token as a string, or fails if it is too long or not text.
func (r *Reader) checkText(token []byte, name string) string {
	if len(token) > MaxText || !isText(token) {
		r.Reject(name, fmt.Sprintf("at most %d bytes of text", MaxText))
	}
	return string(token)
}

func isText(token []byte) bool { return utf8.Valid(token) && bytes.IndexByte(token, 0) < 0 }

// skipFileHeader skips the byte order mark that some editors put first.
func (r *Reader) skipFileHeader() {
	for {
		c, size := r.runeAt(0)
		if c != byteOrderMark {
			return
		}
		r.pos += size
		r.start = r.pos
	}
}

// Reject fails with the message "name is <the value just read>, want <want>".
// It is for the checks that a range cannot express.
func (r *Reader) Reject(name, want string) {
	r.finishRune()
	found := describe(r.buf[r.start:r.pos])
	r.failAt(r.start, fmt.Errorf("%s is %s, want %s", name, found, want))
}

// finishRune reads the rest of a character that a length limit has cut.
func (r *Reader) finishRune() {
	for i := 1; i < utf8.UTFMax; i++ {
		if utf8.Valid(r.buf[r.start:r.pos]) || !r.has(0) || utf8.RuneStart(r.buf[r.pos]) {
			return
		}
		r.pos++
	}
}

// rejectInt fails for an integer that is missing, misspelled or out of range.
func (r *Reader) rejectInt(name string, lo, hi int) {
	token := r.buf[r.start:r.pos]
	want := fmt.Sprintf("%d..%d", lo, hi)
	if _, err := strconv.Atoi(string(token)); err != nil || len(token) > maxNumber {
		want += " as a plain integer"
	}
	r.Reject(name, want)
}

func (r *Reader) fail(err error) { r.failAt(r.pos, err) }

func (r *Reader) failAt(index int, err error) {
	at := r.src.bufferStart
	at.advance(r.buf[:index])
	r.err = fmt.Errorf("line %d, column %d: %w", at.lines+1, at.columns+1, err)
	panic(r.err)
}

// describe returns a token as an error message shows it.
func describe(token []byte) string {
	const maxShown = 24
	if len(token) == 0 {
		return "missing"
	}
	if _, err := strconv.Atoi(string(token)); err == nil && len(token) <= maxShown {
		return string(token)
	}
	quoted := fmt.Sprintf("%.*q", maxShown, token)
	if !isText(token) {
		return quoted + ", which is not UTF-8 text (UTF-16?)"
	}
	if utf8.RuneCount(token) > maxShown {
		return quoted + "..."
	}
	return quoted
}
