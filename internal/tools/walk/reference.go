// This file lists the references, and says which of them are fit to answer.

package walk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"psgo/internal/tools/outside"
	"psgo/internal/tools/process"
	"psgo/internal/tools/stress"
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
	build build        // nil, unless it is a file
	fault func() error // checkReference, but only once

	// What this walk has seen of it.
	hasPrinted     bool
	silence        error             // set if it prints nothing for any input
	hasStandInNote bool              // a note has said that another one answers in its place
	hasSecondNote  bool              // a note has said that it gives no second answer
	stops          map[question]stop // for each, the one with the shortest input
}

// listReferences puts the brute force last.
func (w *walker) listReferences() {
	add := func(kind referenceKind, name string, run Runnable) *reference {
		r := &reference{kind: kind, name: name, run: run, stops: map[question]stop{}}
		r.fault = sync.OnceValue(func() error { return w.checkReference(r) })
		w.references = append(w.references, r)
		return r
	}
	for _, file := range w.files[outside.Reference] {
		r := add(accepted, w.Folder.CasesName()+"/"+file, w.runnable(w.builds[file]))
		r.build = w.builds[file]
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

// hasAcceptedAnswer reports whether, with no sample, an accepted program has answered an input.
func (w *walker) hasAcceptedAnswer() bool {
	return slices.ContainsFunc(w.references, func(r *reference) bool { return r.hasPrinted })
}

func (w *walker) runnable(file build) Runnable {
	rewrite := w.Folder.ForOtherLanguages()
	return func(ctx context.Context, job process.Job, input string) process.Result {
		program, _ := file() // whyUnfit has seen that it builds
		result := program.Answer(ctx, job.Limit, job.MaxMB, rewrite(input))
		if w.rules.Function { // its result is the last line, and it may have printed before that
			result.Stdout = verdict.LastLines(strings.TrimSpace(result.Stdout), 1) + "\n"
		}
		return result
	}
}

// whyUnfit says why r may answer no input at all. It builds r, if that has not been done.
func (w *walker) whyUnfit(r *reference) error {
	if !w.has(accepted) { // a lone brute force is checked only before a program is blamed
		return nil
	}
	if r.build != nil {
		if _, err := r.build(); err != nil {
			return err
		}
	}
	return cmp.Or(r.silence, r.fault())
}

// checkReference tries the reference on the stored cases.
func (w *walker) checkReference(r *reference) error {
	run, rules := w.helper(r.run, w.shortTime())
	rules.JoinsLines = w.joinsLines(r)
	if r.kind == accepted && w.rules.Function {
		rules.Hint = "A function needs one more line at its end, which testdata/README.md gives."
	}
	answered := slices.DeleteFunc(slices.Clone(w.stored), func(c verdict.Case) bool { return !c.HasAnswer })
	for _, c := range w.withinLimits(answered) {
		rules.Labels = verdict.Labels{Want: path.Base(c.AnswerFile), Got: "the Reference"}
		result, err := rules.Try(run, c)
		if a := (answer{from: r, Result: result}); a.wasStopped() {
			w.say(fmt.Sprintf("Since %s, it was not checked there.", a.cause(c)))
		} else if err != nil {
			return r.asOwnFault(errWrongReference, err)
		}
	}
	return nil
}

// joinsLines reports whether r's output may have other line breaks than a right one.
func (w *walker) joinsLines(r *reference) bool {
	return r.kind == accepted && w.Folder.LikelyJudge().JoinsLines
}

// trustWithoutSample is told what r has printed for an input. An answer may be empty,
// but a program that never prints is no solution of the problem.
func (w *walker) trustWithoutSample(r *reference, output string) error {
	r.hasPrinted = r.hasPrinted || !verdict.IsBlank(output) || w.printsForAnyInput(r)
	if !r.hasPrinted {
		r.silence = fmt.Errorf("%s prints nothing for any input, and no sample shows that it works. "+
			"Run make samples P=%s", r.name, w.Folder.Name)
		return r.silence
	}
	w.say(fmt.Sprintf("%s is taken to be right, as there is no sample to try it on. make samples P=%s adds them.",
		r.name, w.Folder.Name))
	return nil
}

func (w *walker) printsForAnyInput(r *reference) bool {
	run, _ := w.helper(r.run, w.shortTime())
	prints := func(input string) bool {
		result := run(verdict.Case{Input: input}.CleanInput())
		return result.Err == nil && !verdict.IsBlank(result.Stdout)
	}
	if stress.AnyInput(w.sources, fixedInputs, prints) {
		return true
	}
	return slices.ContainsFunc(w.cases, func(c verdict.Case) bool {
		input, err := w.inputOf(c)
		return err == nil && c.Source != verdict.Generated && prints(input)
	})
}

// asOwnFault turns r's failure into an error that is no failure of the program under test.
func (r *reference) asOwnFault(fault, err error) error {
	if verdict.AsFailure(err) == nil {
		return err
	}
	return fmt.Errorf("%s %w:\n%v", r.name, fault, err)
}
