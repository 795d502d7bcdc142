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

// OthersMayBeRight is the hint for a special judge that the Suite knows nothing of.
const OthersMayBeRight = "This problem has a special judge, so other answers may be right too. " +
	"The section Comparing of testdata/README.md says how to allow them."

// suggestForm adds a hint if got differs from want only in how it is written.
func (r Rules) suggestForm(f *Failure, m matcher, want, got string) {
	wantWord, gotWord := m.firstWrongWords(want, got)
	isOwnFormat := !r.Function && m.near == nil
	if advice := r.adviceOnNumber(wantWord, gotWord); isOwnFormat && advice != "" {
		f.Advise(advice)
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
	if isOwnFormat && r.Answers == SeveralAnswers {
		finding += " " + manyDecimals
	} else if isOwnFormat && formatMayMend(wantWord, gotWord) {
		finding += " " + fixedDecimals(wantWord)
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

// adviceOnNumber returns a hint if a float explains why got is not want, and else "".
func (r Rules) adviceOnNumber(want, got string) string {
	const exactDigits = 15
	wantNumber, wantsNumber := parseNumber(want)
	gotNumber, isNumber := parseNumber(got)
	isLongInteger := !strings.ContainsAny(want, ".eE") && math.Abs(wantNumber) >= math.Pow10(exactDigits)
	switch {
	case !wantsNumber || !isNumber || hasExponent(want):
		return ""
	case wantNumber == 0 && gotNumber == 0 && math.Signbit(gotNumber) && !math.Signbit(wantNumber):
		return "Go keeps the sign of a tiny negative number. Print 0 in place of a number that rounds to 0."
	case isLongInteger && (hasExponent(got) || gotNumber == wantNumber):
		return "A float has only about 15 exact digits, and this answer has more. Use only integers, and not math.Pow."
	case !hasExponent(got):
		return ""
	}

	const finding = "A float was printed with an exponent, as Go's Println does with a large or a tiny one. "
	const withTolerance = manyDecimals + " Then set Tolerance in the Suite to the error that the page allows (오차)."
	switch {
	case r.Answers == SeveralAnswers && decimals(want) == 0:
		return finding + "If the answer is always whole, use integers. If not: " + withTolerance
	case r.Answers == SeveralAnswers:
		return finding + withTolerance
	case !roundsTo(want, got):
		return finding + "But its value is not the wanted one either."
	case decimals(want) == 0:
		return finding + "If the answer is always whole, use integers, or print it with %.0f."
	}
	return finding + fixedDecimals(want)
}

const manyDecimals = "Print many decimals, as %.12f does."

func fixedDecimals(want string) string {
	return fmt.Sprintf("If the page asks for a fixed number of decimals, print with %%.%df.", decimals(want))
}

func decimals(number string) int {
	_, fraction, _ := strings.Cut(number, ".")
	return len(fraction)
}

// roundsTo reports whether got, printed with as many decimals as want has, is want.
func roundsTo(want, got string) bool {
	number, _ := parseNumber(got)
	return fmt.Sprintf("%.*f", decimals(want), number) == want
}

// formatMayMend is also true if got has lost the decimals that would show it.
func formatMayMend(want, got string) bool {
	return !hasExponent(want) && (decimals(got) < decimals(want) || roundsTo(want, got))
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
