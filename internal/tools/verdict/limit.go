package verdict

import (
	"errors"
	"fmt"
	"os"
	"time"

	"psgo/internal/tools/process"
)

// A Limit is how long one case may take.
type Limit struct {
	Time   time.Duration // by the clock; a run is stopped there
	Advice string        // where it has come from, and what to do

	Warning time.Duration // if set, a run that takes longer gets one
	ForGo   time.Duration // if set, what the judge gives Go; a run that is far over it is a time-out
}

const defaultTimeLimit = 5 * time.Second

// TimeLimit returns the first limit that is set: the environment variable LIMIT, the Suite's limit,
// the page's with the judge's extra time for Go if that is over the default, or the default.
// Without the Suite's, the page's gives a warning. No advice leads past the page's limit.
func TimeLimit(fromSuite, fromPage, extraForGo time.Duration) (Limit, error) {
	limit := Limit{Warning: fromPage}
	if fromPage > 0 {
		limit.ForGo = fromPage + extraForGo
	}
	switch {
	case fromSuite == 0 && limit.ForGo > defaultTimeLimit:
		limit.Time = limit.ForGo
		limit.Advice = "That limit is the page's, from the problem's testdata."
		if extraForGo > 0 {
			limit.Advice = fmt.Sprintf("That limit is the page's, and the %v more that BOJ usually gives Go.", extraForGo)
		}
	case fromSuite == 0:
		limit.Time = defaultTimeLimit
		limit.Advice = "The solution is too slow or never ends. That limit is the default."
		if fromPage == 0 {
			limit.Advice += " If the page allows more, say so in the Suite's TimeLimit or in judge-limits.txt."
		}
	case fromSuite < time.Millisecond:
		return Limit{}, fmt.Errorf("TimeLimit: %d means %[1]v. Write its unit, as in TimeLimit: 2 * time.Second",
			fromSuite)
	default:
		limit = Limit{Time: fromSuite, Advice: "That limit is the Suite's TimeLimit."}
	}
	if text := os.Getenv("LIMIT"); text != "" {
		length, err := ParseTime(text)
		if err != nil {
			return Limit{}, fmt.Errorf("LIMIT is %q, %w", text, err)
		}
		limit = Limit{Time: length, Advice: "That limit comes from LIMIT=" + text + ".", Warning: limit.Warning}
	}
	if fromPage > limit.Time {
		limit.Advice += fmt.Sprintf(" The page allows %v.", fromPage)
	} else if fromPage > 0 {
		limit.Advice += fmt.Sprintf(" The page allows only %v.", fromPage)
	}
	return limit, nil
}

// timesTheJudges is the margin for a judge that is faster than this machine.
const timesTheJudges = 3

// isFarOver takes the lesser time: a busy machine adds to the clock's, and the collector's threads to the CPU's.
func (l Limit) isFarOver(run process.Result) bool {
	return l.ForGo > 0 && min(run.CPU, run.Time) > timesTheJudges*l.ForGo
}

func (l Limit) explainFarOver(run process.Result) string {
	return fmt.Sprintf("it took %d ms of CPU time, and %d ms by the clock. "+
		"The judge gives Go %d ms, and this is over %d times as much.",
		run.CPU.Milliseconds(), run.Time.Milliseconds(), l.ForGo.Milliseconds(), timesTheJudges)
}

// ParseTime reads a length of time that a user has typed.
func ParseTime(text string) (time.Duration, error) {
	length, err := time.ParseDuration(text)
	if err != nil || length <= 0 {
		return 0, errors.New("want a time with its unit, such as 30s or 1m")
	}
	return length, nil
}

// MaxMB returns the memory at which a solution is stopped. It is well above the limits, so that a run
// that is only a little over them still shows how much it needs.
func MaxMB(fromSuite, fromPage int) int {
	const timesTheLimit, defaultMB = 2, 2048
	if fromSuite > 0 {
		return timesTheLimit * fromSuite
	}
	return max(defaultMB, timesTheLimit*fromPage)
}

// WhatGrows is the hint for a run that was stopped for its memory.
const WhatGrows = "Does a recursion never end, or does a queue or a list grow without end?"

func (r Rules) adviceOnMemory() string {
	if r.MemoryMB > 0 {
		return fmt.Sprintf(", and MemoryMB is %d. %s", r.MemoryMB, WhatGrows)
	}
	return ", before it could fill this machine. " + WhatGrows
}
