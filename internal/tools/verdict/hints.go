// This file guesses why an answer is wrong. A guess never changes the verdict.

package verdict

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"psgo/internal/programmers"
)

// suggestCauses adds to a wrong answer the hints that hold with and without a Check.
func (r Rules) suggestCauses(f *Failure, isCutOff bool) {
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
	case isCutOff: // that is the cause, and has a hint of its own
	case r.mayLackFlush(f.Run.Stdout):
		f.Advise(lostFlush)
	case endsEarly && f.AnswerFile != "":
		f.Advise("If the rest is only a note from the page, delete it from " + f.AnswerFile + ".")
	}
	if f.Run.BeforeMain != "" {
		f.Advise("The output began before main, with:\n" + Show(f.Run.BeforeMain, FewLines))
		f.Advise("If a test file's own start-up (an init, or TestMain) prints that, let it print to standard error.")
	}
	if r.Answers == SeveralAnswers && r.Check == nil && r.Tolerance == 0 {
		f.Advise(OthersMayBeRight)
	}
	if r.Hint != "" {
		f.Advise(r.Hint)
	}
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
