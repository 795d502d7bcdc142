package problem

import (
	"errors"
	"fmt"
	"strings"

	"psgo/internal/tools/verdict"
)

// ErrNotNamedSolution says why a folder that calls programmers.Main is no Programmers function.
var ErrNotNamedSolution = errors.New("the function that programmers.Main gets must be named solution, " +
	"as the judge calls it, and the package comment must have the lesson's link")

// LikelyJudge is the problem's judge. With no link at all, BOJ is assumed,
// because that is what the programs of testcase.ac are for.
func (p Folder) LikelyJudge() Site {
	if p.Judge == NoJudge && !p.hasOtherLink {
		return Assumed
	}
	return p.Judge
}

// Rules returns a Suite's rules, with what the problem's site and source add to them.
func (p Folder) Rules(rules verdict.Rules) verdict.Rules {
	solution, isFunction := p.Solution()
	rules.Function = isFunction
	rules.ReturnsText = strings.HasSuffix(solution.Signature.Result.Type, "string")
	rules.MindsPadding = p.Judge.MindsPadding
	rules.CRLF = p.Judge.CRLF
	rules.Root = p.Root
	rules.Code = p.code()
	rules.Answers = p.answers()
	if !isFunction {
		return rules
	}
	readsBySignature := p.ReadsBySignature()
	if !readsBySignature && !p.imports("judge") {
		rules.Hint = "This is what your own main prints. If that is only a demo, import internal/programmers " +
			"and write the line that make new writes:\nfunc main() { programmers.Main(solution) }"
	}
	if readsBySignature && solution.Signature.Validate() == nil {
		rules.Doubt = func(c verdict.Case) error {
			if _, err := solution.Signature.Rewrite(c.Input); err != nil {
				return fmt.Errorf("%s does not fit the signature of func solution%s: %w\ninput:\n%s",
					c.Name, solution.Signature.List(), err, verdict.Show(c.Input, verdict.InputLines))
			}
			return nil
		}
	}
	return rules
}
