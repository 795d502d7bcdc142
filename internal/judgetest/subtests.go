package judgetest

import (
	"os"
	"testing"
	"time"

	"psgo/internal/tools/verdict"
	"psgo/internal/tools/walk"
)

// runSubtests is go test's walk over the cases.
func (s Suite) runSubtests(t *testing.T, c call) {
	t.Helper()
	var screen walk.Screen
	asSubtest := func(name string, judge func() walk.Outcome) {
		t.Run(name, func(t *testing.T) {
			outcome := judge()
			if details := screen.Add(outcome); details != "" {
				t.Log(details)
			}
			if outcome.Failed() {
				t.Fail()
			} else if outcome.Standing != walk.Passed && outcome.Source != verdict.Largest {
				t.Skip(outcome.Standing)
			}
		})
	}
	deadline, _ := t.Deadline()
	report := s.walk(c, walk.Walk{Options: walk.Options{Command: walk.GoTest}, Around: asSubtest}, deadline)
	if report.IsInterrupted { // end as the signal would have ended the process
		time.Sleep(100 * time.Millisecond) // parallel tests clean up too
		os.Exit(2)
	}
	for _, note := range report.Notes {
		t.Log(note)
	}
	if report.Trouble != "" {
		t.Error(report.Trouble)
	}
	if report.Cause() == "" {
		t.Log(report.Summary())
	}
}
