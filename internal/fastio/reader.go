// Package fastio reads and writes the plain text of programming problems,
// quickly and with every value checked.
//
// A read that fails does not return. It panics with an error that gives the
// line, the column, what was found and what was wanted, and [Reader.Err]
// reports the same error. [RunStdio] turns that into one line on standard error.
//
// White space is Unicode's, the zero-width spaces and the byte order mark.
// Under the build tag "submission" it is ASCII's only, and errors are shorter.
//
// The package ends up in submissions, so it builds on Go 1.16. It needs a
// 64-bit int.
package fastio

import "io"

// MaxText is the length in bytes of the longest word, line or quoted string.
const MaxText = 16 << 20

const (
	maxNumber  = 64       // bytes in a number; small, so that endless garbage is refused at once
	bufferSize = 32 << 10 // bytes that are read or written at a time
	padding    = 3        // spare bytes after the buffered input; the first is 0, which is no digit and no space
)

// isSpace marks ASCII's white space. A table is faster than six comparisons.
var isSpace = [256]bool{' ': true, '\n': true, '\r': true, '\t': true, '\v': true, '\f': true}

// A Reader reads values that are separated by white space. It waits for
// nothing past the character that ends a value.
type Reader struct {
	src    source
	srcErr error // why src has no more bytes
	err    error // why a read failed

	buf   []byte
	start int // buf[start:pos] is the latest token
	pos   int // buf[pos:] is not read yet

	// These two count bytes from the beginning of the input.
	lineStart  int // where a line begins that is not read yet, or -1
	blankUntil int // how far a look ahead has found only white space
}

// NewReader returns a Reader of src.
func NewReader(src io.Reader) *Reader {
	return &Reader{src: source{Reader: src}, buf: make([]byte, 0, bufferSize)}
}

// More reports whether anything but white space is left. It leaves blank lines
// and indentation for Line to read, unless they are longer than MaxText.
func (r *Reader) More() bool {
	r.start = r.pos
	// The usual case: printable ASCII follows within a few bytes.
	const nearby = 4
	if r.pos+nearby <= len(r.buf) {
		next := r.buf[r.pos : r.pos+nearby]
		if isPrintable(next[1]) || isPrintable(next[2]) || isPrintable(next[3]) {
			return true
		}
	}
	return r.lookAhead()
}

// lookAhead is More for any input. It goes on from where it stopped the last
// time, so that it looks at a run of blank lines only once.
func (r *Reader) lookAhead() bool {
	ahead := r.blankUntil - r.offset()
	if ahead < 0 {
		ahead = 0
	}
	for {
		size := r.spaceAt(ahead)
		if size == 0 {
			break
		}
		ahead += size
		if ahead > MaxText {
			r.skipSpace()
			return r.has(0)
		}
	}
	r.blankUntil = r.offset() + ahead
	return r.has(ahead)
}

// End fails unless only white space is left.
func (r *Reader) End() {
	if len(r.token(maxNumber)) > 0 {
		r.Reject("leftover input", "nothing more"+r.src.leftoverHint())
	}
}

// Err returns the error of the read that failed, or nil.
func (r *Reader) Err() error { return r.err }

// token skips white space and reads up to the next white space. It stops early
// when it has more than limit bytes. The result is good until the next read.
func (r *Reader) token(limit int) []byte {
	r.skipSpace()
	for r.pos-r.start <= limit && r.has(0) && r.spaceAt(0) == 0 {
		r.pos++
	}
	return r.buf[r.start:r.pos]
}

// skipSpace starts a token at the next character that is not white space.
func (r *Reader) skipSpace() {
	r.start = r.pos
	for r.spaceAt(0) > 0 {
		r.pos += r.spaceAt(0)
		r.start = r.pos
	}
}

// has reports whether the input has a byte at pos+ahead, and waits for it.
func (r *Reader) has(ahead int) bool {
	for r.pos+ahead >= len(r.buf) {
		if r.srcErr == io.EOF {
			return false
		}
		if r.srcErr != nil {
			r.fail(r.srcErr)
		}
		r.fill()
	}
	return true
}

// fill drops what stands before the current token, and reads more after it.
func (r *Reader) fill() {
	r.src.drop(r.buf[:r.start])
	kept := copy(r.buf, r.buf[r.start:])
	r.pos -= r.start
	r.start = 0
	room := append(r.buf[:kept], make([]byte, 1+padding)...) // this grows if one token fills it
	room = room[:cap(room)]

	n, err := r.src.Read(room[kept : len(room)-padding])
	room[kept+n] = 0
	r.buf = room[:kept+n]
	r.srcErr = err
}

// offset returns how many bytes of the input have been read.
func (r *Reader) offset() int { return r.src.dropped + r.pos }

// isPrintable reports whether c is an ASCII character that can be seen.
func isPrintable(c byte) bool { return '!' <= c && c <= '~' }
