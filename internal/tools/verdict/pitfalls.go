// This file names the usual ways in which Go fails on a judge. A hint needs both the call
// in the solution's text and a run that fits it. It never changes the verdict.

package verdict

import (
	"bufio"
	"regexp"
	"strings"

	"psgo/internal/tools/process"
)

// LargeBytes is the size from which an input or an output says something about a program's speed.
const LargeBytes = 100 << 10

const (
	slowScan = "fmt.Scan is slow on a large input, because it asks the system for each byte.\n" +
		"Write in := bufio.NewReader(os.Stdin) once, and then fmt.Fscan(in, &x). fastio's in.Int() is faster still."
	slowPrint = "fmt.Println and fmt.Print are slow for a large output, because each call goes to the system.\n" +
		"Write out := bufio.NewWriter(os.Stdout) and defer out.Flush() once, and then fmt.Fprintln(out, x)."
	longToken = "A bufio.Scanner stops at a line or a word of 64 KB, and this input has a longer one.\n" +
		"Raise that limit before its first Scan, as in: scanner.Buffer(nil, 1<<30)"
	lostFlush = "Is a writer's Flush missing? os.Exit skips a deferred one."
)

func (r Rules) sourceHas(pattern string) bool { return regexp.MustCompile(pattern).MatchString(r.Code) }

// WhySlow returns the hints for a run that has taken too long.
func (r Rules) WhySlow(c Case, run process.Result) (hints []string) {
	hasReadMuch := len(c.Input)-run.Unread > LargeBytes/10 // a loop that never ends may have read only N
	if len(c.Input) >= LargeBytes && hasReadMuch && r.sourceHas(`fmt\.(Scan\w*\(|Fscan\w*\(os\.Stdin)`) {
		hints = append(hints, slowScan)
	}
	if hasLargeOutput(c, run) && r.sourceHas(`fmt\.(Print\w*\(|Fprint\w*\(os\.Stdout)`) {
		hints = append(hints, slowPrint)
	}
	return hints
}

// hasLargeOutput reports whether a run has printed much, and rightly so: a loop that never ends may print much too.
func hasLargeOutput(c Case, run process.Result) bool {
	switch {
	case len(run.Stdout) < LargeBytes:
		return false
	case run.Err == nil:
		return true
	case c.HasAnswer:
		return len(run.Stdout) < 2*len(c.Want) // there may be a space at each line's end
	}
	return c.Source.IsLarge() || len(c.Input) >= LargeBytes
}

func (r Rules) overflowsScanner(input string) bool {
	if !r.sourceHas(`bufio\.NewScanner\(`) || r.sourceHas(`\.Buffer\(|bufio\.Scan(Bytes|Runes)`) {
		return false
	}
	scanner := bufio.NewScanner(strings.NewReader(r.WithLineEnds(input)))
	if r.sourceHas(`bufio\.ScanWords`) {
		scanner.Split(bufio.ScanWords)
	}
	for scanner.Scan() {
	}
	return scanner.Err() != nil
}

// mayLackFlush reports whether output is what a writer gives by itself, each time that it is full.
func (r Rules) mayLackFlush(output string) bool {
	const bufferSize = 4096 // of a bufio.Writer
	if !r.sourceHas(`NewWriter(Size)?\(`) {
		return output == "" && r.sourceHas(`fastio\.Writer`) && r.sourceHas(`os\.Exit\(`) // only that skips its Flush
	}
	if len(output)%bufferSize == 0 {
		return true
	}
	return len(output) > bufferSize && !r.sourceHas(`\.Flush\(`) // a long string may go past the buffer
}
