package verdict

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"psgo/internal/programmers"
)

// ErrNotChecked is in an error of Check that is no refusal. There is then no verdict.
var ErrNotChecked = errors.New("the output could not be checked")

// compare reports whether f's output is a right answer after all. For a wrong one
// it notes in f what differs. It needs memory in proportion to the outputs.
func (r Rules) compare(f *Failure) (right bool, err error) {
	want := trimEnd(Tidy(f.Want))
	got := trimEnd(Tidy(f.Run.Stdout))
	answer := got
	if r.Function { // what a function prints comes first, and is not judged
		answer = LastLines(got, lineCount(want))
	}
	if !f.HasAnswer { // Check may need none, and one that only compares then blames nobody
		want = answer
	}
	if r.Check != nil {
		return r.check(f, want, answer)
	}

	m := matcher{values: r.Function && isValue(want), isText: r.ReturnsText}
	if r.Tolerance > 0 {
		const rounding = 1e-15 // as floats, 0.500001 and 0.5 are a little more than 1e-6 apart
		m.near = func(want, got float64) bool {
			return math.Abs(want-got) <= (r.Tolerance+rounding)*max(1, math.Abs(want))
		}
	}
	if m.same(want, answer) || (answer != got && m.same(want, got)) {
		return true, nil
	}
	if r.JoinsLines {
		want = TrimLines(want)
		rebroken := m.withBreaksOf(TrimLines(answer), want)
		if m.same(rebroken, answer) {
			return true, nil
		}
		m.hasOtherLines = rebroken != want
		want = rebroken
	}
	m.locateDifference(f, want, answer)
	r.suggestForm(f, m, want, answer)
	return false, nil
}

// withBreaksOf returns want with got's spaces and line breaks, up to the first word that differs.
func (m matcher) withBreaksOf(got, want string) string {
	var start strings.Builder
	for {
		wantEnd := strings.IndexAny(want, " \n")
		gotEnd := strings.IndexAny(got, " \n")
		if wantEnd < 0 || gotEnd < 0 || !m.sameWord(want[:wantEnd], got[:gotEnd]) {
			return start.String() + want
		}
		start.WriteString(want[:wantEnd])
		start.WriteByte(got[gotEnd])
		want = want[wantEnd+1:]
		got = got[gotEnd+1:]
	}
}

func (r Rules) check(f *Failure, want, got string) (right bool, err error) {
	err = r.Check(f.Input, want+"\n", got+"\n")
	if err == nil {
		return true, nil
	}
	if !errors.Is(err, ErrNotChecked) {
		f.Advise("Check says: " + err.Error())
		return false, nil
	}
	label := "answer"
	if !f.HasAnswer {
		label = "no answer is known, so it got this output as the answer too"
	}
	return false, fmt.Errorf("on %s, %w\n%s\n%s:\n%s", f.Name, err, f.showInput(), label, ShowOutput(want, outputLines))
}

// warnOfPadding says if a line of got ends in more than one space that c.Want
// does not have. That is no verdict, because an editor may have trimmed the .out.
func (r Rules) warnOfPadding(c Case, got string) {
	padding := func(line string) string { return line[len(trimEnd(line)):] }
	allowed := func(want, got string) bool {
		return len(padding(got)) <= len(padding(want)) || padding(got) == padding(want)+" "
	}
	if line, _, _ := firstWrongLine(c.Want, Tidy(got), allowed); line > 0 {
		r.say(fmt.Sprintf("Warning: on %s, line %d of the output is padded with white space. "+
			"BOJ allows only one extra space at a line's end.", c.Name, line))
	}
}

// A matcher compares two outputs.
type matcher struct {
	values bool                         // as values such as [1, "a"], not as lines
	isText bool                         // no word of them is a number
	near   func(want, got float64) bool // if set, numbers may differ

	hasOtherLines bool // a line's number in one output says nothing about the other
}

