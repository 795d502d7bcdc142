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
	return w.bestOf(answers, c)
}

// bestOf returns the first of the best answers. It says whom that stands in for, or else why no other could.
func (w *walker) bestOf(answers []answer, c verdict.Case) answer {
	best := slices.MinFunc(answers, func(a, b answer) int { return int(a.grade - b.grade) })
	if best.err == nil {
		w.sayStandsIn(best.from, answers, c)
		return best
	}
	for _, other := range answers {
		if other.from != best.from {
			best.otherCauses = append(best.otherCauses, other.cause(c))
		}
	}
	if best.otherCauses != nil {
		best.err = fmt.Errorf("%w\nNo other reference can answer: %s", best.err, joinCauses(best.otherCauses))
	}
	return best
}

// sayStandsIn names each reference that was asked before standIn, but only once in a walk.
func (w *walker) sayStandsIn(standIn *reference, answers []answer, c verdict.Case) {
	for _, miss := range answers {
		if miss.from == standIn {
			return
		}
		if !miss.from.hasStandInNote {
			w.say(fmt.Sprintf("%s stands in, because %s.", standIn.name, miss.cause(c)))
			miss.from.hasStandInNote = true
		}
	}
}

func joinCauses(causes []string) string { return strings.Join(causes, ", and ") }
