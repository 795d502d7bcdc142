package walk

import (
	"cmp"
	"fmt"

	"psgo/internal/tools/verdict"
)

// A tally sums up the trials of generated inputs.
type tally struct {
	tried, answered int
	peakMB          float64
	slowest, last   trial
	firstMiss       error // why no reference has answered an input that was only run
}

func (all *tally) add(t trial) {
	all.tried++
	if t.HasAnswer {
		all.answered++
	}
	all.firstMiss = cmp.Or(all.firstMiss, t.miss.err)
	all.peakMB = max(all.peakMB, t.result.PeakMB)
	if t.result.Time > all.slowest.result.Time {
		all.slowest = t
	}
	all.last = t
}

// checkCompared says why there is no verdict, if the references could answer none of the inputs.
func (all tally) checkCompared() error {
	if all.answered > 0 || all.firstMiss == nil {
		return nil
	}
	return fmt.Errorf("no generated input was compared, because %w", all.firstMiss)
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
