package fastio

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// Int reads any integer that fits in 64 bits.
func (r *Reader) Int() int { return r.IntIn("value", math.MinInt64, math.MaxInt64) }

// Ints reads n integers.
func (r *Reader) Ints(n int) []int {
	if n < 0 {
		r.Reject("count", "0 or more")
	}
	room := n
	if room > 1<<20 { // a wrong n should run out of input, not out of memory
		room = 1 << 20
	}
	values := make([]int, 0, room)
	for len(values) < n {
		values = append(values, r.Int())
	}
	return values
}

// IntIn reads an integer in lo..hi. The name is for the error message.
func (r *Reader) IntIn(name string, lo, hi int) int {
	// The usual case is one separator and up to 18 digits, all in the buffer.
	// Sign and length are as good as random, so they come from arithmetic: a
	// mispredicted branch would cost more than the whole number.
	if r.pos >= 15 && r.pos+21 <= len(r.buf) {
		b := r.buf[r.pos-15 : r.pos+21 : r.pos+21] // the separator is b[15], the number starts at b[16]
		minus := int((uint32(b[16]^'-') - 1) >> 31)
		firstEnd := bits.TrailingZeros64(notDigits(load(b[16:])) &^ 0xff) // 64 if the number goes on
		n := (firstEnd + bits.TrailingZeros64(notDigits(load(b[24:])))&-(firstEnd>>6)) >> 3
		// The 16 bytes that end with the number, less all that is not its digits.
		v := eightDigits(load(b[n:])&load(digitMask[n-minus:]))*1e8 + eightDigits(load(b[n+8:])&load(digitMask[n-minus+8:]))
		for ; b[16+n]-'0' < 10 && n-minus < 18; n++ {
			v = v*10 + int(b[16+n]-'0')
		}
		v, before, after := (v^-minus)+minus, b[15], b[16+n]
		if (before == ' ' || before == '\n') && b[16+minus]-'0' < 10 && (after == ' ' || after == '\n' || after == '\r') && lo <= v && v <= hi {
			if r.start, r.pos = r.pos+1, r.pos+1+n; before == '\n' {
				r.line, r.margin = r.line+1, r.start
			}
			return v
		}
	}
	r.skipSpace()
	return r.parseInt(r.token(maxShort, isSpace), name, lo, hi)
}

func load(b []byte) uint64 { return binary.LittleEndian.Uint64(b[:8]) }

// digitMask[n:] keeps the values of the last n of 16 digits.
var digitMask = [32]byte{16: 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15}

// notDigits sets the top bit of the first of eight bytes that is not a digit,
// and of none before it. A minus sign spoils nothing after it.
func notDigits(w uint64) uint64 {
	return ((w ^ 0x3030303030303030) + 0x7676767676767676 | w) & 0x8080808080808080
}

// eightDigits joins eight digits, one a byte, into pairs, then fours, then one number.
func eightDigits(w uint64) int {
	return int(w * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff * (10000<<32 + 1) >> 32)
}

func (r *Reader) parseInt(token []byte, name string, lo, hi int) int {
	v, err := strconv.Atoi(string(token))
	if err != nil || len(token) > maxShort {
		r.Reject(name, fmt.Sprintf("%d..%d as a plain integer", lo, hi))
	} else if v < lo || v > hi {
		r.Reject(name, fmt.Sprintf("%d..%d", lo, hi))
	}
	return v
}

// Float reads a finite decimal number, such as 3, -0.5 or 1e-9.
func (r *Reader) Float() float64 {
	r.skipSpace()
	return r.parseFloat(r.token(maxShort, isSpace), "value")
}

func (r *Reader) parseFloat(token []byte, name string) float64 {
	text := string(token)
	v, err := strconv.ParseFloat(text, 64)
	if err != nil || len(text) > maxShort || strings.Trim(text, "+-.0123456789eE") != "" {
		r.Reject(name, fmt.Sprintf("a decimal number of at most %d characters", maxShort))
	}
	return v
}
