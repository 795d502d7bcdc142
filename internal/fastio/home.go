//go:build !submission
// +build !submission

// This file is the Reader's core for files that people save and paste: it knows
// Unicode, and keeps the place of each token for the error message.

package fastio

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"unicode"
	"unicode/utf8"
)

// RunStdio calls run on standard input and output. A failed write, or a failed
// read that run does not recover from, ends the process with one line on standard
// error and status 1. Input left over is ignored, because a judge's files may have some.
func RunStdio(run func(*Reader, *Writer)) {
	in := NewReader(os.Stdin)
	out := NewWriter(os.Stdout)
	defer func() { // this runs after a panic too
		if in.err != nil { // if no read has failed, a panic keeps its stack trace
			if cause := recover(); cause != nil {
				out.err = fmt.Errorf("%v", cause) // Flush then writes nothing, and returns this
			}
		}
		if err := out.Flush(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}()
	run(in, out)
}

// A Reader reads values that are separated by white space. It waits for
// nothing past the character that ends a value.
type Reader struct {
	src *bufio.Scanner
	err error // why a read failed

	buf     []byte   // zeros follow its end
	start   int      // buf[start:pos] is the latest token
	pos     int      // buf[pos:] is not read yet
	textAt  int      // where in buf More has last seen text
	dropped position // that of buf[0]

	// These are about what has arrived, so they hold only until the next extend.
	block     string // a copy of a part of buf, or empty
	blockAt   int    // where that part begins
	nextCR    int    // where Line has last found a CR or buf's end, or 0
	isChecked bool   // isAllText has been set
	isAllText bool   // checkText need not check each token

	lastRune     rune // what UnreadRune may give back
	runeEnd      int  // where that ends, or 0
	mayOweLF     bool // a CR that has been read was a line end
	hasBegun     bool // more than a byte order mark has arrived
	hasArguments bool
}

// zerosAfter is how many zeros follow buf's end, to stop the loops in IntIn.
const zerosAfter = 3

// NewReader returns a Reader of src.
func NewReader(src io.Reader) *Reader {
	pieces := bufio.NewScanner(src)
	pieces.Buffer(make([]byte, bufferSize), bufferSize)
	pieces.Split(wholeCharacters)
	return &Reader{src: pieces, buf: make([]byte, 0, zerosAfter)}
}

// wholeCharacters hands over all that has arrived, but no part of a character.
func wholeCharacters(data []byte, atEOF bool) (int, []byte, error) {
	end := len(data)
	for last := end - 1; last >= 0 && last > len(data)-utf8.UTFMax && !atEOF; last-- {
		if !utf8.FullRune(data[last:]) {
			end = last
		}
	}
	if end == 0 {
		return 0, nil, nil // this asks for more
	}
	return end, data[:end], nil
}

// extend drops what stands before the latest token, and waits for more input. It
// reports whether more has come.
func (r *Reader) extend() bool {
	var piece []byte
	for len(piece) == 0 && r.src.Scan() {
		piece = r.src.Bytes()
		if !r.hasBegun {
			piece = bytes.TrimLeft(piece, byteOrderMark)
		}
	}
	if len(piece) == 0 && r.src.Err() != nil {
		r.failAt(len(r.buf), r.src.Err())
	}
	r.hasBegun = true
	if r.start > 0 {
		r.drop(characterStart(r.buf, r.start-1)) // the token may be empty, and lastByte needs a byte
	}
	length := len(r.buf) + len(piece)
	if cap(r.buf) < length+zerosAfter { // append would grow it in many small steps
		r.buf = append(make([]byte, 0, 3*length), r.buf...)
	}
	r.buf = append(r.buf, piece...)
	r.buf = append(r.buf, make([]byte, zerosAfter)...)
	r.buf = r.buf[:length]
	r.block = ""
	r.nextCR = 0
	r.isChecked = false
	return len(piece) > 0
}

// drop forgets the first bytes of buf, but not how many lines they have.
func (r *Reader) drop(count int) {
	if count == 0 { // the rest may be long, and need not move
		return
	}
	r.dropped.advance(r.buf[:count])
	r.buf = append(r.buf[:0], r.buf[count:]...)
	r.pos -= count
	r.start -= count
}

// isSpaceAt reports whether the byte at pos+ahead, which has arrived, is part of white space.
func (r *Reader) isSpaceAt(ahead int) bool {
	c := r.buf[r.pos+ahead]
	return isSpace[c] || c >= utf8.RuneSelf && isInWideSpace(r.buf, r.pos+ahead)
}

func isInWideSpace(text []byte, index int) bool {
	first := characterStart(text, index)
	c, size := utf8.DecodeRune(text[first:])
	return first+size > index && IsSpace(c)
}

// characterStart returns where the character begins that the byte at index is part of.
func characterStart(text []byte, index int) int {
	for first := index; first >= 0 && first > index-utf8.UTFMax; first-- {
		if first == len(text) || utf8.RuneStart(text[first]) {
			return first
		}
	}
	return index
}

// token skips white space and reads up to the next white space. It stops early
// when it has more than maxNumber bytes. The result is good until the next read.
func (r *Reader) token() []byte {
	for r.has(0) && r.isSpaceAt(0) {
		r.take(1)
	}
	length := 0
	for length <= maxNumber && r.has(length) && !r.isSpaceAt(length) {
		_, size := utf8.DecodeRune(r.buf[r.pos+length:])
		length += size
	}
	return r.take(length)
}

// wordLength returns how many bytes text has before its first white space.
func wordLength(text []byte) int {
	for length := asciiLength(text, '!'); length < len(text); length++ {
		c := text[length]
		if mayBeginSpace[c] && (isSpace[c] || isInWideSpace(text, length)) {
			return length
		}
	}
	return len(text)
}

// mayBeginSpace has the first bytes of all white space. No Korean syllable begins with one.
var mayBeginSpace = [256]bool{
	' ': true, '\n': true, '\r': true, '\t': true, '\v': true, '\f': true,
	0xc2: true, 0xe1: true, 0xe2: true, 0xe3: true, 0xef: true,
}

// plainRune returns c, but LF for CR, and a space for the white space that fmt does not know.
func plainRune(c rune) rune {
	if c == '\r' {
		return '\n'
	}
	if IsSpace(c) && !unicode.IsSpace(c) {
		return ' '
	}
	return c
}

// take reads the next bytes, which have arrived, as a token.
func (r *Reader) take(length int) []byte {
	r.start = r.pos
	r.pos += length
	return r.buf[r.start:r.pos]
}

func (r *Reader) failAt(index int, err error) {
	at := r.dropped
	at.advance(r.buf[:index])
	r.err = fmt.Errorf("line %d, column %d: %w", at.lines+1, at.columns+1, err)
	panic(r.err)
}
