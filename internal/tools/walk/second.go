// A reference may be wrong too. This file asks a second one about an input that has its answer.

package walk

import (
	"fmt"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// judgeByBruteForce judges a run that agrees with a copied reference, if the input is the user's own.
// So a copied reference that shares the solution's bug hides nothing that the brute force would find.
func (w *walker) judgeByBruteForce(c verdict.Case, result process.Result) error {
	references := w.referencesFor(c)
	r := references[len(references)-1]
	if r.kind != bruteForce || c.IsCopied() {
		return nil
	}
	a := w.ask(r, c)
	if a.grade == trouble {
		return a.err
	}
	if a.err == nil {
		err := w.judgeAgainst(a, c, result)
		if err == nil || (a.grade == sure && r.fault() == nil) {
			return err
		}
		a.err = r.fault() // if there is none, it has printed a stack trace
	}
	if !r.hasMissed {
		w.say(fmt.Sprintf("Some outputs were compared only with %s, because %s.", c.AnsweredBy, a.cause(c)))
		r.hasMissed = true
	}
	return nil
}

// lookForDissent tells a wrong answer if another reference takes the output. That changes no verdict.
func (w *walker) lookForDissent(f *verdict.Failure) {
	if f.Verdict != verdict.WrongAnswer || f.AnsweredBy == "" {
		return
	}
	for _, r := range w.referencesFor(f.Case) {
		if r.name != f.AnsweredBy && w.agrees(r, f) {
			f.Dissent = fmt.Sprintf("But %s agrees with %s, so one of the two references is wrong.",
				r.name, w.programName())
			return
		}
	}
}

func (w *walker) agrees(r *reference, f *verdict.Failure) bool {
	if w.whyUnfit(r) != nil {
		return false
	}
	a := w.runReference(r, f.Case)
	return a.err == nil && w.judgeAgainst(a, f.Case, f.Run) == nil
}
