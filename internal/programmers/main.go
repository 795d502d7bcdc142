// Package programmers makes a command of a Programmers function. Its signature
// says how to read the arguments and how to print the result.
//
// None of this reaches a submission. But the check of a submission builds it,
// perhaps with the judge's own Go, so it builds on Go 1.16.
package programmers

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"

	"psgo/internal/fastio"
	"psgo/internal/judge"
)

const help = `The input is the arguments of solution, as the problem's page prints them. They
are separated by commas, tabs or white space, as in: 10, "abc", [[1, 2], [3]]
`

// Main reads the arguments of solution from standard input, calls it, and
// prints its result. What solution prints goes to standard error.
//
// The parameters and the result may be int, int64, float64, bool, string, and
// slices of them.
func Main(solution interface{}) {
	// Only the source knows the names of the parameters.
	_, caller, _, _ := runtime.Caller(1)
	dir := filepath.Dir(caller)
	name := filepath.Base(dir)
	run := func(in *fastio.Reader, out *fastio.Writer) {
		result, err := call(reflect.ValueOf(solution), dir, in)
		if err != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
			os.Exit(1)
		}
		writeValue(out, result)
		out.Byte('\n')
	}
	judge.Main(judge.Problem{Name: name, Help: help, Run: run})
}

func call(solution reflect.Value, dir string, in *fastio.Reader) (reflect.Value, error) {
	signature, err := signatureOf(solution.Type(), dir)
	if err != nil {
		return reflect.Value{}, err
	}
	input := readInput(in, signature)
	arguments, err := signature.arguments(input)
	if err != nil {
		return reflect.Value{}, err
	}
	if note := signature.ColumnNote(input); note != "" {
		fmt.Fprintln(os.Stderr, note)
	}
	// Changing the file, not the variable, also catches a writer that was made at start.
	stdout := *os.Stdout
	*os.Stdout = *os.Stderr
	defer func() { *os.Stdout = stdout }()
	return solution.Call(arguments)[0], nil
}

// readInput reads to the end. At a terminal it stops as soon as it has all arguments.
func readInput(in *fastio.Reader, signature Signature) string {
	typed := judge.IsTerminal(os.Stdin)
	var text strings.Builder
	for in.MoreLines() {
		text.WriteString(in.Line())
		text.WriteByte('\n')
		if !typed {
			continue
		}
		if _, err := signature.arguments(text.String()); err == nil {
			break
		}
	}
	return text.String()
}
