package judgetest

import (
	"errors"
	"strings"
	"testing"

	"psgo/internal/judge"
	"psgo/internal/problem"
)

// Mistakes are the ways in which one solver can be told to go wrong.
type Mistakes[Name ~string] struct {
	Solver func(Name) judge.Solver // right for the name ""

	Reported []Name // each has a case of its name in testdata
	Others   []Name // only the generator has to catch these

	ReportedWords, OtherWords int // the most that a shrunk input may have
}

// Test checks that the suite catches each mistake, and passes the solver without any.
func (m Mistakes[Name]) Test(t *testing.T, s Suite) {
	t.Run("none", Suite{Run: m.Solver("")}.Test)
	for _, name := range m.Reported {
		t.Run(string(name), func(t *testing.T) {
			s.CaseCatches(t, string(name), Program(m.Solver(name)))
			s.GeneratorCatches(t, Program(m.Solver(name)), m.ReportedWords)
		})
	}
	for _, name := range m.Others {
		t.Run(string(name), func(t *testing.T) { s.GeneratorCatches(t, Program(m.Solver(name)), m.OtherWords) })
	}
}

// CaseCatches checks that testdata's case of the given name fails a wrong program.
func (s Suite) CaseCatches(t *testing.T, name string, wrong problem.Program) {
	t.Helper()
	p, cases := load(t)
	for _, c := range cases {
		if c.Name == name && p.Judge.Check(wrong, c) != nil {
			return
		}
	}
	t.Errorf("no case named %s fails it", name)
}

// GeneratorCatches checks that generated inputs alone fail a wrong program, and
// that the failure shrinks to at most maxWords numbers and letters.
func (s Suite) GeneratorCatches(t *testing.T, wrong problem.Program, maxWords int) {
	t.Helper()
	p, _ := load(t)
	var failure *problem.Failure
	if err := s.seededSearch(p, wrong); !errors.As(err, &failure) {
		t.Fatalf("not caught: %v", err)
	}
	t.Logf("%s on %q", failure.Verdict, failure.Input)
	if words := len(strings.Fields(failure.Input)); words > maxWords {
		t.Errorf("shrunk to %d words, want at most %d", words, maxWords)
	}
}

// Accepts checks the answer to a clean input, and to each form that it takes on
// its way through editors, blogs and Windows.
func (s Suite) Accepts(t *testing.T, clean, want string) {
	t.Helper()
	forms := []string{clean, "\ufeff" + clean, strings.TrimSpace(clean), "\n \n" + clean + "\n\n"}
	for _, lineEnd := range []string{"\r\n", "\r", "\n\n", " ", " \t\n", "\u200b\n"} {
		forms = append(forms, strings.ReplaceAll(clean, "\n", lineEnd))
	}
	for _, space := range []string{"\t", "   ", "\n", "\u00a0", "\u3000", "\u200b"} {
		forms = append(forms, strings.ReplaceAll(clean, " ", space))
	}
	for _, input := range forms {
		if got, err := Program(s.Run)(input); err != nil || got != want+"\n" {
			t.Errorf("%.200q gives %q, %v; want %s", input, got, err, want)
		}
	}
}

// Refuses checks that each input, a key, gets its message and no output.
func (s Suite) Refuses(t *testing.T, messages map[string]string) {
	t.Helper()
	for input, want := range messages {
		if got, err := Program(s.Run)(input); got != "" || err == nil || err.Error() != want {
			t.Errorf("%.60q gives %q and\n     %v\nwant %s", input, got, err, want)
		}
	}
}

// Fuzz checks that any input gets from each solver an answer or a one-line
// refusal, never both and never a panic. The testdata is the seed corpus.
func Fuzz(f *testing.F, solvers ...judge.Solver) {
	_, cases := load(f)
	for _, c := range cases {
		f.Add(c.Input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, solver := range solvers {
			var output strings.Builder
			err := judge.Run(solver, strings.NewReader(input), &output)
			if (err == nil) == (output.Len() == 0) || err != nil && strings.ContainsAny(err.Error(), "\r\n") {
				t.Errorf("output %.200q, error %v", output.String(), err)
			}
		}
	})
}
