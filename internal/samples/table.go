package samples

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"psgo/internal/programmers"
)

var (
	tableHeading = regexp.MustCompile(`^\s*(입출력 ?예[시제]?|예제 ?입출력)\s*$`)
	// Apart from its strings, a row has no words.
	onlyValues = regexp.MustCompile(`^(?:"(?:[^"\\]|\\.)*"?|true|false|[-\d.,\[\]\s])+$`)

	errSignatureFirst = errors.New("paste the page's func solution into the problem first")
)

// parseTable reads the examples of a Programmers page. The signature is nil if
// the user has not pasted it yet.
func parseTable(lines []string, signature *programmers.Signature) ([]Sample, error) {
	if signature != nil {
		if err := signature.Validate(); err != nil {
			return nil, err
		}
	}
	heading := slices.IndexFunc(lines, tableHeading.MatchString)
	rows := findTable(lines[heading+1:], heading >= 0)
	if rows == nil {
		return nil, errors.New("no samples in the text: want the table 입출력 예, with tabs between its cells")
	}
	width := len(rows[0])
	var header []string
	if isHeader(rows, signature, heading >= 0) {
		header = rows[0][:width-1] // only the names of the arguments
		rows = rows[1:]
	}
	if len(rows) == 0 {
		return nil, errors.New("no samples in the text: the table has a header and no rows")
	}

	var found []Sample
	for i, row := range rows {
		sample, err := parseRow(header, row, width, signature)
		if err != nil {
			return nil, fmt.Errorf("row %d does not fit: %w\n%.200s", i+1, err, strings.Join(row, "\t"))
		}
		found = append(found, sample)
	}
	return found, nil
}

// findTable returns the rows of the examples, as cells. A page may have other
// tables too. Below the heading it is the first, and else the first with an answer's header.
func findTable(lines []string, belowHeading bool) [][]string {
	var tables [][][]string
	inTable := false
	for _, line := range lines {
		cells := programmers.Cells(line)
		if len(cells) == 0 {
			continue
		}
		// A row that has lost its tabs stays in its table, to be refused there.
		isRow := len(cells) > 1 || inTable && programmers.HasValue(cells) && onlyValues.MatchString(line)
		if isRow && !inTable {
			tables = append(tables, nil)
		}
		if isRow {
			tables[len(tables)-1] = append(tables[len(tables)-1], cells)
		}
		inTable = isRow
	}
	if len(tables) == 0 {
		return nil
	}
	hasAnswer := func(rows [][]string) bool { return programmers.IsResultHeader(last(rows[0])) }
	withAnswer := slices.IndexFunc(tables, hasAnswer)
	if belowHeading || withAnswer < 0 {
		return tables[0]
	}
	return tables[withAnswer]
}

// isHeader reports whether the first row names the columns. A row of strings
// without quotes looks much the same.
func isHeader(rows [][]string, signature *programmers.Signature, belowHeading bool) bool {
	first := rows[0]
	if programmers.HasValue(first) {
		return false
	}
	if belowHeading || programmers.IsResultHeader(last(first)) {
		return true
	}
	if signature == nil {
		return len(rows) > 1
	}
	if signature.Columns(first) != nil {
		return true
	}
	isQuoted := func(cell string) bool { return strings.HasPrefix(cell, `"`) }
	_, err := parseRow(nil, first, len(first), signature)
	return err != nil || len(rows) > 1 && slices.ContainsFunc(rows[1], isQuoted)
}

func parseRow(header, row []string, width int, signature *programmers.Signature) (Sample, error) {
	if signature != nil && len(row) != len(signature.Parameters)+1 {
		return Sample{}, fmt.Errorf("it has %d cells, want %d: the arguments of solution%s and the answer. "+
			"A table with other columns must be cut by hand", len(row), len(signature.Parameters)+1, signature.List())
	}
	if len(row) != width {
		return Sample{}, fmt.Errorf("it has %d cells, and the table has %d columns", len(row), width)
	}
	if programmers.IsResultHeader(row[0]) {
		return Sample{}, errors.New("the table has one argument a row, want one sample a row")
	}
	arguments := row[:len(row)-1]
	if signature == nil {
		return untypedSample(header, row)
	}
	input, err := signature.RewriteRow(header, arguments)
	if err != nil {
		return Sample{}, err
	}
	output, err := signature.RewriteResult(last(row))
	return Sample{Input: input, Output: output}, err
}

// untypedSample keeps the header above the arguments, because the parameters
// may turn out to have another order than the columns.
func untypedSample(header, row []string) (Sample, error) {
	for _, cell := range row {
		if !json.Valid([]byte(programmers.WithoutSeparators(cell))) {
			return Sample{}, fmt.Errorf("%.40s is no JSON value. It may be a label, or a string without quotes: %w",
				cell, errSignatureFirst)
		}
	}
	input := strings.Join(row[:len(row)-1], "\t") + "\n"
	if header != nil {
		input = strings.Join(header, "\t") + "\n" + input
	}
	return Sample{Input: input, Output: programmers.WithoutSeparators(last(row)) + "\n"}, nil
}

func last(cells []string) string { return cells[len(cells)-1] }
