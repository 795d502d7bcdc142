package walk

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"psgo/internal/tools/outside"
	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

var (
	errNoAnswer       = errors.New("gives no answer")
	errWrongReference = errors.New("fails a stored case, so the solution is not blamed. Mend the reference first")
)

// A referenceKind says where a reference has come from, and so how far it is trusted.
type referenceKind int

const (
	// bruteForce is the Suite's Reference. The user has written it, so it needs a sample, and it is slow.
	bruteForce referenceKind = iota
	// accepted is a file. A judge has most likely accepted it, but maybe for another problem.
	accepted
	// peer is the solution, which CMD is compared with if there is no other reference. Either may be wrong.
	peer
)

// A reference answers the inputs that have no .out.
type reference struct {
	kind  referenceKind
	name  string // for a message
	run   Runnable
	fault func() error // checkReference, but only once
}

func (w *walker) listReferences(files []outside.Program) {
	add := func(kind referenceKind, name string, run Runnable) {
		r := &reference{kind: kind, name: name, run: run}
		r.fault = sync.OnceValue(func() error { return w.checkReference(r) })
		w.references = append(w.references, r)
	}
	for _, file := range files {
		add(accepted, file.Name, w.runnable(file))
	}
	if w.Suite.Reference != nil {
		add(bruteForce, "the Suite's Reference", w.Suite.Reference)
	}
	if w.references == nil && w.Options.Shell != "" {
		add(peer, "the solution in "+w.Folder.Name, w.Suite.Solution)
	}
}

func (w *walker) has(kind referenceKind) bool {
	return slices.ContainsFunc(w.references, func(r *reference) bool { return r.kind == kind })
}

func (w *walker) runnable(file outside.Program) Runnable {
	rewrite := w.Folder.ForOtherLanguages()
	return func(ctx context.Context, job process.Job, input string) process.Result {
		result := file.Answer(ctx, job.Limit, rewrite(input))
		if w.rules.Function { // its result is the last line, and it may have printed before that
			result.Stdout = verdict.LastLines(strings.TrimSpace(result.Stdout), 1) + "\n"
		}
		return result
	}
}

func (w *walker) askReference(r *reference, c verdict.Case) (process.Result, error) {
	run, rules := w.helper(r.run, w.timeToAnswer(r, c))
	result := run(strings.ReplaceAll(c.Input, "\r\n", "\n"))
	rules.Check = nil
	err := r.blame(errNoAnswer, rules.Judge(c, result))
	if err != nil || r.kind != accepted || w.hasStoredAnswer() {
		return result, err
	}
	if strings.TrimSpace(result.Stdout) == "" {
		return result, fmt.Errorf("%s prints nothing, and no sample shows that it works. Run make samples P=%s",
			r.name, w.Folder.Name)
	}
	w.say(fmt.Sprintf("%s is taken to be right, as there is no sample to try it on. make samples P=%s adds them.",
		r.name, w.Folder.Name))
	return result, nil
}

// checkReference tries the reference on the stored cases.
func (w *walker) checkReference(r *reference) error {
	run, rules := w.helper(r.run, w.timeForStoredCase())
	rules.JoinsLines = r.kind == accepted
	if r.kind == accepted && w.rules.Function {
		rules.Hint = "A function needs one more line at its end, which testdata/README.md gives."
	}
	answered := slices.DeleteFunc(slices.Clone(w.stored), func(c verdict.Case) bool { return !c.HasAnswer })
	for _, c := range w.withinLimits(answered) {
		rules.Labels = verdict.Labels{Want: c.Name + ".out", Got: "the Reference"}
		_, err := rules.Try(run, c)
		if verdict.KindOf(err) == verdict.TimeOut {
			w.say(fmt.Sprintf("Since %s is too slow for %s, it was not checked there.", r.name, c.Name))
		} else if err != nil {
			return r.blame(errWrongReference, err)
		}
	}
	return nil
}

// blame returns an error that is no failure of the program under test.
func (r *reference) blame(fault, err error) error {
	if verdict.AsFailure(err) == nil {
		return err
	}
	return fmt.Errorf("%s %w:\n%v", r.name, fault, err)
}
