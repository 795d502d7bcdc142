package fastio

import (
	"math"
	"strconv"
)

// Args reads a function's arguments as Programmers' pages print them, apart by
// commas or white space:
//
//	3, "abc", [1, 2], [["a", "b"], ["c"]]
//
// Each method takes the value's name, for the error message.
type Args struct {
	r          *Reader
	afterValue bool // one comma may come next
}

// Args returns a reader of the arguments that come next in r.
func (r *Reader) Args() *Args { return &Args{r: r} }

// Int reads any integer that fits in 64 bits.
func (a *Args) Int(name string) int { return a.IntIn(name, math.MinInt64, math.MaxInt64) }

// IntIn reads an integer in lo..hi.
func (a *Args) IntIn(name string, lo, hi int) int {
	// The usual case is a few digits, in the buffer, and then a plain end.
	a.next()
	b, v, n := a.r.buf[a.r.pos:], 0, 0
	for ; n < len(b) && n < 18 && b[n]-'0' < 10; n++ {
		v = v*10 + int(b[n]-'0')
	}
	if n > 0 && n+1 < len(b) && (b[n] == ']' || b[n] == ',' && b[n+1] != '0' || b[n] == ' ' || b[n] == '\n') && lo <= v && v <= hi {
		a.r.pos, a.afterValue = a.r.pos+n, true
		return v
	}
	return a.r.parseInt(a.bare(), name, lo, hi)
}

// Float reads a finite decimal number.
func (a *Args) Float(name string) float64 { return a.r.parseFloat(a.bare(), name) }

// Bool reads true or false.
func (a *Args) Bool(name string) bool {
	word := string(a.bare())
	if word != "true" && word != "false" {
		a.r.Reject(name, "true or false")
	}
	return word == "true"
}

// String reads a string in double quotes, with Go's backslash escapes.
func (a *Args) String(name string) string {
	const want = "a string in double quotes"
	a.expect('"', name, want)
	escaped := false
	a.r.token(MaxText, func(c rune) bool {
		ends := c == '"' && !escaped || isLineEnd(c)
		escaped = c == '\\' && !escaped
		return ends
	})
	if a.at(0) == '"' {
		a.r.pos++
	}
	s, err := strconv.Unquote(a.r.checkText(a.r.buf[a.r.start:a.r.pos], name))
	if err != nil {
		a.r.Reject(name, want)
	}
	a.afterValue = true
	return s
}

// Ints reads a list such as [1, 2].
func (a *Args) Ints(name string) (list []int) {
	a.List(name, func() { list = append(list, a.Int(name)) })
	return list
}

// IntLists reads a list such as [[1, 2], [3]].
func (a *Args) IntLists(name string) (lists [][]int) {
	a.List(name, func() { lists = append(lists, a.Ints(name)) })
	return lists
}

// Strings reads a list such as ["a", "b"].
func (a *Args) Strings(name string) (list []string) {
	a.List(name, func() { list = append(list, a.String(name)) })
	return list
}

// StringLists reads a list such as [["a", "b"], ["c"]].
func (a *Args) StringLists(name string) (lists [][]string) {
	a.List(name, func() { lists = append(lists, a.Strings(name)) })
	return lists
}

// List reads a list of any length. It calls readItem for each item.
func (a *Args) List(name string, readItem func()) {
	a.Tuple(name, func() {
		for c := a.next(); c != ']' && c != endOfInput; c = a.next() {
			readItem()
		}
	})
}

// Tuple reads a list of a fixed length. It calls readItems once for all items.
func (a *Args) Tuple(name string, readItems func()) {
	a.expect('[', name, `"["`)
	a.afterValue = false
	readItems()
	if a.next() != ']' {
		a.bare()
		a.r.Reject("end of "+name, `"]"`)
	}
	a.r.pos++
	a.afterValue = true
}

// AtNumber reports whether a digit comes next.
func (a *Args) AtNumber() bool { return isDigit(a.next()) }

const endOfInput = -1

// next moves to the next value or bracket and returns its first character.
func (a *Args) next() rune {
	r := a.r
	for pos := r.pos; pos < len(r.buf); pos++ { // the usual case: at most ", ", in the buffer
		if c := r.buf[pos]; c > ',' && c <= '~' {
			r.start, r.pos = pos, pos
			return rune(c)
		} else if c == ',' && a.afterValue {
			r.pos, a.afterValue = pos+1, false
		} else if c != ' ' {
			break
		}
	}
	if r.skipSpace(); a.afterValue && a.at(0) == ',' {
		return a.next()
	}
	return a.at(0)
}

// bare reads a value without quotes, or else the punctuation that stands in its place.
func (a *Args) bare() []byte {
	first := a.next()
	a.afterValue = true
	if isPunctuation(first) {
		a.r.pos++
		return a.r.buf[a.r.start:a.r.pos]
	}
	ends := func(c rune) bool { return isPunctuation(c) || isSpace(c) }
	a.r.token(maxShort, ends)
	// No page prints a leading zero, so 1,000 is one bad number, not two good ones.
	if a.at(0) == ',' && a.at(1) == '0' && isDigit(a.at(2)) {
		a.r.pos++
	}
	return a.r.token(maxShort, ends)
}

func (a *Args) expect(c rune, name, want string) {
	if a.next() != c {
		a.bare()
		a.r.Reject(name, want)
	}
	a.r.pos++
}

func (a *Args) at(ahead int) rune {
	if c, size := a.r.peek(ahead); size > 0 {
		return c
	}
	return endOfInput
}

func isPunctuation(c rune) bool { return c == ',' || c == '[' || c == ']' }

func isDigit(c rune) bool { return '0' <= c && c <= '9' }
