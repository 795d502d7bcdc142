// The copied references are asked in turn, and last the brute force. Where one cannot answer, the next stands in.

package walk

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"psgo/internal/tools/verdict"
)

// referencesFor returns those that may answer c, in the order in which they are asked.
func (w *walker) referencesFor(c verdict.Case) []*reference {
	return slices.DeleteFunc(slices.Clone(w.references), func(r *reference) bool {
		return c.Source == verdict.Largest && r.kind != accepted
	})
}

// inTurn asks each reference that is fit, until one is sure. If none is, it returns the best that it has got.
func (w *walker) inTurn(references []*reference, c verdict.Case, ask func(*reference, verdict.Case) answer) answer {
	var answers []answer
	for _, r := range references {
		a := answer{from: r, err: w.whyUnfit(r), grade: unfit}
		if a.err == nil {
			a = ask(r, c)
		}
		if w.Context.Err() != nil {
			return answer{from: r, err: context.Cause(w.Context), grade: trouble}
		}
		if a.grade == trouble {
			return a
		}
		answers = append(answers, a)
		if a.grade == sure {
			break
		}
	}
	best := slices.MinFunc(answers, func(a, b answer) int { return int(a.grade - b.grade) })
	for _, other := range answers {
		if other.from != best.from {
			best.misses = append(best.misses, other)
		}
	}
	if best.err == nil {
		w.sayStandsIn(best, c)
	}
	return best
}

func (w *walker) sayStandsIn(a answer, c verdict.Case) {
	for _, miss := range a.misses {
		isEarlier := slices.Index(w.references, miss.from) < slices.Index(w.references, a.from)
		if isEarlier && !miss.from.hasMissed {
			w.say(fmt.Sprintf("%s stands in, because %s.", a.from.name, miss.cause(c)))
			miss.from.hasMissed = true
		}
	}
}

// causes says in one line why none of the answers is a sure one.
func causes(answers []answer, c verdict.Case) string {
	var each []string
	for _, a := range answers {
		each = append(each, a.cause(c))
	}
	return strings.Join(each, ", and ")
}

// whyNone says in full why the best of the references has no answer, and in a line why the others have none.
func (a answer) whyNone(c verdict.Case) error {
	if a.err == nil || a.misses == nil {
		return a.err
	}
	return fmt.Errorf("%w\nNo other reference can answer: %s", a.err, causes(a.misses, c))
}
