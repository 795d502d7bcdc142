package fastio_test

import (
	"fmt"
	"math"
	"math/rand"
	"strconv"
	"strings"
)

// A shape is a kind of input: how to draw a value, and what follows the values in turn.
type shape struct {
	name       string
	draw       func(*rand.Rand) string
	separators []string
}

// text returns count seeded values in this shape.
func (s shape) text(count int) []byte {
	random := rand.New(rand.NewSource(1))
	var text []byte
	for i := range count {
		text = append(text, s.draw(random)...)
		text = append(text, s.separators[i%len(s.separators)]...)
	}
	return text
}

// perLine returns the separators for count values on a line.
func perLine(count int, separator string) []string {
	return strings.Split(strings.Repeat(separator+"|", count-1)+"\n", "|")
}

func between(lo, hi int) func(*rand.Rand) string {
	return func(r *rand.Rand) string { return strconv.Itoa(lo + r.Intn(hi-lo+1)) }
}

func anyLength(r *rand.Rand) string {
	least := int(math.Pow10(r.Intn(18)))
	return strconv.Itoa(least + r.Intn(9*least))
}

func letters(first, last rune, shortest, longest int) func(*rand.Rand) string {
	return func(r *rand.Rand) string {
		word := make([]rune, shortest+r.Intn(longest-shortest+1))
		for i := range word {
			word[i] = first + r.Int31n(last-first+1)
		}
		return string(word)
	}
}

// either draws from the first one time in n, and else from the second.
func either(n int, first, second func(*rand.Rand) string) func(*rand.Rand) string {
	return func(r *rand.Rand) string {
		if r.Intn(n) == 0 {
			return first(r)
		}
		return second(r)
	}
}

// command draws a line such as "push 5".
func command(r *rand.Rand) string { return letters('a', 'z', 3, 5)(r) + " " + between(1, 100_000)(r) }

func decimals(format string, largest float64) func(*rand.Rand) string {
	return func(r *rand.Rand) string { return fmt.Sprintf(format, largest*(2*r.Float64()-1)) }
}

var (
	eachLine = []string{"\n"}
	eachCRLF = []string{"\r\n"}

	signed    = shape{name: "signed", draw: between(-1e9, 1e9), separators: perLine(10, " ")}
	mixed     = shape{name: "mixed", draw: anyLength, separators: perLine(10, " ")}
	crlfPairs = shape{name: "crlf", draw: between(1, 100_000), separators: []string{" ", "\r\n"}}
	oneLine   = shape{name: "one-line", draw: between(1, 1e9), separators: []string{" "}}

	integerShapes = []shape{
		signed,
		mixed,
		{name: "small", draw: between(1, 10_000), separators: eachLine},
		{name: "grid", draw: between(0, 1), separators: perLine(1000, " ")},
		crlfPairs,
		{name: "trailing-space", draw: between(1, 100_000), separators: []string{" ", " \n"}},
		{name: "tabs", draw: between(1, 100_000), separators: perLine(10, "\t")},
	}
)
