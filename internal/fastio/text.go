package fastio

import (
	"bytes"
	"strings"
)

// MaxText is the length in bytes of the longest text that is read as one piece.
const MaxText = 16 << 20

// Word reads up to the next white space.
func (r *Reader) Word() string {
	r.skipSpace()
	length := wordLength(r.buf[r.pos:])
	if length == 0 || r.pos+length == len(r.buf) {
		length = r.waitForWord()
	}
	r.checkText(r.take(length), "word")
	return r.asString(length)
}

// skipSpace reads the ASCII white space that has arrived.
func (r *Reader) skipSpace() {
	text, pos := r.buf[:len(r.buf)+1], r.pos // the 0 after buf stops the loop
	for isSpace[text[pos]] {
		pos++
	}
	r.take(pos - r.pos)
}

// waitForWord reads white space, and returns the next word's length when all of it has arrived.
func (r *Reader) waitForWord() (length int) {
	for r.has(0) && r.isSpaceAt(0) {
		r.take(1)
	}
	for length <= MaxText && r.has(length) && !r.isSpaceAt(length) {
		length += wordLength(r.buf[r.pos+length:])
	}
	if length == 0 {
		r.refuse(r.take(0), "word", "a word")
	}
	return length
}

// asString returns the bytes that have just been read. They are a piece of r.block, which
// saves an allocation for each. A piece that is kept holds its block, so kept
// strings can hold as much memory as the input has bytes.
func (r *Reader) asString(length int) string {
	start := r.pos - length
	if r.pos > r.blockAt+len(r.block) || start < r.blockAt {
		const longText = 4096 // a longer one gains nothing from sharing
		end := r.pos
		if length <= longText && end < len(r.buf) && len(r.buf)-start <= bufferSize {
			end += bytes.LastIndexByte(r.buf[end:], r.buf[end]) // so no half of a later text is stored twice
		}
		r.block = string(r.buf[start:end])
		r.blockAt = start
	}
	return r.block[start-r.blockAt : r.pos-r.blockAt]
}

// Choice reads one of a few short words, in either letter case, and returns it
// as it is spelled in words.
func (r *Reader) Choice(name string, words ...string) string {
	token := r.token()
	for _, word := range words {
		if strings.EqualFold(string(token), word) {
			return word
		}
	}
	r.refuse(token, name, strings.Join(words, " or "))
	return ""
}

// Line reads the next line as it stands, blank or not, without its LF, CRLF or
// CR. If text is left on the line of the value just read, it reads that instead.
func (r *Reader) Line() string {
	isAtLineStart := r.pos < len(r.buf) && r.lastByte() == '\n'
	if !isAtLineStart && !r.MoreLines() {
		r.refuse(r.take(0), "line", "a line")
	}
	r.take(0) // a new token begins, so the last one may be dropped
	r.mayOweLF = true
	length := r.findLineEnd(r.pos) - r.pos
	for r.pos+length == len(r.buf) && length <= MaxText && r.extend() {
		length = r.findLineEnd(r.pos+length) - r.pos
	}
	r.checkText(r.take(length), "line")
	line := r.asString(length)
	if r.has(0) {
		r.pos++ // the line end
	}
	return line
}

// findLineEnd is find for LF or CR. Most inputs have no CR, so it remembers where the next one is.
func (r *Reader) findLineEnd(from int) int {
	if r.nextCR <= from {
		r.nextCR = find(r.buf, from, '\r')
	}
	return find(r.buf[:r.nextCR], from, '\n')
}

// find returns the index of the first c in text from an index on, or else text's length.
func find(text []byte, from int, c byte) int {
	if i := bytes.IndexByte(text[from:], c); i >= 0 {
		return from + i
	}
	return len(text)
}

// MoreLines reports whether Line has another line to read, blank or not.
func (r *Reader) MoreLines() bool {
	for !isLineEnd(r.lastByte()) && r.has(0) && r.isSpaceAt(0) {
		r.take(1)
	}
	r.finishCRLF()
	return r.has(0)
}

// finishCRLF reads the LF after a CR that has been read.
func (r *Reader) finishCRLF() {
	if r.lastByte() == '\r' && r.has(0) && r.buf[r.pos] == '\n' {
		r.take(1)
	}
}

// lastByte returns the last byte that was read. The input begins as if after a line end.
func (r *Reader) lastByte() byte {
	if r.pos == 0 {
		return '\n'
	}
	return r.buf[r.pos-1]
}

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }
