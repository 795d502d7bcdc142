// Package testbinary starts a problem's test binary, where its judgetest.Suite
// lives, with a Request. The Suite then serves that in place of running tests.
package testbinary

import (
	"encoding/json"
	"os"
)

// A Request says what a Suite is to do.
type Request struct {
	Task Task
	Dir  string // the problem's folder; the process starts in an empty one
	Call string // for a solver: which call of Suite.Test is meant
	File string // for Walk: it holds judging.Options, and gets the judging.Report
}

// A Task is one thing that a Suite can do in a process of its own.
type Task string

// These run a solver on standard input and output.
const (
	Solve     Task = "solve"
	Reference Task = "reference"
	Reprint   Task = "reprint"
)

// The first Suite that is tested serves these.
const (
	greet Task = "greet" // print the SuiteMarker, to show that it can be reached
	Walk  Task = "walk"  // judge a program for a make command
)

// A process with a Request prints these, so that what it has printed before can be told apart.
const (
	StartMarker = "\x00started\x00" // when all packages have started up
	SuiteMarker = "\x00psgo\x00"    // when a test has come to the Suite
)

const requestVariable = "PSGO_REQUEST"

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
