package walk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// noVerdict stands in place of a verdict if a case could not be judged. That is no pass.
const noVerdict verdict.Kind = "no verdict"

// A Standing says how much it means that a case has not failed.
type Standing string

const (
	Passed      Standing = "passed"
	checked     Standing = "checked" // by Check alone, which may only have compared the output with itself
	notCompared Standing = "not compared"
)

// An Outcome is how a program did on one case, or on all generated inputs.
type Outcome struct {
	Name       string
	Source     verdict.Source
	Inputs     int          // how many were generated
	Unanswered int          // how many of those no reference could answer, if one answered others
	Verdict    verdict.Kind // empty if it did not fail
	Standing   Standing
	Time       time.Duration
	PeakMB     float64

	Details string   // the failure in full, or what else there is to show
	Cause   string   // see [verdict.Failure.Cause]
	WhySlow []string // hints, if it took longer than the page allows
}

// Failed reports whether the case has failed, or could not be judged.
func (o Outcome) Failed() bool { return o.Verdict != "" }

// HasPassed reports whether the output was compared with an answer, and was right.
func (o Outcome) HasPassed() bool { return !o.Failed() && o.Standing == Passed }

// outcome sums up a trial.
func (w *walker) outcome(t trial) Outcome {
	c, result, err := t.Case, t.result, t.err
	o := Outcome{Name: c.Name, Source: c.Source, Standing: notCompared, Time: result.Time, PeakMB: result.PeakMB}
	if c.HasAnswer {
		o.Standing = Passed
	} else if w.rules.Checks(c) {
		o.Standing = checked
	}
	if w.isOverPageTime(result.Time) {
		o.WhySlow = w.rules.WhySlow(c, result)
	}
	failure := verdict.AsFailure(err)
	switch {
	case failure != nil && failure.Distrust != nil:
		o.Verdict = noVerdict
		o.Details = fmt.Sprintf("no verdict: %v\n\n%v", failure.Distrust, failure)
	case failure != nil:
		if failure.Verdict == verdict.Crash {
			w.locateFailedRead(failure)
		}
		w.lookForDissent(failure)
		o.Verdict = failure.Verdict
		o.Details = w.withWayToSeeAll(failure.Error(), failure.Case, result)
		o.Cause = failure.Cause()
	case err != nil:
		o.Verdict = noVerdict
		o.Details = fmt.Sprint("no verdict: ", cmp.Or(context.Cause(w.Context), err))
		if c.Source == verdict.Find {
			o.Details += "\nIf " + c.Name + ".in is no longer a legal input, delete it."
		}
		if c.HadAnswer {
			o.Details += " If its .out is right, move both files to " + w.Folder.CasesName() + "/."
		}
	case c.Source != verdict.Generated:
		if w.Options.Submission != "" && w.rules.Function && hasPrinted(result, c.Want) {
			w.say("Warning: the function has printed something. Programmers fails one that prints too much.")
		}
		if c.HasAnswer {
			result.Stdout = "" // it was right, so it is not shown
		}
		o.Details = w.withWayToSeeAll(showPassed(c, result), c, result)
	}
	return o
}

// showPassed returns the output that was not compared, and the standard error.
func showPassed(c verdict.Case, result process.Result) string {
	lines := verdict.ScreenLines
	if c.Source.IsLarge() {
		lines = verdict.FewLines
	}
	var parts []string
	if !c.HasAnswer {
		heading := fmt.Sprintf("output on %s, which has no answer to compare with:", c.Name)
		parts = append(parts, heading, verdict.ShowOutput(result.Stdout, lines))
	}
	if result.Stderr != "" {
		parts = append(parts, "stderr on "+c.Name+":", verdict.ShowEnds(result.Stderr, lines))
	}
	return strings.Join(parts, "\n")
}

// withWayToSeeAll adds a command line to details that have only a part of a generated input, or of what a run has printed.
func (w *walker) withWayToSeeAll(details string, c verdict.Case, result process.Result) string {
	isShown := func(printed string) bool { return strings.Contains(details, strings.TrimSpace(printed)) }
	if c.Source == verdict.Generated && w.Options.Command != MakeStress && !isShown(c.Input) {
		return fmt.Sprintf("%s\nThe input is cut here. make stress P=%s saves it in _out/.", details, w.Folder.Name)
	}
	said, _, _ := strings.Cut(result.Stderr, "\ngoroutine ")
	isFile := c.Source == verdict.Stored || c.Source == verdict.Find
	mayNeverEnd := result.Err != nil && !errors.Is(result.Err, process.ErrCrash)
	if details == "" || !isFile || mayNeverEnd || w.Options.Shell != "" || (isShown(result.Stdout) && isShown(said)) {
		return details
	}
	file := c.Origin
	if regexp.MustCompile(`[^\pL\d_./-]`).MatchString(file) {
		file = "'" + strings.ReplaceAll(file, "'", `'\''`) + "'"
	}
	return fmt.Sprintf("%s\nTo see all that it prints: go run ./%s < %s", details, w.Folder.Name, file)
}

// saveForDebugging saves the input as the program has got it, and returns a line that tells the user so.
func (w *walker) saveForDebugging(c verdict.Case) string {
	file, err := w.Folder.SaveForDebugging(c.Name, w.rules.WithLineEnds(c.CleanInput()))
	if err != nil {
		return "The input could not be saved: " + err.Error()
	}
	return "The input is in " + file + "."
}

// hasPrinted reports whether a function's run has printed more than its result.
// programmers.Main sends that to standard error, and a hand-written run does not.
func hasPrinted(result process.Result, want string) bool {
	lines := func(text string) int { return strings.Count(strings.TrimRight(text, "\r\n"), "\n") }
	return result.Stderr != "" || lines(result.Stdout) > lines(want)
}
