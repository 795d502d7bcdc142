// This file says how long the programs that are not submitted may take. There are two lengths.

package walk

import (
	"strings"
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
	if c.Source == verdict.Largest || (r.kind == bruteForce && !isUsersOwn(c)) { // it may be far too large
		return w.shortTime()
	}
	return w.longTime()
}

// isUsersOwn reports whether an input is an .in, a find, or from Generate.
func isUsersOwn(c verdict.Case) bool { return c.IsRolled || strings.HasSuffix(c.Origin, ".in") }
