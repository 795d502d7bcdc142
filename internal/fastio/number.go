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

// safeDigits is how many digits always fit in 64 bits.
const safeDigits = 18

// IntIn reads an integer in lo..hi. The name is for the error message.
func (r *Reader) IntIn(name string, lo, hi int) int {
	buf := r.buf[:cap(r.buf)] // the padding ends each loop, so none checks for the buffer's end
	if !isSpace[buf[r.pos]] {
		return r.slowInt(name, lo, hi)
	}
	start := r.pos + 1
	for isSpace[buf[start]] {
		start++
	}

	// A shortcut for single digits, because grids are full of them.
	value := int(buf[start] - '0')
	if buf[start+1] == ' ' && value <= 9 && lo <= value && value <= hi {
		r.start = start
		r.pos = start + 1
		return value
	}

	signLength := 0
	if buf[start] == '-' {
		signLength = 1
	}
	first := start + signLength
	end := first
	value = 0
	// A shortcut for the first three digits, because most numbers have that many.
	a, b, c := digit(buf[end]), digit(buf[end+1]), digit(buf[end+2])
	if a <= 9 && b <= 9 && c <= 9 {
		value = int(a*100 + b*10 + c)
		end += 3
	}
	for digit(buf[end]) <= 9 {
		value = value*10 + int(digit(buf[end]))
		end++
	}
	if signLength == 1 {
		value = -value
	}

	// The slow path takes all else: a number at the buffer's end, a very long one, an error.
	if end == first || end-first > safeDigits || !isSpace[buf[end]] || value < lo || value > hi {
		return r.slowInt(name, lo, hi)
	}
	r.start = start
	r.pos = end
	return value
}

// digit returns the value of a digit, and more than 9 for any other byte.
func digit(c byte) uint { return uint(c) - '0' }

// slowInt is IntIn for any input.
func (r *Reader) slowInt(name string, lo, hi int) int {
	token := r.token(maxNumber)
	value, err := strconv.Atoi(string(token))
	if err != nil || len(token) > maxNumber || value < lo || value > hi {
		r.rejectInt(name, lo, hi)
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
