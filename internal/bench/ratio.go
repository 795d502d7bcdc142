// Package bench reports speed as a ratio to a baseline in the same run, which
// carries over from one machine to the next better than a time does.
package bench

import (
	"slices"
	"testing"
	"time"
)

// Faster reports how many times as fast as baseline ours is, and returns that figure.
func Faster(b *testing.B, ours, baseline func()) float64 {
	ratio := 1 / timeRatio(b, timed(ours), timed(baseline))
	b.ReportMetric(ratio, "x-as-fast")
	return ratio
}

// timeRatio returns ours' median time over baseline's. They take turns, so
// that a busy spell of the machine hits both.
func timeRatio(b *testing.B, ours, baseline func() time.Duration) float64 {
	var ourTimes, baselineTimes []time.Duration
	b.ResetTimer()
	for range b.N {
		ourTimes = append(ourTimes, ours())
		baselineTimes = append(baselineTimes, baseline())
	}
	b.ReportMetric(median(ourTimes), "ns/op")
	return median(ourTimes) / median(baselineTimes)
}

func timed(f func()) func() time.Duration {
	return func() time.Duration {
		start := time.Now()
		f()
		return time.Since(start)
	}
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2])
}
