package outside

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// A Program has been built. Each run is in an empty folder.
type Program struct {
	Name      string // its file, from the repository's top
	job       process.Job
	workspace *process.Workspace
}

// HasStackTrace reports whether a program has crashed, though its status may not say so. Python and Java
// end with status 0 if another thread dies. And a checker's crash may have the status of a refusal.
func HasStackTrace(result process.Result) bool { return traceStart().MatchString(result.Stderr) }

// traceStart is compiled when it is needed, because each run of a test binary starts this package too.
var traceStart = sync.OnceValue(func() *regexp.Regexp {
	const start = `(?m)^(Traceback \(most recent|Exception in thread|Node\.js v\d|goroutine \d+ |thread '.*panicked at)`
	return regexp.MustCompile(start)
})

var errStackTrace = fmt.Errorf("%w a stack trace", process.ErrCrash)

// Answer runs p on an input, within limits on time and memory. A stack trace after an answer
// is left to the caller: an accepted program may read until the end of input makes it die.
func (p Program) Answer(ctx context.Context, limit time.Duration, maxMB int, input string) process.Result {
	p.job.Limit = limit
	p.job.MaxMB = maxMB
	result := p.job.Run(ctx, input)
	if HasStackTrace(result) && strings.TrimSpace(result.Stdout) == "" {
		result.Err = cmp.Or(result.Err, errStackTrace)
	}
	return result
}

// run takes any stack trace for a crash.
func (p Program) run(ctx context.Context, input string, args ...string) process.Result {
	p.job.Args = slices.Concat(p.job.Args, args)
	result := p.job.Run(ctx, input)
	if HasStackTrace(result) {
		result.Err = cmp.Or(result.Err, errStackTrace)
	}
	return result
}

// Generate returns the input that p prints for a seed.
func (p Program) Generate(ctx context.Context, seed int) (string, error) {
	return p.inputIn(p.run(ctx, "", fmt.Sprint(seed)), fmt.Sprint(" for the seed ", seed))
}

// Input returns the input that p prints with no argument.
func (p Program) Input(ctx context.Context) (string, error) { return p.inputIn(p.run(ctx, ""), "") }

func (p Program) inputIn(result process.Result, when string) (string, error) {
	if result.Err != nil {
		return "", fmt.Errorf("%s gives no input%s: %w%s", p.Name, when, result.Err, showStderr(result))
	}
	if result.Stdout == "" { // blank lines alone may be a legal input
		return "", fmt.Errorf("%s prints nothing%s. It must print one input", p.Name, when)
	}
	return result.Stdout, nil
}

// Validate returns p's reason to refuse an input, which ends in a newline.
func (p Program) Validate(ctx context.Context, input string) error {
	// testlib's validators refuse a space at a line's end, which no solution minds.
	result := p.run(ctx, regexp.MustCompile(`[ \t]+\n`).ReplaceAllString(input, "\n"))
	if result.Err == nil {
		return nil
	}
	return fmt.Errorf("%w%s", result.Err, showStderr(result))
}

// With these statuses, one of testlib's checkers refuses an output.
const wrongAnswer, wrongFormat = 1, 2

// Check calls p as testlib's checkers are called. The error is p's reason to refuse
// got, or else it is a [verdict.ErrNotChecked].
func (p Program) Check(ctx context.Context, input, want, got string) error {
	dir, err := p.workspace.EmptyFolder()
	if err != nil {
		return fmt.Errorf("%w: %w", verdict.ErrNotChecked, err)
	}
	defer os.RemoveAll(dir)
	files := []string{filepath.Join(dir, "input"), filepath.Join(dir, "output"), filepath.Join(dir, "answer")}
	// testcase.ac's checkers count on this form: they may read a line's end, or the file's, right after a number.
	for i, text := range []string{input, verdict.TrimLines(got), verdict.TrimLines(want)} {
		if err := os.WriteFile(files[i], []byte(text), 0o666); err != nil {
			return fmt.Errorf("%w: %w", verdict.ErrNotChecked, err)
		}
	}

	result := p.run(ctx, "", files...)
	if result.Err == nil {
		return nil
	}
	var exit *exec.ExitError
	refuses := errors.As(result.Err, &exit) && (exit.ExitCode() == wrongAnswer || exit.ExitCode() == wrongFormat)
	if refuses && !HasStackTrace(result) {
		reason := cmp.Or(strings.TrimSpace(result.Stderr), strings.TrimSpace(result.Stdout), "no reason was given")
		return fmt.Errorf("%s (%s)", verdict.ShowEnds(reason, verdict.FewLines), p.Name)
	}
	return fmt.Errorf("%w, because %s or the answer is at fault: %w%s",
		verdict.ErrNotChecked, p.Name, result.Err, showStderr(result))
}

func showStderr(result process.Result) string {
	if result.Stderr == "" {
		return ""
	}
	return "\n" + verdict.ShowEnds(result.Stderr, verdict.InputLines)
}
