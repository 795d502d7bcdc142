package programmers

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"unicode"
)

var (
	withSeparators = regexp.MustCompile(`^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	startsAsValue  = regexp.MustCompile(`^(-?\d|["\[]|(true|false)\b)`)
	// What needs a look before JSON reads a value. Strings match so that they stay as they are.
	stringOrOddity = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\.0\b|\bnull\b|[^\x00-\x7f]`)
)

// Cells splits a line of a table at its tabs. It leaves out empty cells.
func Cells(line string) []string {
	var cells []string
	for _, cell := range strings.Split(line, "\t") {
		if trim(cell) != "" {
			cells = append(cells, trim(cell))
		}
	}
	return cells
}

// HasValue reports whether a cell begins as a JSON value does. A header has no such cell.
func HasValue(cells []string) bool {
	for _, cell := range cells {
		if startsAsValue.MatchString(cell) {
			return true
		}
	}
	return false
}

// IsResultHeader reports whether cell is a usual header of the answer's column.
func IsResultHeader(cell string) bool {
	switch strings.ToLower(cell) {
	case "result", "return", "answer":
		return true
	}
	return false
}

// WithoutSeparators turns 12,000 into 12000, and leaves any other cell as it is.
func WithoutSeparators(cell string) string {
	if withSeparators.MatchString(cell) {
		return strings.ReplaceAll(cell, ",", "")
	}
	return cell
}

// readCell reads a value that has a cell of its own. Such a value may have
// thousands separators, or be a string without quotes.
func (p Parameter) readCell(cell string) (reflect.Value, error) {
	if p.Type == "string" && isUnquoted(cell) {
		return reflect.ValueOf(cell), nil
	}
	return p.readJSON(WithoutSeparators(strings.TrimSuffix(cell, ",")))
}

func isUnquoted(cell string) bool {
	if cell == "" || strings.IndexAny(cell, `"'“‘`) == 0 {
		return false
	}
	return cell[0] != '[' || !json.Valid([]byte(cell))
}

func (p Parameter) readJSON(text string) (reflect.Value, error) {
	plain := text
	// The pattern is slow, and most long inputs are lists of integers.
	if strings.Trim(text, "0123456789-[], \n") != "" {
		plain = stringOrOddity.ReplaceAllStringFunc(text, plainJSON)
	}
	value := reflect.New(goType(p.Type))
	err := json.Unmarshal([]byte(plain), value.Interface())
	if mismatch, ok := err.(*json.UnmarshalTypeError); ok && mismatch.Type != value.Elem().Type() {
		return value, fmt.Errorf("%w (it has a JSON %s in place of %v)", p.refuse(text), mismatch.Value, mismatch.Type)
	}
	if err != nil {
		return value, p.refuse(text)
	}
	return value.Elem(), nil
}

// plainJSON replaces a match of stringOrOddity.
func plainJSON(match string) string {
	switch {
	case match[0] == '.': // 7.0 is 7, but 1.000 may be a thousand
		return ""
	case match == "null": // JSON would silently read it as zero
		return "?"
	case trim(match) == "":
		return " "
	}
	return match
}

// refuse says that text is no value for p.
func (p Parameter) refuse(text string) error {
	want := p.Type
	if strings.HasSuffix(want, "string") {
		want += " in double quotes"
	}
	return fmt.Errorf("%s is %s, want %s", p.label(), excerpt(text), want)
}

func excerpt(text string) string {
	const maxShown = 40
	if text == "" {
		return "missing"
	}
	shown := fmt.Sprintf("%.*s", maxShown, text)
	if shown != text {
		shown += "..."
	}
	return strings.Join(strings.Fields(shown), " ")
}

// cutValue returns the first value in text, and what follows its comma or white space.
func cutValue(text string) (value, rest string) {
	depth := 0
	inString, escaped := false, false
	for i, c := range text {
		switch {
		case inString:
			inString = escaped || c != '"'
			escaped = !escaped && c == '\\'
		case c == '"':
			inString = true
		case c == '[':
			depth++
		case c == ']':
			depth--
		case depth <= 0 && i > 0 && (c == ',' || isSpace(c)):
			return text[:i], trim(strings.TrimPrefix(trim(text[i:]), ","))
		}
	}
	return text, ""
}

func trim(text string) string { return strings.TrimFunc(text, isSpace) }

// isSpace takes the zero-width spaces for white space too.
func isSpace(c rune) bool { return unicode.IsSpace(c) || unicode.Is(unicode.Cf, c) }
