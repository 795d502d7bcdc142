// These functions write an input, for Generate and for Largest.

package judgetest

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"psgo/internal/programmers"
)

// Lines returns each part on a line, and a list of numbers with spaces between them.
// A [][]int or a []string gives a line for each item. For two numbers on one line, give []int{n, m}.
func Lines(parts ...any) string {
	var text strings.Builder
	for _, part := range parts {
		value := reflect.ValueOf(part)
		if !hasLineForEachItem(value) {
			text.WriteString(line(value))
			continue
		}
		for i := range value.Len() {
			text.WriteString(line(value.Index(i)))
		}
	}
	return text.String()
}

func hasLineForEachItem(value reflect.Value) bool {
	if !isList(value.Kind()) {
		return false
	}
	item := value.Type().Elem().Kind()
	return item == reflect.String || isList(item)
}

func isList(kind reflect.Kind) bool { return kind == reflect.Slice || kind == reflect.Array }

// line ends in one newline, also if value is a text that has one already.
func line(value reflect.Value) string { return strings.TrimSuffix(words(value), "\n") + "\n" }

func words(value reflect.Value) string {
	switch {
	case value.Kind() == reflect.Interface:
		return words(value.Elem())
	case value.Kind() == reflect.Slice && value.Type().Elem().Kind() == reflect.Uint8: // a row of a grid
		return string(value.Bytes())
	case isList(value.Kind()):
		items := make([]string, value.Len())
		for i := range items {
			items[i] = words(value.Index(i))
		}
		return strings.Join(items, " ")
	case value.CanFloat(): // no judge writes 1e+06
		return strconv.FormatFloat(value.Float(), 'f', -1, value.Type().Bits())
	case value.CanInt() || value.CanUint() || value.Kind() == reflect.String:
		return fmt.Sprint(value)
	}
	panic(fmt.Sprintf("judgetest.Lines cannot write a %v, want numbers, strings or lists of them", value.Kind()))
}

// Args returns a Programmers function's arguments as its page writes them, such as 3, ["a", "b"].
// They may be int, int64, float64, bool, string, and slices of them. A nil slice is [].
func Args(values ...any) string {
	text, err := programmers.Format(values)
	if err != nil {
		panic("judgetest.Args: " + err.Error())
	}
	return text
}
