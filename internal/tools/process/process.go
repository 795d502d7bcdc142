// Package process runs programs that may loop, flood or leave children behind.
package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

const maxOutput = 80 << 20 // as much as testcase.ac allows

// NodeStack gives Node a stack of 256 MB. Like Java, it takes no notice of [RaiseStack].
const NodeStack = "--stack-size=262144"

// JavaFlags give Java such a stack, and limit its heap. Without a limit,
// Java lets its garbage grow to a quarter of the machine's memory.
func JavaFlags(heapMB int) string { return fmt.Sprintf("-Xss256m -Xmx%dm", heapMB) }

// These are a program's own failures.
var (
	ErrCrash         = errors.New("it ended with")
	ErrTimeOut       = errors.New("still running")
	ErrTooMuchMemory = errors.New("too much memory")
	ErrEndlessOutput = fmt.Errorf("stopped after %d MiB of output", maxOutput>>20)
)

// A Job is a program, its arguments, and where and for how long it may run.
type Job struct {
	Args  []string
	Dir   string // if it is not set, each run gets a new, empty folder
	Limit time.Duration
	MaxMB int      // if set, it is stopped when it has more resident memory; not on Windows
	Env   []string // added to this process's environment
	Meter Meter    // measures memory, if set
}

// A Result is what one run of a program did.
type Result struct {
	Stdout string
	Stderr string        // if it is long, only its start and its end
	Time   time.Duration // by the clock
	CPU    time.Duration // of all its threads
	PeakMB float64       // 0 if it was not measured
	Unread int           // the bytes of the input that it never read
	Err    error         // ErrCrash, ErrTimeOut, ErrEndlessOutput, ErrTooMuchMemory, or why it could not run

	BeforeMain string // the start of Stdout, if a test binary has printed it while it started up
}

// Run starts a new process, gives it input, and leaves no child running.
func (j Job) Run(ctx context.Context, input string) Result {
	stdin, err := InputFile(input)
	if err != nil {
		return Result{Err: err}
	}
	defer discard(stdin)
	if j.Dir == "" { // a program may read a file such as input.txt if there is one, and a judge has none
		j.Dir, err = os.MkdirTemp("", "empty")
		if err != nil {
			return Result{Err: err}
		}
		defer os.RemoveAll(j.Dir)
	}

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	timeOut := fmt.Errorf("%w after %v", ErrTimeOut, j.Limit)
	wait := j.Limit
	if j.Meter != "" {
		wait += 10 * time.Second // the meter stops the program itself, so that it can still report
	}
	timer := time.AfterFunc(wait, func() { stop(timeOut) })
	defer timer.Stop()

	stdout := &cappedOutput{overflow: func() { stop(ErrEndlessOutput) }}
	stderr := &ClippedOutput{}
	cmd := exec.CommandContext(ctx, j.Args[0], j.Args[1:]...)
	cmd.Dir = j.Dir
	cmd.Env = append(cmd.Environ(), j.Env...)
	cmd.Stdin = stdin
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	cmd.WaitDelay = 500 * time.Millisecond // for a child that outlives it and holds a pipe open

	result := j.Meter.run(cmd, j.Limit, func(group int) {
		if j.MaxMB > 0 {
			go watchMemory(ctx, group, j.MaxMB, stop)
		}
	})
	result.Stdout = stdout.kept.String()
	result.Stderr = stderr.String()
	if state := cmd.ProcessState; state != nil {
		result.CPU = state.UserTime() + state.SystemTime()
	}
	if offset, err := stdin.Seek(0, io.SeekCurrent); err == nil { // the program has moved it
		result.Unread = len(input) - int(offset)
	}
	var exit *exec.ExitError
	var tooMuch memoryError
	switch {
	case errors.As(context.Cause(ctx), &tooMuch):
		result.Err = tooMuch
		result.PeakMB = max(result.PeakMB, tooMuch.usedMB)
	case errors.Is(context.Cause(ctx), ErrEndlessOutput):
		result.Err = ErrEndlessOutput
	case result.Err == nil || errors.Is(result.Err, exec.ErrWaitDelay):
		result.Err = nil
	case ctx.Err() != nil:
		result.Err = context.Cause(ctx)
	case result.Time >= j.Limit:
		result.Err = timeOut
	case errors.As(result.Err, &exit):
		result.Err = fmt.Errorf("%w %w", ErrCrash, exit)
	}
	return result
}

// InputFile returns input as an open file. A judge gives a file too, and some
// solutions count on that: they ask for its size, or read all of it in one call.
func InputFile(input string) (*os.File, error) {
	file, err := os.CreateTemp("", "input")
	if err != nil {
		return nil, err
	}
	os.Remove(file.Name()) // where an open file can lose its name, it is never left behind
	_, writeErr := file.WriteString(input)
	_, seekErr := file.Seek(0, io.SeekStart)
	if err := errors.Join(writeErr, seekErr); err != nil {
		discard(file)
		return nil, err
	}
	return file, nil
}

func discard(file *os.File) {
	file.Close()
	os.Remove(file.Name())
}
