// Package process runs programs that may loop, flood or leave children behind.
package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
)

const maxOutput = 64 << 20

var (
	ErrTimeOut       = errors.New("still running")
	ErrEndlessOutput = fmt.Errorf("stopped after %d MiB of output", maxOutput>>20)
)

// An ExitError is a program's own failure.
type ExitError struct {
	Code    int
	Message string // the status, and standard error
}

func (e *ExitError) Error() string { return e.Message }

// A Command is a program, its arguments, and where and for how long it may run.
type Command struct {
	Args  []string
	Dir   string
	Limit time.Duration
}

// Run returns what the command prints for input, and the Err of its [Result].
func (c Command) Run(ctx context.Context, input string) (string, error) {
	result := Job{Command: c}.Run(ctx, input)
	return result.Stdout, result.Err
}

// A Job is a Command with its surroundings.
type Job struct {
	Command Command
	Env     []string // added to this process's environment
	Meter   Meter    // measures memory, if set
}

// A Result is what one run of a program did.
type Result struct {
	Stdout string
	Stderr string // if it is long, only its start and its end
	Time   time.Duration
	PeakMB float64 // 0 if it was not measured
	Err    error   // ErrTimeOut, ErrEndlessOutput, an *ExitError, or why it could not run

	BeforeMain string // the start of Stdout, if a test binary has printed it while it started up
}

// Run starts a new process, gives it input, and leaves no child running.
func (j Job) Run(ctx context.Context, input string) Result {
	stdin, err := InputFile(input)
	if err != nil {
		return Result{Err: err}
	}
	defer discard(stdin)

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	limit := j.Command.Limit
	timeOut := fmt.Errorf("%w after %v", ErrTimeOut, limit)
	wait := limit
	if j.Meter != "" {
		wait += 10 * time.Second // the meter stops the program itself, so that it can still report
	}
	timer := time.AfterFunc(wait, func() { stop(timeOut) })
	defer timer.Stop()

	stdout := &cappedOutput{overflow: func() { stop(ErrEndlessOutput) }}
	stderr := &clippedOutput{}
	cmd := exec.CommandContext(ctx, j.Command.Args[0], j.Command.Args[1:]...)
	cmd.Dir = j.Command.Dir
	cmd.Env = append(cmd.Environ(), j.Env...)
	cmd.Stdin = stdin
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	cmd.WaitDelay = 500 * time.Millisecond // for a child that outlives it and holds a pipe open

	result := j.Meter.run(cmd, limit)
	result.Stdout = stdout.kept.String()
	result.Stderr = stderr.String()
	var exit *exec.ExitError
	switch {
	case errors.Is(context.Cause(ctx), ErrEndlessOutput):
		result.Err = ErrEndlessOutput
	case result.Err == nil || errors.Is(result.Err, exec.ErrWaitDelay):
		result.Err = nil
	case ctx.Err() != nil:
		result.Err = context.Cause(ctx)
	case result.Time >= limit:
		result.Err = timeOut
	case errors.As(result.Err, &exit):
		message := strings.TrimSpace(exit.Error() + "\n" + result.Stderr)
		result.Err = &ExitError{Code: exit.ExitCode(), Message: message}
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
