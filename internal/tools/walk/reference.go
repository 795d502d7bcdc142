package walk

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"psgo/internal/tools/outside"
	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

var (
	errNoAnswer       = errors.New("gives no answer")
	errWrongReference = errors.New("fails a stored case, so the solution is not blamed. Mend the reference first")
)

const leastLargestTime = 5 * time.Second

// A reference answers the inputs that have no .out. Its fields say how far it is trusted.
type reference struct {
	run  Program // nil if there is none
	name string  // for a message
	hint string  // for when it fails a stored case

	needsNoSample  bool // it may be the only one that knows an answer
	isAlwaysTried  bool // on the stored cases, and not only after a failure
	answersLargest bool // it is most likely fast enough for that
	joinsLines     bool // see [verdict.Rules]
}

func (r reference) exists() bool { return r.run != nil }

// bruteForce returns the Suite's Reference, which the user has written.
func bruteForce(run Program) reference { return reference{run: run, name: "the Suite's Reference"} }

// accepted returns a reference that is a file. A judge has most likely accepted it, but maybe for another problem.
func (w *walker) accepted(file outside.Program) reference {
	r := reference{name: file.Name, needsNoSample: true, isAlwaysTried: true, answersLargest: true, joinsLines: true}
	if w.rules.Function {
		r.hint = "A function needs one more line at its end, which testdata/README.md gives."
	}
	rewrite := w.Folder.ForOtherLanguages()
	r.run = func(ctx context.Context, job process.Job, input string) process.Result {
		result := file.Answer(ctx, job.Limit, rewrite(input))
		if w.rules.Function { // its result is the last line, and it may have printed before that
			result.Stdout = verdict.LastLines(strings.TrimSpace(result.Stdout), 1) + "\n"
		}
		return result
	}
	return r
}

func (w *walker) askReference(c verdict.Case) (process.Result, error) {
	limit := w.helperTime()
	if c.Source == verdict.Largest { // it may be a brute force after all, and each walk would wait for it
		limit = max(leastLargestTime, w.rules.Limit.Time)
	}
	run, rules := w.helper(w.reference.run, limit)
	result := run(strings.ReplaceAll(c.Input, "\r\n", "\n"))
	rules.Check = nil
	err := w.reference.blame(errNoAnswer, rules.Judge(c, result))
	if err != nil || !w.reference.needsNoSample || w.hasStoredAnswer() {
		return result, err
	}
	if strings.TrimSpace(result.Stdout) == "" {
		return result, fmt.Errorf("%s prints nothing, and no sample shows that it works. Run make samples P=%s",
			w.reference.name, w.Folder.Name)
	}
	w.say(fmt.Sprintf("%s is taken to be right, as there is no sample to try it on. make samples P=%s adds them.",
		w.reference.name, w.Folder.Name))
	return result, nil
}

// checkReference tries the reference on the stored cases.
func (w *walker) checkReference() error {
	// The user is waiting to see a failure, and a large case may be far too slow.
	const leastTime = 3 * time.Second
	run, rules := w.helper(w.reference.run, max(leastTime, w.rules.Limit.Time))
	rules.JoinsLines = w.reference.joinsLines
	rules.Hint = w.reference.hint
	answered := slices.DeleteFunc(slices.Clone(w.stored), func(c verdict.Case) bool { return !c.HasAnswer })
	for _, c := range w.withinLimits(answered) {
		rules.Labels = verdict.Labels{Want: c.Name + ".out", Got: "the Reference"}
		_, err := rules.Try(run, c)
		if verdict.KindOf(err) == verdict.TimeOut {
			w.say(fmt.Sprintf("Since %s is too slow for %s, it was not checked there.", w.reference.name, c.Name))
		} else if err != nil {
			return w.reference.blame(errWrongReference, err)
		}
	}
	return nil
}

// blame returns an error that is no failure of the program under test.
func (r reference) blame(fault, err error) error {
	if verdict.AsFailure(err) == nil {
		return err
	}
	return fmt.Errorf("%s %w:\n%v", r.name, fault, err)
}
