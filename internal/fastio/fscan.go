// The methods in this file let fmt.Fscan read from a Reader. With UnreadRune it
// gives back the character that ends a value, so the other methods can go on.

package fastio

import (
	"io"
	"unicode/utf8"
)

// Read reads the next bytes as they stand.
func (r *Reader) Read(p []byte) (int, error) {
	if len(p) > 0 && !r.has(0) {
		return 0, io.EOF
	}
	n := copy(p, r.buf[r.pos:])
	r.take(n)
	return n, nil
}

// ReadRune reads one character for fmt.Fscan. Each line end is one LF.
func (r *Reader) ReadRune() (c rune, size int, err error) {
	r.finishCRLF()
	if !r.has(0) {
		return 0, 0, io.EOF
	}
	for !utf8.FullRune(r.buf[r.pos:]) {
		if !r.extend() {
			break
		}
	}
	c, r.runeSize = utf8.DecodeRune(r.buf[r.pos:])
	r.take(r.runeSize)
	return plainRune(c), r.runeSize, nil
}

// UnreadRune gives back the character that ReadRune has just read.
func (r *Reader) UnreadRune() error {
	r.pos -= r.runeSize
	r.runeSize = 0
	return nil
}
