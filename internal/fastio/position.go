//go:build !submission
// +build !submission

package fastio

import (
	"bytes"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// A position is a place in the input. The Reader moves it a whole buffer at a
// time, which costs far less than counting while it reads.
type position struct {
	lines   int  // line ends before it: LF, CRLF or CR
	columns int  // characters between the last line end and it
	afterCR bool // an LF that comes next belongs to the line end before
}

// advance moves p past text.
func (p *position) advance(text []byte) {
	if len(text) == 0 {
		return
	}
	ends := bytes.Count(text, []byte{'\n'})
	returns := bytes.Count(text, []byte{'\r'})
	if returns > 0 {
		ends += returns - countCRLF(text)
	}
	p.lines += ends
	if p.afterCR && text[0] == '\n' {
		p.lines--
	}
	p.afterCR = text[len(text)-1] == '\r'

	if ends > 0 {
		p.columns = 0
		text = lastLine(text)
	}
	ascii := asciiLength(text, 0)
	rest := text[ascii:]
	p.columns += ascii + utf8.RuneCount(rest) - bytes.Count(rest, []byte(byteOrderMark))
}

// lastLine returns what follows the last line end, which text must have.
func lastLine(text []byte) []byte {
	const step = 1024 // IndexByte passes over a long line many times as fast as LastIndexAny
	end := len(text)
	for end > step && !hasLineEnd(text[end-step:end]) {
		end -= step
	}
	return text[bytes.LastIndexAny(text[:end], "\r\n")+1:]
}

func hasLineEnd(text []byte) bool {
	return bytes.IndexByte(text, '\n') >= 0 || bytes.IndexByte(text, '\r') >= 0
}
