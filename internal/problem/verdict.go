package problem

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"psgo/internal/process"
)

// A Program answers an input. Its errors are those of [process.Command.Run].
type Program = func(input string) (output string, err error)

// A Verdict is the way in which a program failed.
type Verdict string

const (
	WrongAnswer   Verdict = "wrong answer"
	Crash         Verdict = "crash"
	TimeOut       Verdict = "time-out"
	EndlessOutput Verdict = "output without end"
)

// A Failure is a case that a program got wrong.
type Failure struct {
	Case
	Verdict Verdict
	Got     string
	Detail  string
}

// Check runs program on c. It returns nil, a *Failure, or else an error that
// says nothing about c, such as a program that cannot start.
func (j Judge) Check(program Program, c Case) error {
	got, err := program(c.Input)
	var exit *process.ExitError
	switch {
	case errors.Is(err, process.ErrTimeOut):
		return &Failure{c, TimeOut, got, err.Error()}
	case errors.Is(err, process.ErrEndlessOutput):
		return &Failure{c, EndlessOutput, got, err.Error()}
	case errors.As(err, &exit):
		return &Failure{c, Crash, got, err.Error()}
	case err != nil || got == c.Want:
		return err
	}
	if want, essence := j.essence(c.Want), j.essence(got); want != essence {
		return &Failure{c, WrongAnswer, got, firstDifference(want, essence)}
	}
	return nil
}

func (f *Failure) Error() string {
	report := fmt.Sprintf("%s on %s\ninput:\n%s\nwanted:\n%s\ngot:\n%s", f.Verdict, f.Name, show(f.Input), show(f.Want), show(f.Got))
	if f.Detail != "" {
		report += "\n" + f.Detail
	}
	return report
}

// firstDifference points into outputs that are too long to compare by eye.
func firstDifference(want, got string) string {
	i := 0
	for i < len(want) && i < len(got) && want[i] == got[i] {
		i++
	}
	if i < 40 {
		return ""
	}
	return fmt.Sprintf("first difference, on line %d: wanted %.30q, got %.30q", 1+strings.Count(want[:i], "\n"), want[i-10:], got[i-10:])
}

// show returns the start of text, with any line quoted that has invisible characters.
func show(text string) string {
	const maxLines, maxCharacters = 40, 2000
	if text == "" {
		return "(nothing)"
	}
	text = strings.TrimSuffix(text, "\n")
	lines := strings.Split(fmt.Sprintf("%.*s", maxCharacters, text), "\n")
	lines = lines[:min(len(lines), maxLines)]
	if rest := len(text) - len(strings.Join(lines, "\n")); rest > 0 {
		lines = append(lines, fmt.Sprintf("... and %d more bytes", rest))
	}
	for i, line := range lines {
		if strings.ContainsFunc(line, func(c rune) bool { return !unicode.IsPrint(c) }) {
			lines[i] = strconv.Quote(line)
		}
	}
	return strings.Join(lines, "\n")
}
