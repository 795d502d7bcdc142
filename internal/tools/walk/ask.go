// This file asks one reference about one input, and grades its answer.

package walk

import (
	"errors"
	"strings"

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
}

// A grade says how much an answer is worth. The best is the lowest.
type grade int

const (
	sure    grade = iota
	trouble       // the question is at fault, or the machine, so no other reference is asked
	unsure        // it has come with a stack trace
	acceptedHasNone
	bruteForceHasNone
	failsStoredCase
	unfit // it does not build, or never prints
)

// isTooSlow also counts a run that was stopped for its memory, which takes seconds too.
func (a answer) isTooSlow() bool {
	return errors.Is(a.Err, process.ErrTimeOut) || errors.Is(a.Err, process.ErrTooMuchMemory)
}

func (w *walker) ask(r *reference, c verdict.Case) answer {
	if r.kind == peer {
		return w.askSolution(r, c)
	}
	a := w.runReference(r, c)
	switch {
	case errors.Is(a.err, errNoAnswer) && r.kind == accepted:
		a.grade = acceptedHasNone
	case errors.Is(a.err, errNoAnswer):
		a.grade = bruteForceHasNone
	case a.err != nil:
		a.grade = trouble
	case outside.HasStackTrace(a.Result):
		a.grade = unsure
	}
	if a.err != nil || r.kind != accepted || w.hasStoredAnswer() {
		return a
	}
	if err := w.trustWithoutSample(r, a.Stdout); err != nil {
		return answer{from: r, err: err, grade: unfit}
	}
	return a
}

// runReference does not run a brute force on an input that is as long as one of the same origin that was too much.
func (w *walker) runReference(r *reference, c verdict.Case) answer {
	if tooMany, isKnown := r.tooManyBytes[c.Origin]; isKnown && len(c.Input) >= tooMany {
		return answer{Result: process.Result{Err: process.ErrTimeOut}, from: r, err: errNoAnswer}
	}
	maxMB := anyMemory
	if w.mayBeTooLargeFor(r, c) {
		maxMB = verdict.MaxMB(0, w.pageMB)
	}
	run, rules := w.helper(r.run, w.timeToAnswer(r, c), maxMB)
	rules.Check = nil
	a := answer{from: r, Result: run(strings.ReplaceAll(c.Input, "\r\n", "\n"))}
	a.err = r.blame(errNoAnswer, rules.Judge(c, a.Result))
	if a.isTooSlow() && w.mayBeTooLargeFor(r, c) {
		r.tooManyBytes[c.Origin] = len(c.Input)
	}
	return a
}

// mayBeTooLargeFor reports whether r is a brute force, and c is a copied input that was not made with it in mind.
func (w *walker) mayBeTooLargeFor(r *reference, c verdict.Case) bool {
	switch {
	case r.kind != bruteForce:
		return false
	case c.Source == verdict.Stored:
		return !strings.HasSuffix(c.Origin, ".in") // a testcase file
	case c.Source == verdict.Find:
		return w.hasGeneratorFiles()
	}
	return !c.IsRolled
}

// askSolution returns the answer that CMD is compared with.
func (w *walker) askSolution(r *reference, c verdict.Case) answer {
	solution, _ := w.helper(r.run, w.timeToAnswer(r, c), w.job.MaxMB+testBinaryMB)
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
