// This file says what happens to an input that no reference can answer. The odd one is only run.

package walk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// mayStayUnanswered reports whether c is only run, after no reference has done better than a.
// If not, there is no verdict.
func (w *walker) mayStayUnanswered(c verdict.Case, a answer) bool {
	switch {
	case a.grade == trouble || c.HadAnswer:
		return false
	case a.grade == unfit: // a brute force is not asked about Largest, so it may still be fit
		return c.Source == verdict.Largest && w.has(bruteForce)
	case c.Source == verdict.Stored || c.Source.IsLarge():
		return true
	case a.from.kind != bruteForce || c.IsRolled: // the input was made for such a reference
		return false
	}
	return a.wasStopped() || a.from.fault() == nil // one that crashes on a sample too is broken
}

// hasLostItsReference reports whether t is of a find that was saved with an answer, and that nothing answers now.
func (w *walker) hasLostItsReference(t trial) bool {
	if !t.HadAnswer || (t.HasAnswer && !w.has(peer)) {
		return false
	}
	isAnotherSuites := w.Suite.Reference == nil && w.Folder.SetsReference() // that one judges it
	return !isAnotherSuites || !w.isSavedAnswer(t.Case, t.result)
}

func (w *walker) sayNotCompared(c verdict.Case, a answer) {
	why := joinCauses(append([]string{a.cause(c)}, a.otherCauses...))
	note := fmt.Sprintf("%s was not compared, because %s.", c.Name, why)
	stem, isCaseFile := strings.CutSuffix(c.Origin, ".in")
	switch {
	case c.Source == verdict.Generated:
		note = fmt.Sprintf("Some inputs from %s were only run, because %s.", c.Origin, why)
	case c.Source == verdict.Find:
		note += " " + w.howToKeep(c.Name) + " Or delete it."
	case c.Source == verdict.Stored && isCaseFile:
		note += " To compare it, save the right answer as " + stem + ".out."
	}
	if slices.Contains(w.report.Notes, note) {
		return
	}
	w.say(note)
	if errors.Is(a.Err, process.ErrCrash) && a.Stderr != "" {
		w.say(verdict.ShowStderr(a.Stderr, w.Folder.Root))
	}
}
