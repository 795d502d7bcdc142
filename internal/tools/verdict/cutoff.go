// A bufio.Scanner and ReadLine give up on a long line, and say so only to a caller that asks.
// This file finds that out from the input, and from where the run has stopped reading it.

package verdict

import (
	"bufio"
	"fmt"
	"strings"

	"psgo/internal/tools/process"
)

const (
	longToken = "A bufio.Scanner stops at a line or a word that is over its limit: 64 KB, unless Buffer sets another.\n" +
		"This input has a long one. Raise that limit before the first Scan, as in: scanner.Buffer(nil, 1<<30)"
	longLine = "ReadLine cuts a line at the size of its reader: 4,096 bytes, unless NewReaderSize sets another.\n" +
		"This input has a long one. Give the reader room for it, as in: bufio.NewReaderSize(os.Stdin, 1<<24)"
)

// firstRead is how many bytes bufio reads ahead, unless it is given a size.
const firstRead = 4096

// A limitedRead is a way to read that gives up on a long token.
type limitedRead struct {
	limit    int    // the default
	setsSize bool   // so the limit may be another
	ends     string // the bytes that end a token
	hint     string
}

// limitedReads returns those that the solution's text has.
func (r Rules) limitedReads() (reads []limitedRead) {
	if r.sourceHas(`bufio\.NewScanner\(`) && !r.sourceHas(`bufio\.Scan(Bytes|Runes)`) {
		scanner := limitedRead{limit: bufio.MaxScanTokenSize, ends: "\n", hint: longToken}
		scanner.setsSize = r.sourceHas(`\.Buffer\(`)
		if r.sourceHas(`bufio\.ScanWords`) {
			scanner.ends = " \t\r\n"
		}
		reads = append(reads, scanner)
	}
	const thenTheCall = `\s*,\s*\w+\s*:?=\s*\S*\.ReadLine\(\)` // after its second result, which is isPrefix
	if r.sourceHas(`,\s*_`+thenTheCall) && !r.sourceHas(`,\s*[A-Za-z]\w*`+thenTheCall) {
		readLine := limitedRead{limit: firstRead, ends: "\n", hint: longLine}
		readLine.setsSize = r.sourceHas(`NewReaderSize\(`)
		reads = append(reads, readLine)
	}
	return reads
}

// hasGivenUp reports whether a run has stopped reading inside a long token.
func (l limitedRead) hasGivenUp(input string, run process.Result) bool {
	if run.Unread <= 0 {
		return false
	}
	stop := max(0, len(input)-run.Unread)
	start := strings.LastIndexAny(input[:stop], l.ends) + 1
	if stop-start >= l.limit {
		return true
	}
	// It may only have read ahead into a token that it has no need for. But a size may also be below the default.
	hasReadAhead := stop == start || stop%firstRead == 0
	isLong := len(input)-start >= l.limit && !strings.ContainsAny(input[start:start+l.limit], l.ends)
	return l.setsSize && isLong && !hasReadAhead
}

// cannotTake reports whether input has a token that is sure to be too long.
func (l limitedRead) cannotTake(input string) bool {
	for !l.setsSize && len(input) >= l.limit {
		end := strings.LastIndexAny(input[:l.limit], l.ends)
		if end < 0 {
			return true
		}
		input = input[end+1:]
	}
	return false
}

// cutOffHint returns a hint if a long token may be why a run has failed, and else "".
func (r Rules) cutOffHint(input string, run process.Result) string {
	for _, read := range r.limitedReads() {
		if read.hasGivenUp(input, run) || read.cannotTake(input) {
			return read.hint
		}
	}
	return ""
}

// CheckRead says why a run that was not compared is no pass: it has given up on a long line.
func (r Rules) CheckRead(c Case, run process.Result) error {
	if run.Unread == 0 {
		return nil
	}
	for _, read := range r.limitedReads() {
		if read.hasGivenUp(r.WithLineEnds(c.CleanInput()), run) {
			return fmt.Errorf("the solution has read only a part of %s, so that run shows nothing\n%s\n%s",
				c.Name, c.showInput(), read.hint)
		}
	}
	return nil
}
