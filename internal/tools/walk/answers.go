// One rule says who answers an input, wherever it has come from: its .out; else a reference, each time
// anew (standins.go), and on the inputs of Generate the brute force too (second.go); else Check alone;
// else it is only run. unanswered.go says when that is not enough.

package walk

import (
	"cmp"
	"errors"
	"fmt"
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

	miss answer // why the output was not compared, if the references were asked
}

// try runs the program on c, and judges it. Nothing is blamed for an input that is not legal.
func (w *walker) try(c verdict.Case) trial {
	if len(c.Input) > w.report.LongestInput {
		w.report.LongestInput = len(c.Input)
		w.report.LongestStart = verdict.ShowStart(c.Input)
	}
	t := w.answerAndRun(c)
	if t.err == nil && !t.HasAnswer {
		t.err = w.rules.CheckRead(t.Case, t.result)
	}
	if t.err == nil && w.hasLostItsReference(t) {
		t.err = fmt.Errorf("%s was saved with an answer, and no reference is left to answer it", c.Name)
	}
	if t.err != nil || errors.Is(t.miss.Err, process.ErrCrash) {
		t.err = cmp.Or(w.validate(c), t.err)
	}
	return t
}

func (w *walker) answerAndRun(c verdict.Case) trial {
	references := w.referencesFor(c)
	if c.HasAnswer || len(references) == 0 || w.isPastLimits(c) {
		result, err := w.rules.Try(w.program, c)
		return trial{Case: c, result: result, err: err}
	}

	c.Input = c.CleanInput()
	run := sync.OnceValue(func() process.Result { return w.program(w.rules.WithLineEnds(c.Input)) })
	if c.Source == verdict.Generated { // the others may be large, and are timed alone
		go run()
	}
	a := w.inTurn(references, c, w.ask)
	t := trial{Case: c, result: run()}
	switch {
	case a.err == nil:
		t.Case = a.answering(c)
		t.err = w.judgeAgainst(a, c, t.result)
		if t.err == nil && a.from.kind == accepted {
			t.err = w.judgeByBruteForce(a, c, t.result)
		}
	case w.mayStayUnanswered(c, a):
		w.sayNotCompared(c, a)
		t.miss = a
		t.err = w.rules.Judge(c, t.result)
	default:
		t.err = a.err
	}
	return t
}

// helper returns a runner and rules for a program that is not submitted. It may be slow, and is stopped
// only before it fills the machine. It need not know the judge's line ends.
func (w *walker) helper(program Runnable, limit time.Duration) (verdict.Runner, verdict.Rules) {
	job := w.job
	job.Limit = limit
	job.MaxMB = max(job.MaxMB, verdict.MaxMB(0, w.page.MemoryMB))
	job.Meter = ""
	rules := w.rules
	rules.Limit = verdict.Limit{Advice: "Generate smaller inputs, or use a faster reference."}
	rules.MemoryMB = 0
	rules.CRLF = false
	rules.Hint = ""
	rules.Code = ""
	rules.Say = nil
	return w.runner(program, job), rules
}
