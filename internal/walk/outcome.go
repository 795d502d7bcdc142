package walk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"psgo/internal/process"
	"psgo/internal/verdict"
)

// noVerdict stands in place of a verdict if a case could not be judged. That is no pass.
const noVerdict verdict.Kind = "no verdict"

// An Outcome is how a program did on one case, or on all generated inputs.
type Outcome struct {
	Name     string
	Source   verdict.Source
	Inputs   int          // how many were generated
	Verdict  verdict.Kind // empty if it did not fail
	Compared bool
	Time     time.Duration
	PeakMB   float64

	Details string // the failure in full, or what else there is to show
	Cause   string // see [verdict.Failure.Cause]
}

// Failed reports whether the case has failed, or could not be judged.
func (o Outcome) Failed() bool { return o.Verdict != "" }

// outcome sums up a run, and the error that judging it has given.
func (w *walker) outcome(c verdict.Case, result process.Result, err error) Outcome {
	o := Outcome{Name: c.Name, Source: c.Source, Compared: c.HasAnswer, Time: result.Time, PeakMB: result.PeakMB}
	failure := verdict.AsFailure(err)
	switch {
	case failure != nil:
		if failure.Verdict == verdict.Crash {
			w.locateFailedRead(failure)
		}
		o.Verdict = failure.Verdict
		o.Details = failure.Error()
		o.Cause = failure.Cause()
	case err != nil:
		o.Verdict = noVerdict
		o.Details = fmt.Sprint("no verdict: ", cmp.Or(context.Cause(w.Context), err))
		if c.Source == verdict.Find && !errors.Is(err, errWrongReference) {
			o.Details += "\nIf " + c.Name + ".in is no longer a legal input, delete it."
		}
	case c.Source != verdict.Generated:
		o.Details = showPassed(c, result)
		if w.Options.Submission != "" && w.rules.Function && hasPrinted(result, c.Want) {
			w.say("Warning: the function has printed something. Programmers fails one that prints too much.")
		}
	}
	return o
}

// showPassed returns the output that was not compared, and the standard error.
func showPassed(c verdict.Case, result process.Result) string {
	lines := verdict.ScreenLines
	if c.Source == verdict.Largest {
		lines = verdict.FewLines
	}
	var parts []string
	if !c.HasAnswer {
		heading := fmt.Sprintf("output on %s, which has no answer to compare with:", c.Name)
		parts = append(parts, heading, verdict.ShowOutput(result.Stdout, lines))
	}
	if result.Stderr != "" {
		parts = append(parts, "stderr on "+c.Name+":", verdict.ShowOutput(result.Stderr, lines))
	}
	return strings.Join(parts, "\n")
}

// hasPrinted reports whether a function's run has printed more than its result.
// programmers.Main sends that to standard error, and a hand-written run does not.
func hasPrinted(result process.Result, want string) bool {
	lines := func(text string) int { return strings.Count(strings.TrimRight(text, "\r\n"), "\n") }
	return result.Stderr != "" || lines(result.Stdout) > lines(want)
}
