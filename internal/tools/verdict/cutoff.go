// A bufio.Scanner and ReadLine give up on a long line, and say so only to a caller that asks.
// This file finds that out from the solution's text and from the input.

package verdict

import (
	"bufio"
	"fmt"
	"strings"

	"psgo/internal/tools/process"
)

const (
	longToken = "A bufio.Scanner stops at a line or a word of 64 KB, and this input has a longer one.\n" +
		"Raise that limit before its first Scan, as in: scanner.Buffer(nil, 1<<30)"
	longLine = "ReadLine cuts a line at 4,096 bytes, and this input has a longer one.\n" +
		"Give the reader room for the longest line, as in: bufio.NewReaderSize(os.Stdin, 1<<24)"
)

// These match the ways to read.
const (
	scannerCall  = `bufio\.NewScanner\(`
	readLineCall = `\.ReadLine\(\)`
	otherReads   = `fmt\.(Scan|Fscan)|\.Read(All|AtLeast|Bytes?|File|From|Full|Rune|Slice|String)?\(|io\.Copy`
	fastioReads  = `(?s)fastio.*(\.(Args|Float|Int|Line|Word)\(\)|\.(Choice|IntIn)\(|\bin\.Ints\()`
)

// cutOffHint returns a hint if the solution's way to read cannot take all of input, and else "".
func (r Rules) cutOffHint(input string) string {
	if r.overflowsScanner(input) {
		return longToken
	}
	if r.overflowsReadLine(input) {
		return longLine
	}
	return ""
}

func (r Rules) overflowsScanner(input string) bool {
	if !r.sourceHas(scannerCall) || r.sourceHas(`\.Buffer\(|bufio\.Scan(Bytes|Runes)`) {
		return false
	}
	scanner := bufio.NewScanner(strings.NewReader(input))
	if r.sourceHas(`bufio\.ScanWords`) {
		scanner.Split(bufio.ScanWords)
	}
	for scanner.Scan() {
	}
	return scanner.Err() != nil
}

func (r Rules) overflowsReadLine(input string) bool {
	const thenTheCall = `\s*,\s*\w+\s*:?=\s*\S*` + readLineCall // after its second result
	dropsIsPrefix := r.sourceHas(`,\s*_`+thenTheCall) && !r.sourceHas(`,\s*[A-Za-z]\w*`+thenTheCall)
	if !dropsIsPrefix || r.sourceHas(`NewReaderSize\(`) {
		return false
	}
	reader := bufio.NewReader(strings.NewReader(input))
	for {
		_, isPrefix, err := reader.ReadLine()
		if isPrefix || err != nil {
			return isPrefix
		}
	}
}

// CheckRead says why a run that was not compared is no pass: its only way to read has given up on a long line.
func (r Rules) CheckRead(c Case, run process.Result) error {
	if run.Unread == 0 || r.hasSecondWayToRead() {
		return nil
	}
	input := r.WithLineEnds(c.CleanInput())
	read := input[:max(0, len(input)-run.Unread)] // a program may have no need to come to the long line
	hint := r.cutOffHint(read)
	if hint == "" {
		return nil
	}
	return fmt.Errorf("the solution has read only a part of %s, so that run shows nothing\n%s\n%s",
		c.Name, c.showInput(), hint)
}

func (r Rules) hasSecondWayToRead() bool {
	hasBoth := r.sourceHas(scannerCall) && r.sourceHas(readLineCall)
	return hasBoth || r.sourceHas(otherReads) || r.sourceHas(fastioReads)
}
