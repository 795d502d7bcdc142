package walk

import "time"

// A Command is one of the four that walk the cases.
type Command int

const (
	GoTest     Command = iota
	MakeTest           // it measures memory, even if there is no limit on it
	MakeSubmit         // it stops at the first failure
	MakeStress         // it generates inputs also after a failure, and saves what it finds
)

// Options are what differs between the commands.
type Options struct {
	Command Command

	// The program is the Suite's own solver, unless one of these is set.
	Submission string // the path of the built submission
	Shell      string // CMD of make stress

	Places   map[string]string // for a line number of the submission, the user's file and line
	ShellDir string            // where the user has typed CMD

	// After the fixed inputs, make stress goes on for a time, from any seed.
	For  time.Duration
	Seed uint64
}
