// An answer from a second program may be the wrong one. This file decides who is blamed.

package walk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

var errWrongReference = errors.New("the Suite's Reference fails a stored case, so the solution is not blamed. " +
	"Mend the reference first")

// blame judges a run against a second program's answer.
func (w *walker) blame(c verdict.Case, result process.Result) error {
	if w.Suite.Reference == nil {
		return w.judgeAsPeers(c, result, "the solution in "+w.Folder.Name)
	}
	err := w.rules.Judge(c, result)
	failure := verdict.AsFailure(err)
	if failure == nil || !c.HasAnswer || w.referenceFault() == nil {
		return err
	}
	failure = cmp.Or(verdict.AsFailure(w.judgeAsPeers(c, result, "the Reference")), failure)
	failure.Distrust = w.referenceFault()
	return failure
}

// judgeAsPeers names the two programs, and calls neither output the wanted one.
func (w *walker) judgeAsPeers(c verdict.Case, result process.Result, other string) error {
	rules := w.rules
	rules.Peers = true
	rules.Labels = verdict.Labels{Want: other, Got: "the solution"}
	if w.Options.Shell != "" {
		rules.Labels.Got = "CMD"
	}
	return rules.Judge(c, result)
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
