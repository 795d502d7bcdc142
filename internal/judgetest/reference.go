package judgetest

import (
	"fmt"
	"reflect"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/problem"
	"psgo/internal/programmers"
)

const referenceKinds = `the Suite's Reference is a %T, want one of these:
  func(), a whole program that reads and prints as main does
  func(in *fastio.Reader, out *fastio.Writer)
  for Programmers, a function with the signature of solution`

func (s Suite) hasReference() bool {
	value := reflect.ValueOf(s.Reference)
	return s.Reference != nil && !(value.Kind() == reflect.Func && value.IsNil())
}

// checkReference refuses a Reference that is of none of the three kinds.
func (s Suite) checkReference(folder problem.Folder) error {
	_, isProgram := as[func()](s.Reference)
	_, isSolver := as[judge.Solver](s.Reference)
	if isProgram || isSolver {
		return nil
	}
	if solution, isFunction := folder.Solution(); isFunction && solution.Signature.Fits(reflect.TypeOf(s.Reference)) {
		return nil
	}
	return fmt.Errorf(referenceKinds, s.Reference)
}

// reference returns a Reference that has been checked as a main function.
func (s Suite) reference(problemDir string) func() {
	if program, ok := as[func()](s.Reference); ok {
		return program
	}
	if solver, ok := as[judge.Solver](s.Reference); ok {
		unbuffered := func(in *fastio.Reader, out *fastio.Writer) {
			out.HoldUpTo(0) // so that os.Exit loses nothing, and fmt.Println keeps its place
			solver(in, out)
		}
		return fromTheStart(func() { fastio.RunStdio(unbuffered) })
	}
	return fromTheStart(func() { programmers.Run(s.Reference, problemDir) })
}

// as is a type assertion that also takes a function whose type has a name.
func as[F func() | judge.Solver](value any) (function F, ok bool) {
	if !reflect.TypeOf(value).AssignableTo(reflect.TypeOf(function)) {
		return nil, false
	}
	reflect.ValueOf(&function).Elem().Set(reflect.ValueOf(value))
	return function, true
}
