// This file makes a sample of one row of a Programmers table.

package samples

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"psgo/internal/programmers"
)

func (t table) parseRow(row []string) (Sample, error) {
	if err := t.checkWidth(row); err != nil {
		return Sample{}, err
	}
	if t.signature == nil {
		return t.sampleAsWritten(row)
	}

	note := ""
	if t.header != nil && len(row) > len(t.header)+1 {
		note += "left out what stands after the answer's column\n"
		row = row[:len(t.header)+1]
	}
	if slices.Contains(row, "") {
		note += "an empty cell was read as the empty string\n"
		row = withEmptyStrings(row)
	}
	sample, err := t.sampleBySignature(row)
	sample.note = note + sample.note
	return sample, err
}

func (t table) checkWidth(row []string) error {
	if t.signature != nil && len(row) != len(t.signature.Parameters)+1 && !t.canLeaveOutColumns() {
		return fmt.Errorf("it has %d cells, want %d: the arguments of solution%s and the answer. "+
			"A table with other columns must be cut by hand",
			len(row), len(t.signature.Parameters)+1, t.signature.List())
	}
	if len(row) != t.width {
		return fmt.Errorf("it has %d cells, and the table has %d columns", len(row), t.width)
	}
	return nil
}

// canLeaveOutColumns reports whether the header names every parameter, with the answer right after them.
func (t table) canLeaveOutColumns() bool {
	return slices.Contains(t.signature.Columns(t.header), len(t.header)-1)
}

// sampleAsWritten takes a row that can be read without the signature.
func (t table) sampleAsWritten(row []string) (Sample, error) {
	for _, cell := range row {
		if !json.Valid([]byte(programmers.WithoutSeparators(cell))) {
			return Sample{}, fmt.Errorf("%.40s is no JSON value. It may be a label, or a string without quotes: %w",
				cmp.Or(cell, "an empty cell"), errSignatureFirst)
		}
	}
	return Sample{Input: t.withHeader(row[:len(row)-1]), Output: programmers.WithoutSeparators(last(row)) + "\n"}, nil
}

func (t table) sampleBySignature(row []string) (Sample, error) {
	arguments := row[:len(row)-1]
	input, err := t.signature.RewriteRow(t.header, arguments)
	if err != nil {
		return Sample{}, err
	}
	output, err := t.signature.RewriteResult(last(row))
	if err != nil {
		return Sample{}, err
	}
	columns := t.signature.ColumnNote(t.withHeader(arguments))
	if columns == "" {
		return Sample{Input: input, Output: output}, nil
	}
	// If the types allow the page's order too, only the header tells the two apart. So it stays.
	if t.readsHeader && t.fitsSignature(row) {
		input = t.withHeader(arguments)
	}
	return Sample{Input: input, Output: output, note: columns + "\n"}, nil
}

// withHeader returns the arguments as they stand on the page.
func (t table) withHeader(arguments []string) string {
	line := strings.Join(arguments, "\t") + "\n"
	if t.header == nil {
		return line
	}
	return strings.Join(t.header, "\t") + "\n" + line
}

func withEmptyStrings(row []string) (cells []string) {
	for _, cell := range row {
		cells = append(cells, cmp.Or(cell, `""`))
	}
	return cells
}
