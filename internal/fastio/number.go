package fastio

import (
	"fmt"
	"math"
	"strconv"
)

// Int reads any integer that fits in 64 bits.
func (r *Reader) Int() int { return r.IntIn("value", math.MinInt64, math.MaxInt64) }

// Ints reads n integers.
func (r *Reader) Ints(n int) []int {
	if n < 0 {
		r.Reject("count", "0 or more")
	}
	const maxRoom = 1 << 20 // a wrong n should run out of input, not out of memory
	room := n
	if room > maxRoom {
		room = maxRoom
	}
	values := make([]int, 0, room)
	for len(values) < n {
		values = append(values, r.Int())
	}
	return values
}

const (
	safeDigits = 18 // this many digits always fit in 64 bits
	window     = 32 // more bytes than a sign, those digits and the space after them
)

// IntIn reads an integer in lo..hi. The name is for the error message.
//
// This is the fast path, for a number that lies well inside the buffer. It
// leaves all other input, and every error, to slowInt.
func (r *Reader) IntIn(name string, lo, hi int) int {
	buf := r.buf
	start := uint(r.pos) + 1 // usually one byte of white space comes first
	if start+window > uint(len(buf)) || !isSpace[buf[start-1]] {
		return r.slowInt(name, lo, hi)
	}
	for isSpace[buf[start]] {
		start++
		if start+window > uint(len(buf)) {
			return r.slowInt(name, lo, hi)
		}
	}
	text := buf[start : start+window]

	// Grids are full of single digits.
	first := int(digit(text[0]))
	if text[1] == ' ' && uint(first) <= 9 && lo <= first && first <= hi {
		r.start = int(start)
		r.pos = r.start + 1
		return first
	}

	var signLength uint
	if text[0] == '-' {
		signLength = 1
	}
	end := signLength
	value := 0
	// Most numbers have three digits or more, and one step for those saves a tenth.
	a, b, c := digit(text[end]), digit(text[end+1]), digit(text[end+2])
	if a <= 9 && b <= 9 && c <= 9 {
		value = int(a*100 + b*10 + c)
		end += 3
	}
	for end < window-1 && digit(text[end]) <= 9 {
		value = value*10 + int(digit(text[end]))
		end++
	}
	if signLength == 1 {
		value = -value
	}
	digits := end - signLength
	if digits == 0 || digits > safeDigits || !isSpace[text[end]] || value < lo || value > hi {
		return r.slowInt(name, lo, hi)
	}
	r.start = int(start)
	r.pos = int(start + end)
	return value
}

// digit returns the value of a digit, and more than 9 for any other byte.
func digit(c byte) uint { return uint(c) - '0' }

// slowInt is IntIn for any input.
func (r *Reader) slowInt(name string, lo, hi int) int {
	return r.parseInt(r.token(maxNumber), name, lo, hi)
}

// parseInt returns the value of a token, or fails unless it is in lo..hi.
func (r *Reader) parseInt(token []byte, name string, lo, hi int) int {
	value, err := strconv.Atoi(string(token))
	if err != nil || len(token) > maxNumber {
		r.Reject(name, fmt.Sprintf("%d..%d as a plain integer", lo, hi))
	}
	if value < lo || value > hi {
		r.Reject(name, fmt.Sprintf("%d..%d", lo, hi))
	}
	return value
}

// Float reads a finite decimal number, such as 3, -0.5 or 1e-9.
func (r *Reader) Float() float64 {
	token := r.plainToken()
	if token == nil {
		token = r.token(maxNumber)
	}
	return r.parseFloat(token, "value")
}

// parseFloat returns the value of a token, or fails unless it is a decimal number.
func (r *Reader) parseFloat(token []byte, name string) float64 {
	value, err := strconv.ParseFloat(string(token), 64)
	if err != nil || len(token) > maxNumber || !isDecimal(token) {
		r.Reject(name, fmt.Sprintf("a decimal number of at most %d characters", maxNumber))
	}
	return value
}

// isDecimal rules out what else ParseFloat takes: NaN, Inf, 0x1p4 and 1_000.
func isDecimal(token []byte) bool {
	for _, c := range token {
		if c > '9' && c != 'e' && c != 'E' {
			return false
		}
	}
	return true
}
