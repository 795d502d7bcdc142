// This file says how long the programs that are not submitted may take.

package walk

import (
	"time"

	"psgo/internal/tools/verdict"
)

// helperTime is for any such program, unless a shorter time stands below.
func (w *walker) helperTime() time.Duration {
	const leastTime, timesAsLong = 20 * time.Second, 4
	return max(leastTime, timesAsLong*w.rules.Limit.Time)
}

// shortTime is for an input that may well be far too large, and that each walk would wait for.
func (w *walker) shortTime() time.Duration {
	const leastTime = 3 * time.Second
	return max(leastTime, w.rules.Limit.Time)
}

// glanceTime is enough for a small input, and so short that several waits add up to little.
func (w *walker) glanceTime() time.Duration {
	const partsOfShortTime = 10
	return w.shortTime() / partsOfShortTime
}

func (w *walker) timeToAnswer(r *reference, c verdict.Case) time.Duration {
	const leastLargestTime = 5 * time.Second
	switch {
	case r.kind == peer:
		return w.rules.Limit.Time
	case c.Source == verdict.Largest: // r may be a brute force after all, and each walk would wait for it
		return max(leastLargestTime, w.rules.Limit.Time)
	case !w.mayBeTooLargeFor(r, c):
		return w.helperTime()
	case len(r.tooManyBytes) == 0: // the user waits only once
		return w.shortTime()
	}
	return w.glanceTime()
}

func (w *walker) timeForStoredCase(r *reference) time.Duration {
	if r.kind == bruteForce && w.has(accepted) { // then it is checked in each walk, and not only after a failure
		return w.glanceTime()
	}
	return w.shortTime()
}
