package testbinary

import (
	"testing"
	"time"

	"psgo/internal/tools/problem"
)

func TestTheStartUpGetsTwiceTheTimeLimit(t *testing.T) {
	for variable, want := range map[string]time.Duration{"": 10 * time.Second, "30s": time.Minute, "1ms": 2 * time.Second} {
		t.Setenv("LIMIT", variable)
		if got, err := startLimit(problem.Folder{Root: t.TempDir()}); got != want || err != nil {
			t.Errorf("LIMIT=%s gives %v, %v", variable, got, err)
		}
	}
}
