// BenchmarkCalls holds each call in the README's table against the usual way with bufio.
// For each run, the test binary starts itself again as one of the programs in rivals_test.go.

package fastio_test

import (
	"os"
	"strconv"
	"testing"

	"psgo/internal/bench"
)

var (
	shortWords = shape{name: "short", draw: letters('a', 'z', 1, 12), separators: perLine(10, " ")}
	shortLines = shape{name: "short", draw: letters(' ', '~', 1, 20), separators: eachLine}
	gridRows   = shape{name: "1000", draw: letters('0', '1', 1000, 1000), separators: eachLine}
	megabytes  = shape{name: "1MB", draw: letters('a', 'z', 1e6, 1e6), separators: eachLine}
	unevenText = shape{name: "uneven", draw: either(50, letters('a', 'z', 100, 9000), shortWords.draw), separators: eachLine}
	small      = shape{name: "small", draw: between(0, 99), separators: perLine(100, " ")}
	prices     = shape{name: "2-decimals", draw: decimals("%.2f", 1000), separators: perLine(2, " ")}
	fullFloats = shape{name: "17-digits", draw: decimals("%.17g", 1000), separators: perLine(2, " ")}
)

var shapesOfCalls = []struct {
	call   string
	shapes []shape
}{
	{"Int", append(integerShapes, oneLine)},
	{"IntIn", []shape{small, signed}},
	{"Ints", []shape{small, oneLine}},
	{"More+Int", []shape{crlfPairs, mixed}},
	{"Float", []shape{
		prices,
		{name: "6-decimals", draw: decimals("%.6f", 1e6), separators: eachCRLF},
		{name: "whole", draw: between(0, 10_000), separators: perLine(3, " ")},
		fullFloats,
		{name: "exponent", draw: decimals("%e", 1e-9), separators: eachLine},
	}},
	{"Word", []shape{
		{name: "letter", draw: letters('A', 'Z', 1, 1), separators: perLine(1000, " ")},
		shortWords,
		{name: "korean", draw: letters('가', '힣', 2, 5), separators: perLine(10, " ")},
		{name: "50-crlf", draw: letters('a', 'z', 30, 70), separators: eachCRLF},
		gridRows, unevenText, megabytes,
	}},
	{"Word+Int", []shape{{name: "commands", draw: command, separators: eachLine}}},
	{"Line", []shape{
		shortLines,
		{name: "crlf", draw: shortLines.draw, separators: eachCRLF},
		{name: "korean", draw: letters('가', '힣', 5, 30), separators: eachLine},
		{name: "100", draw: letters(' ', '~', 100, 100), separators: eachLine},
		{name: "100-crlf", draw: letters(' ', '~', 80, 120), separators: eachCRLF},
		gridRows, unevenText, megabytes,
	}},
	{"Fscan", []shape{small, signed}},
	{"FscanString", []shape{shortWords, gridRows}},

	{"out.Int", []shape{small, signed, mixed}},
	{"out.Ints", []shape{small, signed}},
	{"out.Float", []shape{prices, {name: "large", draw: decimals("%f", 1e12), separators: eachLine}}},
	{"out.String", []shape{shortWords, gridRows}},
	{"out.Byte", []shape{gridRows}},
	{"Fprintln", []shape{small, signed}},
}

// countFor returns how many values make about so many bytes.
func (s shape) countFor(size int) int {
	sampled := 1
	for len(s.text(sampled)) < size/100 {
		sampled *= 2
	}
	return max(1, sampled*size/len(s.text(sampled)))
}

func BenchmarkCalls(b *testing.B) {
	const size = 20_000_000
	for _, c := range shapesOfCalls {
		for _, s := range c.shapes {
			b.Run(c.call+"/"+s.name, func(b *testing.B) {
				count := s.countFor(size)
				given := count
				if rivals[c.call].writes {
					given = repeated
				}
				side := func(name string) []string { return []string{os.Args[0], name, c.call, strconv.Itoa(count)} }
				bench.Processes(b, s.text(given), side(ourSide), side(usualSide))
			})
		}
	}
}
