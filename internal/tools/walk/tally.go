package walk

import "psgo/internal/tools/verdict"

// A tally sums up the trials of generated inputs.
type tally struct {
	tried, answered int
	longest         int // in bytes
	peakMB          float64
	slowest, last   trial
}

func (all *tally) add(t trial) {
	all.tried++
	if t.HasAnswer {
		all.answered++
	}
	all.longest = max(all.longest, len(t.Input))
	all.peakMB = max(all.peakMB, t.result.PeakMB)
	if t.result.Time > all.slowest.result.Time {
		all.slowest = t
	}
	all.last = t
}

// row returns the trial that stands for all. It has the highest time and memory of
// any, or else those of the input that err shows.
func (all tally) row(name string, err error) trial {
	row := all.slowest
	row.result.PeakMB = all.peakMB
	if failure := verdict.AsFailure(err); failure != nil {
		row = trial{Case: failure.Case, result: failure.Run}
	} else if err != nil {
		row = all.last
	}
	row.Name = name
	row.Source = verdict.Generated
	row.HasAnswer = all.answered > 0
	row.err = err
	return row
}
