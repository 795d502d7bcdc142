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

// NoAnswer is the Want of an input that has no .out file. No text file can hold it.
const NoAnswer = "\x00no answer"

// A Runner runs a program on an input.
type Runner = func(input string) process.Result

// Rules say how one problem is judged.
type Rules struct {
	// judgetest.Suite explains these.
	Tolerance float64
	Check     func(input, want, got string) error `json:"-"`
	TimeLimit time.Duration
	MemoryMB  int
	Largest   func() (string, error) `json:"-"`

	Function     bool   // the output is a value that a Programmers function returned
	ReturnsText  bool   // that value is made of strings, even where they look like numbers
	MindsPadding bool   // the judge allows only one extra space at a line's end
	Hint         string // is shown with each wrong answer
	CasesDir     string // where JudgeStored's cases lie, if they may have come from a page

	// Doubt may return why a failure says nothing about the solution.
	Doubt func(*Failure) error `json:"-"`
	// Say gets a line for each thing that a stored case has passed in spite of.
	Say func(note string) `json:"-"`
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
// blogs add. Only no-break and wide spaces may have been meant, so after a wrong
// answer a case that has some is judged again with them.
func (r Rules) JudgeStored(run Runner, saved Case) (process.Result, error) {
	saved = saved.tidy()
	c := saved.withPlainSpaces()
	result := run(c.Input)
	err := r.Judge(c, result)
	if KindOf(err) == WrongAnswer && r.CasesDir != "" && isFirstLinesOf(c.Want, result.Stdout) {
		AsFailure(err).Advise(fmt.Sprintf("The output is the first lines of the answer. "+
			"If the rest is a note from the page, delete it from %s/%s.out.", r.CasesDir, c.Name))
	}
	if c != saved && KindOf(err) == WrongAnswer {
		second := result
		if saved.Input != c.Input {
			second = run(saved.Input)
		}
		if r.Judge(saved, second) != nil {
			return result, err
		}
		r.say("%s passes only with its no-break or wide spaces kept, so they were taken as meant.", c.Name)
		return second, nil
	}
	if err == nil && r.MindsPadding && r.Check == nil && c.Want != NoAnswer {
		r.warnOfPadding(c, result.Stdout)
	}
	return result, err
}

func (r Rules) say(format string, values ...any) {
	if r.Say != nil {
		r.Say(fmt.Sprintf(format, values...))
	}
}

// Judge returns nil if result is right for c, or a *Failure. Any other error
// says nothing about c: the program could not start, for example.
func (r Rules) Judge(c Case, result process.Result) error {
	fail := func(kind Kind, details ...string) error {
		if result.Stderr != "" && kind != Crash { // a crash's error holds it already
			details = append(details, "stderr:\n"+result.Stderr)
		}
		detail := strings.TrimSpace(strings.Join(details, "\n"))
		failure := &Failure{Case: c, Verdict: kind, Got: result.Stdout, Detail: detail}
		if r.Doubt != nil {
			return cmp.Or[error](r.Doubt(failure), failure)
		}
		return failure
	}
	var exit *process.ExitError
	err := result.Err
	isTimeOut := errors.Is(err, process.ErrTimeOut)
	switch {
	case errors.Is(err, process.ErrEndlessOutput):
		return fail(EndlessOutput, err.Error())
	case err != nil && !isTimeOut && !errors.As(err, &exit):
		return err
	case r.MemoryMB > 0 && result.PeakMB > float64(r.MemoryMB): // a judge would have stopped it there
		return fail(TooMuchMemory, fmt.Sprintf("it used %.1f MB, and MemoryMB is %d", result.PeakMB, r.MemoryMB))
	case isTimeOut:
		return fail(TimeOut, err.Error(), "To allow more time, give LIMIT=30s or set TimeLimit in the Suite.")
	case err != nil:
		return fail(Crash, err.Error())
	case c.Want == NoAnswer:
		return nil
	}
	right, hints := r.compare(c, result.Stdout)
	if right {
		return nil
	}
	if result.BeforeMain != "" {
		hints = append(hints, "The output began before main, with:\n"+Show(result.BeforeMain),
			"If a test file's own start-up (an init, or TestMain) prints that, let it print to standard error.")
	}
	return fail(WrongAnswer, append(hints, r.Hint)...)
}
