// Any reference that can answer does. The brute force is asked first about the inputs of
// Generate, and the accepted programs about all others. Where one cannot answer, the next stands in.

package walk

import (
	"context"
	"errors"
	"fmt"
	"slices"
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

// referencesFor returns those that may answer c, in the order in which they are asked.
func (w *walker) referencesFor(c verdict.Case) []*reference {
	if c.HasAnswer {
		return nil
	}
	// With no sample, only an accepted program can give a pass. So it must not be left without an input.
	isForBruteForce := c.IsRolled && (w.hasStoredAnswer() || w.hasGeneratorFiles)
	place := func(r *reference) int {
		switch {
		case r.isAskedLast:
			return 2
		case r.kind == bruteForce && isForBruteForce:
			return 0
		}
		return 1
	}
	references := slices.DeleteFunc(slices.Clone(w.references), func(r *reference) bool {
		return c.Source == verdict.Largest && r.kind != accepted
	})
	slices.SortStableFunc(references, func(a, b *reference) int { return place(a) - place(b) })
	return references
}

// inTurn asks each reference that is fit, until one is sure. If none is, it returns the best that it has got.
func (w *walker) inTurn(references []*reference, c verdict.Case, ask func(*reference, verdict.Case) answer) answer {
	var misses []answer
	for _, r := range references {
		a := answer{from: r, err: w.whyUnfit(r), grade: unfit}
		if errors.Is(a.err, errWrongReference) {
			a.grade = failsStoredCase
		}
		if a.err == nil {
			w.sayStandsIn(r, misses, c)
			a = ask(r, c)
		}
		if w.Context.Err() != nil {
			return answer{from: r, err: context.Cause(w.Context), grade: trouble}
		}
		if a.grade > trouble {
			misses = append(misses, a)
			continue
		}
		for _, miss := range misses { // do not wait for it on each input
			miss.from.isAskedLast = miss.from.isAskedLast || miss.isTooSlow()
		}
		return a
	}
	return slices.MinFunc(misses, func(a, b answer) int { return int(a.grade - b.grade) })
}

// isTooSlow also counts a run that was stopped for its memory, which takes seconds too.
func (a answer) isTooSlow() bool {
	return errors.Is(a.Err, process.ErrTimeOut) || errors.Is(a.Err, process.ErrTooMuchMemory)
}

func (w *walker) sayStandsIn(standIn *reference, misses []answer, c verdict.Case) {
	for _, miss := range misses {
		if !miss.from.hasStandIn {
			w.say(fmt.Sprintf("%s stands in, because %s.", standIn.name, miss.cause(c)))
		}
		miss.from.hasStandIn = true
	}
}

// cause says in one line why a is no sure answer to c.
func (a answer) cause(c verdict.Case) string {
	switch {
	case a.grade == unfit:
		return inOneLine(a.err)
	case a.grade == failsStoredCase:
		return a.from.name + " fails a stored case"
	case a.isTooSlow():
		return a.from.name + " is too slow on " + c.Name
	}
	return a.from.name + " crashes on " + c.Name
}

// ask runs one reference.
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
	w.hasAcceptedAnswer = true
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

// mayBeTooLargeFor reports whether r is a brute force, and c is copied input that was not made with it in mind.
func (w *walker) mayBeTooLargeFor(r *reference, c verdict.Case) bool {
	switch {
	case r.kind != bruteForce:
		return false
	case c.Source == verdict.Stored:
		return !strings.HasSuffix(c.Origin, ".in") // a testcase file
	case c.Source == verdict.Find:
		return w.hasGeneratorFiles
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
