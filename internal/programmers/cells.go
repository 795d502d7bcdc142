package programmers

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strings"
)

var (
	withSeparators = regexp.MustCompile(`^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	startsAsValue  = regexp.MustCompile(`^(-?\d|["\[]|(true|false)\b)`)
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
	value, rest, err := p.readJSON(WithoutSeparators(strings.TrimSuffix(cell, ",")))
	if rest != "" {
		return value, p.refuse(cell)
	}
	return value, err
}

func isUnquoted(cell string) bool {
	if cell == "" || strings.IndexAny(cell, `"'“‘`) == 0 {
		return false
	}
	return cell[0] != '[' || !json.Valid([]byte(cell))
}

// readJSON reads the first value in text, and returns the text after it.
func (p Parameter) readJSON(text string) (value reflect.Value, rest string, err error) {
	plain, rest := cutValue(text)
	text = strings.TrimSuffix(text, rest)
	value = reflect.New(goType(p.Type)).Elem()
	err = json.Unmarshal(plain, value.Addr().Interface())
	mismatch, isMismatch := err.(*json.UnmarshalTypeError)
	switch {
	case err == nil:
		return value, rest, nil
	case isMismatch && mismatch.Type != value.Type():
		err = fmt.Errorf("%w (it has a JSON %s in place of %v)", p.refuse(text), mismatch.Value, mismatch.Type)
	case lacksCommas(text):
		err = fmt.Errorf("%w (the items of a list need commas between them, and fmt.Sprint leaves them out)",
			p.refuse(text))
	default:
		err = p.refuse(text)
	}
	return value, rest, err
}

// lacksCommas reports whether a list has two items with only white space between them.
func lacksCommas(list string) bool {
	previous, rest := cutToken(list, isSpace)
	isList := previous == "[" && strings.ContainsAny(list, " \n")
	for isList && rest != "" {
		var token string
		token, rest = cutToken(rest, isSpace)
		endsItem := previous != "[" && previous != ","
		beginsItem := token != "]" && token != "," && token != ""
		if endsItem && beginsItem {
			return true
		}
		previous = token
	}
	return false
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
