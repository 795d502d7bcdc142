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
	r.src.sawArguments()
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
	for end < len(text) && isDigit(int(text[end])) {
		value = value*10 + int(text[end]-'0')
		end++
	}
	if 1 <= end && end <= safeDigits && endsNumber(text[end:]) && lo <= value && value <= hi {
		a.r.pos += end
		a.afterValue = true
		return value
	}
	token := a.bare()
	value, err := strconv.Atoi(string(token))
	if err != nil || len(token) > maxNumber || value < lo || value > hi {
		a.r.rejectInt(name, lo, hi)
	}
	return value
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
	r := a.r
	escaped := false
	for r.pos-r.start <= MaxText && r.has(0) && !isLineEnd(r.buf[r.pos]) {
		c := r.buf[r.pos]
		r.pos++
		if c == '"' && !escaped {
			break
		}
		escaped = c == '\\' && !escaped
	}
	s, err := strconv.Unquote(r.checkText(r.buf[r.start:r.pos], name))
	if err != nil {
		r.Reject(name, want)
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

// AtWord reports whether the given word comes next, with white space after it.
func (a *Args) AtWord(word string) bool {
	a.next()
	for i := 0; i < len(word); i++ {
		if a.at(i) != int(word[i]) {
			return false
		}
	}
	return a.r.spaceAt(len(word)) > 0
}

// AtListCell reports whether a list comes next as another cell of a table's
// row: after a tab, on the same line.
func (a *Args) AtListCell() bool {
	r := a.r
	sawTab := false
	for r.has(0) && !isLineEnd(r.buf[r.pos]) {
		size := r.spaceAt(0)
		if size == 0 {
			return sawTab && r.buf[r.pos] == '['
		}
		sawTab = sawTab || r.buf[r.pos] == '\t'
		r.pos += size
		r.start = r.pos
	}
	return false
}

const endOfInput = -1

// next moves to the next value or bracket and returns its first byte.
func (a *Args) next() int {
	r := a.r
	// The fast path skips commas and ASCII white space inside the buffer.
	for pos := r.pos; pos < len(r.buf); pos++ {
		c := r.buf[pos]
		if c > ',' && c <= '~' {
			r.start = pos
			r.pos = pos
			return int(c)
		}
		if c == ',' && a.afterValue {
			r.pos = pos + 1
			a.afterValue = false
		} else if !isSpace[c] {
			break
		}
	}
	r.skipSpace()
	if a.afterValue && a.at(0) == ',' {
		return a.next()
	}
	return a.at(0)
}

// bare reads a value without quotes, or else the punctuation that stands in its place.
func (a *Args) bare() []byte {
	r := a.r
	first := a.next()
	a.afterValue = true
	if isPunctuation(first) {
		r.pos++
		return r.buf[r.start:r.pos]
	}
	a.extendToken()
	// No page prints a leading zero, so 1,000 is one bad number, not two good ones.
	if a.at(0) == ',' && a.at(1) == '0' && isDigit(a.at(2)) {
		r.pos++
		a.extendToken()
	}
	return r.buf[r.start:r.pos]
}

// extendToken reads up to the next punctuation or white space.
func (a *Args) extendToken() {
	r := a.r
	for r.pos-r.start <= maxNumber && r.has(0) && !isPunctuation(a.at(0)) && r.spaceAt(0) == 0 {
		r.pos++
	}
}

// expect reads the byte c, or fails.
func (a *Args) expect(c int, name, want string) {
	if a.next() != c {
		a.bare()
		a.r.Reject(name, want)
	}
	a.r.pos++
}

// at returns the byte at pos+ahead, or endOfInput.
func (a *Args) at(ahead int) int {
	if !a.r.has(ahead) {
		return endOfInput
	}
	return int(a.r.buf[a.r.pos+ahead])
}

func isPunctuation(c int) bool { return c == ',' || c == '[' || c == ']' }

func isDigit(c int) bool { return '0' <= c && c <= '9' }
