// A find and a generated input have no stored answer. This file gets one from the
// Suite's Reference, each time anew, and makes sure that the reference deserves trust.

package walk

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"psgo/internal/process"
	"psgo/internal/verdict"
)

var (
	errNoAnswer       = errors.New("the Suite's Reference gives no answer")
	errWrongReference = errors.New("the Suite's Reference fails a stored case, so the solution is not blamed. " +
		"Mend the reference first")
)

func (w *walker) judgeFind(c verdict.Case) Outcome {
	c.Input = c.CleanInput()
	if _, isWithin := w.reprint(c); !isWithin {
		result, err := w.rules.Try(w.program, c)
		return w.outcome(c, result, err)
	}
	result, err := w.judgeUnanswered(c)
	c.HasAnswer = w.canCompare()
	if failure := verdict.AsFailure(err); failure != nil {
		failure.Advise("make stress has saved this input. " + w.howToKeep(c.Name))
	}
	return w.outcome(c, result, err)
}

func (w *walker) howToKeep(find string) string {
	return fmt.Sprintf("To keep it, move %s.in to %s/, with the right answer in an .out of the same name.",
		find, w.rules.CasesDir)
}

// canCompare reports whether a second program can answer an input.
func (w *walker) canCompare() bool { return w.Suite.Reference != nil || w.Options.Shell != "" }

// judgeUnanswered judges the program on a clean input that has no stored answer.
func (w *walker) judgeUnanswered(c verdict.Case) (process.Result, error) {
	switch {
	case w.Suite.Reference != nil:
		return w.judgeByReference(c)
	case w.Options.Shell != "":
		return w.compareWithSolution(c)
	}
	return w.rules.Try(w.program, c)
}

func (w *walker) judgeByReference(c verdict.Case) (process.Result, error) {
	reference, rules := w.helper(w.Suite.Reference, w.helperTime())
	result, answer := w.runBeside(c, func() process.Result { return reference(c.Input) })
	if err := rules.Judge(c, answer); err != nil {
		return result, blameReference(errNoAnswer, err)
	}
	c.Want = answer.Stdout
	c.HasAnswer = true
	err := w.rules.Judge(c, result)
	if verdict.AsFailure(err) == nil {
		return result, err
	}
	if doubt := w.checkReferenceOnce(); doubt != nil {
		return result, doubt
	}
	return result, err
}

// compareWithSolution holds CMD against the problem's solution. Either may be the wrong one.
func (w *walker) compareWithSolution(c verdict.Case) (process.Result, error) {
	result, own := w.runBeside(c, func() process.Result {
		return w.Suite.Solution(w.Context, w.job, w.rules.WithLineEnds(c.Input))
	})
	rules := w.rules
	rules.Peers = &verdict.Labels{Want: "the solution in " + w.Folder.Name, Got: "CMD"}
	if err := rules.Judge(c, own); err != nil {
		if failure := verdict.AsFailure(err); failure != nil {
			failure.Advise("That was " + rules.Peers.Want + ", and not CMD.")
		}
		return own, err
	}
	c.Want = own.Stdout
	c.HasAnswer = true
	return result, rules.Judge(c, result)
}

// runBeside runs the program on c, and another one at the same time.
func (w *walker) runBeside(c verdict.Case, other func() process.Result) (ours, others process.Result) {
	done := make(chan process.Result)
	go func() { done <- other() }()
	ours = w.program(w.rules.WithLineEnds(c.Input))
	return ours, <-done
}

// checkReference tries the reference on the stored cases.
func (w *walker) checkReference() error {
	// The user is waiting to see a failure, and a large case may be far too slow.
	const leastTime = 3 * time.Second
	reference, rules := w.helper(w.Suite.Reference, max(leastTime, w.rules.Limit.Time))
	answered := slices.DeleteFunc(slices.Clone(w.stored), func(c verdict.Case) bool { return !c.HasAnswer })
	for _, c := range w.withinLimits(answered) {
		_, err := rules.Try(reference, c)
		if verdict.KindOf(err) == verdict.TimeOut {
			w.say("The reference is too slow for " + c.Name + ", so it was not checked there.")
		} else if err != nil {
			return blameReference(errWrongReference, err)
		}
	}
	return nil
}

// blameReference returns an error that is no failure of the program under test.
func blameReference(fault, err error) error {
	if verdict.AsFailure(err) == nil {
		return err
	}
	return fmt.Errorf("%w:\n%v", fault, err)
}

// helper returns a runner and rules for a program that is not submitted. It may be
// slow and large, and it need not know the judge's line ends.
func (w *walker) helper(program Program, limit time.Duration) (verdict.Runner, verdict.Rules) {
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

func (w *walker) helperTime() time.Duration {
	const leastTime, timesAsLong = 20 * time.Second, 4
	return max(leastTime, timesAsLong*w.rules.Limit.Time)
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
