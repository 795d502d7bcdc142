// The names in this file stay for the users' code that has them.

package problem

import "psgo/internal/verdict"

// Deprecated: use the names on the right.
type (
	Problem = Folder
	Judge   = Site
	Case    = verdict.Case
	Failure = verdict.Failure
	Verdict = verdict.Kind
)

// Deprecated: use the names on the right.
const (
	WrongAnswer   = verdict.WrongAnswer
	Crash         = verdict.Crash
	TimeOut       = verdict.TimeOut
	EndlessOutput = verdict.EndlessOutput
)

// Deprecated: use [verdict.Tidy].
func Tidy(text string) string { return verdict.Tidy(text) }
