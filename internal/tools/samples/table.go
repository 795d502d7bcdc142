package samples

import (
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

const byHand = "Write the arguments into an .in file by hand, and the answer into its .out"

// A table is the examples of a Programmers page.
type table struct {
	signature   *programmers.Signature // nil if the user has not pasted it yet
	readsHeader bool                   // an .in may keep the header
	header      []string               // the names of the arguments, if it has them
	width       int
}

func (t table) parse(lines []string) ([]Sample, error) {
	if t.signature != nil {
		if err := t.signature.Validate(); err != nil {
			return nil, err
		}
	}
	heading := slices.IndexFunc(lines, tableHeading.MatchString)
	rows := findTable(lines[heading+1:], heading >= 0)
	if rows == nil {
		return nil, errors.New("no samples in the text: want Programmers' table 입출력 예, with tabs between its cells " +
			"(not Markdown). " + byHand)
	}
	t.width = len(rows[0])
	if t.isHeader(rows, heading >= 0) {
		t.header = rows[0][:t.answerColumn(rows[0])]
		rows = rows[1:]
	}
	if len(rows) == 0 {
		return nil, errors.New("no samples in the text: the table has a header and no rows")
	}
	if i := slices.IndexFunc(rows, func(row []string) bool { return programmers.IsResultHeader(row[0]) }); i >= 0 {
		return nil, fmt.Errorf("row %d does not fit: the table has one argument a row, want one sample a row. %s",
			i+1, byHand)
	}

	var found []Sample
	for i, row := range rows {
		sample, err := t.parseRow(row)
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
	lines = slices.DeleteFunc(slices.Clone(lines), hasNoCells)
	var tables [][][]string
	width := 0 // of the table that the line before is in
	for i, line := range lines {
		if width > 0 && !continuesTable(lines[i:], width) {
			width = 0
		}
		if width == 0 {
			width = startWidth(lines[i:])
			if width == 0 {
				continue
			}
			tables = append(tables, nil)
		}
		tables[len(tables)-1] = append(tables[len(tables)-1], cellsOf(line, width))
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

// startWidth returns the width of a table that begins with the first of lines, or 0 if none does.
func startWidth(lines []string) int {
	width := len(programmers.Cells(lines[0]))
	if all := strings.Count(lines[0], "\t") + 1; all == widthBelow(lines) { // it may have an empty cell
		width = all
	}
	if width == 1 {
		return 0
	}
	return width
}

// continuesTable reports whether the first of lines is a row of the table above it.
func continuesTable(lines []string, width int) bool {
	cells := cellsOf(lines[0], width)
	if len(cells) > 1 {
		return true
	}
	// A row that has lost its tabs stays in its table, to be refused there.
	return programmers.HasValue(cells) && onlyValues.MatchString(lines[0]) || widthBelow(lines) == width
}

// cellsOf splits a line at its tabs. An empty cell counts only where the row needs it to be whole.
func cellsOf(line string, width int) []string {
	cells, all := programmers.Cells(line), strings.Split(line, "\t")
	if len(cells) >= width || len(all) != width {
		return cells
	}
	for i, cell := range all {
		all[i] = strings.Join(programmers.Cells(cell), "")
	}
	return all
}

// widthBelow returns the number of cells in the second of lines, or 0 if the first
// cannot be in one table with it.
func widthBelow(lines []string) int {
	if len(lines) == 1 || strings.Contains(lines[0], "입출력") {
		return 0
	}
	cells := programmers.Cells(lines[1])
	if programmers.IsResultHeader(last(cells)) {
		return 0
	}
	return len(cells)
}

// isHeader reports whether the first row names the columns. A row of strings
// without quotes looks much the same.
func (t table) isHeader(rows [][]string, belowHeading bool) bool {
	first := rows[0]
	if programmers.HasValue(first) {
		return false
	}
	if belowHeading || programmers.IsResultHeader(last(first)) {
		return true
	}
	if t.signature == nil {
		return len(rows) > 1
	}
	if t.signature.Columns(first) != nil {
		return true
	}
	isQuoted := func(cell string) bool { return strings.HasPrefix(cell, `"`) }
	return !t.fitsSignature(first) || len(rows) > 1 && slices.ContainsFunc(rows[1], isQuoted)
}

// fitsSignature reports whether a row is the arguments of solution, in their order, and an answer.
func (t table) fitsSignature(row []string) bool {
	if len(row) != len(t.signature.Parameters)+1 {
		return false
	}
	row = withEmptyStrings(row)
	_, argumentsErr := t.signature.RewriteRow(nil, row[:len(row)-1])
	_, answerErr := t.signature.RewriteResult(last(row))
	return argumentsErr == nil && answerErr == nil
}

// answerColumn returns where the answer stands. That is the last column, unless
// the header names every parameter, then the answer, and then an explanation.
func (t table) answerColumn(header []string) int {
	answer := slices.IndexFunc(header, programmers.IsResultHeader)
	if answer > 0 && t.signature != nil && t.signature.Columns(header[:answer]) != nil {
		return answer
	}
	return len(header) - 1
}

func last(cells []string) string { return cells[len(cells)-1] }
