package judgetest

import (
	"fmt"
	"reflect"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/programmers"
	"psgo/internal/tools/problem"
)

const referenceKinds = `the Suite's Reference is a %T, want one of these:
  func(), a whole program that reads and prints as main does
  func(in *fastio.Reader, out *fastio.Writer)
  for Programmers, a function with the signature of solution`

// checkReference refuses a Reference that is of none of the three kinds.
func (s Suite) checkReference(folder problem.Folder) error {
	switch s.Reference.(type) {
	case nil, func(), judge.Solver:
		return nil
	}
	if solution, isFunction := folder.Solution(); isFunction && solution.Signature.Fits(reflect.TypeOf(s.Reference)) {
		return nil
	}
	return fmt.Errorf(referenceKinds, s.Reference)
}

// reference returns a Reference that has been checked as a main function.
func (s Suite) reference() func() {
	switch reference := s.Reference.(type) {
	case func():
		return reference
	case judge.Solver:
		unbuffered := func(in *fastio.Reader, out *fastio.Writer) {
			out.HoldUpTo(0) // so that os.Exit loses nothing, and fmt.Println keeps its place
			reference(in, out)
		}
		return fromTheStart(func() { fastio.RunStdio(unbuffered) })
	}
	return fromTheStart(func() { programmers.Run(s.Reference, request.Dir) })
}
