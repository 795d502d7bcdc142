// Package walk walks a problem's one list of cases: the testdata, what its programs
// print, the Suite's Largest, the finds that make stress has saved, and generated inputs.
//
// go test, make test, make submit and make stress all call [Walk.Run]. They differ
// only in their [Options]. The walk runs in the problem's test binary, because the
// Suite's functions live there. Only a problem with no Suite is walked by the command.
package walk

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"psgo/internal/tools/outside"
	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
	"psgo/internal/tools/stress"
	"psgo/internal/tools/verdict"
)

// A Walk is one command's pass over the list.
type Walk struct {
	Context   context.Context // ends the programs that the walk starts
	Workspace *process.Workspace
	Folder    problem.Folder
	Suite     Suite
	Options   Options

	// Around, if set, is called for each case. It calls judge, or leaves the case out.
	Around func(name string, judge func() Outcome)
}

// A walker is a Walk on its way.
type walker struct {
	Walk
	rules   verdict.Rules
	page    problem.Limits // with no limit on memory if the Suite sets one
	job     process.Job    // where, and under which limits, a solution runs
	program verdict.Runner // the one that is judged
	rewrite func(verdict.Case) verdict.Case
	stored  []verdict.Case
	cases   []verdict.Case // the whole list
	report  Report

	files      map[outside.Role][]string // the programs in the testdata
	builds     map[string]build          // by file
	sources    []stress.Source           // of generated inputs
	singles    []outside.Program         // each prints one case
	references []*reference
}

// Run judges the program on each case of the list.
func (walk Walk) Run() Report {
	w := &walker{Walk: walk, rewrite: walk.Folder.Rewriter()}
	if w.Around == nil {
		w.Around = func(_ string, judge func() Outcome) { judge() }
	}
	if err := w.walk(); err != nil {
		w.report.Trouble = NoVerdict(err).Trouble
	}
	w.report.IsInterrupted = w.Workspace.Err() != nil
	return w.report
}

func (w *walker) walk() error {
	if err := w.setUp(); err != nil {
		return err
	}
	w.listFiles()
	w.listReferences()
	if err := w.readTestdata(); err != nil { // before any build is waited for
		return err
	}
	if err := w.useFiles(); err != nil {
		return err
	}
	w.report.MayNeedLargest = w.Suite.Largest == nil && !w.Folder.HasNoInput()
	w.report.HasCheck = w.Suite.Rules.Check != nil
	w.report.CanCompare = w.references != nil || w.report.HasCheck
	var err error
	w.cases, err = w.list()
	if err != nil {
		return err
	}
	for _, c := range w.cases {
		if w.leavesOut(c) {
			continue
		}
		w.Around(c.Name, func() Outcome {
			outcome := w.judge(c)
			w.report.Outcomes = append(w.report.Outcomes, outcome)
			return outcome
		})
	}
	if w.Options.Command == MakeTest || w.Options.Command == MakeSubmit { // the others run a test binary
		w.warnOfPageLimits()
	}
	return w.checkEnough()
}

func (w *walker) readTestdata() error {
	stored, notes, err := w.Folder.Testdata()
	w.stored = stored
	w.report.Notes = append(w.report.Notes, notes...)
	if err != nil && !errors.Is(err, problem.ErrNoCase) {
		return err
	}
	if w.has(accepted) { // many of testcase.ac's folders have no sample
		hasPrograms := w.hasGeneratorFiles() || w.files[outside.Single] != nil
		if hasPrograms || w.Suite.Generate != nil || w.Suite.Largest != nil {
			return nil
		}
		return err
	}
	isFromOutside := w.Folder.HasMetadata() || (stored == nil && len(w.files) > 0)
	if isFromOutside && !w.hasStoredAnswer() {
		return fmt.Errorf("%s has no accepted program and no sample, so no answer is known.\n"+
			"Run make samples P=%s, or copy an accepted program to %[1]s/reference%[3]s",
			w.Folder.CasesName(), w.Folder.Name, outside.Endings)
	}
	return err
}

// list returns the cases. Those that a program or the Suite makes have no input yet.
func (w *walker) list() ([]verdict.Case, error) {
	finds, err := w.Folder.Finds()
	if err != nil {
		return nil, err
	}

	cases := slices.Clone(w.stored)
	for _, single := range w.singles {
		cases = append(cases, verdict.Case{Name: path.Base(single.Name), Source: verdict.Single, Origin: single.Name})
	}
	if w.Suite.Largest != nil {
		cases = append(cases, verdict.Case{Name: "largest", Source: verdict.Largest, Origin: "the Suite's Largest"})
	}
	for _, find := range finds {
		input := find.CleanInput()
		// A find may be a copy of another one, or of a stored case whose answer is better known.
		isRepeat := func(c verdict.Case) bool {
			isSameFind := c.Source == verdict.Find && c.SavedAnswer == find.SavedAnswer && c.IsRolled == find.IsRolled
			return (c.HasAnswer || isSameFind) && c.CleanInput() == input
		}
		if !slices.ContainsFunc(cases, isRepeat) {
			cases = append(cases, find)
		}
	}
	if w.Options.Shell != "" { // another program need not take more than the judge asks
		cases = w.withinLimits(cases)
	}
	if w.sources != nil {
		cases = append(cases, verdict.Case{Name: "generated", Source: verdict.Generated})
	}
	return cases, nil
}

