// One rule says who answers an input, wherever it has come from: its .out; else the
// reference, each time anew; else Check alone; else it is only run. CMD with
// no Reference is held against the solution. Only Largest is never answered.

package walk

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// A trial is one run of the program, and how it was judged.
type trial struct {
	verdict.Case // with the answer that it has got
	result       process.Result
	err          error // nil, a *verdict.Failure, or why there is no verdict
}

// try runs the program on c, and judges it.
func (w *walker) try(c verdict.Case) trial {
	needsAnswer := !c.HasAnswer && c.Source != verdict.Largest
	if !needsAnswer || !w.canAsk(c) {
		result, err := w.rules.Try(w.program, c)
		return trial{Case: c, result: result, err: err}
	}

	c.Input = c.CleanInput()
	// The two programs run at the same time.
	ran := make(chan process.Result)
	go func() { ran <- w.program(w.rules.WithLineEnds(c.Input)) }()
	answer, err := w.ask(c)
	result := <-ran
	// A stored input may be far larger than a generated one, and too much for the reference.
	if errors.Is(err, errNoAnswer) && c.Source == verdict.Stored {
		w.sayNotCompared(c, answer)
		return trial{Case: c, result: result, err: w.rules.Judge(c, result)}
	}
	if err != nil {
		return trial{Case: c, result: result, err: err}
	}
	c.Want = answer.Stdout
	c.HasAnswer = true
	return trial{Case: c, result: result, err: w.blame(c, answer, result)}
}

// canAsk reports whether there is a second program, and c is within its limits.
func (w *walker) canAsk(c verdict.Case) bool {
	if !w.reference.exists() && w.Options.Shell == "" {
		return false
	}
	return c.Source == verdict.Generated || w.withinLimits([]verdict.Case{c}) != nil
}

// ask runs the second program.
func (w *walker) ask(c verdict.Case) (process.Result, error) {
	if !w.reference.exists() {
		return w.askSolution(c)
	}
	return w.askReference(c)
}

func (w *walker) sayNotCompared(c verdict.Case, answer process.Result) {
	w.say(fmt.Sprintf("Since %s crashes or is too slow on %s, that was not compared. "+
		"With an .out, the reference is not asked.", w.reference.name, c.Name))
	if errors.Is(answer.Err, process.ErrCrash) && answer.Stderr != "" {
		w.say(verdict.ShowStderr(answer.Stderr, w.Folder.Root))
	}
}

// askSolution returns the answer that CMD is held against.
func (w *walker) askSolution(c verdict.Case) (process.Result, error) {
	solution, _ := w.helper(w.Suite.Solution, w.rules.Limit.Time)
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
