package programmers

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// Rewrite returns the arguments in an input in one form: JSON values in the
// order of the parameters, on one line, separated by commas.
func (s Signature) Rewrite(input string) (string, error) {
	if err := s.Validate(); err != nil {
		return "", err
	}
	values, err := s.arguments(input)
	return formatValues(values), err
}

// RewriteRow is Rewrite for a row's cells. The header may be nil.
func (s Signature) RewriteRow(header, cells []string) (string, error) {
	if err := s.Validate(); err != nil {
		return "", err
	}
	values, err := s.row(header, cells)
	return formatValues(values), err
}

// RewriteResult returns an answer from a page as Main would print it.
func (s Signature) RewriteResult(answer string) (string, error) {
	if err := s.Validate(); err != nil {
		return "", err
	}
	value, err := s.Result.readCell(trim(answer))
	if err != nil {
		return "", err
	}
	return formatValues([]reflect.Value{value}), nil
}

// arguments reads an input. That is a table's row, with or without its header
// above it, or else JSON values separated by commas or white space.
func (s Signature) arguments(input string) ([]reflect.Value, error) {
	header, cells := asRow(input)
	if header != nil || len(cells) > 1 || len(cells) == 1 && len(s.Parameters) == 1 {
		return s.row(header, cells)
	}
	var values []reflect.Value
	rest := trim(input)
	for _, p := range s.Parameters {
		value, after, err := p.readJSON(rest)
		if err != nil {
			return nil, err
		}
		rest = trim(strings.TrimPrefix(trim(after), ","))
		values = append(values, value)
	}
	if rest != "" {
		return nil, fmt.Errorf("leftover input is %s, want nothing after %s", excerpt(rest), s.List())
	}
	return values, nil
}

// asRow returns the cells of an input that is one line, or a header and one line.
func asRow(input string) (header, cells []string) {
	var rows [][]string
	for _, line := range strings.Split(input, "\n") {
		if len(rows) <= 2 && trim(line) != "" {
			rows = append(rows, Cells(line))
		}
	}
	if len(rows) == 1 {
		return nil, rows[0]
	}
	if len(rows) == 2 && !HasValue(rows[0]) {
		return rows[0], rows[1]
	}
	return nil, nil
}

// WithoutHeader returns an input's values separated by commas, for a function
// whose signature is not known.
func WithoutHeader(input string) string {
	_, cells := asRow(input)
	if len(cells) == 0 {
		return input
	}
	for i, cell := range cells {
		cells[i] = WithoutSeparators(cell)
	}
	return strings.Join(cells, ", ") + "\n"
}

func (s Signature) row(header, cells []string) ([]reflect.Value, error) {
	count := len(s.Parameters)
	if header != nil && len(header) != len(cells) {
		return nil, fmt.Errorf("the header has %d cells, and the row has %d", len(header), len(cells))
	}
	if len(header) == count+1 && IsResultHeader(header[count]) {
		header = header[:count]
		cells = cells[:count]
	}
	if len(cells) < count && header == nil {
		return nil, s.Parameters[len(cells)].refuse("")
	}
	namesAll := header != nil && s.Columns(header) != nil // then other columns can be left out
	if len(cells) != count && !namesAll {
		return nil, fmt.Errorf("the arguments take %d cells, want %d for solution%s", len(cells), count, s.List())
	}
	if len(header) > 0 && s.Parameters[0].Name == "" {
		return nil, errors.New("a header needs the source of solution, which is not here")
	}
	columns := s.order(header)
	values := make([]reflect.Value, count)
	for i, p := range s.Parameters {
		cell := cells[i]
		if columns != nil {
			cell = cells[columns[i]]
		}
		var err error
		values[i], err = p.readCell(cell)
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}
