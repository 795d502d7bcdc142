//go:build !submission
// +build !submission

// This file checks values outside a submission, and says exactly what is wrong.

package fastio

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"
)

// Int reads any integer that fits in 64 bits.
func (r *Reader) Int() int { return r.IntIn("value", math.MinInt64, math.MaxInt64) }

// IntIn reads an integer in lo..hi. The name is for the error message.
func (r *Reader) IntIn(name string, lo, hi int) int {
	text := r.buf[:cap(r.buf)]
	if !isSpace[text[r.pos]] {
		return r.parseIntIn(r.token(), name, lo, hi)
	}
	start := r.pos + 1
	for isSpace[text[start]] {
		start++
	}
	// A shortcut for single digits, because grids are full of them.
	value := int(text[start] - '0')
	if text[start+1] == ' ' && value <= 9 && lo <= value && value <= hi {
		r.start = start
		r.pos = start + 1
		return value
	}

	minus := 0
	if text[start] == '-' {
		minus = 1
	}
	first := start + minus
	end := first
	value = 0
	// A shortcut for the first three digits, because most numbers have that many.
	a, b, c := digit(text[end]), digit(text[end+1]), digit(text[end+2])
	if a <= 9 && b <= 9 && c <= 9 {
		value = int(a*100 + b*10 + c)
		end += 3
	}
	for ; digit(text[end]) <= 9; end++ {
		value = value*10 + int(digit(text[end]))
	}
	value *= 1 - 2*minus

	// The slow path takes all else: a number at the buffer's end, a very long one, an error.
	if end == first || end-first > safeDigits || !isSpace[text[end]] || value < lo || value > hi {
		return r.parseIntIn(r.token(), name, lo, hi)
	}
	r.start = start
	r.pos = end
	return value
}

// digit returns the value of a digit, and more than 9 for any other byte.
func digit(c byte) uint { return uint(c) - '0' }

func (r *Reader) parseIntIn(token []byte, name string, lo, hi int) int {
	value, err := strconv.Atoi(string(token))
	if err != nil || len(token) > maxNumber {
		r.Reject(name, fmt.Sprintf("%d..%d as a plain integer", lo, hi))
	}
	if value < lo || value > hi {
		r.Reject(name, fmt.Sprintf("%d..%d", lo, hi))
	}
	return value
}

func (r *Reader) parseFloat(token []byte, name string) float64 {
	value, err := strconv.ParseFloat(string(token), 64)
	if err != nil || len(token) > maxNumber || !isDecimal(token) {
		r.Reject(name, fmt.Sprintf("a decimal number of at most %d characters", maxNumber))
	}
	return value
}

// checkText fails if a token is too long or not text.
func (r *Reader) checkText(token []byte, name string) {
	if !r.isChecked { // one check of all that has arrived is faster than one for each token
		r.isAllText = isText(r.buf[r.start:])
		r.isChecked = true
	}
	beginsWell := len(token) == 0 || utf8.RuneStart(token[0]) // Read may stop inside a character
	isGood := (r.isAllText && beginsWell) || isText(token)
	if len(token) > MaxText || !isGood {
		r.Reject(name, fmt.Sprintf("at most %d bytes of text", MaxText))
	}
}

func isText(token []byte) bool { return utf8.Valid(token) && bytes.IndexByte(token, 0) < 0 }

// Reject fails with the message "name is <the value just read>, want <want>".
// It is for the checks that a range cannot express.
func (r *Reader) Reject(name, want string) {
	last := characterStart(r.buf, r.pos)
	if _, size := utf8.DecodeRune(r.buf[last:]); last < r.pos && r.pos < last+size {
		r.pos = last + size // a length limit has cut this character
	}
	token := r.buf[r.start:r.pos]
	r.failAt(r.start, fmt.Errorf("%s is %s, want %s", name, describe(bytes.TrimRight(token, "\r\n")), want))
}

// refuse is Reject: this core remembers the token by itself.
func (r *Reader) refuse(_ []byte, name, want string) { r.Reject(name, want) }

// describe returns a token as an error message shows it.
func describe(token []byte) string {
	const maxShown = 24
	if len(token) == 0 {
		return "missing"
	}
	if _, err := strconv.Atoi(string(token)); err == nil && len(token) <= maxShown {
		return string(token)
	}
	quoted := fmt.Sprintf("%.*q", maxShown, token)
	if !isText(token) {
		return quoted + ", which is not UTF-8 text (UTF-16?)"
	}
	if utf8.RuneCount(token) > maxShown {
		return quoted + "..."
	}
	return quoted
}
