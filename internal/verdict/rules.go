// Package verdict decides whether a run of a program was right. Every command
// that judges a solution does it here.
package verdict

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"psgo/internal/process"
)

// A Case is an input and the output wanted for it.
type Case struct{ Name, Input, Want string }

// A Runner runs a program on an input.
type Runner = func(input string) process.Result

// Rules say how one problem is judged. judgetest.Suite explains the fields.
type Rules struct {
	Function  bool // the output is a value that a Programmers function returned
	Tolerance float64
	Check     func(input, want, got string) error `json:"-"`
	TimeLimit time.Duration
	MemoryMB  int
}

// DefaultTimeLimit is how long a case may take if nothing says otherwise.
const DefaultTimeLimit = 5 * time.Second

// TimeLimit returns the limit for one case. The first that is set counts: the
// command's flag, the environment variable LIMIT, the suite's limit, the default.
func TimeLimit(fromFlag, fromSuite time.Duration) (time.Duration, error) {
	text := os.Getenv("LIMIT")
	if fromFlag != 0 || text == "" {
		return cmp.Or(fromFlag, fromSuite, DefaultTimeLimit), nil
	}
	limit, err := ParseTime(text)
	if err != nil {
		return 0, fmt.Errorf("LIMIT is %q, %w", text, err)
	}
	return limit, nil
}

// ParseTime reads a length of time that a user has typed.
func ParseTime(text string) (time.Duration, error) {
	length, err := time.ParseDuration(text)
	if err != nil || length <= 0 {
		return 0, errors.New("want a time with its unit, such as 30s or 1m")
	}
	return length, nil
}

// JudgeStored runs a case from testdata, and returns the run and [Rules.Judge]'s error.
//
// The program gets the case as a judge would store it, without what editors and
// blogs add. If its answer is wrong, those characters may have been meant, so
// the case as it was saved can still pass.
func (r Rules) JudgeStored(run Runner, saved Case) (process.Result, error) {
	clean := saved.clean()
	result := run(clean.Input)
	err := r.Judge(clean, result)
	if clean == saved || KindOf(err) != WrongAnswer {
		return result, err
	}
	second := run(saved.Input)
	if r.Judge(saved, second) == nil {
		return second, nil
	}
	return result, err
}

// Judge returns nil if result is right for c, or a *Failure. Any other error
// says nothing about c: the program could not start, for example.
func (r Rules) Judge(c Case, result process.Result) error {
	fail := func(kind Kind, details ...string) error {
		if result.Stderr != "" && kind != Crash { // a crash's error holds it already
			details = append(details, "stderr:\n"+result.Stderr)
		}
		detail := strings.TrimSpace(strings.Join(details, "\n"))
		return &Failure{Case: c, Verdict: kind, Got: result.Stdout, Detail: detail}
	}
	var exit *process.ExitError
	err := result.Err
	switch {
	case errors.Is(err, process.ErrTimeOut):
		return fail(TimeOut, err.Error(), "To allow more time, give LIMIT=30s or set TimeLimit in the Suite.")
	case errors.Is(err, process.ErrEndlessOutput):
		return fail(EndlessOutput, err.Error())
	case errors.As(err, &exit):
		return fail(Crash, err.Error())
	case err != nil:
		return err
	}
	if r.MemoryMB > 0 && result.PeakMB > float64(r.MemoryMB) {
		return fail(TooMuchMemory, fmt.Sprintf("it used %.1f MB, and MemoryMB is %d", result.PeakMB, r.MemoryMB))
	}
	right, hints := r.compare(c, result.Stdout)
	if !right {
		return fail(WrongAnswer, hints...)
	}
	return nil
}
