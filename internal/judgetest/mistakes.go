package judgetest

import (
	"strings"
	"testing"

	"psgo/internal/judge"
	"psgo/internal/problem"
	"psgo/internal/verdict"
)

// A Mistake is a wrong solver. It runs in the test's process, so it must be a pure function.
type Mistake struct {
	Name     string
	Reported bool // people make it, and a case of its name in testdata shows it
	MaxWords int  // the most numbers and letters that its shrunk input may have
	Solver   judge.Solver
}

// Catches checks that the suite's generator, and its testdata, catch each mistake.
func (s Suite) Catches(t *testing.T, mistakes []Mistake) {
	for _, m := range mistakes {
		t.Run(m.Name, func(t *testing.T) {
			if m.Reported {
				s.CaseCatches(t, m.Name, Program(m.Solver))
			}
			s.GeneratorCatches(t, Program(m.Solver), m.MaxWords)
		})
	}
}

// CaseCatches checks that testdata's case of the given name fails a wrong program.
func (s Suite) CaseCatches(t *testing.T, name string, wrong problem.Program) {
	t.Helper()
	if isChild() {
		return
	}
	folder, cases := load(t)
	rules := folder.Rules(s.rules())
	for _, c := range cases {
		if c.Name == name && rules.Judge(c, asRunner(wrong)(c.Input)) != nil {
			return
		}
	}
	t.Errorf("no case named %s fails it", name)
}

// GeneratorCatches checks that generated inputs alone fail a wrong program, and
// that the failure shrinks to at most maxWords numbers and letters.
func (s Suite) GeneratorCatches(t *testing.T, wrong problem.Program, maxWords int) {
	t.Helper()
	if isChild() {
		return
	}
	err := s.searchInProcess(t, wrong)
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
