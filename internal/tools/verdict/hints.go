// This file guesses why an answer is wrong. A guess never changes the verdict.

package verdict

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"psgo/internal/programmers"
)

// suggestCauses adds to a wrong answer the hints that hold with and without a Check.
func (r Rules) suggestCauses(f *Failure, overflowsScanner bool) {
	got := trimEnd(Tidy(f.Run.Stdout))
	wrongLine, _, _ := firstWrongLine(f.Want, got, matcher{}.sameLine)
	endsEarly := f.HasAnswer && got != "" && wrongLine > lineCount(got)
	if f.Run.Stdout == "" {
		f.Advise("There is no output at all.")
	}
	if endsEarly {
		f.Advise(fmt.Sprintf("The output ends early, after line %d of %d.", lineCount(got), lineCount(trimEnd(f.Want))))
	}
	switch {
	case overflowsScanner: // that is the cause, and has a hint of its own
	case r.mayLackFlush(f.Run.Stdout):
		f.Advise(lostFlush)
	case endsEarly && f.AnswerFile != "":
		f.Advise("If the rest is only a note from the page, delete it from " + f.AnswerFile + ".")
	}
	if f.Run.BeforeMain != "" {
		f.Advise("The output began before main, with:\n" + Show(f.Run.BeforeMain, FewLines))
		f.Advise("If a test file's own start-up (an init, or TestMain) prints that, let it print to standard error.")
	}
	if r.Hint != "" {
		f.Advise(r.Hint)
	}
}

// suggestRule adds a hint if the problem may well take got for want.
func (m matcher) suggestRule(f *Failure, want, got string) {
	if m.same(strings.ToLower(want), strings.ToLower(got)) {
		f.Advise("Only the letter case differs. If the problem allows that, set Check in the Suite.")
		return
	}
	hasDecimals := strings.Contains(want, ".") || strings.Contains(got, ".")
	if m.near != nil || !hasDecimals {
		return
	}
	m.near = differsInLateDecimals
	if m.same(want, got) {
		f.Advise("Only late decimals differ. If the problem allows that, set Tolerance in the Suite.")
	}
}

func differsInLateDecimals(want, got float64) bool {
	const absolute, relative = 0.01, 1e-6
	return math.Abs(want-got) < max(absolute, relative*math.Abs(want))
}

// locateDifference notes the first line that differs, and points into it if it is
// too long to compare by eye.
func (m matcher) locateDifference(f *Failure, want, got string) {
	const shortLine, bytesBefore = 40, 10
	if m.values { // the spaces between values are no difference
		want = respace(want)
		got = respace(got)
	}
	line, want, got := firstWrongLine(want, got, m.sameLine)
	if !m.values && !m.hasOtherLines {
		f.line = line
	}
	if len(want) < shortLine && !m.hasOtherLines {
		return
	}
	start := 0
	for start < len(want) && start < len(got) && want[start] == got[start] {
		start++
	}
	start = max(0, start-bytesBefore)
	for start > 0 && !utf8.RuneStart(want[start]) {
		start--
	}
	f.Advise(fmt.Sprintf("first difference, on line %d: %s %s, %s %s",
		line, f.labels.Want, excerpt(want, start), f.labels.Got, excerpt(got, start)))
}

// excerpt quotes a line from start on, with ... at each end where it has cut.
func excerpt(line string, start int) string {
	const charactersShown = 30
	piece := fmt.Sprintf("%.*s", charactersShown, line[start:])
	shown := quote(piece)
	if start > 0 {
		shown = "..." + shown
	}
	if start+len(piece) < len(line) {
		shown += "..."
	}
	return shown
}

// respace returns a value with one space after each comma, and no other between its tokens.
func respace(value string) string {
	var text strings.Builder
	for value != "" {
		var token string
		token, value = programmers.CutToken(value)
		text.WriteString(token)
		if token == "," {
			text.WriteByte(' ')
		}
	}
	return text.String()
}
