package verdict

import (
	"errors"
	"fmt"
	"os"
	"time"
)

// A Limit is how long one case may take.
type Limit struct {
	Time   time.Duration
	Advice string // where it has come from, and how to change it

	Warning time.Duration // if set, a run that takes longer gets one
}

const defaultTimeLimit = 5 * time.Second

// TimeLimit returns the first limit that is set: the environment variable LIMIT, the Suite's limit,
// the page's with the judge's extra time for Go if that is over the default, or the default.
// Without the Suite's, the page's gives a warning.
func TimeLimit(fromSuite, fromPage, extraForGo time.Duration) (Limit, error) {
	limit := Limit{Warning: fromPage}
	var origin string
	howToRaise := " LIMIT=30s overrides it for one run."
	switch {
	case fromSuite == 0 && fromPage+extraForGo > defaultTimeLimit:
		limit.Time = fromPage + extraForGo
		origin = "That limit is the page's, from the problem's testdata."
		if extraForGo > 0 {
			origin = fmt.Sprintf("That limit is the page's, and the %v more that BOJ usually gives Go.", extraForGo)
		}
	case fromSuite == 0:
		limit.Time = defaultTimeLimit
		origin = "That limit is the default."
		howToRaise = " Set the judge's own as TimeLimit in the Suite, or give LIMIT=30s."
	case fromSuite < time.Millisecond:
		return Limit{}, fmt.Errorf("TimeLimit: %d means %[1]v. Write its unit, as in TimeLimit: 2 * time.Second",
			fromSuite)
	default:
		limit.Time = fromSuite
		origin = "That limit is the Suite's TimeLimit."
		limit.Warning = 0
	}
	if text := os.Getenv("LIMIT"); text != "" {
		length, err := ParseTime(text)
		if err != nil {
			return Limit{}, fmt.Errorf("LIMIT is %q, %w", text, err)
		}
		limit.Time = length
		origin = "That limit comes from LIMIT=" + text + "."
		howToRaise = ""
	}
	limit.Advice = origin + howToRaise
	if fromPage > 0 && fromPage < limit.Time { // more time would only hide that the solution is too slow
		limit.Advice = fmt.Sprintf("%s The page allows only %v.", origin, fromPage)
	}
	return limit, nil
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
