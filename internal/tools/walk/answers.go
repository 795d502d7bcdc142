// One rule says who answers an input, wherever it has come from: its .out; else a
// reference, each time anew (standins.go); else Check alone; else it is only run.

package walk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// A trial is one run of the program, and how it was judged.
type trial struct {
	verdict.Case // with the answer that it has got
	result       process.Result
	err          error // nil, a *verdict.Failure, or why there is no verdict

	hasCrashedReference bool // and so the output was not compared
}

// try runs the program on c, and judges it. Nothing is blamed for an input that is not legal.
func (w *walker) try(c verdict.Case) trial {
	w.longestInput = max(w.longestInput, len(c.Input))
	t := w.answerAndRun(c)
	if t.err != nil || t.hasCrashedReference {
		t.err = cmp.Or(w.validate(c), t.err)
	}
	return t
}

func (w *walker) answerAndRun(c verdict.Case) trial {
	references := w.referencesFor(c)
	if len(references) == 0 || w.isPastLimits(c) {
		result, err := w.rules.Try(w.program, c)
		return trial{Case: c, result: result, err: err}
	}

	c.Input = c.CleanInput()
	run := sync.OnceValue(func() process.Result { return w.program(w.rules.WithLineEnds(c.Input)) })
	if c.Source == verdict.Generated { // the others may be large, and are timed alone
		go run()
	}
	a := w.inTurn(references, c, w.ask)
	t := trial{Case: c, result: run(), err: a.err}
	if a.err == nil {
		t.Want = a.Stdout
		t.HasAnswer = true
		t.err = w.blame(t.Case, a, t.result)
		return t
	}
	if !w.mayStayUnanswered(c, a) {
		return t
	}
	w.sayNotCompared(c, a)
	t.hasCrashedReference = errors.Is(a.Err, process.ErrCrash)
	t.err = w.rules.Judge(c, t.result)
	return t
}

// mayStayUnanswered reports whether c is only run, after no reference has done better than a.
// If not, there is no verdict.
func (w *walker) mayStayUnanswered(c verdict.Case, a answer) bool {
	switch {
	case a.grade == trouble:
		return false
	case a.grade >= failsStoredCase: // all but Largest have been put to each reference
		return c.Source == verdict.Largest && w.has(bruteForce)
	case c.Source == verdict.Stored || c.Source.IsLarge():
		return true
	case !w.mayBeTooLargeFor(a.from, c):
		return false
	}
	return a.isTooSlow() || a.from.fault() == nil // one that crashes on a sample too is broken
}

func (w *walker) sayNotCompared(c verdict.Case, a answer) {
	note := fmt.Sprintf("Since %s crashes or is too slow on %s, that was not compared.", a.from.name, c.Name)
	stem, isCaseFile := strings.CutSuffix(c.Origin, ".in")
	switch {
	case a.grade >= failsStoredCase:
		note = fmt.Sprintf("%s was not compared, because %s.", c.Name, a.cause(c))
	case c.Source == verdict.Generated:
		note = fmt.Sprintf("Since %s crashes or is too slow on large inputs from %s, those were only run.",
			a.from.name, c.Origin)
	case c.Source == verdict.Stored && isCaseFile:
		note += " To compare it, save the right answer as " + stem + ".out."
	}
	if slices.Contains(w.report.Notes, note) {
		return
	}
	w.say(note)
	if errors.Is(a.Err, process.ErrCrash) && a.Stderr != "" {
		w.say(verdict.ShowStderr(a.Stderr, w.Folder.Root))
	}
}

const anyMemory = 0

// helper returns a runner and rules for a program that is not submitted. It may be slow,
// and as large as maxMB allows. It need not know the judge's line ends.
func (w *walker) helper(program Runnable, limit time.Duration, maxMB int) (verdict.Runner, verdict.Rules) {
	job := w.job
	job.Limit = limit
	job.MaxMB = maxMB
	job.Meter = ""
	rules := w.rules
	rules.Limit.Advice = "Generate smaller inputs, or give a higher LIMIT: the reference gets four times that."
	rules.CRLF = false
	rules.Hint = ""
	rules.Code = ""
	rules.Say = nil
	return w.runner(program, job), rules
}

// reprint returns c's input in the judge's exact format, and whether it is within the problem's limits.
func (w *walker) reprint(c verdict.Case) (input string, isWithin bool) {
	if w.Suite.Reprint == nil || isBlank(c.Input) {
		return c.Input, true
	}
	reprint, _ := w.helper(w.Suite.Reprint, w.helperTime(), anyMemory)
	result := reprint(c.CleanInput())
	return result.Stdout, result.Err == nil && result.Stdout != ""
}

// isPastLimits reports whether c is too much for a reference. A generated input has been checked already.
func (w *walker) isPastLimits(c verdict.Case) bool {
	return c.Source != verdict.Generated && w.withinLimits([]verdict.Case{c}) == nil
}

// withinLimits returns the cases that are within the problem's limits, in the judge's exact format.
func (w *walker) withinLimits(cases []verdict.Case) (within []verdict.Case) {
	for _, c := range cases {
		input, isWithin := w.reprint(c)
		if isWithin {
			c.Input = input
			within = append(within, c)
		}
	}
	return within
}
