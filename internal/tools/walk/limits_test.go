package walk

import (
	"testing"
	"time"

	"psgo/internal/tools/process"
)

// taking returns a right program that takes so many milliseconds on the input 1.
func taking(cpu, clock time.Duration) Runnable {
	return except("1\n", process.Result{Stdout: "1", CPU: cpu * time.Millisecond, Time: clock * time.Millisecond}, right)
}

func TestARunFarOverThePagesTime(t *testing.T) {
	t.Setenv("LIMIT", "")
	t.Setenv("PSGO_METER", "unused")
	strict := pageLimits("time: 0.25 s (추가 시간 없음)")
	submitting := Options{Command: MakeSubmit}
	for name, w := range map[string]walkCase{
		"is a time-out": {
			suite: Suite{Solution: taking(751, 760)}, files: strict, options: submitting, lacks: "Warning",
			shows: []string{"time-out on sample", "751 ms of CPU time", "760 ms by the clock", "gives Go 250 ms"},
		},
		"also under go test":  {suite: Suite{Solution: taking(751, 751)}, files: strict, shows: []string{"time-out"}},
		"also in make stress": {suite: Suite{Solution: taking(751, 751)}, files: strict, options: searching, shows: []string{"time-out"}},
		"three times is a warning": {
			suite: Suite{Solution: taking(750, 750)}, files: strict, options: submitting,
			passes: true, shows: []string{"Warning: sample took 750 ms"}, lacks: "give Go more",
		},
		"a busy machine":          {suite: Suite{Solution: taking(200, 4000)}, files: strict, passes: true},
		"the collector's threads": {suite: Suite{Solution: taking(4000, 200)}, files: strict, passes: true},
		"BOJ's 2 seconds count": {
			suite: Suite{Solution: taking(4000, 4000)}, files: pageLimits("time: 0.25 s"), options: submitting,
			passes: true, shows: []string{"give Go more"},
		},
		"but not on another judge": {
			suite: Suite{Solution: taking(4000, 4000)}, shows: []string{"gives Go 1000 ms"},
			files: files{"p/main.go": "// jungol.co.kr/problem/1\npackage main", "testdata/p/judge-limits.txt": "time: 1 s"},
		},
		"nor for the stop on such a page": {
			suite: Suite{Solution: needing(6 * time.Second)}, files: pageLimits("time: 4 s (추가 시간 없음)"),
			shows: []string{"time-out"}, lacks: "LIMIT",
		},
		"with no page":   {suite: Suite{Solution: taking(4000, 4000)}, passes: true},
		"TimeLimit wins": {suite: Suite{Solution: taking(900, 900), TimeLimit: time.Second}, files: strict, passes: true},
		"under -race": {
			suite: Suite{Solution: taking(900, 900), HasRaceDetector: true}, files: strict,
			passes: true, shows: []string{"not checked under -race"},
		},
		"a reference may be slow": {
			suite: Suite{Solution: right, Reference: taking(900, 900), Generate: generate}, files: strict, passes: true,
		},
		"so may CMD": {
			suite: Suite{Solution: right}, files: pageLimits("time: 1 ms (추가 시간 없음)"), passes: true,
			options: Options{Command: MakeStress, Shell: "i=0; while [ $i -lt 30000 ]; do i=$((i+1)); done; cat"},
		},
	} {
		t.Run(name, w.test)
	}

	t.Setenv("LIMIT", "1s")
	t.Run("LIMIT wins", walkCase{suite: Suite{Solution: taking(900, 900)}, files: strict, passes: true}.test)
}
