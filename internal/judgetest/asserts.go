package judgetest

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"psgo/internal/stress"
	"psgo/internal/testbinary"
	"psgo/internal/verdict"
)

// Accepts checks the answer to a clean input, and to each form that it takes on
// its way through editors, blogs and Windows. Input left over is an error.
func (s Suite) Accepts(t *testing.T, clean, want string) {
	t.Helper()
	s.withParent(t, func(p *parent) {
		t.Helper()
		run := p.solution(testbinary.SolveStrictly)
		for _, input := range savedForms(clean) {
			c := verdict.Case{Name: "a form of the input", Input: input, Want: want}
			p.report(t, p.rules.Judge(c, run(input)))
		}
	})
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

// Refuses checks that each input, a key, gets its message and no output.
func (s Suite) Refuses(t *testing.T, messages map[string]string) {
	t.Helper()
	s.withParent(t, func(p *parent) {
		t.Helper()
		run := p.solution(testbinary.SolveStrictly)
		for input, want := range messages {
			result := run(input)
			says := func(message string) bool { return strings.HasSuffix(result.Stderr, ": "+message+"\n") }
			// Only input with counts gets this hint, and stored tests may want it everywhere.
			withoutHint := strings.TrimSuffix(want, " (is a count too small?)")
			if result.Stdout != "" || result.Err == nil || !says(want) && !says(withoutHint) {
				p.report(t, fmt.Errorf("%.60q gives %q and\n%v\nwant %s", input, result.Stdout, result.Err, want))
			}
		}
	})
}

// withParent calls test, unless this process is here for something else.
func (s Suite) withParent(t *testing.T, test func(*parent)) {
	t.Helper()
	call := s.nameCall(t)
	request, isChild := testbinary.Received()
	if request.Call == call {
		s.solveAndExit(request.Task)
	}
	if !isChild && os.Getenv(stress.OptionsVariable) == "" {
		s.asParent(t, call, test)
	}
}
