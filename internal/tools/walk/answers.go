// One rule says who answers an input, wherever it has come from: its .out; else the
// Suite's Reference, each time anew; else Check alone; else it is only run. CMD with
// no Reference is held against the solution. Only Largest is never answered.

package walk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

var (
	errNoAnswer       = errors.New("the Suite's Reference gives no answer")
	errWrongReference = errors.New("the Suite's Reference fails a stored case, so the solution is not blamed. " +
		"Mend the reference first")
)

// try judges the program on c. If a second program has answered, c gets that answer.
func (w *walker) try(c *verdict.Case) (process.Result, error) {
	if c.HasAnswer || c.Source == verdict.Largest || !w.canAsk(*c) {
		return w.rules.Try(w.program, *c)
	}
	c.Input = c.CleanInput()
	// The two programs run at the same time.
	ran := make(chan process.Result)
	go func() { ran <- w.program(w.rules.WithLineEnds(c.Input)) }()
	answer, err := w.ask(*c)
	result := <-ran
	if errors.Is(err, errNoAnswer) && c.Source == verdict.Stored { // it may be far larger than a generated one
		w.say(fmt.Sprintf("The reference crashes or is too slow on %s, so that was not compared. "+
			"With an .out, the reference is not asked.", c.Name))
		return result, w.rules.Judge(*c, result)
	}
	if err != nil {
		return result, err
	}

	c.Want = answer
	c.HasAnswer = true
	if w.Suite.Reference == nil {
		return result, w.judgeAsPeers(*c, result, "the solution in "+w.Folder.Name)
	}
	err = w.rules.Judge(*c, result)
	if verdict.AsFailure(err) == nil {
		return result, err
	}
	w.referenceCheck.Do(func() { w.distrust = w.checkReference() })
	if w.distrust == nil {
		return result, err
	}
	return result, cmp.Or(w.judgeAsPeers(*c, result, "the Reference"), err)
}

// judgeAsPeers judges a run where the program that has answered may be the wrong one.
func (w *walker) judgeAsPeers(c verdict.Case, result process.Result, other string) error {
	rules := w.rules
	rules.Peers = true
	rules.Labels = verdict.Labels{Want: other, Got: "the solution"}
	if w.Options.Shell != "" {
		rules.Labels.Got = "CMD"
	}
	return rules.Judge(c, result)
}

// canAsk reports whether there is a second program, and c is within its limits.
func (w *walker) canAsk(c verdict.Case) bool {
	if w.Suite.Reference == nil && w.Options.Shell == "" {
		return false
	}
	return c.Source == verdict.Generated || w.withinLimits([]verdict.Case{c}) != nil
}

// ask returns the second program's answer.
func (w *walker) ask(c verdict.Case) (string, error) {
	if w.Suite.Reference != nil {
		reference, rules := w.helper(w.Suite.Reference, w.helperTime())
		result := reference(strings.ReplaceAll(c.Input, "\r\n", "\n"))
		rules.Check = nil
		return result.Stdout, blameReference(errNoAnswer, rules.Judge(c, result))
	}
	solution, _ := w.helper(w.Suite.Solution, w.rules.Limit.Time)
	result := solution(w.rules.WithLineEnds(c.Input))
	err := w.rules.Judge(c, result)
	if failure := verdict.AsFailure(err); failure != nil {
		failure.Advise("That was the solution in " + w.Folder.Name + ", and not CMD.")
	}
	return result.Stdout, err
}

// checkReference tries the reference on the stored cases.
func (w *walker) checkReference() error {
	// The user is waiting to see a failure, and a large case may be far too slow.
	const leastTime = 3 * time.Second
	reference, rules := w.helper(w.Suite.Reference, max(leastTime, w.rules.Limit.Time))
	answered := slices.DeleteFunc(slices.Clone(w.stored), func(c verdict.Case) bool { return !c.HasAnswer })
	for _, c := range w.withinLimits(answered) {
		rules.Labels = verdict.Labels{Want: c.Name + ".out", Got: "the Reference"}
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
