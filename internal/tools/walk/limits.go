// The limits on a problem's page give no verdict: this machine is not the judge's,
// and a judge may give Go more.

package walk

import (
	"fmt"
	"strings"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/verdict"
)

// pageLimits returns the page's limits, but for those that the Suite sets.
func (w *walker) pageLimits() (problem.Limits, error) {
	limits, err := w.Folder.Limits()
	if w.Suite.TimeLimit != 0 {
		limits.Time = 0
	}
	if w.Suite.Rules.MemoryMB != 0 {
		limits.MemoryMB = 0
	}
	return limits, err
}

// warnOfPageLimits names the slowest case and the largest, if they are over the limits.
func (w *walker) warnOfPageLimits() {
	var slowest, largest Outcome
	for _, o := range w.report.Outcomes {
		if o.Time > slowest.Time && o.Verdict != verdict.TimeOut { // that has been said already
			slowest = o
		}
		if o.PeakMB > largest.PeakMB {
			largest = o
		}
	}
	var over []string
	if w.page.Time > 0 && slowest.Time > w.page.Time {
		over = append(over, fmt.Sprintf("%s took %.0f ms, and the page allows %d ms",
			slowest.Name, slowest.Time.Seconds()*1000, w.page.Time.Milliseconds()))
	}
	if w.page.MemoryMB > 0 && largest.PeakMB > float64(w.page.MemoryMB) {
		over = append(over, fmt.Sprintf("%s used %.1f MB, and the page allows %d MB",
			largest.Name, largest.PeakMB, w.page.MemoryMB))
	}
	if over != nil {
		const caveat = "The judge may be faster or give Go more, so this is no verdict."
		w.report.Overrun = fmt.Sprintf("Warning: %s. %s", strings.Join(over, "; "), caveat)
	}
}
