// Package verdict decides whether one run of a program was right, and shows a failure.
package verdict

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"psgo/internal/tools/process"
)

// A Runner runs a program on an input.
type Runner = func(input string) process.Result

// Rules say how one problem is judged.
type Rules struct {
	// judgetest.Suite explains these.
	Tolerance float64
	Check     func(input, want, got string) error
	MemoryMB  int

	Limit        Limit
	SpareMB      int    // on top of MemoryMB, for a test binary that runs the solution
	Function     bool   // the output is a value that a Programmers function returned
	ReturnsText  bool   // that value is made of strings, even where they look like numbers
	MindsPadding bool   // the judge allows only one extra space at a line's end
	CRLF         bool   // the judge's inputs end their lines so
	Hint         string // is shown with each wrong answer
	Code         string // the solution's text without its comments, for hints
	Root         string // the repository's top, which a stack trace need not show

	Answers Answers // for hints too
	Labels  Labels
	// JoinsLines makes one space equal to one line break.
	JoinsLines bool
	// Peers is set if the answer is only another program's output.
	Peers bool
	// Doubt may return why a failure on a case says nothing about the solution.
	Doubt func(Case) error
	// Say gets a line for each thing that a case has passed in spite of.
	Say func(note string)
}

// Try runs a case, and returns the run and [Rules.Judge]'s error.
//
// The program gets the case as a judge would store it, without what editors and
// blogs add. Only no-break and wide spaces may have been meant, so after a wrong
// answer a case that has some is judged again with them.
func (r Rules) Try(run Runner, saved Case) (process.Result, error) {
	saved = saved.tidy()
	c := saved.withPlainSpaces()
	result := run(r.WithLineEnds(c.Input))
	err := r.Judge(c, result)
	if err == nil && r.MindsPadding && r.Check == nil && c.Source == Stored && c.HasAnswer {
		r.warnOfPadding(c, result.Stdout)
	}
	if c == saved || !KindOf(err).IsMismatch() {
		return result, err
	}

	second := result
	if saved.Input != c.Input {
		second = run(r.WithLineEnds(saved.Input))
	}
	if r.Judge(saved, second) != nil {
		return result, err
	}
	r.say(c.Name + " passes only with its no-break or wide spaces kept, so they were taken as meant.")
	return second, nil
}

// WithLineEnds returns input with the line ends of the judge.
func (r Rules) WithLineEnds(input string) string {
	if !r.CRLF {
		return input
	}
	return strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace(input)
}

func (r Rules) say(note string) {
	if r.Say != nil {
		r.Say(note)
	}
}

// Checks reports whether Check alone judges a case that has no answer.
func (r Rules) Checks(c Case) bool { return r.Check != nil && c.Source != Largest }

// Judge returns nil if result is right for c, or a *Failure. Any other error
// says nothing about c: the program could not start, for example.
func (r Rules) Judge(c Case, result process.Result) error {
	f := &Failure{Case: c, Run: result, root: r.Root}
	f.labels = cmp.Or(r.Labels, Labels{Want: "wanted", Got: "got"})
	isOnlyRun := !c.HasAnswer && !r.Checks(c)
	err := result.Err
	switch {
	case errors.Is(err, process.ErrEndlessOutput):
		f.Verdict = endlessOutput
		f.Advise(err.Error())
		if hasFlooded(c, result) {
			f.Advise(endlessLoop)
		}
	case errors.Is(err, process.ErrTooMuchMemory):
		f.Verdict = TooMuchMemory
		f.Advise(err.Error() + r.adviceOnMemory())
	case err != nil && !errors.Is(err, process.ErrTimeOut) && !errors.Is(err, process.ErrCrash):
		return err
	case r.MemoryMB > 0 && result.PeakMB > float64(r.MemoryMB+r.SpareMB): // a judge would have stopped it there
		f.Verdict = TooMuchMemory
		f.Advise(fmt.Sprintf("it used %.1f MB, and MemoryMB is %d", result.PeakMB, r.MemoryMB))
	case errors.Is(err, process.ErrTimeOut) && hasFlooded(c, result): // more time would not help
		f.Verdict = TimeOut
		f.Advise(err.Error() + ". " + endlessLoop)
	case errors.Is(err, process.ErrTimeOut):
		f.Verdict = TimeOut
		f.Advise(err.Error() + ". " + r.Limit.Advice)
		f.hints = append(f.hints, r.WhySlow(c, result)...)
	case r.Limit.isFarOver(result):
		f.Verdict = TimeOut
		f.Advise(r.Limit.explainFarOver(result))
		f.hints = append(f.hints, r.WhySlow(c, result)...)
	case err != nil:
		f.Verdict = Crash
		f.Advise(err.Error())
	case isOnlyRun:
		return nil
	default:
		if isRight, err := r.compare(f); isRight || err != nil {
			return err
		}
		f.Verdict = difference
		if !r.Peers {
			f.Verdict = WrongAnswer
		}
	}
	cutOff := r.cutOffHint(r.WithLineEnds(c.Input), result)
	if f.Verdict == WrongAnswer {
		r.suggestCauses(f, cutOff != "")
	}
	if cutOff != "" {
		f.Advise(cutOff)
	}
	if r.CRLF && (f.Verdict == Crash || f.Verdict.IsMismatch()) {
		f.Advise(`The program got this input with \r\n at the end of each line, as on its judge.`)
	}
	if r.Doubt != nil {
		if doubt := r.Doubt(c); doubt != nil {
			return doubt
		}
	}
	return f
}
