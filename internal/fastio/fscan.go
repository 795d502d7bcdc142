// The methods in this file let fmt.Fscan read from a Reader. With UnreadRune it
// gives back the character that ends a value, so the other methods can go on.

package fastio

import (
	"errors"
	"io"
	"unicode/utf8"
)

// Read reads the next bytes as they stand. A CRLF that has been read as a line
// end is read whole.
func (r *Reader) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	if r.mayOweLF {
		r.finishCRLF()
	}
	r.mayOweLF = false
	r.runeEnd = 0
	if !r.has(0) {
		return 0, io.EOF
	}
	n := copy(p, r.buf[r.pos:])
	r.take(n)
	return n, nil
}

// ReadRune reads one character for fmt.Fscan. Each line end is one LF.
func (r *Reader) ReadRune() (c rune, size int, err error) {
	if r.pos == len(r.buf) || !isPrintable(rune(r.buf[r.pos])) {
		return r.decodeRune()
	}
	r.lastRune = rune(r.take(1)[0])
	r.runeEnd = r.pos
	return r.lastRune, 1, nil
}

func isPrintable(c rune) bool { return ' ' <= c && c <= '~' }

// decodeRune is ReadRune for all but printable ASCII that has arrived.
func (r *Reader) decodeRune() (c rune, size int, err error) {
	r.runeEnd = 0
	r.finishCRLF()
	if !r.has(0) {
		return 0, 0, io.EOF
	}
	for !utf8.FullRune(r.buf[r.pos:]) {
		if !r.extend() {
			break
		}
	}
	r.lastRune, size = utf8.DecodeRune(r.buf[r.pos:])
	r.take(size)
	r.runeEnd = r.pos
	r.mayOweLF = true
	return plainRune(r.lastRune), size, nil
}

// UnreadRune gives back the character that ReadRune has just read. After any
// other read, it returns an error.
func (r *Reader) UnreadRune() error {
	c, size := rune(r.lastByte()), 1
	if c >= utf8.RuneSelf {
		c, size = utf8.DecodeLastRune(r.buf[:r.pos])
	}
	if r.runeEnd == 0 || r.pos != r.runeEnd || c != r.lastRune { // buf may have moved, so pos alone is no proof
		return errors.New("UnreadRune must follow ReadRune")
	}
	r.pos -= size
	r.runeEnd = 0
	return nil
}
