// Package judgetest tests a solution: on its testdata, and against a reference
// on generated inputs. Each run is a new process, as on a judge.
//
// A generator takes its random numbers from [Dice]:
//
//	d.Int(lo, hi int) int                 a number in lo..hi
//	d.Size(lo, hi int) int                the same, but small in the first inputs
//	d.OneIn(n int) bool                   true one time in n
//	d.List(lo, hi int, item func())       calls item Size(lo, hi) times
//	d.Ints(n, lo, hi int) []int           n numbers in lo..hi
//	d.Perm(n int) []int                   1..n in some order
//	d.Word(n int, letters string) string  n of those letters, which may be Korean
//	d.Tree(n int) [][]int                 the edges of a tree on 1..n; often a path or a star
//	d.Graph(n, m int) [][]int             m edges on 1..n: connected, with no loop and no edge twice
//
// [Lines] makes a whole program's input of these, and [Args] a Programmers function's:
//
//	n := d.Size(2, 50)
//	return judgetest.Lines([]int{n, n - 1}, d.Tree(n)) // the line "N M", and a line for each edge
//
// Three inputs in five are plain random. In the others, Int and Size often give an
// end of the range, 0, or an earlier number. One input may take 10,000,000 rolls.
//
// The zero Dice give plain random rolls, the same in each run. Use them in Largest:
//
//	var d judgetest.Dice
//	return judgetest.Lines(1_000_000, d.Tree(1_000_000))
package judgetest

import (
	"reflect"
	"testing"
	"time"

	"psgo/internal/judge"
	"psgo/internal/tools/stress"
)

// A Suite says how a problem is judged. go test, make test, make submit and
// make stress all follow it. It needs Main or Run, and the rest is optional.
// Programs in the problem's testdata add to Reference and Generate, and may stand in for Check.
type Suite struct {
	Main func()       // the program's own main
	Run  judge.Solver // or else the solver that main runs

	// Tolerance is how much a number may differ from the wanted one, absolutely
	// or relatively. Other words must match, and NaN never does. Set it only if
	// the page allows an error.
	Tolerance float64

	// Check decides in place of the comparison, where several answers are right.
	// It returns nil if got is one of them. Where no answer is known, want is got.
	Check func(input, want, got string) error

	// TimeLimit is for one case. If it is not set, it is 5 seconds, or what the judge
	// gives Go if that is longer: the page's limit, and on most BOJ pages 2 seconds more.
	// A run that needs over three times what the judge gives is then a time-out too.
	// The environment variable LIMIT overrides all of that.
	TimeLimit time.Duration

	// MemoryMB limits the peak resident size, but not on Windows or under -race.
	// go test and make stress allow 5 MB more, for the test binary. A run is
	// stopped at twice the limit. With none, it is stopped at 2 GB, or at twice the
	// page's limit if that is more.
	MemoryMB int

	// Largest returns an input at the problem's limits. It may have up to 64 MiB, and is
	// run and timed. It is compared only with a reference that is a file in testdata.
	Largest func() string

	// Reference is a plain, slow solver, of one of three kinds:
	//
	//	func()                                       a whole program, which runs in place of main
	//	func(in *fastio.Reader, out *fastio.Writer)  a solver such as run
	//	a function with the signature of solution    for Programmers
	//
	// It answers the inputs of Generate, also beside a reference in testdata. It answers
	// others, but never Largest, if no such file can. testdata/README.md has the whole rule.
	// With neither, make stress compares CMD with the solution.
	Reference any

	// Generate returns an input within the problem's limits. It takes all of its
	// choices from the dice. To shrink an input, the search calls it again with shorter
	// loops and numbers nearer to 0, so those should make simpler inputs. Each command tries
	// the same 150 inputs, or fewer if they add up to 16 MiB. Only a Size above 10¹⁵ may
	// give other numbers on another kind of CPU.
	Generate func(*Dice) string

	// Reprint writes an input back in the judge's exact format, or nothing if it
	// is past the problem's limits. The reference and CMD do not get such an input.
	// If Reprint is not set, they get every input.
	Reprint judge.Solver
}

// Dice make a generator's choices. The package's comment lists their methods.
type Dice = stress.Dice

// Test runs a subtest for each case in testdata, for Largest, for each input that
// make stress has saved, and for the generated inputs.
func (s Suite) Test(t *testing.T) {
	t.Helper()
	enterProblem()
	if reference := reflect.ValueOf(s.Reference); reference.Kind() == reflect.Func && reference.IsNil() {
		s.Reference = nil
	}
	call := s.nameCall(t)
	if isChild {
		s.serve(t, call)
		return
	}
	s.runSubtests(t, call)
}
