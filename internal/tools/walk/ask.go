// This file asks one reference about one input, and grades its answer.

package walk

import (
	"errors"
	"strings"
	"time"

	"psgo/internal/tools/outside"
	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// An answer is what has come of asking one reference.
type answer struct {
	process.Result
	from  *reference
	grade grade
	err   error // why there is none

	otherCauses []string // why the other references have none either
}

// A grade says how much an answer is worth. The best is the lowest.
type grade int

const (
	sure    grade = iota
	unsure        // it has come with a stack trace
	hasNone       // it has crashed, or was stopped
	unfit         // it does not build, fails a stored case, or never prints
	trouble       // the question is at fault, or the machine, so no other reference is asked
)

// wasStopped reports whether the reference has run out of time or memory.
func (a answer) wasStopped() bool {
	return errors.Is(a.Err, process.ErrTimeOut) || errors.Is(a.Err, process.ErrTooMuchMemory)
}

// cause says in one line why a is no sure answer to c.
func (a answer) cause(c verdict.Case) string {
	switch {
	case errors.Is(a.err, errWrongReference):
		return a.from.name + " fails a stored case"
	case a.grade == unfit:
		return inOneLine(a.err)
	case errors.Is(a.Err, process.ErrTimeOut):
		return a.from.name + " is too slow on " + c.Name
	case errors.Is(a.Err, process.ErrTooMuchMemory):
		return a.from.name + " needs too much memory on " + c.Name
	}
	return a.from.name + " crashes on " + c.Name
}

// answering returns c with a as its answer.
func (a answer) answering(c verdict.Case) verdict.Case {
	c.Want = a.Stdout
	c.HasAnswer = true
	c.AnsweredBy = a.from.name
	return c
}

func (w *walker) ask(r *reference, c verdict.Case) answer {
	if r.kind == peer {
		return w.askSolution(r, c)
	}
	a := w.runReference(r, c, w.timeToAnswer(r, c))
	if a.err != nil || r.kind != accepted || w.hasStoredAnswer() {
		return a
	}
	if err := w.trustWithoutSample(r, a.Stdout); err != nil {
		return answer{from: r, err: err, grade: unfit}
	}
	return a
}

// A stop is a run of a reference that has used up its time or memory.
type stop struct {
	answer
	inputBytes int
}

// A question is a kind of input, and how long a reference may take for it.
type question struct {
	origin string
	limit  time.Duration
}

// runReference does not wait again for an input that is as long as one on which r was stopped, in the same question.
func (w *walker) runReference(r *reference, c verdict.Case, limit time.Duration) answer {
	q := question{origin: c.Origin, limit: limit}
	if earlier, isKnown := r.stops[q]; isKnown && len(c.Input) >= earlier.inputBytes {
		return earlier.answer
	}
	run, rules := w.helper(r.run, limit)
	a := answer{from: r, Result: run(strings.ReplaceAll(c.Input, "\r\n", "\n"))}
	rules.Check = nil // only the run is judged, and not the output
	c.HasAnswer = false
	a.err = r.asOwnFault(errNoAnswer, rules.Judge(c, a.Result))
	switch {
	case errors.Is(a.err, errNoAnswer):
		a.grade = hasNone
	case a.err != nil:
		a.grade = trouble
	case outside.HasStackTrace(a.Result):
		a.grade = unsure
	}
	if a.wasStopped() {
		r.stops[q] = stop{answer: a, inputBytes: len(c.Input)}
	}
	return a
}

// askSolution returns the answer that CMD is compared with.
func (w *walker) askSolution(r *reference, c verdict.Case) answer {
	job := w.job
	job.MaxMB += testBinaryMB
	job.Meter = ""
	solution := w.runner(r.run, job)
	a := answer{from: r, Result: solution(w.rules.WithLineEnds(c.Input))}
	a.err = w.rules.Judge(c, a.Result)
	if a.err != nil {
		a.grade = trouble
	}
	if failure := verdict.AsFailure(a.err); failure != nil {
		failure.Advise("That was the solution in " + w.Folder.Name + ", and not CMD.")
		failure.Advise(w.howToTrustCMD())
	}
	return a
}
