// Package testbinary asks things of a problem's test binary, where its
// judgetest.Suite lives. The binary is started with a Request, and the Suite
// answers it in place of running tests.
package testbinary

import (
	"encoding/json"
	"os"
	"strings"

	"psgo/internal/process"
	"psgo/internal/verdict"
)

// A Request says what a Suite is to do.
type Request struct {
	Task Task
	Call string // for a solver: which call of a Suite's method is meant
}

// A Task is one thing that a Suite can do in a process of its own.
type Task string

// These run a solver on standard input and output.
const (
	Solve         Task = "solve"
	SolveStrictly Task = "solve strictly" // input left over is an error, as under go run
	Reference     Task = "reference"
	Reprint       Task = "reprint"
)

// The first Suite that is tested answers these.
const (
	Describe Task = "describe" // print a Description as JSON
	Check    Task = "check"    // read a CheckRequest as JSON, and print Check's error, if any
	Largest  Task = "largest"  // read a path, and write that input to it: it may be too long to print
)

// A Description is how a Suite wants its problem judged.
type Description struct {
	Rules      verdict.Rules
	HasCheck   bool
	HasLargest bool
}

// A CheckRequest holds Check's arguments, as bytes because JSON changes text that is not UTF-8.
type CheckRequest struct{ Input, Want, Got []byte }

const requestVariable = "PSGO_REQUEST"

// Marker comes before a Suite's answer, so that what the tests print on their
// way to the Suite is not taken for it.
const Marker = "\x00psgo\x00"

// Received returns the request that this process was started with, if any.
func Received() (request Request, ok bool) {
	err := json.Unmarshal([]byte(os.Getenv(requestVariable)), &request)
	return request, err == nil
}

// Env returns the environment entry that hands r to a process.
func (r Request) Env() string {
	encoded, _ := json.Marshal(r)
	return requestVariable + "=" + string(encoded)
}

// Answer returns result without what was printed before the Marker, and whether there was one.
func Answer(result process.Result) (process.Result, bool) {
	_, answer, marked := strings.Cut(result.Stdout, Marker)
	if marked {
		result.Stdout = answer
	}
	return result, marked
}
