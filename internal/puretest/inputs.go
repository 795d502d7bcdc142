// The assertions in this file are about how a solver reads good and bad input.

package puretest

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/tools/verdict"
)

// Accepts checks the answer to a clean input, and to each form that it takes on
// its way through editors, blogs and Windows.
func Accepts(t *testing.T, solver judge.Solver, clean, want string) {
	t.Helper()
	rules, _ := load(t)
	for _, input := range savedForms(clean) {
		c := verdict.Case{Name: "a form of the input", Input: input, Want: want, HasAnswer: true}
		if err := Program(solver).judge(rules, c); err != nil {
			t.Error(err)
		}
	}
}

func savedForms(clean string) []string {
	forms := []string{clean, "\ufeff" + clean, strings.TrimSpace(clean), "\n \n" + clean + "\n\n"}
	for _, lineEnd := range []string{"\r\n", "\r", "\n\n", " ", " \t\n", "\u200b\n"} {
		forms = append(forms, strings.ReplaceAll(clean, "\n", lineEnd))
	}
	for _, space := range []string{"\t", "   ", "\n", "\u00a0", "\u3000", "\u200b"} {
		forms = append(forms, strings.ReplaceAll(clean, " ", space))
	}
	slices.Sort(forms)
	return slices.Compact(forms)
}

// RefusesAnywhere checks that each input, a key, gets its message and no output. It
// tries each at a buffer's edge, and deep inside one where the fast paths see it.
// The solver must read no lines.
func RefusesAnywhere(t *testing.T, solver judge.Solver, messages map[string]string) {
	t.Helper()
	filled := func(in *fastio.Reader, out *fastio.Writer) {
		in.More() // or the first value would meet an empty buffer
		solver(in, out)
	}
	for input, want := range messages {
		places := map[string]io.Reader{"at an edge": iotest.OneByteReader(strings.NewReader(input))}
		if !strings.Contains(want, " is missing") { // that is at the edge by nature
			places["deep inside"] = strings.NewReader(input + strings.Repeat(" ", 64))
		}
		for place, src := range places {
			var output strings.Builder
			err := judge.Run(filled, src, &output)
			if output.Len() > 0 || err == nil || err.Error() != want {
				t.Errorf("%.60q %s gives %.60q and\n     %v\nwant %s", input, place, output.String(), err, want)
			}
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
			hasAnswered := err == nil && output.Len() > 0
			hasRefused := err != nil && output.Len() == 0 && !strings.ContainsAny(err.Error(), "\r\n")
			if !hasAnswered && !hasRefused {
				t.Errorf("output %.200q, error %v", output.String(), err)
			}
		}
	})
}
