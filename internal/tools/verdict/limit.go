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
}

const defaultTimeLimit = 5 * time.Second

// TimeLimit returns the first limit that is set: the environment variable LIMIT,
// the Suite's limit, the page's if that is over the default, or the default.
func TimeLimit(fromSuite, fromPage time.Duration) (Limit, error) {
	if fromSuite != 0 && fromSuite < time.Millisecond {
		return Limit{}, fmt.Errorf("TimeLimit: %d means %[1]v. Write its unit, as in TimeLimit: 2 * time.Second",
			fromSuite)
	}
	if text := os.Getenv("LIMIT"); text != "" {
		length, err := ParseTime(text)
		if err != nil {
			return Limit{}, fmt.Errorf("LIMIT is %q, %w", text, err)
		}
		return Limit{Time: length, Advice: "That limit comes from LIMIT=" + text + "."}, nil
	}
	if fromSuite != 0 {
		const advice = "That limit is the Suite's TimeLimit. LIMIT=30s overrides it for one run."
		return Limit{Time: fromSuite, Advice: advice}, nil
	}
	if fromPage > defaultTimeLimit {
		const advice = "That limit is the page's, as make samples has saved it. LIMIT=30s overrides it for one run."
		return Limit{Time: fromPage, Advice: advice}, nil
	}
	const advice = "That limit is the default. Set the judge's own as TimeLimit in the Suite, or give LIMIT=30s."
	return Limit{Time: defaultTimeLimit, Advice: advice}, nil
}

// ParseTime reads a length of time that a user has typed.
func ParseTime(text string) (time.Duration, error) {
	length, err := time.ParseDuration(text)
	if err != nil || length <= 0 {
		return 0, errors.New("want a time with its unit, such as 30s or 1m")
	}
	return length, nil
}
