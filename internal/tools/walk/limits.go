// A run that is a little over the limits on a problem's page gets only a warning:
// this machine is not the judge's, and a judge may give Go more.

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
	extraForGo := w.Folder.LikelyJudge().ExtraTime
	if page.HasNoExtraTime {
		extraForGo = 0
	}
	w.rules.Limit, err = verdict.TimeLimit(w.Suite.TimeLimit, page.Time, extraForGo)
	if w.Options.Shell != "" { // another language may get more
		w.rules.Limit.ForGo = 0
	}
	if w.Suite.HasRaceDetector && w.Options.Submission == "" {
		w.allowForRaceDetector()
	}
	if w.rules.MemoryMB > 0 {
		page.MemoryMB = 0
	}
	w.page = page
	return err
}

// allowForRaceDetector leaves out two checks, because most of the time and the memory are the detector's.
func (w *walker) allowForRaceDetector() {
	if w.rules.MemoryMB > 0 {
		w.say("MemoryMB is not checked under -race.")
	}
	if w.rules.Limit.ForGo > 0 {
		w.say("The page's time is not checked under -race.")
	}
	w.rules.MemoryMB = 0
	w.rules.Limit.ForGo = 0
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
	if w.page.MemoryMB > 0 && largest.PeakMB > float64(w.page.MemoryMB) {
		over = append(over, fmt.Sprintf("%s used %.1f MB, and the page allows %d MB",
			largest.Name, largest.PeakMB, w.page.MemoryMB))
	}
	if over != nil {
		caveat := "The judge may be faster or give Go more, so this is only a warning."
		if w.page.HasNoExtraTime {
			caveat = "This machine is not the judge's, so this is only a warning."
		}
		warning := fmt.Sprintf("Warning: %s. %s", strings.Join(over, "; "), caveat)
		w.report.Overrun = strings.Join(append([]string{warning}, slowest.WhySlow...), "\n")
	}
}
