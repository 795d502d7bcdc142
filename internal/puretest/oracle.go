// The assertions in this file compare right and wrong solvers with a reference.

package puretest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"psgo/internal/judge"
	"psgo/internal/tools/stress"
	"psgo/internal/tools/verdict"
)

const manyInputs = 2000

// An Oracle makes inputs and knows their answers. judgetest.Suite explains its fields.
type Oracle struct {
	Reference judge.Solver
	Generate  func(*stress.Dice) string
	Reprint   judge.Solver
}

// TestMany checks the reference on the testdata, and then compares solver with it
// on 2,000 generated inputs.
func (o Oracle) TestMany(t *testing.T, solver judge.Solver) {
	t.Helper()
	o.TestStored(t, Program(o.Reference))
	if err := o.search(t, Program(solver)); err != nil {
		t.Error(err)
	}
}

// TestStored checks a slow program on the stored cases that are within the judge's limits.
func (o Oracle) TestStored(t *testing.T, program Func) {
	t.Helper()
	rules, cases := load(t)
	compared := 0
	for _, c := range cases {
		reprinted, err := Program(o.Reprint)(c.Input)
		if err != nil {
			t.Fatalf("%s cannot be reprinted: %v", c.Name, err)
		}
		if reprinted == "" || !c.HasAnswer {
			continue
		}
		c.Input = reprinted
		compared++
		if err := program.judge(rules, c); err != nil {
			t.Error(err)
		}
	}
	if compared == 0 {
		t.Error("no stored case is within the limits, so nothing was compared")
	}
}

func (o Oracle) search(t *testing.T, program Func) error {
	t.Helper()
	rules, _ := load(t)
	check := func(generated stress.Input) error {
		input := generated.Text
		if reprinted, err := Program(o.Reprint)(input); err != nil || reprinted != input {
			return fmt.Errorf("the generator broke the judge's limits or format (%v):\n%s", err, input)
		}
		want, err := Program(o.Reference)(input)
		if err != nil {
			return fmt.Errorf("the reference failed: %v\n%s", err, input)
		}
		return program.judge(rules, verdict.Case{Name: "a generated input", Input: input, Want: want, HasAnswer: true})
	}
	generate := stress.Rolled(func(d *stress.Dice) (string, error) { return o.Generate(d), nil })
	search := stress.Search{Sources: []stress.Source{generate}, Check: check, Seed: stress.FixedSeed}
	return search.Run(func(done int) bool { return done < manyInputs })
}

// A Mistake is a wrong solver.
type Mistake struct {
	Name     string
	Reported bool // people make it, and a case of its name in testdata shows it
	MaxWords int  // the most numbers and letters that its shrunk input may have
	Solver   judge.Solver
}

// Catches checks that the generator, and the testdata, catch each mistake.
func (o Oracle) Catches(t *testing.T, mistakes []Mistake) {
	for _, m := range mistakes {
		t.Run(m.Name, func(t *testing.T) {
			if m.Reported {
				CaseCatches(t, m.Name, Program(m.Solver))
			}
			o.GeneratorCatches(t, Program(m.Solver), m.MaxWords)
		})
	}
}

// CaseCatches checks that testdata's case of the given name fails a wrong program.
func CaseCatches(t *testing.T, name string, wrong Func) {
	t.Helper()
	rules, cases := load(t)
	i := slices.IndexFunc(cases, func(c verdict.Case) bool { return c.Name == name })
	if i < 0 {
		t.Fatalf("no case is named %s", name)
	}
	if err := wrong.judge(rules, cases[i]); verdict.AsFailure(err) == nil {
		t.Errorf("not caught by %s: %v", name, err)
	}
}

// GeneratorCatches checks that generated inputs alone fail a wrong program, and
// that the failure shrinks to at most maxWords numbers and letters.
func (o Oracle) GeneratorCatches(t *testing.T, wrong Func, maxWords int) {
	t.Helper()
	err := o.search(t, wrong)
	failure := verdict.AsFailure(err)
	if failure == nil {
		t.Fatalf("not caught: %v", err)
	}
	t.Logf("%s on %q", failure.Verdict, failure.Input)
	words := len(strings.Fields(failure.Input))
	if words > maxWords {
		t.Errorf("shrunk to %d words, want at most %d", words, maxWords)
	}
}
