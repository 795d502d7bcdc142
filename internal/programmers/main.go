// Package programmers makes a command of a Programmers function. Its signature
// says how to read the arguments and how to print the result.
//
// None of this reaches a submission. But the check of a submission builds it,
// perhaps with the judge's own Go, so it builds on Go 1.16.
package programmers

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"unicode/utf8"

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
	Run(solution, filepath.Dir(caller))
}

// Run is Main for any function that has the signature of the func solution in dir.
func Run(function interface{}, dir string) {
	name := filepath.Base(dir)
	run := func(in *fastio.Reader, out *fastio.Writer) {
		result, err := call(reflect.ValueOf(function), dir, in)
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
	input, err := readInput(in, signature)
	if err != nil {
		return reflect.Value{}, err
	}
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

// maxInputMiB leaves room for a Suite's largest input, also when it has been rewritten with spaces.
const maxInputMiB = 128

// readInput reads to the end. The arguments may be one line that is too long for Line.
func readInput(in *fastio.Reader, signature Signature) (string, error) {
	if judge.IsTerminal(os.Stdin) {
		return readTyped(in, signature), nil
	}
	var saved strings.Builder
	io.CopyN(&saved, in, maxInputMiB<<20+1) // a Reader panics at any error but the end
	text := saved.String()
	if len(text) > maxInputMiB<<20 {
		return "", fmt.Errorf("the input has more than %d MiB", maxInputMiB)
	}
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return "", errors.New("the input is not UTF-8 text (UTF-16?)")
	}
	return strings.ReplaceAll(text, "\r", "\n"), nil
}

// readTyped stops as soon as it has all arguments.
func readTyped(in *fastio.Reader, signature Signature) string {
	text := ""
	for in.MoreLines() {
		text += in.Line() + "\n"
		if _, err := signature.arguments(text); err == nil {
			break
		}
	}
	return text
}
