package problem

import (
	"errors"
	"fmt"
	"strings"

	"psgo/internal/process"
	"psgo/internal/verdict"
)

// ErrDoesNotFit says that an input is not the arguments of a Programmers function.
var ErrDoesNotFit = errors.New("does not fit the signature of func solution")

// ErrNotNamedSolution says why a folder that calls programmers.Main is no Programmers function.
var ErrNotNamedSolution = errors.New("the function that programmers.Main gets must be named solution, " +
	"as the judge calls it, and the package comment must have the lesson's link")

// Rules returns a Suite's rules, with what the problem's site and source add to them.
func (p Folder) Rules(rules verdict.Rules) verdict.Rules {
	solution, isFunction := p.Solution()
	rules.Function = isFunction
	rules.ReturnsText = strings.HasSuffix(solution.Signature.Result.Type, "string")
	rules.MindsPadding = p.Judge == BOJ
	rules.CasesDir = "testdata/" + p.Name
	if !isFunction {
		return rules
	}
	readsBySignature := p.ReadsBySignature()
	if !readsBySignature && !p.imports("judge") {
		rules.Hint = "This is what your own main prints. If that is only a demo, import internal/programmers " +
			"and write the line that make new writes:\nfunc main() { programmers.Main(solution) }"
	}
	if readsBySignature && solution.Signature.Validate() == nil {
		rules.Doubt = func(f *verdict.Failure) error {
			if _, err := solution.Signature.Rewrite(f.Input); err != nil {
				return fmt.Errorf("no verdict: %s %w%s: %w\ninput:\n%s",
					f.Name, ErrDoesNotFit, solution.Signature.List(), err, verdict.Show(f.Input))
			}
			return nil
		}
	}
	return rules
}

// A Program answers an input. Its errors are those of [process.Command.Run].
type Program = func(input string) (output string, err error)

// Check is [verdict.Rules.Judge] with the site's default rules.
func (s Site) Check(program Program, c verdict.Case) error {
	output, err := program(c.Input)
	rules := verdict.Rules{Function: s == Programmers}
	return rules.Judge(c, process.Result{Stdout: output, Err: err})
}
