// Any reference that can answer does. The brute force is asked first about the inputs of
// Generate, and the accepted programs about all others. Where one cannot answer, the next stands in.

package walk

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"psgo/internal/tools/verdict"
)

// referencesFor returns those that may answer c, in the order in which they are asked.
func (w *walker) referencesFor(c verdict.Case) []*reference {
	if c.HasAnswer {
		return nil
	}
	// With no sample, only an accepted program can give a pass. So it must not be left without an input.
	isForBruteForce := c.IsRolled && (w.hasStoredAnswer() || w.hasGeneratorFiles())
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
	var answers []answer
	for _, r := range references {
		a := answer{from: r, err: w.whyUnfit(r), grade: unfit}
		if errors.Is(a.err, errWrongReference) {
			a.grade = failsStoredCase
		}
		if a.err == nil {
			w.sayStandsIn(r, answers, c)
			a = ask(r, c)
		}
		if w.Context.Err() != nil {
			return answer{from: r, err: context.Cause(w.Context), grade: trouble}
		}
		answers = append(answers, a)
		if a.grade == sure || a.grade == trouble {
			break
		}
	}
	best := slices.MinFunc(answers, func(a, b answer) int { return int(a.grade - b.grade) })
	for _, a := range answers {
		if a.isTooSlow() && best.err == nil { // do not wait for it on each input
			a.from.isAskedLast = true
		}
	}
	return best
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
