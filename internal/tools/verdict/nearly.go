// This file gives hints for an output that is nearly right. A user who follows one
// must not get a file that the judge refuses, so mending the output comes before easing the rules.

package verdict

import (
	"fmt"
	"math"
	"regexp"
	"strings"
)

// Answers says how many outputs a problem takes for one input.
type Answers int

const (
	UnknownAnswers Answers = iota
	OneAnswer
	SeveralAnswers // it has a special judge
)

const othersMayBeRight = "This problem has a special judge, so other answers may be right too. " +
	"The section Comparing of testdata/README.md says how to allow them."

// suggestForm adds a hint if got differs from want only in how it is written.
func (r Rules) suggestForm(f *Failure, m matcher, want, got string) {
	wantWord, gotWord := m.firstWrongWords(want, got)
	_, wantsNumber := parseNumber(wantWord)
	isOwnFormat := !r.Function && m.near == nil
	if isOwnFormat && wantsNumber && hasExponent(gotWord) && !hasExponent(wantWord) {
		f.Advise(adviceOnExponent(wantWord))
		return
	}
	if m.same(strings.ToLower(want), strings.ToLower(got)) {
		r.adviseUnlessOneAnswer(f, "Only the letter case differs.", "If the page allows that, set Check in the Suite.")
		return
	}
	hasDecimals := strings.Contains(want, ".") || strings.Contains(got, ".")
	if m.near != nil || !hasDecimals {
		return
	}
	m.near = differsInLateDecimals
	if !m.same(want, got) {
		return
	}
	finding := "Only late decimals differ."
	if isOwnFormat && formatMayMend(wantWord, gotWord) {
		finding += fmt.Sprintf(" If the page asks for a fixed number of them, print with %%.%df.", decimals(wantWord))
	}
	r.adviseUnlessOneAnswer(f, finding, "Tolerance in the Suite is only for a page that allows an error (오차).")
}

func (r Rules) adviseUnlessOneAnswer(f *Failure, finding, easierRule string) {
	f.Advise(finding)
	if r.Answers != OneAnswer {
		f.Advise(easierRule)
	}
}

func hasExponent(word string) bool {
	return regexp.MustCompile(`^-?\d(\.\d+)?[eE][+-]\d+$`).MatchString(word)
}

func adviceOnExponent(want string) string {
	const finding = "A float was printed with an exponent, as Go's Println does with a large or a tiny one. "
	if decimals(want) == 0 {
		return finding + "Print it with %.0f, or use integers."
	}
	return finding + fmt.Sprintf("Print it with a format such as %%.%df.", decimals(want))
}

func decimals(number string) int {
	_, fraction, _ := strings.Cut(number, ".")
	return len(fraction)
}

// formatMayMend reports whether got, printed with as many decimals as want has, may be want.
func formatMayMend(want, got string) bool {
	number, _ := parseNumber(got)
	return !hasExponent(want) && (decimals(got) < decimals(want) || fmt.Sprintf("%.*f", decimals(want), number) == want)
}

func differsInLateDecimals(want, got float64) bool {
	const absolute, relative = 0.01, 1e-6
	return math.Abs(want-got) < max(absolute, relative*math.Abs(want))
}

// firstWrongWords returns the first two words that differ, in the first line that differs.
func (m matcher) firstWrongWords(want, got string) (wantWord, gotWord string) {
	_, want, got = firstWrongLine(want, got, m.sameLine)
	for wantWord == gotWord && (want != "" || got != "") {
		wantWord, want = cutWord(want)
		gotWord, got = cutWord(got)
	}
	return wantWord, gotWord
}
