// This file names the usual ways in which Go fails on a judge. A hint needs both the call
// in the solution's text and a run that fits it. It never changes the verdict.

package verdict

import (
	"regexp"
	"strings"

	"psgo/internal/tools/process"
)

// largeBytes is the size from which an input or an output says something about a program's speed.
const largeBytes = 100 << 10

const (
	slowScan = "One possible cause: fmt.Scan is slow on a large input, because it asks the system for each byte.\n" +
		"Write in := bufio.NewReader(os.Stdin) once, and then fmt.Fscan(in, &x). fastio's in.Int() is faster still."
	slowPrint = "One possible cause: fmt.Println is slow for a large output, because each call goes to the system.\n" +
		"Write out := bufio.NewWriter(os.Stdout) and defer out.Flush() once, and then fmt.Fprintln(out, x)."
	slowAlgorithm = "The other possible cause is the algorithm, above all if such a call runs only a few times."
	endlessLoop   = "It has printed far more than the answer. Does the loop end with the input?"
	lostFlush     = "Is a writer's Flush missing? os.Exit skips a deferred one."
)

func (r Rules) sourceHas(pattern string) bool { return regexp.MustCompile(pattern).MatchString(r.Code) }

// WhySlow returns the hints for a run that has taken too long.
func (r Rules) WhySlow(c Case, run process.Result) (hints []string) {
	hasReadMuch := len(c.Input)-run.Unread > largeBytes/10 // a loop that never ends may have read only N
	if len(c.Input) >= largeBytes && hasReadMuch && r.sourceHas(`fmt\.(Scan\w*\(|Fscan\w*\(os\.Stdin)`) {
		hints = append(hints, slowScan)
	}
	if hasLargeOutput(c, run) && r.sourceHas(`fmt\.(Print\w*\(|Fprint\w*\(os\.Stdout)`) {
		hints = append(hints, slowPrint)
	}
	if hints == nil {
		return nil
	}
	return append(hints, slowAlgorithm)
}

// hasFlooded reports whether a run has printed far more than the answer.
func hasFlooded(c Case, run process.Result) bool {
	const timesTheAnswer = 2 // there may be a space at each line's end
	return c.HasAnswer && len(run.Stdout) >= max(largeBytes, timesTheAnswer*len(c.Want))
}

// hasLargeOutput reports whether a run has printed much, and rightly so: a loop that never ends may print much too.
func hasLargeOutput(c Case, run process.Result) bool {
	switch {
	case len(run.Stdout) < largeBytes:
		return false
	case run.Err == nil:
		return true
	case c.HasAnswer:
		return !hasFlooded(c, run)
	}
	return c.Source.IsLarge() || len(c.Input) >= largeBytes
}

// mayLackFlush reports whether output is what a writer gives by itself, each time that it is full.
func (r Rules) mayLackFlush(output string) bool {
	const bufferSize = 4096 // of a bufio.Writer
	if !r.sourceHas(`NewWriter(Size)?\(`) {
		return output == "" && r.sourceHas(`fastio\.Writer`) && r.sourceHas(`os\.Exit\(`) // only that skips its Flush
	}
	if r.defersFlush() && !r.sourceHas(`os\.Exit\(`) {
		return false
	}
	if len(output)%bufferSize == 0 {
		return true
	}
	return len(output) > bufferSize && !r.sourceHas(`\.Flush\(`) // a long string may go past the buffer
}

// defersFlush reports whether main has a deferred Flush, or a function that the source names again.
// The Suite's brute force may have one too, and stand in the same file.
func (r Rules) defersFlush() bool {
	deferred := regexp.MustCompile(`defer (func\(([^}]|\}+[^(}])*|\S+)\.Flush\(`) // a function literal ends at "}("
	for _, function := range strings.Split(r.Code, "func ") {
		name, _, _ := strings.Cut(function, "(")
		if deferred.MatchString(function) && (name == "main" || strings.Count(r.Code, name) > 1) {
			return true
		}
	}
	return false
}