func (m matcher) same(want, got string) bool {
	if m.values {
		return m.sameWords(want, got, programmers.CutToken)
	}
	line, _, _ := firstWrongLine(want, got, m.sameLine)
	return line == 0
}

// firstWrongLine returns the number of the first line that differs, or 0, and its two forms.
func firstWrongLine(want, got string, same func(want, got string) bool) (line int, wantLine, gotLine string) {
	for line = 1; want != "" || got != ""; line++ {
		wantLine, want, _ = strings.Cut(want, "\n")
		gotLine, got, _ = strings.Cut(got, "\n")
		if !same(wantLine, gotLine) {
			return line, wantLine, gotLine
		}
	}
	return 0, "", ""
}

func (m matcher) sameLine(want, got string) bool {
	if m.near == nil {
		return trimEnd(want) == trimEnd(got)
	}
	return m.sameWords(trimEnd(want), trimEnd(got), cutWord)
}

// sameWords compares two texts piece by piece, as cut divides them.
func (m matcher) sameWords(want, got string, cut func(string) (word, rest string)) bool {
	for want != "" || got != "" {
		var wantWord, gotWord string
		wantWord, want = cut(want)
		gotWord, got = cut(got)
		if !m.sameWord(wantWord, gotWord) {
			return false
		}
	}
	return true
}

func (m matcher) sameWord(want, got string) bool {
	if want == got {
		return m.near == nil || !strings.EqualFold(strings.TrimLeft(got, "+-"), "NaN")
	}
	if m.values && strings.HasPrefix(want, `"`) && strings.HasPrefix(got, `"`) {
		var wantText, gotText string
		return json.Unmarshal([]byte(want), &wantText) == nil &&
			json.Unmarshal([]byte(got), &gotText) == nil && wantText == gotText
	}
	wantNumber, wantOK := parseNumber(want)
	gotNumber, gotOK := parseNumber(got)
	if !wantOK || !gotOK || m.isText {
		return false
	}
	if m.near != nil {
		return m.near(wantNumber, gotNumber)
	}
	// 7.0 is 7 and -0 is 0. But 000 is no value, and two long integers may round to the same float.
	return wantNumber == gotNumber && json.Valid([]byte(want)) && json.Valid([]byte(got)) &&
		(wantNumber == 0 || strings.ContainsAny(want+got, ".eE"))
}

// parseNumber reads a finite decimal number.
func parseNumber(word string) (float64, bool) {
	number, err := strconv.ParseFloat(word, 64)
	return number, err == nil && strings.Trim(word, "+-.0123456789eE") == ""
}

// isValue reports whether text is one value, and not words that a solver has printed.
func isValue(text string) bool {
	_, rest := programmers.CutToken(text)
	return rest == "" || strings.HasPrefix(strings.TrimSpace(text), "[")
}

// cutWord returns the first word of a line, and the text after it.
func cutWord(text string) (word, rest string) {
	text = strings.TrimLeft(text, " \t")
	end := strings.IndexAny(text, " \t")
	if end < 0 {
		return text, ""
	}
	return text[:end], text[end:]
}

// trimEnd drops the white space at the end of a line or an output.
func trimEnd(text string) string {
	return strings.TrimRightFunc(text, func(c rune) bool {
		return c == ' ' || c == '\t' || c == '\n' || isWideSpace(c)
	})
}

// TrimLines drops the white space at the end of each line, and at the end of the text.
func TrimLines(text string) string {
	var trimmed strings.Builder
	for text != "" {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		trimmed.WriteString(trimEnd(line))
		trimmed.WriteByte('\n')
	}
	return trimEnd(trimmed.String())
}

// LastLines returns so many lines from the end of a text that has no final newline.
func LastLines(text string, count int) string {
	start := len(text)
	for range count {
		start = strings.LastIndexByte(text[:start], '\n')
		if start < 0 {
			return text
		}
	}
	return text[start+1:]
}
