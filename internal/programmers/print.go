package programmers

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"psgo/internal/fastio"
)

// writeValue writes a value as the pages do. A nil slice is [].
func writeValue(out *fastio.Writer, value reflect.Value) {
	switch value.Kind() {
	case reflect.Slice:
		out.List(value.Len(), func(i int) { writeValue(out, value.Index(i)) })
	case reflect.String:
		var quoted strings.Builder
		encoder := json.NewEncoder(&quoted)
		encoder.SetEscapeHTML(false)
		encoder.Encode(value.String())
		out.String(strings.TrimSuffix(quoted.String(), "\n"))
	case reflect.Float64:
		out.Float(value.Float(), -1)
	case reflect.Bool:
		out.Bool(value.Bool())
	default:
		out.Int(int(value.Int()))
	}
}

// formatValues returns values as one line, separated by commas.
func formatValues(values []reflect.Value) string {
	var line strings.Builder
	out := fastio.NewWriter(&line)
	for i, value := range values {
		if i > 0 {
			out.String(", ")
		}
		writeValue(out, value)
	}
	out.Byte('\n')
	out.Flush()
	return line.String()
}

// Format returns arguments as one line that Main can read.
func Format(arguments []interface{}) (string, error) {
	var values []reflect.Value
	for i, argument := range arguments {
		if goType(fmt.Sprintf("%T", argument)) == nil {
			return "", fmt.Errorf("argument %d has the type %T, want %s", i+1, argument, knownTypes)
		}
		values = append(values, reflect.ValueOf(argument))
	}
	return formatValues(values), nil
}
