package verdict

import (
	"errors"
	"fmt"
	"strings"

	"psgo/internal/tools/process"
)

// A Kind is a way in which a program can fail.
type Kind string

const (
	WrongAnswer   Kind = "wrong answer"
	difference    Kind = "different outputs" // of two programs, and nothing says which is right
	Crash         Kind = "crash"
	TimeOut       Kind = "time-out"
	endlessOutput Kind = "output without end"
	TooMuchMemory Kind = "too much memory"
)

// IsMismatch reports whether the program ran well, and only its output was not taken.
func (k Kind) IsMismatch() bool { return k == WrongAnswer || k == difference }

// Labels name the two outputs of a failure, in place of "wanted" and "got".
type Labels struct{ Want, Got string }

// A Failure is a case that a program got wrong.
type Failure struct {
	Case
	Verdict  Kind
	Run      process.Result
	Distrust error  // if set, why the answer cannot be trusted; the failure is then no verdict
	Dissent  string // if set, a line about a second reference that takes the output

	line   int // the first that differs, or 0 if the outputs were not compared by lines
	hints  []string
	labels Labels
	root   string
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
func (f *Failure) Advise(advice string) { f.hints = append(f.hints, advice) }

// Cause is the same for failures of one kind, and for panics at one place.
func (f *Failure) Cause() string {
	_, frames := cutTrace(f.Run.Stderr, f.root)
	if frames == nil {
		return string(f.Verdict)
	}
	return frames[0]
}

// Error returns a report that fits on a screen.
func (f *Failure) Error() string {
	parts := []string{fmt.Sprintf("%s on %s", f.Verdict, f.Name), f.showInput()}
	if f.Verdict.IsMismatch() {
		parts = append(parts, f.showBothOutputs())
		parts = append(parts, f.whoseAnswer()...)
	} else if f.Run.Stdout != "" {
		parts = append(parts, "output so far:", ShowOutput(f.Run.Stdout, FewLines))
	}
	if f.Run.Stderr != "" {
		parts = append(parts, "stderr:", ShowStderr(f.Run.Stderr, f.root))
	}
	return strings.Join(append(parts, f.hints...), "\n")
}

func (f *Failure) whoseAnswer() (lines []string) {
	if f.AnsweredBy != "" {
		lines = append(lines, "The wanted answer is from "+f.AnsweredBy+".")
	}
	if f.Dissent != "" {
		lines = append(lines, f.Dissent)
	}
	return lines
}

func (c Case) showInput() string {
	if c.Source.IsLarge() && !fits(c.Input, InputLines) {
		return "input: " + size(c.Input) + ", from " + c.Origin
	}
	// Many samples have several test cases on short lines, and the last may be the one that fails.
	if len(c.Input) <= InputLines*bytesALine && lineCount(c.Input) <= shortInputLines {
		return "input:\n" + Show(c.Input, shortInputLines)
	}
	return "input:\n" + Show(c.Input, InputLines)
}

func (f *Failure) showBothOutputs() string {
	areShort := fits(f.Want, outputLines) && fits(f.Run.Stdout, outputLines)
	side := func(label, output string) string {
		if areShort || f.line == 0 || output == "" {
			return label + ":\n" + ShowOutput(output, outputLines)
		}
		return fmt.Sprintf("%s (%s):\n%s", label, Count(lineCount(output), "line"), showAround(output, f.line))
	}
	if !f.HasAnswer {
		return side(f.labels.Got, f.Run.Stdout)
	}
	return side(f.labels.Want, f.Want) + "\n" + side(f.labels.Got, f.Run.Stdout)
}
