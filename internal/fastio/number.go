package fastio

import (
	"math"
	"strconv"
)

// Ints reads n integers.
func (r *Reader) Ints(n int) []int {
	if n < 0 {
		r.Reject("count", "0 or more")
	}
	const maxRoom = 1 << 24 // a wrong n should run out of input, not out of memory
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

// Float reads a finite decimal number, such as 3, -0.5 or 1e-9.
func (r *Reader) Float() float64 {
	r.skipSpace()
	text := r.buf[r.pos : len(r.buf)+1] // the 0 after buf stops each loop
	minus := 0
	if text[0] == '-' {
		minus = 1
	}
	whole, end := addDigits(0, text, minus)
	digits, decimals := end-minus, 0
	if point := end; text[point] == '.' {
		whole, end = addDigits(whole, text, point+1)
		decimals = end - point - 1
	}
	length := end + wordLength(r.buf[r.pos+end:])
	if digits == 0 || length > maxNumber || !isSpace[text[length]] { // it may be bad, or cut by buf's end
		return r.parseFloat(r.token(), "value")
	}
	token := r.take(length)
	if length > end { // it has an exponent, or is bad
		return r.parseFloat(token, "value")
	}
	const exactDigits = 15 // both sides of the division are then exact, so it rounds as ParseFloat does
	if digits+decimals > exactDigits {
		value, _ := strconv.ParseFloat(string(token), 64) // plain digits cannot fail
		return value
	}
	sign := float64(1 - 2*minus)
	return sign * float64(whole) / math.Pow10(decimals)
}

// addDigits appends the digits at text[start:] to those of value. It also returns where they end.
func addDigits(value int, text []byte, start int) (sum, end int) {
	for end = start; isDigit(text[end]); end++ {
		value = value*10 + int(text[end]-'0')
	}
	return value, end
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
