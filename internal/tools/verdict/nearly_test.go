package verdict

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAdviceForAnOutputThatIsNearlyRight(t *testing.T) {
	const tolerance, check, format, exponent, special = "Tolerance", "set Check", "with %", "an exponent", "may be right"
	const integers, sign, many = "only integers", "keeps the sign", "many decimals"
	one := Rules{Answers: OneAnswer}
	several := Rules{Answers: SeveralAnswers}
	refuses := func(_, _, _ string) error { return fmt.Errorf("no") }
	for _, c := range []struct {
		rules     Rules
		want, got string
		shows     []string // in this order; the other kinds of advice are not given
	}{
		{Rules{}, "33554432", "3.3554432e+07", []string{exponent, "use integers", format, ".0f"}},
		{Rules{}, "1\n2 1000000000000000000000", "1\n2 1e+21", []string{integers}},
		{Rules{}, "4052555153018976267", "4.052555153018976e+18", []string{integers}},
		{Rules{}, "4052555153018976267", "4052555153018976256", []string{integers}},
		{Rules{}, "4052555153018976267", "4052555153018976256.000000", []string{integers}},
		{Rules{}, "4052555153018976267", "5", nil},
		{Rules{}, "33554433", "3.3554432e+07", []string{exponent, "not the wanted one"}},
		{Rules{}, "0.000010", "1e-05", []string{exponent, format, ".6f"}},
		{Rules{}, "1.00 0.00", "1.00 -0.00", []string{sign}},
		{Rules{}, "0", "-0", []string{sign}},
		{Rules{}, "0.00", "-0.50", nil},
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
		{several, "33554432", "3.3554432e+07", []string{exponent, "use integers", many, tolerance, special}},
		{several, "2500000.0", "2.5e+06", []string{exponent, many, tolerance, special}},
		{several, "100.0", "100", []string{many, tolerance, special}},
		{Rules{Answers: SeveralAnswers, Tolerance: 1e-6}, "1 2", "2 1", nil},
		{Rules{Answers: SeveralAnswers, Check: refuses}, "1 2", "2 1", nil},
	} {
		report := judge(c.rules, c.want, c.got).Error()
		for _, advice := range []string{tolerance, check, format, exponent, special, integers, sign, many} {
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
