// Package samples finds the samples in text that was copied from a problem's
// page, and saves them as testdata.
package samples

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"psgo/internal/problem"
	"psgo/internal/programmers"
	"psgo/internal/verdict"
)

// MaxPage is the length in bytes of the longest paste.
const MaxPage = 4 << 20

// A Sample is the text of an .in file and of its .out file.
type Sample struct {
	Input, Output string
	note          string // whole lines that say what was assumed or left out
}

// Parse returns all samples in page, or says why it cannot. A function's samples
// stand in a table, and a whole program's under headings.
func Parse(p problem.Folder, page string) ([]Sample, error) {
	if len(page) > MaxPage {
		return nil, fmt.Errorf("the text is longer than %d MiB: copy only the samples", MaxPage>>20)
	}
	if !utf8.ValidString(page) || strings.Contains(page, "\x00") {
		return nil, errors.New("the text is not UTF-8 (UTF-16?)")
	}
	// A browser copies a page's no-break spaces, where the judge's files have spaces.
	lines := strings.Split(strings.ReplaceAll(verdict.Tidy(page), "\u00a0", " "), "\n")
	solution, isFunction := p.Solution()
	switch {
	case slices.ContainsFunc(lines, lessonHeading.MatchString) && !slices.ContainsFunc(lines, sampleHeading.MatchString):
		found, err := parseHeadings(lines, lessonHeading)
		if err == nil && isFunction {
			found[0].note += "this lesson reads standard input: make main.go a whole program, with no func solution\n"
		}
		return found, err
	case !isFunction && p.ReadsBySignature():
		return nil, problem.ErrNotNamedSolution
	case !isFunction:
		return parseHeadings(lines, sampleHeading)
	case !solution.Placeholder:
		return table{signature: &solution.Signature, readsHeader: p.ReadsBySignature()}.parse(lines)
	case !p.ReadsBySignature():
		return nil, errSignatureFirst
	}
	return table{}.parse(lines)
}

func isBlank(line string) bool { return len(programmers.Cells(line)) == 0 }
