package verdict

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAdviceForAnOutputThatIsNearlyRight(t *testing.T) {
	const tolerance, check, format, exponent, special = "Tolerance", "set Check", "with %", "an exponent", "may be right"
	one := Rules{Answers: OneAnswer}
	several := Rules{Answers: SeveralAnswers}
	refuses := func(_, _, _ string) error { return fmt.Errorf("no") }
	for _, c := range []struct {
		rules     Rules
		want, got string
		shows     []string // in this order; the other kinds of advice are not given
	}{
		{Rules{}, "33554432", "3.3554432e+07", []string{exponent, format, ".0f, or use integers"}},
		{Rules{}, "1\n2 1000000000000000000000", "1\n2 1e+21", []string{exponent, format}},
		{Rules{}, "0.000010", "1e-05", []string{exponent, "%.6f"}},
		{Rules{}, "125", "1e5", nil},
		{Rules{}, "1.5e+03", "1.6e+03", nil},
		{Rules{}, "NO", "1e+21", nil},
		{Rules{Tolerance: 1e-6}, "5", "1e+21", nil},
		{Rules{Function: true}, "5", "1e+21", nil},

		{Rules{}, "100.0", "100", []string{format, ".1f", tolerance, "오차"}},
		{Rules{}, "100", "100.000000", []string{format, ".0f", tolerance}},
		{Rules{}, "7 0.333", "7 0.3333333", []string{format, ".3f", tolerance}},
		{Rules{}, "0.333333", "0.33", []string{format, ".6f", tolerance}},
		{Rules{}, "0.125", "0.124", []string{tolerance}},
		{Rules{Function: true}, "0.333", "0.3333333", []string{tolerance}},
		{Rules{}, "YES", "Yes", []string{"letter case", check}},

		{one, "100.0", "100", []string{format}},
		{one, "YES", "Yes", []string{"letter case"}},
		{several, "1 2", "2 1", []string{special}},
		{several, "33554432", "3.3554432e+07", []string{exponent, format, special}},
		{Rules{Answers: SeveralAnswers, Tolerance: 1e-6}, "1 2", "2 1", nil},
		{Rules{Answers: SeveralAnswers, Check: refuses}, "1 2", "2 1", nil},
	} {
		report := judge(c.rules, c.want, c.got).Error()
		for _, advice := range []string{tolerance, check, format, exponent, special} {
			if strings.Contains(report, advice) && !slices.Contains(c.shows, advice) {
				t.Errorf("%q is in:\n%s", advice, report)
			}
		}
		rest := report
		for _, advice := range c.shows {
			var isShown bool
			if _, rest, isShown = strings.Cut(rest, advice); !isShown {
				t.Errorf("%q is not in its place in:\n%s", advice, report)
			}
		}
	}
}
