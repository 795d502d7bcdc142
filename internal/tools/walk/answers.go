// One rule says who answers an input, wherever it has come from: its .out; else the
// reference, each time anew; else Check alone; else it is only run. CMD with no
// reference is compared with the solution. Only an accepted program answers Largest.

package walk

import (
	"cmp"
	"errors"
	"fmt"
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
	t := w.answerAndRun(c)
	if t.err != nil || t.hasCrashedReference {
		t.err = cmp.Or(w.validate(c), t.err)
	}
	return t
}

func (w *walker) answerAndRun(c verdict.Case) trial {
	r := w.referenceFor(c)
	if r == nil {
		result, err := w.rules.Try(w.program, c)
		return trial{Case: c, result: result, err: err}
	}

	c.Input = c.CleanInput()
	run := sync.OnceValue(func() process.Result { return w.program(w.rules.WithLineEnds(c.Input)) })
	if c.Source == verdict.Generated { // the others may be large, and are timed alone
		go run()
	}
	answer, err := w.ask(r, c)
	t := trial{Case: c, result: run(), err: err}
	mayBeTooMuch := c.Source == verdict.Stored || c.Source.IsLarge()
	switch {
	case err == nil:
		t.Want = answer.Stdout
		t.HasAnswer = true
		t.err = w.blame(r, t.Case, answer, t.result)
	case errors.Is(err, errNoAnswer) && mayBeTooMuch:
		w.sayNotCompared(r, c, answer)
		t.hasCrashedReference = errors.Is(answer.Err, process.ErrCrash)
		t.err = w.rules.Judge(c, t.result)
	}
	return t
}

// referenceFor returns the reference that is to answer c, or nil.
func (w *walker) referenceFor(c verdict.Case) *reference {
	if c.HasAnswer {
		return nil
	}
	for _, r := range w.references {
		if c.Source == verdict.Largest && r.kind != accepted {
			continue
		}
		if c.Source == verdict.Generated || w.withinLimits([]verdict.Case{c}) != nil {
			return r
		}
	}
	return nil
}

func (w *walker) ask(r *reference, c verdict.Case) (process.Result, error) {
	if r.kind == peer {
		return w.askSolution(r, c)
	}
	return w.askReference(r, c)
}

func (w *walker) sayNotCompared(r *reference, c verdict.Case, answer process.Result) {
	note := fmt.Sprintf("Since %s crashes or is too slow on %s, that was not compared.", r.name, c.Name)
	if stem, canHaveAnswer := strings.CutSuffix(c.Origin, ".in"); canHaveAnswer {
		note += " To compare it, save the right answer as " + stem + ".out."
	}
	w.say(note)
	if errors.Is(answer.Err, process.ErrCrash) && answer.Stderr != "" {
		w.say(verdict.ShowStderr(answer.Stderr, w.Folder.Root))
	}
}

// askSolution returns the answer that CMD is compared with.
func (w *walker) askSolution(r *reference, c verdict.Case) (process.Result, error) {
	solution, _ := w.helper(r.run, w.timeToAnswer(r, c))
	result := solution(w.rules.WithLineEnds(c.Input))
	err := w.rules.Judge(c, result)
	if failure := verdict.AsFailure(err); failure != nil {
		failure.Advise("That was the solution in " + w.Folder.Name + ", and not CMD.")
		failure.Advise(w.howToTrustCMD())
	}
	return result, err
}

// helper returns a runner and rules for a program that is not submitted. It may be
// slow and large, and it need not know the judge's line ends.
func (w *walker) helper(program Runnable, limit time.Duration) (verdict.Runner, verdict.Rules) {
	job := w.job
	job.Limit = limit
	job.Meter = ""
	rules := w.rules
	rules.Limit.Advice = "Generate smaller inputs, or give a higher LIMIT: the reference gets four times that."
	rules.CRLF = false
	rules.Hint = ""
	rules.Say = nil
	return w.runner(program, job), rules
}

// reprint returns c's input in the judge's exact format, and whether it is within the problem's limits.
func (w *walker) reprint(c verdict.Case) (input string, isWithin bool) {
	if w.Suite.Reprint == nil || strings.TrimSpace(c.Input) == "" {
		return c.Input, true
	}
	reprint, _ := w.helper(w.Suite.Reprint, w.helperTime())
	result := reprint(c.CleanInput())
	return result.Stdout, result.Err == nil && result.Stdout != ""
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
