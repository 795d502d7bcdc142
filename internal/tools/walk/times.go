// This file says how long the programs that are not submitted may take. There are two lengths.

package walk

import (
	"time"

	"psgo/internal/tools/verdict"
)

// longTime is for an answer that is needed, and for a generator, a checker and a validator.
func (w *walker) longTime() time.Duration {
	const leastTime, timesAsLong = 20 * time.Second, 4
	return max(leastTime, timesAsLong*w.rules.Limit.Time)
}

// shortTime is for an answer that a walk can do without, and that each walk would wait for.
func (w *walker) shortTime() time.Duration {
	const leastTime = 5 * time.Second
	return max(leastTime, w.rules.Limit.Time)
}

func (w *walker) timeToAnswer(r *reference, c verdict.Case) time.Duration {
	mayBeTooLarge := c.Source == verdict.Largest || (r.kind == bruteForce && c.IsCopied())
	if mayBeTooLarge || c.HasAnswer {
		return w.shortTime()
	}
	return w.longTime()
}