// leavesOut reports whether the cases before c have made it needless.
func (w *walker) leavesOut(c verdict.Case) bool {
	if w.report.count(Outcome.Failed) == 0 {
		return false
	}
	last := w.report.Outcomes[len(w.report.Outcomes)-1]
	if last.Verdict == noVerdict {
		return true
	}
	switch w.Options.Command {
	case MakeSubmit: // one failure is enough to refuse the file
		return true
	case MakeStress: // it goes on to its search
		isInTestdata := c.Source == verdict.Stored || c.Source == verdict.Single
		if isInTestdata && last.Verdict == verdict.TimeOut { // do not wait for another
			return true
		}
		return c.Source != verdict.Stored && w.isCommandBroken()
	default: // go test and make test show every case, but generate none
		return c.Source == verdict.Generated
	}
}

func (w *walker) judge(c verdict.Case) Outcome {
	if c.Source == verdict.Generated {
		return w.judgeGenerated(c.Name)
	}
	var err error
	c.Input, err = w.inputOf(c)
	if err != nil {
		return w.outcome(trial{Case: c, err: err})
	}
	t := w.try(c)
	isMostUnread := t.result.Unread > len(c.Input)/2 && w.Options.Shell == "" // CMD may open /dev/stdin anew
	if c.Source == verdict.Largest && t.err == nil && isMostUnread {
		w.say("Most of the input from Largest was never read, so its time says little. " +
			"Is a count missing, or too small?")
	}
	if failure := verdict.AsFailure(t.err); failure != nil && c.Source == verdict.Find {
		failure.Advise("make stress has saved this input. " + w.howToKeep(c.Name))
	}
	outcome := w.outcome(t)
	if outcome.Failed() && c.Source.IsLarge() && w.Context.Err() == nil {
		outcome.Details += "\n" + w.saveForDebugging(c)
	}
	couldSearch := w.sources != nil && w.Options.Command != MakeStress
	if outcome.Verdict == verdict.WrongAnswer && c.Source.IsLarge() && couldSearch {
		outcome.Details += fmt.Sprintf("\nmake stress P=%s may find a small input that fails too.", w.Folder.Name)
	}
	return outcome
}

// inputOf makes a case's input, if it has none yet.
func (w *walker) inputOf(c verdict.Case) (string, error) {
	switch c.Source {
	case verdict.Largest:
		return w.Suite.callLargest(w.Context)
	case verdict.Single:
		i := slices.IndexFunc(w.singles, func(single outside.Program) bool { return single.Name == c.Origin })
		return w.singles[i].Input(w.Context)
	}
	return c.Input, nil
}

// isCommandBroken reports whether CMD has crashed on every stored case.
func (w *walker) isCommandBroken() bool {
	stored := w.report.count(func(o Outcome) bool { return o.Source == verdict.Stored })
	crashes := w.report.count(func(o Outcome) bool { return o.Source == verdict.Stored && o.Verdict == verdict.Crash })
	return w.Options.Shell != "" && stored > 0 && crashes == stored
}

// checkEnough says why the cases that were run are not enough for a verdict.
func (w *walker) checkEnough() error {
	switch {
	case w.isCommandBroken():
		return errors.New("the command cannot start, or is broken: it crashes on every stored case")
	case w.report.count(Outcome.Failed) > 0:
		return nil
	case w.Context.Err() != nil:
		return context.Cause(w.Context)
	case w.hasStoredAnswer() && w.has(accepted): // one must be fit, even if none was asked
		askNothing := func(r *reference, _ verdict.Case) answer { return answer{from: r} }
		return w.inTurn(w.references, verdict.Case{}, askNothing).err
	case w.hasStoredAnswer() || w.hasAcceptedAnswer():
		return nil
	}
	name := "sample-1"
	if len(w.stored) > 0 && strings.HasSuffix(w.stored[0].Origin, ".in") {
		name = w.stored[0].Name
	}
	return fmt.Errorf("nothing was compared with a known answer, because each .out is empty or missing. "+
		"Fill in %s/%s.out", w.Folder.CasesName(), name)
}

func (w *walker) hasStoredAnswer() bool {
	return slices.ContainsFunc(w.stored, func(c verdict.Case) bool { return c.HasAnswer })
}

func (w *walker) say(note string) {
	if !slices.Contains(w.report.Notes, note) {
		w.report.Notes = append(w.report.Notes, note)
	}
}
