// An input may not be legal, and an answer from a second program may be the wrong one.
// This file decides who is blamed.

package walk

import (
	"cmp"
	"fmt"

	"psgo/internal/tools/outside"
	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// validate asks the validator about an input that the Suite has made, and returns its refusal.
func (w *walker) validate(c verdict.Case) error {
	mayBeOwnFind := c.Source == verdict.Find && w.Suite.Generate != nil
	isFromSuite := c.Source == verdict.Largest || c.IsRolled || mayBeOwnFind
	if !isFromSuite || w.Context.Err() != nil {
		return nil
	}
	for _, file := range w.files[outside.Validate] {
		validator, err := w.builds[file]()
		if err != nil {
			w.say("A validator was left out, because " + inOneLine(err) + ".")
			continue
		}
		if err := validator.Validate(w.Context, c.CleanInput()); err != nil {
			return fmt.Errorf("%s refuses this input from %s, so no program is blamed: %w\ninput:\n%s",
				validator.Name, c.Origin, err, verdict.Show(c.Input, verdict.InputLines))
		}
	}
	return nil
}

// judgeAgainst judges a run against a second program's answer.
func (w *walker) judgeAgainst(a answer, c verdict.Case, result process.Result) error {
	r := a.from
	c = a.answering(c)
	rules := w.rules
	rules.JoinsLines = w.joinsLines(r)
	if r.kind == peer {
		err := judgeAsPeers(rules, verdict.Labels{Want: r.name, Got: w.programName()}, c, result)
		if verdict.KindOf(err).IsMismatch() {
			verdict.AsFailure(err).Advise(w.howToTrustCMD())
		}
		return err
	}
	err := rules.Judge(c, result)
	failure := verdict.AsFailure(err)
	if failure == nil {
		return err
	}
	distrust := r.fault()
	if failure.Verdict.IsMismatch() && a.grade == unsure {
		distrust = fmt.Errorf("%s %w that is sure to be whole, as it has printed a stack trace:\n%s",
			r.name, errNoAnswer, verdict.ShowStderr(a.Stderr, w.Folder.Root))
	}
	if distrust == nil {
		return failure
	}
	labels := verdict.Labels{Want: "the Reference", Got: w.programName()}
	failure = cmp.Or(verdict.AsFailure(judgeAsPeers(rules, labels, c, result)), failure)
	failure.Distrust = distrust
	return failure
}

func (w *walker) howToTrustCMD() string {
	return fmt.Sprintf("If CMD is right, make it the reference of every command: copy its source to %s/reference%s.",
		w.Folder.CasesName(), outside.Endings)
}

// judgeAsPeers names the two programs, and calls neither output the wanted one.
func judgeAsPeers(rules verdict.Rules, labels verdict.Labels, c verdict.Case, result process.Result) error {
	rules.Peers = true
	rules.Labels = labels
	c.AnsweredBy = ""
	return rules.Judge(c, result)
}
