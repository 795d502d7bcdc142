// An answer from a second program may be the wrong one. This file decides who is blamed.

package walk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"psgo/internal/tools/outside"
	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

var errWrongReference = errors.New("fails a stored case, so the solution is not blamed. Mend the reference first")

// blame judges a run against a second program's answer.
func (w *walker) blame(c verdict.Case, answer, result process.Result) error {
	if w.Suite.Reference == nil {
		err := w.judgeAsPeers(c, result, "the solution in "+w.Folder.Name)
		if verdict.KindOf(err).IsMismatch() {
			verdict.AsFailure(err).Advise(w.howToTrustCMD())
		}
		return err
	}
	rules := w.rules
	rules.JoinsLines = w.referenceFile != ""
	err := rules.Judge(c, result)
	failure := verdict.AsFailure(err)
	if failure == nil {
		return err
	}
	distrust := w.referenceFault()
	if failure.Verdict.IsMismatch() && outside.HasStackTrace(answer) {
		distrust = fmt.Errorf("%s %w that is sure to be whole, as it has printed a stack trace:\n%s",
			w.referenceName(), errNoAnswer, verdict.ShowStderr(answer.Stderr, w.Folder.Root))
	}
	if distrust == nil {
		return failure
	}
	failure = cmp.Or(verdict.AsFailure(w.judgeAsPeers(c, result, "the Reference")), failure)
	failure.Distrust = distrust
	return failure
}

func (w *walker) howToTrustCMD() string {
	return fmt.Sprintf("If CMD is right, make it the reference of every command: copy its source to %s/reference%s.",
		w.rules.CasesDir, outside.Endings)
}

// judgeAsPeers names the two programs, and calls neither output the wanted one.
func (w *walker) judgeAsPeers(c verdict.Case, result process.Result, other string) error {
	rules := w.rules
	rules.Peers = true
	rules.JoinsLines = w.referenceFile != ""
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
	rules.JoinsLines = w.referenceFile != ""
	if w.rules.Function && w.referenceFile != "" {
		rules.Hint = "A function needs one more line at its end, which testdata/README.md gives."
	}
	answered := slices.DeleteFunc(slices.Clone(w.stored), func(c verdict.Case) bool { return !c.HasAnswer })
	for _, c := range w.withinLimits(answered) {
		rules.Labels = verdict.Labels{Want: c.Name + ".out", Got: "the Reference"}
		_, err := rules.Try(reference, c)
		if verdict.KindOf(err) == verdict.TimeOut {
			w.say(fmt.Sprintf("Since %s is too slow for %s, it was not checked there.", w.referenceName(), c.Name))
		} else if err != nil {
			return w.blameReference(errWrongReference, err)
		}
	}
	return nil
}

// blameReference returns an error that is no failure of the program under test.
func (w *walker) blameReference(fault, err error) error {
	if verdict.AsFailure(err) == nil {
		return err
	}
	return fmt.Errorf("%s %w:\n%v", w.referenceName(), fault, err)
}
