package fastio

import (
	"fmt"
	"strings"
)

// Word reads up to the next white space.
func (r *Reader) Word() string {
	r.skipSpace()
	r.extend('!', '~')
	word := r.checkText(r.token(MaxText, isSpace), "word")
	if word == "" {
		r.Reject("word", "a word")
	}
	return word
}

// Choice reads one of a few short words, in either letter case, and returns it
// as it is spelled in words.
func (r *Reader) Choice(name string, words ...string) string {
	r.skipSpace()
	token := string(r.token(maxShort, isSpace))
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
	r.start = r.pos
	if r.line == 1 && r.pos == r.margin { // nothing has been read
		r.token(MaxText, func(c rune) bool { return c != '\ufeff' })
		r.margin = r.pos
	} else {
		r.token(MaxText, func(c rune) bool { return isLineEnd(c) || !isSpace(c) })
		r.skipLineEnd()
	}
	r.start = r.pos
	if c, size := r.peek(0); size == 0 {
		r.Reject("line", "a line")
	} else if isLineEnd(c) {
		r.margin-- // a blank line counts as read, though pos stays
	}
	r.extend(' ', '~')
	return r.checkText(r.token(MaxText, isLineEnd), "line")
}

// extend is a shortcut ahead of token: it takes the buffered ASCII bytes in
// lo..hi without decoding them.
func (r *Reader) extend(lo, hi byte) {
	for r.pos < len(r.buf) && r.buf[r.pos]-lo <= hi-lo {
		r.pos++
	}
}

func (r *Reader) skipLineEnd() {
	if c, _ := r.peek(0); isLineEnd(c) {
		r.pos++
		if next, _ := r.peek(0); c == '\r' && next == '\n' {
			r.pos++
		}
		r.line, r.margin = r.line+1, r.pos
	}
}

func (r *Reader) checkText(token []byte, name string) string {
	text := string(token)
	if len(text) > MaxText || !isText(text) {
		r.Reject(name, fmt.Sprintf("at most %d bytes of text", MaxText))
	}
	return text
}

func isLineEnd(c rune) bool { return c == '\n' || c == '\r' }
