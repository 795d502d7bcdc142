// Package fastio reads and writes the plain text of programming problems,
// quickly and with every value checked.
//
// A read that fails does not return. It panics with an error that gives the
// line, the column, what was found and what was wanted, and [Reader.Err]
// reports the same error. [RunStdio] turns that into one line on standard error.
//
// The package ends up in submissions, so it builds on Go 1.16. It needs a
// 64-bit int.
package fastio

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxText is the length in bytes of the longest word, line or quoted string.
const MaxText = 16 << 20

// maxShort is the length in bytes of the longest number. It is small so that
// endless garbage is refused at once.
const maxShort, bufferSize = 64, 32 << 10

// A Reader reads values that stand apart by white space: Unicode's, the
// zero-width spaces and the byte order mark. It holds one token at a time, and
// waits for nothing past the character that ends it.
type Reader struct {
	src          io.Reader
	srcErr, err  error
	buf          []byte
	start, pos   int // buf[start:pos] is the latest token, buf[pos:] is unread
	line, margin int // buf[pos] is on this line, after pos-margin characters
}

// NewReader returns a Reader of src.
func NewReader(src io.Reader) *Reader {
	return &Reader{src: src, buf: make([]byte, 0, bufferSize), line: 1}
}

// More reports whether anything but white space is left. It leaves blank lines
// and indentation for Line to read, unless they run to more than 32 KiB.
func (r *Reader) More() bool {
	r.start = r.pos
	for ahead := 0; ahead < bufferSize; {
		c, size := r.peek(ahead)
		if !isSpace(c) {
			return size > 0
		}
		ahead += size
	}
	r.skipSpace()
	return r.More()
}

// End fails unless only white space is left.
func (r *Reader) End() {
	if r.skipSpace(); len(r.token(maxShort, isSpace)) > 0 {
		r.Reject("leftover input", "nothing more (is a count too small?)")
	}
}

// Err returns the error of the read that failed, or nil.
func (r *Reader) Err() error { return r.err }

// Reject fails with the message "name is <the value just read>, want <want>".
// It is for the checks that a range cannot express.
func (r *Reader) Reject(name, want string) {
	token := string(r.buf[r.start:r.pos])
	found := fmt.Sprintf("%.24q", token)
	if _, err := strconv.Atoi(token); err == nil && len(token) <= 24 {
		found = token
	} else if token == "" {
		found = "missing"
	} else if !isText(token) {
		found += ", which is not UTF-8 text (UTF-16?)"
	} else if utf8.RuneCountInString(token) > 24 {
		found += "..."
	}
	r.err = fmt.Errorf("line %d, column %d: %s is %s, want %s", r.line, r.pos-r.margin-utf8.RuneCountInString(token)+1, name, found, want)
	panic(r.err)
}

// peek returns the character that begins the given number of bytes past pos.
// Its size is 0 at the end of the input.
func (r *Reader) peek(ahead int) (c rune, size int) {
	for r.srcErr == nil && !utf8.FullRune(r.buf[r.pos+ahead:]) {
		kept := append(r.buf[:0], r.buf[r.start:]...)
		room := append(kept, 0) // grows only for a token that fills the buffer
		n, err := r.src.Read(room[len(kept):cap(room)])
		r.buf, r.start, r.pos, r.margin, r.srcErr = room[:len(kept)+n], 0, r.pos-r.start, r.margin-r.start, err
	}
	if r.pos+ahead == len(r.buf) && r.srcErr != io.EOF {
		r.err = fmt.Errorf("line %d, column %d: %w", r.line, r.pos-r.margin+1, r.srcErr)
		panic(r.err)
	}
	return utf8.DecodeRune(r.buf[r.pos+ahead:])
}

// skipSpace starts a token at the next character that is not white space.
func (r *Reader) skipSpace() {
	previous := ' '
	for c, size := r.peek(0); isSpace(c); c, size = r.peek(0) {
		if c == '\r' || c == '\n' && previous != '\r' {
			r.line, r.margin = r.line+1, r.pos+1
		} else if r.margin += size - 1; c == '\n' || c == '\ufeff' {
			r.margin++ // takes no column
		}
		r.start, r.pos, previous = r.pos+size, r.pos+size, c
	}
	r.start = r.pos
}

// token extends the current token up to a character that ends it, or until it
// is longer than limit. The result is good until the next read.
func (r *Reader) token(limit int, ends func(rune) bool) []byte {
	for c, size := r.peek(0); size > 0 && !ends(c) && r.pos-r.start <= limit; c, size = r.peek(0) {
		r.pos, r.margin = r.pos+size, r.margin+size-1
	}
	return r.buf[r.start:r.pos]
}

func isSpace(c rune) bool {
	return unicode.IsSpace(c) || c == '\u200b' || c == '\u2060' || c == '\ufeff'
}

func isText(s string) bool { return utf8.ValidString(s) && !strings.Contains(s, "\x00") }
