package walk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"psgo/internal/tools/outside"
	"psgo/internal/tools/stress"
	"psgo/internal/tools/verdict"
)

// fixedInputs of each source are few enough for a second or so. make stress goes on from there.
const fixedInputs = 150

// leastShrinkTime is for one find. FOR may give it longer.
var leastShrinkTime = 10 * time.Second

// judgeGenerated returns one outcome for all generated inputs.
func (w *walker) judgeGenerated(name string) Outcome {
	var all tally
	line := newProgress()
	defer line.clear()
	search := stress.Search{Sources: w.sources, Fixed: fixedInputs, Seed: w.Options.Seed, Say: w.say}
	search.ShrinkTime = max(leastShrinkTime, w.Options.For)
	search.Check = func(input stress.Input) error {
		t := w.tryGenerated(input)
		all.add(t)
		line.show(all.tried)
		return t.err
	}
	search.CheckFixed = func() error { return all.checkCompared() }
	var err error
	if w.Options.Command == MakeStress {
		err = w.searchAndSave(search, func(f *verdict.Failure, nextStep string) {
			line.clear()
			fmt.Fprintf(os.Stderr, "%s on generated input %d; %s\n", f.Verdict, all.tried, nextStep)
		})
	} else {
		err = search.Run(nil)
	}
	if err == nil && w.references == nil {
		w.say(fmt.Sprintf("There is no reference, so a wrong answer on the generated inputs goes unseen. "+
			"Copy an accepted program to %s/reference%s, or set Reference in the Suite.",
			w.Folder.CasesName(), outside.Endings))
	}
	outcome := w.outcome(all.row(name, err))
	outcome.Inputs = all.tried
	if all.answered > 0 {
		outcome.Unanswered = all.tried - all.answered
	}
	return outcome
}

// searchAndSave is the search of make stress. It saves a find at once, and again when it has been shrunk.
func (w *walker) searchAndSave(search stress.Search, announce func(*verdict.Failure, string)) error {
	if cause := w.report.Cause(); cause != "" {
		fmt.Fprintln(os.Stderr, cause+"; going on to search for a small input")
	}
	dropDraft := func() {}
	search.OnFound = func(f *verdict.Failure, nextStep string) {
		if isWorthSaving(f) {
			dropDraft = w.Folder.SaveDraft(f.Input)
		}
		announce(f, nextStep)
	}
	err := search.Run(lasting(w.Options.For, time.Now))
	dropDraft()
	if failure := verdict.AsFailure(err); failure != nil && isWorthSaving(failure) {
		failure.Advise(w.save(failure))
	}
	return err
}

// lasting lets a search go on for a length of time, from when it first asks.
func lasting(length time.Duration, now func() time.Time) (goOn func(done int) bool) {
	end := sync.OnceValue(func() time.Time { return now().Add(length) })
	return func(int) bool { return end().After(now()) }
}

func (w *walker) tryGenerated(input stress.Input) trial {
	c := verdict.Case{Name: "a generated input", Source: verdict.Generated, Input: input.Text, Origin: input.Generator}
	c.IsRolled = input.IsRolled
	c.Input = c.CleanInput()
	unfit := w.checkGenerated(c)
	if err := cmp.Or(context.Cause(w.Context), unfit); err != nil {
		return trial{err: err}
	}
	return w.try(w.rewrite(c))
}

// checkGenerated says why c is no legal input, as far as that can be seen.
func (w *walker) checkGenerated(c verdict.Case) error {
	if reprinted, _ := w.reprint(c); reprinted != c.Input {
		return fmt.Errorf("the generator broke the judge's limits or format:\n%s",
			verdict.Show(c.Input, verdict.InputLines))
	}
	if w.rules.Doubt == nil {
		return nil
	}
	if err := w.rules.Doubt(c); err != nil {
		return fmt.Errorf("the generator is at fault: %w", err)
	}
	return nil
}

// isWorthSaving is false if a reference is known to be at fault.
func isWorthSaving(f *verdict.Failure) bool {
	return f.Distrust == nil || errors.Is(f.Distrust, errReferencesDiffer)
}

// save saves a find, and returns a line that tells the user so.
func (w *walker) save(f *verdict.Failure) string {
	find := f.Case
	if w.has(peer) || f.Distrust != nil { // the answer, if any, is only one of two outputs
		find.Want = ""
		find.HasAnswer = false
	}
	name, err := w.Folder.SaveFind(find)
	if err == nil && f.Distrust != nil {
		err = w.Folder.MarkAsDisputed(name)
	}
	if err != nil {
		return "It could not be saved: " + err.Error()
	}
	if !find.HasAnswer {
		return fmt.Sprintf("saved as %s.in. Its answer is not known.\n%s", name, w.howToKeep(name))
	}
	return fmt.Sprintf("saved as %s.in and %[1]s.out", name)
}

func (w *walker) howToKeep(find string) string {
	return fmt.Sprintf("To keep it, move %s.in to %s/, with the right answer in an .out of the same name.",
		find, w.Folder.CasesName())
}
