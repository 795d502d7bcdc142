// Package testbinary says how to start a problem's test binary, where its judgetest.Suite
// lives, with a Request. The Suite then serves that in place of running tests.
package testbinary

import (
	"encoding/json"
	"os"
	"sync"
	"time"

	"psgo/internal/tools/walk"
)

// A Request says what a Suite is to do.
type Request struct {
	Task Task
	Dir  string // the problem's folder; the process starts in an empty one
	Call string // for a solver: which call of Suite.Test is meant
	File string // for Walk: it holds an Exchange
}

// A Task is one thing that a Suite can do in a process of its own.
type Task string

// These run a solver on standard input and output.
const (
	Solve     Task = "solve"
	Reference Task = "reference"
	Reprint   Task = "reprint"
)

// Any Suite serves these.
const (
	greet Task = "greet" // print the SuiteMarker, to show that it can be reached
	Skip  Task = "skip"  // print that and the test's name, and skip the rest of the test
	Walk  Task = "walk"  // judge a program for a make command
)

// A process with a Request prints these, so that what it has printed before can be told apart.
const (
	StartMarker = "\x00started\x00" // when all packages have started up
	SuiteMarker = "\x00psgo\x00"    // when a test has come to the Suite
)

const requestVariable = "PSGO_REQUEST"

// Take returns the request that this process was started with, if any. The programs that it starts will not get it.
var Take = sync.OnceValues(func() (request Request, ok bool) {
	err := json.Unmarshal([]byte(os.Getenv(requestVariable)), &request)
	os.Unsetenv(requestVariable)
	return request, err == nil
})

// Env returns the environment entry that hands r to a process.
func (r Request) Env() string {
	encoded, _ := json.Marshal(r)
	return requestVariable + "=" + string(encoded)
}

// An Exchange is the question and the answer of a Walk.
type Exchange struct {
	Options  walk.Options
	TestTime time.Duration // how long the tests may go on after a walk
	Reports  []walk.Report // one for each Suite that a test has come to
}

// Write puts e into r's File.
func (r Request) Write(e Exchange) error {
	encoded, err := json.Marshal(e)
	if err != nil {
		return err
	}
	return os.WriteFile(r.File, encoded, 0o600)
}

// Read returns what stands in r's File.
func (r Request) Read() (e Exchange, err error) {
	encoded, err := os.ReadFile(r.File)
	if err == nil {
		err = json.Unmarshal(encoded, &e)
	}
	return e, err
}
