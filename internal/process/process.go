// Package process runs programs that may loop, flood or leave children behind.
package process

import (
	"bytes"
	"context"
	"errors"
	"fmt"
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
	Message string // the status, and the start of standard error
}

func (e *ExitError) Error() string { return e.Message }

// A Command is a program, its arguments, and where and for how long it may run.
type Command struct {
	Args  []string
	Dir   string
	Limit time.Duration
}

// Run returns what the command prints for input. It leaves no child running.
// The error is ErrTimeOut, ErrEndlessOutput, an *ExitError, or why it could not run.
func (c Command) Run(ctx context.Context, input string) (string, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	timer := time.AfterFunc(c.Limit, func() { stop(fmt.Errorf("%w after %v", ErrTimeOut, c.Limit)) })
	defer timer.Stop()

	stdout := &head{limit: maxOutput, overflow: func() { stop(ErrEndlessOutput) }}
	stderr := &head{limit: 2000, overflow: func() {}}
	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Dir, strings.NewReader(input), stdout, stderr
	cmd.WaitDelay = 500 * time.Millisecond // for a child that outlives it and holds a pipe open
	err := runGroup(cmd)

	var exit *exec.ExitError
	switch {
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		err = nil
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case errors.As(err, &exit):
		err = &ExitError{exit.ExitCode(), strings.TrimSpace(exit.Error() + "\n" + stderr.kept.String())}
	}
	return stdout.kept.String(), err
}

// head keeps the start of what is written to it.
type head struct {
	kept     bytes.Buffer
	limit    int
	overflow func()
}

func (h *head) Write(p []byte) (int, error) {
	if n, _ := h.kept.Write(p[:min(len(p), h.limit-h.kept.Len())]); n < len(p) {
		h.overflow()
	}
	return len(p), nil
}
