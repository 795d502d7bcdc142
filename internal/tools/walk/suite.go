package walk

import (
	"context"
	"fmt"
	"os"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/stress"
	"psgo/internal/tools/verdict"
)

// A Suite is a judgetest.Suite whose solvers have become programs. The zero Suite
// gives the default rules.
type Suite struct {
	Rules     verdict.Rules // as far as the Suite sets them
	TimeLimit time.Duration
	Largest   func() string
	Generate  func(*stress.Dice) string

	Solution, Reference, Reprint Runnable
	HasRaceDetector              bool // those three are built with -race
}

// A Runnable is a program that runs as job says, but with arguments of its own.
type Runnable func(ctx context.Context, job process.Job, input string) process.Result

const maxLargestMiB = 64

func (s Suite) callLargest(ctx context.Context) (string, error) {
	input, err := call(ctx, "Largest", s.Largest)
	if len(input) > maxLargestMiB<<20 {
		return "", fmt.Errorf("the Suite's Largest has made %d bytes, want at most %d MiB", len(input), maxLargestMiB)
	}
	return input, err
}

func (w *walker) callGenerate(dice *stress.Dice) (string, error) {
	return call(w.Context, "Generate", func() string { return w.Suite.Generate(dice) })
}

// callCheck takes a panic for a refusal: the output was not what Check could read.
func (s Suite) callCheck(input, want, got string) error {
	complaint, err := call(context.Background(), "Check", func() error { return s.Rules.Check(input, want, got) })
	if err != nil {
		return err
	}
	return complaint
}

// After slowCall, the user is told what the wait is for. After longestCall, it ends.
var slowCall, longestCall = 2 * time.Second, time.Minute

// call calls one of the user's functions, which may panic or never return.
func call[T any](ctx context.Context, name string, function func() T) (nothing T, err error) {
	if ctx.Err() != nil {
		return nothing, context.Cause(ctx)
	}
	var result T
	ended := make(chan error, 1)
	go func() {
		err := fmt.Errorf("the Suite's %s has called t.Fatal or the like", name)
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("the Suite's %s has panicked: %v", name, cause)
			}
			ended <- err
		}()
		result = function()
		err = nil
	}()
	slow := time.AfterFunc(slowCall, func() {
		fmt.Fprintf(os.Stderr, "The Suite's %s function is slow. This wait is not the solution's time.\n", name)
	})
	defer slow.Stop()
	tooSlow := time.NewTimer(longestCall)
	defer tooSlow.Stop()
	select {
	case err := <-ended:
		return result, err
	case <-ctx.Done():
		return nothing, context.Cause(ctx)
	case <-tooSlow.C:
		return nothing, fmt.Errorf("the Suite's %s has not returned after %v", name, longestCall)
	}
}
