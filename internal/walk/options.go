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

	// make stress generates inputs for a time and from any seed, also after a
	// failure, and saves what it finds.
	Searches bool
	For      time.Duration
	Seed     uint64
}

// fixedInputs are few enough for a second or so. make stress goes on from there.
const fixedInputs = 150

// Without Options.For, a search takes usualTime. A slow program gets up to
// longestTime to reach enoughInputs.
const (
	usualTime    = 10 * time.Second
	longestTime  = time.Minute
	enoughInputs = 200
)

// goesOn reports whether make stress should try another input, after the fixed ones.
func (o Options) goesOn(done int, elapsed time.Duration) bool {
	if o.For > 0 {
		return elapsed < o.For
	}
	return elapsed < usualTime || (done < enoughInputs && elapsed < longestTime)
}
