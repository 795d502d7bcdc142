package verdict

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"psgo/internal/programmers"
)

// A Kind is a way in which a program can fail.
type Kind string

const (
	WrongAnswer   Kind = "wrong answer"
	Crash         Kind = "crash"
	TimeOut       Kind = "time-out"
	EndlessOutput Kind = "output without end"
	TooMuchMemory Kind = "too much memory"
)

// A Failure is a case that a program got wrong.
type Failure struct {
	Case
	Verdict Kind
	Got     string
	Detail  string // hints, and the program's standard error
}

// AsFailure returns the Failure in err, or nil.
func AsFailure(err error) *Failure {
	var failure *Failure
	errors.As(err, &failure)
	return failure
}

// KindOf returns the verdict of the Failure in err, or "".
func KindOf(err error) Kind {
	failure := AsFailure(err)
	if failure != nil {
		return failure.Verdict
	}
	return ""
}

// Advise adds a line to the end of f's report.
func (f *Failure) Advise(advice string) { f.Detail = strings.TrimSpace(f.Detail + "\n" + advice) }

func (f *Failure) Error() string {
	report := fmt.Sprintf("%s on %s\ninput:\n%s\nwanted:\n%s\ngot:\n%s",
		f.Verdict, f.Name, Show(f.Input), ShowOutput(f.Want), ShowOutput(f.Got))
	if f.Detail != "" {
		report += "\n" + f.Detail
	}
	return report
}

// firstDifference points into outputs that are too long to compare by eye.
func (m matcher) firstDifference(want, got string) []string {
	const shortOutput, bytesBefore = 40, 10
	if len(want) < shortOutput {
		return nil
	}
	if m.values { // the spaces between values are no difference
		want = respace(want)
		got = respace(got)
	}
	line, want, got := firstWrongLine(want, got, m.sameLine)
	start := 0
	for start < len(want) && start < len(got) && want[start] == got[start] {
		start++
	}
	start = max(0, start-bytesBefore)
	for start > 0 && !utf8.RuneStart(want[start]) {
		start--
	}
	return []string{fmt.Sprintf("first difference, on line %d: wanted %s, got %s",
		line, excerpt(want, start), excerpt(got, start))}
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

// ShowOutput is [Show] without the CR of a CRLF, which is never an output's fault.
func ShowOutput(text string) string { return Show(strings.ReplaceAll(text, "\r\n", "\n")) }

// Show returns the start of text. It quotes each line that has invisible characters.
func Show(text string) string {
	const maxLines, maxCharacters = 40, 2000
	if text == "" {
		return "(nothing)"
	}
	if text == NoAnswer {
		return "(not known: the case has no .out)"
	}
	text = strings.TrimSuffix(text, "\n")
	lines := strings.Split(fmt.Sprintf("%.*s", maxCharacters, text), "\n")
	lines = lines[:min(len(lines), maxLines)]
	rest := len(text) - len(strings.Join(lines, "\n"))
	if rest > 0 {
		lines = append(lines, fmt.Sprintf("... and %d more bytes", rest))
	}
	invisible := func(c rune) bool { return c != '\t' && !unicode.IsPrint(c) }
	for i, line := range lines {
		if strings.ContainsFunc(line, invisible) || !utf8.ValidString(line) {
			lines[i] = quote(line)
		}
	}
	return strings.Join(lines, "\n")
}

// quote is strconv.Quote, but a tab stays a tab.
func quote(text string) string {
	parts := strings.Split(text, "\t")
	for i, part := range parts {
		quoted := strconv.Quote(part)
		parts[i] = quoted[1 : len(quoted)-1]
	}
	return `"` + strings.Join(parts, "\t") + `"`
}
