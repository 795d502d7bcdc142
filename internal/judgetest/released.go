// The names in this file stay for the users' code that has them.

package judgetest

import (
	"testing"

	"psgo/internal/judge"
	"psgo/internal/stress"
)

// Deprecated: use [stress.OptionsVariable].
const OptionsVariable = stress.OptionsVariable

// Deprecated: use [stress.Options].
type Options = stress.Options

// Mistakes are the ways in which one solver can be told to go wrong.
//
// Deprecated: a table for [Suite.Catches] is easier to read.
type Mistakes[Name ~string] struct {
	Solver func(Name) judge.Solver // right for the name ""

	Reported []Name // each has a case of its name in testdata
	Others   []Name // only the generator has to catch these

	ReportedWords, OtherWords int // the most that a shrunk input may have
}

// Test checks that the suite catches each mistake, and passes the solver without any.
func (m Mistakes[Name]) Test(t *testing.T, s Suite) {
	t.Run("none", Suite{Run: m.Solver(""), Tolerance: s.Tolerance, Check: s.Check, TimeLimit: s.TimeLimit}.Test)
	var table []Mistake
	for _, name := range m.Reported {
		reported := Mistake{Name: string(name), Reported: true, MaxWords: m.ReportedWords, Solver: m.Solver(name)}
		table = append(table, reported)
	}
	for _, name := range m.Others {
		table = append(table, Mistake{Name: string(name), MaxWords: m.OtherWords, Solver: m.Solver(name)})
	}
	s.Catches(t, table)
}
