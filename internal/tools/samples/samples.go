// Package samples finds the samples in text that was copied from a problem's
// page, and saves them as testdata.
package samples

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"psgo/internal/programmers"
	"psgo/internal/tools/problem"
	"psgo/internal/tools/verdict"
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
	lines := strings.Split(plainText(page), "\n")
	solution, isFunction := p.Solution()
	if !isFunction && p.ReadsBySignature() && !slices.ContainsFunc(lines, lessonHeading.MatchString) {
		return nil, problem.ErrNotNamedSolution
	}
	sections := findSections(lines, isFunction)
	switch {
	case sections != nil:
		found, err := pairUp(sections)
		if err == nil {
			found[0].note += advice(lines, isFunction)
		}
		return found, err
	case !isFunction:
		return nil, fmt.Errorf("no samples in the text: want a page of BOJ, Programmers, Jungol, Codetree "+
			"or Codeforces as a browser copies it (not Markdown), with the headings above its samples.\n"+
			"To add a case by hand, save the input as testdata/%s/sample-1.in and its answer as sample-1.out", p.Name)
	case !solution.Placeholder:
		return table{signature: &solution.Signature, readsHeader: p.ReadsBySignature()}.parse(lines)
	case !p.ReadsBySignature():
		return nil, errSignatureFirst
	}
	return table{}.parse(lines)
}

// plainText is without no-break spaces. A browser copies them, where the judge's files have spaces.
func plainText(page string) string { return strings.ReplaceAll(verdict.Tidy(page), "\u00a0", " ") }

// findSections returns a whole program's samples, or nil. Numbered headings are the surest sign.
func findSections(lines []string, isFunction bool) []section {
	isBOJ := slices.ContainsFunc(lines, sampleHeading.MatchString)
	heading := slices.IndexFunc(lines, tableHeading.MatchString)
	switch {
	case isBOJ && isFunction:
		return nil
	case isBOJ:
		return numberedSections(lines, sampleHeading)
	case slices.ContainsFunc(lines, lessonHeading.MatchString):
		return numberedSections(lines, lessonHeading)
	case isFunction && heading >= 0 && findTable(lines[heading+1:], true) != nil:
		return nil
	}
	return bareSections(lines)
}

// advice returns what a whole program's page says about how to solve or judge it.
func advice(lines []string, isFunction bool) string {
	if isFunction {
		return "this lesson reads standard input: make main.go a whole program, with no func solution\n"
	}
	if hasSpecialJudge(strings.Join(lines, "\n")) {
		return "the page says 스페셜 저지, so several answers may be right: " +
			"set Check or Tolerance in the Suite, or copy a checker into the testdata\n"
	}
	return ""
}

func hasNoCells(line string) bool { return len(programmers.Cells(line)) == 0 }
