// The limits on a problem's page give no verdict: this machine is not the judge's,
// and a judge may give Go more.

package walk

import (
	"fmt"
	"strings"
	"time"

	"psgo/internal/tools/verdict"
)

func (w *walker) setLimits() error {
	page, err := w.Folder.Limits()
	if err != nil {
		return err
	}
	if w.rules.MemoryMB == 0 {
		w.pageMB = page.MemoryMB
	}
	w.rules.Limit, err = verdict.TimeLimit(w.Suite.TimeLimit, page.Time, w.Folder.LikelyJudge().ExtraTime)
	return err
}

func (w *walker) isOverPageTime(taken time.Duration) bool {
	return w.rules.Limit.Warning > 0 && taken > w.rules.Limit.Warning
}

// warnOfPageLimits names the slowest case and the largest, if they are over the limits.
func (w *walker) warnOfPageLimits() {
	var slowest, largest Outcome
	for _, o := range w.report.Outcomes {
		if o.Verdict == verdict.TooMuchMemory { // that has been said already, as a time-out has
			continue
		}
		if o.Time > slowest.Time && o.Verdict != verdict.TimeOut {
			slowest = o
		}
		if o.PeakMB > largest.PeakMB {
			largest = o
		}
	}
	var over []string
	if w.isOverPageTime(slowest.Time) {
		over = append(over, fmt.Sprintf("%s took %.0f ms, and the page allows %d ms",
			slowest.Name, slowest.Time.Seconds()*1000, w.rules.Limit.Warning.Milliseconds()))
	}
	if w.pageMB > 0 && largest.PeakMB > float64(w.pageMB) {
		over = append(over, fmt.Sprintf("%s used %.1f MB, and the page allows %d MB",
			largest.Name, largest.PeakMB, w.pageMB))
	}
	if over != nil {
		const caveat = "The judge may be faster or give Go more, so this is only a warning."
		warning := fmt.Sprintf("Warning: %s. %s", strings.Join(over, "; "), caveat)
		w.report.Overrun = strings.Join(append([]string{warning}, slowest.WhySlow...), "\n")
	}
}
