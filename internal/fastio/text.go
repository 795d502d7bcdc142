package fastio

import "strings"

// MaxText is the length in bytes of the longest text that is read as one piece.
const MaxText = 16 << 20

// Word reads up to the next white space.
func (r *Reader) Word() string {
	if token := r.plainToken(MaxText); token != nil {
		return string(token)
	}
	token := r.token(MaxText)
	if len(token) == 0 {
		r.refuse(token, "word", "a word")
	}
	return r.checkText(token, "word")
}

// plainToken is the fast path of token. It returns nil unless a whole word has
// arrived that needs no check and is within the limit.
func (r *Reader) plainToken(limit int) []byte {
	text := r.buf[r.pos : len(r.buf)+1] // with a zero, which is no space and no text
	start := 0
	for isSpace[text[start]] {
		start++
	}
	length := plainLength(text[start:], '!')
	if !isSpace[text[start+length]] || length > limit {
		return nil
	}
	r.pos += start
	return r.take(length)
}

// Choice reads one of a few short words, in either letter case, and returns it
// as it is spelled in words.
func (r *Reader) Choice(name string, words ...string) string {
	token := r.token(maxNumber)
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
	if !r.MoreLines() {
		r.refuse(r.take(0), "line", "a line")
	}
	r.mayOweLF = true
	// The fast path takes a line that has arrived whole and needs no check.
	length := plainLength(r.buf[r.pos:], ' ')
	if length <= MaxText && r.has(length) && isLineEnd(r.buf[r.pos+length]) {
		return string(r.take(length + 1)[:length])
	}
	for length <= MaxText && r.has(length) && !isLineEnd(r.buf[r.pos+length]) {
		length++
		length += plainLength(r.buf[r.pos+length:], ' ')
	}
	line := r.checkText(r.take(length), "line")
	if r.has(0) {
		r.pos++ // the line end
	}
	return line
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
