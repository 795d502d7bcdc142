package problem

import (
	"psgo/internal/process"
	"psgo/internal/verdict"
)

// These names stay for the users' code that has them. New code uses the ones on the right.
type (
	Problem = Folder
	Judge   = Site
	Case    = verdict.Case
	Failure = verdict.Failure
	Verdict = verdict.Kind
)

const (
	WrongAnswer   = verdict.WrongAnswer
	Crash         = verdict.Crash
	TimeOut       = verdict.TimeOut
	EndlessOutput = verdict.EndlessOutput
)

// Tidy is [verdict.Tidy].
func Tidy(text string) string { return verdict.Tidy(text) }

// A Program answers an input. Its errors are those of [process.Command.Run].
type Program = func(input string) (output string, err error)

// Check is [verdict.Rules.Judge] with the site's default rules.
func (s Site) Check(program Program, c Case) error {
	output, err := program(c.Input)
	rules := verdict.Rules{Function: s == Programmers}
	return rules.Judge(c, process.Result{Stdout: output, Err: err})
}
