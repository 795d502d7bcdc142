package programmers

import (
	"fmt"
	"sort"
	"strings"
)

// Columns returns where each parameter stands in header, or nil if one is not named there.
func (s Signature) Columns(header []string) []int { return s.bind(header, isSame, strings.EqualFold) }

// ColumnNote says what an input's header has decided: which columns are left out, and
// which go to which parameter if their order is not the same. Usually it is empty.
func (s Signature) ColumnNote(input string) string {
	header, _ := asRow(input)
	return strings.TrimSpace(s.leftOutNote(header) + s.orderNote(header))
}

func (s Signature) leftOutNote(header []string) (note string) {
	columns := s.Columns(header)
	isUsed := map[int]bool{}
	for _, column := range columns {
		isUsed[column] = true
	}
	for column, name := range header {
		if columns != nil && !isUsed[column] && !IsResultHeader(name) {
			note += fmt.Sprintf("The column %q was left out, because it names no parameter. ", name)
		}
	}
	return note
}

func (s Signature) orderNote(header []string) string {
	columns := s.order(header)
	if sort.IntsAreSorted(columns) {
		return ""
	}
	var pairs []string
	for i, column := range columns {
		pairs = append(pairs, fmt.Sprintf("%s gets column %d (%s)", s.Parameters[i].Name, column+1, header[column]))
	}
	return "The columns were matched by name: " + strings.Join(pairs, ", ") +
		". The judge calls by position, so keep the parameters in the order of its func solution."
}

// order is Columns, but the parameters that header does not name get the other columns in turn.
func (s Signature) order(header []string) []int {
	return s.bind(header, isSame, strings.EqualFold, isAny)
}

// bind gives each parameter a column, or returns nil. It tries the ways to match
// a name in turn, each on the parameters and columns that are left.
func (s Signature) bind(header []string, ways ...func(column, parameter string) bool) []int {
	columns := make([]int, len(s.Parameters))
	bound, taken := map[int]bool{}, map[int]bool{}
	for _, matches := range ways {
		for i, p := range s.Parameters {
			for column, name := range header {
				if !bound[i] && !taken[column] && matches(name, p.Name) {
					columns[i] = column
					bound[i] = true
					taken[column] = true
				}
			}
		}
	}
	if len(bound) < len(columns) {
		return nil
	}
	return columns
}

func isSame(column, parameter string) bool { return column == parameter }

func isAny(_, _ string) bool { return true }
