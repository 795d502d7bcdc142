package fastio

import "strings"

// Word reads up to the next white space.
func (r *Reader) Word() string {
	token := r.plainToken()
	if token != nil {
		return string(token)
	}
	word := r.checkText(r.token(MaxText), "word")
	if word == "" {
		r.Reject("word", "a word")
	}
	return word
}

// plainToken is the fast path of token. It reads a word that lies inside the
// buffer and needs no check. For any other it reads nothing and returns nil.
func (r *Reader) plainToken() []byte {
	buf := r.buf[:len(r.buf)+1] // with the 0 of the padding, which is no space and no text
	start := r.pos
	for isSpace[buf[start]] {
		start++
	}
	length := plainLength(buf[start:], '!')
	end := start + length
	if !isSpace[buf[end]] || length > MaxText {
		return nil
	}
	r.start = start
	r.pos = end
	return buf[start:end]
}

// Choice reads one of a few short words, in either letter case, and returns it
// as it is spelled in words.
func (r *Reader) Choice(name string, words ...string) string {
	token := string(r.token(maxNumber))
	for _, word := range words {
		if strings.EqualFold(token, word) {
			return word
		}
	}
	r.Reject(name, strings.Join(words, " or "))
	return ""
}

// Line reads the next line as it stands, blank or not, without its LF, CRLF or
// CR. If text is left on the line of the value just read, it reads that instead.
func (r *Reader) Line() string {
	if !r.MoreLines() {
		r.Reject("line", "a line")
	}
	r.lineStart = -1

	// The fast path takes a line that lies inside the buffer and needs no check.
	r.pos += plainLength(r.buf[r.pos:], ' ')
	if r.pos < len(r.buf) && isLineEnd(r.buf[r.pos]) && r.pos-r.start <= MaxText {
		return string(r.buf[r.start:r.pos])
	}
	for r.pos-r.start <= MaxText && r.has(0) && !isLineEnd(r.buf[r.pos]) {
		r.pos++
		r.pos += plainLength(r.buf[r.pos:], ' ')
	}
	return r.checkText(r.buf[r.start:r.pos], "line")
}

// MoreLines reports whether Line has another line to read, blank or not.
func (r *Reader) MoreLines() bool {
	switch {
	case r.offset() == 0 && r.lineStart == 0:
		r.skipFileHeader()
	case r.offset() == r.lineStart: // the line has been found already
	case r.pos < len(r.buf) && r.buf[r.pos] == '\n': // the usual case of finishLine
		r.pos++
	default:
		r.finishLine()
	}
	r.start = r.pos
	r.lineStart = r.offset()
	return r.pos < len(r.buf) || r.has(0)
}

// finishLine skips white space, and stops after the first line end in it.
func (r *Reader) finishLine() {
	for r.has(0) && !isLineEnd(r.buf[r.pos]) {
		size := r.spaceAt(0)
		if size == 0 {
			return
		}
		r.pos += size
		r.start = r.pos
	}
	r.skipByte('\r')
	r.skipByte('\n')
}

// skipByte skips c if it comes next.
func (r *Reader) skipByte(c byte) {
	if r.has(0) && r.buf[r.pos] == c {
		r.pos++
	}
}

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }
