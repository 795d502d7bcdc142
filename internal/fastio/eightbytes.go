//go:build !submission
// +build !submission

// The functions in this file look at eight bytes at a time. With the library's
// versions, counting would take as long as reading.

package fastio

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

const (
	wordSize = 8
	eachByte = 0x0101010101010101 // times c, it has c in each of its bytes
	topBits  = 0x80 * eachByte
	lowBits  = 0x7f * eachByte
)

// countCRLF returns how often an LF follows a CR.
func countCRLF(text []byte) int {
	count := 0
	i := 0
	for ; i < len(text)-wordSize; i += wordSize {
		nine := text[i : i+wordSize+1]
		notCR := binary.LittleEndian.Uint64(nine) ^ '\r'*eachByte
		notLF := binary.LittleEndian.Uint64(nine[1:]) ^ '\n'*eachByte
		differs := notCR | notLF // a byte is 0 where CRLF begins
		// Adding 0x7f carries into the top bit of each byte that is not 0.
		nonZero := (differs&lowBits + lowBits) | differs
		count += bits.OnesCount64(^nonZero & topBits)
	}
	return count + bytes.Count(text[i:], []byte("\r\n"))
}

// asciiLength returns the length of a start of text that is ASCII, with no byte
// below lowest. It may stop up to seven bytes early at the end of text.
func asciiLength(text []byte, lowest byte) int {
	length := 0
	for ; length <= len(text)-wordSize; length += wordSize {
		word := binary.LittleEndian.Uint64(text[length : length+wordSize])
		// The subtraction sets the top bit of the first byte that is below lowest.
		stops := (word - uint64(lowest)*eachByte | word) & topBits
		if stops != 0 {
			return length + bits.TrailingZeros64(stops)/8
		}
	}
	return length
}
