package walk

import "time"

// Options are what differs between the commands. go test has none.
type Options struct {
	// The program is the Suite's own solver, unless one of these is set.
	Submission string // the path of the built submission
	Shell      string // CMD of make stress

	Places   map[string]string // for a line number of the submission, the user's file and line
	ShellDir string            // where the user has typed CMD

	Measures       bool // memory, even if there is no limit on it
	StopsAtFailure bool

	// make stress generates inputs also after a failure, and saves what it finds.
	// After the fixed inputs it goes on for a time, from any seed.
	Searches bool
	For      time.Duration
	Seed     uint64
}
