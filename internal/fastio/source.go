//go:build !submission
// +build !submission

package fastio

import (
	"bytes"
	"io"
	"unicode/utf8"
)

// A source is where the input comes from, and what error messages need to know of it.
type source struct {
	io.Reader
	dropped      int // how many bytes have left the buffer
	bufferStart  position
	hasArguments bool
}

// Read gives up on a source that brings nothing again and again, as bufio does.
func (s *source) Read(p []byte) (int, error) {
	const maxEmptyReads = 100
	for tries := 0; tries < maxEmptyReads; tries++ {
		n, err := s.Reader.Read(p)
		if n > 0 || err != nil {
			return n, err
		}
	}
	return 0, io.ErrNoProgress
}

// drop takes note of text that leaves the buffer.
func (s *source) drop(text []byte) {
	s.dropped += len(text)
	s.bufferStart.advance(text)
}

func (s *source) sawArguments() { s.hasArguments = true }

func (s *source) leftoverHint() string {
	if s.hasArguments { // their lists have brackets, not counts
		return ""
	}
	return " (is a count too small?)"
}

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
		text = text[bytes.LastIndexAny(text, "\r\n")+1:]
	}
	p.columns += countColumns(text)
}

// countColumns returns the number of characters. A byte order mark takes no column.
func countColumns(text []byte) int {
	ascii := asciiLength(text, 0)
	rest := text[ascii:]
	return ascii + utf8.RuneCount(rest) - bytes.Count(rest, []byte(string(byteOrderMark)))
}
