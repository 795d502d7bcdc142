package fastio

import (
	"math"
	"strconv"
)

// Args reads a function's arguments as Programmers' pages print them, separated
// by commas or white space:
//
//	3, "abc", [1, 2], [["a", "b"], ["c"]]
//
// Each method takes the value's name, for the error message.
type Args struct {
	r          *Reader
	afterValue bool // one comma may come next
}

// Args returns a reader of the arguments that come next in r.
func (r *Reader) Args() *Args {
	r.hasArguments = true
	return &Args{r: r}
}

// Int reads any integer that fits in 64 bits.
func (a *Args) Int(name string) int { return a.IntIn(name, math.MinInt64, math.MaxInt64) }

// IntIn reads an integer in lo..hi.
func (a *Args) IntIn(name string, lo, hi int) int {
	// The fast path takes a few digits that lie inside the buffer.
	a.next()
	text := a.r.buf[a.r.pos:]
	value := 0
	end := 0
	for end < len(text) && isDigit(text[end]) {
		value = value*10 + int(text[end]-'0')
		end++
	}
	if 1 <= end && end <= safeDigits && endsNumber(text[end:]) && lo <= value && value <= hi {
		a.r.take(end)
		a.afterValue = true
		return value
	}
	return a.r.parseIntIn(a.bare(), name, lo, hi)
}

// endsNumber reports whether a number is sure to be over where text begins.
func endsNumber(text []byte) bool {
	if len(text) < 2 {
		return false
	}
	return text[0] == ']' || text[0] == ',' && text[1] != '0' || isSpace[text[0]]
}

// Float reads a finite decimal number.
func (a *Args) Float(name string) float64 { return a.r.parseFloat(a.bare(), name) }

// Bool reads true or false.
func (a *Args) Bool(name string) bool {
	token := a.bare()
	word := string(token)
	if word != "true" && word != "false" {
		a.r.refuse(token, name, "true or false")
	}
	return word == "true"
}

// String reads a string in double quotes, with Go's backslash escapes.
func (a *Args) String(name string) string {
	const want = "a string in double quotes"
	a.expect('"', name, want)
	r := a.r
	length := 1
	escaped := false
	for length <= MaxText && r.has(length) && !isLineEnd(r.buf[r.pos+length]) {
		c := r.buf[r.pos+length]
		length++
		if c == '"' && !escaped {
			break
		}
		escaped = c == '\\' && !escaped
	}
	token := r.take(length)
	r.checkText(token, name)
	s, err := strconv.Unquote(string(token))
	if err != nil {
		r.refuse(token, name, want)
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
	a.r.take(1)
	a.afterValue = false
	readItems()
	if a.next() != ']' {
		a.r.refuse(a.bare(), "end of "+name, `"]"`)
	}
	a.r.take(1)
	a.afterValue = true
}

// AtNumber reports whether a digit comes next.
func (a *Args) AtNumber() bool { return isDigit(byte(a.next())) }

// AtWord reports whether the given word comes next, with white space after it.
func (a *Args) AtWord(word string) bool {
	a.next()
	for i := 0; i < len(word); i++ {
		if a.at(i) != int(word[i]) {
			return false
		}
	}
	return a.r.has(len(word)) && a.r.isSpaceAt(len(word))
}

// AtListCell reports whether a list comes next as another cell of a table's
// row: after a tab, on the same line.
func (a *Args) AtListCell() bool {
	r := a.r
	if r.pos > 0 && isLineEnd(r.lastByte()) { // Line has read the end of the row
		return false
	}
	sawTab := r.lastByte() == '\t'
	for r.has(0) && !isLineEnd(r.buf[r.pos]) {
		if !r.isSpaceAt(0) {
			return sawTab && r.buf[r.pos] == '['
		}
		sawTab = sawTab || r.buf[r.pos] == '\t'
		r.take(1)
	}
	return false
}

const endOfInput = -1

// next moves to the next value or bracket and returns its first byte.
func (a *Args) next() int {
	r := a.r
	for r.has(0) {
		c := r.buf[r.pos]
		if c > ',' && c <= '~' { // the usual case
			return int(c)
		}
		if c == ',' && a.afterValue {
			a.afterValue = false
		} else if !r.isSpaceAt(0) {
			return int(c)
		}
		r.take(1)
	}
	return endOfInput
}

// bare reads a value without quotes, or else the punctuation that stands in its place.
func (a *Args) bare() []byte {
	first := a.next()
	a.afterValue = true
	if isPunctuation(first) {
		return a.r.take(1)
	}
	end := a.wordEnd(0)
	// No page prints a leading zero, so 1,000 is one bad number, not two good ones.
	if a.at(end) == ',' && a.at(end+1) == '0' && isDigit(byte(a.at(end+2))) {
		end = a.wordEnd(end + 1)
	}
	return a.r.take(end)
}

// wordEnd looks ahead, from pos+ahead, to the next punctuation or white space.
func (a *Args) wordEnd(ahead int) int {
	for ahead <= maxNumber && a.r.has(ahead) && !isPunctuation(a.at(ahead)) && !a.r.isSpaceAt(ahead) {
		ahead++
	}
	return ahead
}

// expect fails unless the byte c comes next.
func (a *Args) expect(c int, name, want string) {
	if a.next() != c {
		a.r.refuse(a.bare(), name, want)
	}
}

// at returns the byte at pos+ahead, or endOfInput.
func (a *Args) at(ahead int) int {
	if !a.r.has(ahead) {
		return endOfInput
	}
	return int(a.r.buf[a.r.pos+ahead])
}

func isPunctuation(c int) bool { return c == ',' || c == '[' || c == ']' }
