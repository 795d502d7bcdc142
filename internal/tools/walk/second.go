// A reference may be wrong too. This file asks a second one about an input that has its answer.

package walk

import (
	"errors"
	"fmt"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

var errReferencesDiffer = errors.New("differ, so the answer is not known")

// isForBruteForce reports whether the brute force is asked about an input that a copied reference has answered.
// It is written for the inputs of Generate, and may print nonsense on others. A find may be one of those inputs.
// If the output is not its saved answer, the copied reference may share the solution's bug.
func (w *walker) isForBruteForce(c verdict.Case, result process.Result) bool {
	return c.IsRolled || (c.HadAnswer && !w.isSavedAnswer(c, result))
}

// isSavedAnswer reports whether a run has printed the answer that a find was saved with.
func (w *walker) isSavedAnswer(c verdict.Case, result process.Result) bool {
	rules := w.rules
	rules.JoinsLines = w.Folder.LikelyJudge().JoinsLines // the answer may be a copied reference's
	c.Want = c.SavedAnswer
	c.HasAnswer = true
	return rules.Judge(c, result) == nil
}

// judgeByBruteForce judges a run that agrees with a copied reference's answer.
func (w *walker) judgeByBruteForce(first answer, c verdict.Case, result process.Result) error {
	r := w.references[len(w.references)-1]
	if r.kind != bruteForce || !w.isForBruteForce(c, result) {
		return nil
	}
	second := w.ask(r, c)
	if second.grade == trouble {
		return second.err
	}
	if second.err == nil {
		err := w.rules.Judge(second.answering(c), result)
		if err == nil {
			return nil
		}
		second.err = r.fault()
		if second.err == nil && second.grade == sure {
			return w.explainDifference(first, second, c, err)
		}
	}
	if !r.hasSecondNote {
		w.say(fmt.Sprintf("Some outputs were compared only with %s, because %s.", first.from.name, second.cause(c)))
		r.hasSecondNote = true
	}
	return nil
}

// explainDifference is told why the second answer has not taken an output that the first has taken.
// A checker may see the difference only one way round, so each answer is judged by the other.
func (w *walker) explainDifference(first, second answer, c verdict.Case, refusal error) error {
	_, rules := w.helper(second.from.run, w.longTime())
	rules.JoinsLines = w.joinsLines(first.from)
	for _, pair := range [][2]answer{{first, second}, {second, first}} {
		want, got := pair[0], pair[1]
		labels := verdict.Labels{Want: want.from.name, Got: got.from.name}
		difference := verdict.AsFailure(judgeAsPeers(rules, labels, want.answering(c), got.Result))
		if difference != nil {
			difference.Distrust = fmt.Errorf("%s and %s %w", first.from.name, second.from.name, errReferencesDiffer)
			difference.Advise(w.adviceOnDifference(got.from))
			return difference
		}
	}
	if verdict.AsFailure(refusal) != nil { // the two agree, as far as Tolerance or a line break allows
		return refusal
	}
	return fmt.Errorf("with the answer of %s: %w", second.from.name, refusal)
}

func (w *walker) adviceOnDifference(refused *reference) string {
	switch {
	case w.rules.Check != nil:
		return "That refusal is about the output of " + refused.name + "."
	case w.rules.Answers == verdict.SeveralAnswers:
		return verdict.OthersMayBeRight
	}
	return "Mend the one that is wrong, or delete it."
}

// lookForDissent tells a wrong answer if another reference takes the output. That changes no verdict.
func (w *walker) lookForDissent(f *verdict.Failure) {
	if f.Verdict != verdict.WrongAnswer || f.AnsweredBy == "" {
		return
	}
	conclusion := ", so one of the two references is wrong"
	if w.rules.Check != nil || w.rules.Tolerance > 0 || w.rules.Answers == verdict.SeveralAnswers {
		conclusion = ""
	}
	for _, r := range w.referencesFor(f.Case) {
		if r.name != f.AnsweredBy && w.agrees(r, f) {
			f.Dissent = fmt.Sprintf("But %s agrees with %s%s.", r.name, w.programName(), conclusion)
			return
		}
	}
}

func (w *walker) agrees(r *reference, f *verdict.Failure) bool {
	if r.kind == bruteForce && !w.isForBruteForce(f.Case, f.Run) {
		return false
	}
	if w.whyUnfit(r) != nil {
		return false
	}
	a := w.runReference(r, f.Case, w.shortTime())
	return a.err == nil && w.judgeAgainst(a, f.Case, f.Run) == nil
}
