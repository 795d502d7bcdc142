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

// reference returns the Suite's Reference as a main function, or nil if there is none.
func (s Suite) reference() (main func(), err error) {
	value := reflect.ValueOf(s.Reference)
	if s.Reference == nil || (value.Kind() == reflect.Func && value.IsNil()) {
		return nil, nil
	}
	if program, ok := as[func()](s.Reference); ok {
		return program, nil
	}
	if solver, ok := as[judge.Solver](s.Reference); ok {
		return fromTheStart(func() { fastio.RunStdio(solver) }), nil
	}
	folder, err := problem.Current()
	if err != nil {
		return nil, err
	}
	if solution, isFunction := folder.Solution(); isFunction && solution.Signature.Fits(value.Type()) {
		return fromTheStart(func() { programmers.Run(s.Reference, folder.Dir()) }), nil
	}
	return nil, fmt.Errorf(referenceKinds, s.Reference)
}

// as is a type assertion that also takes a function whose type has a name.
func as[F func() | judge.Solver](value any) (function F, ok bool) {
	if value == nil || !reflect.TypeOf(value).AssignableTo(reflect.TypeOf(function)) {
		return nil, false
	}
	reflect.ValueOf(&function).Elem().Set(reflect.ValueOf(value))
	return function, true
}
