package judgetest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"psgo/internal/problem"
	"psgo/internal/process"
)

// OptionsVariable names the environment variable through which make stress
// hands Options, as JSON, to a problem's test binary. The generator lives there.
const OptionsVariable = "PSGO_STRESS"

// Options are those of one run of make stress.
type Options struct {
	Command process.Command
	Foreign bool // Command is not the problem's own solver
	For     time.Duration
	Seed    uint64
}

// serve is make stress. It returns 1 for a counterexample, 2 for any other trouble.
func (s Suite) serve(encoded string) (status int) {
	var options Options
	p, cases, err := current()
	if err = errors.Join(err, json.Unmarshal([]byte(encoded), &options)); err == nil {
		err = s.stress(p, cases, options)
	}
	var failure *problem.Failure
	if errors.As(err, &failure) {
		fmt.Println(failure)
		if err = save(p, failure.Case); err == nil {
			fmt.Printf("saved as _out/%s.in and _out/%[1]s.out\n", p.Name)
			return 1
		}
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "stress:", err)
		return 2
	}
	return 0
}

func (s Suite) stress(p problem.Problem, cases []problem.Case, options Options) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	if s.Reference == nil && options.Foreign {
		s.Reference = s.Run
	}
	h := hunt{Suite: s, judge: p.Judge, program: external(ctx, options.Command), seed: options.Seed}
	fmt.Printf("%s: SEED=%d repeats this run\n", p.Name, options.Seed)

	passed, err := h.checkTestdata(cases)
	var stored *problem.Failure
	if err != nil && !errors.As(err, &stored) {
		return err
	}
	if s.Generate == nil || s.Reference == nil {
		if err == nil {
			err = fmt.Errorf("%d testdata cases passed, but %s has nothing to search with: set Generate and Reference in its main_test.go, as snake does", passed, p.Name)
		}
		return err
	}
	// A file has no rolls to shrink, so go on for a generated input that has.
	if stored != nil {
		fmt.Printf("%s on %s; looking for a smaller input\n", stored.Verdict, stored.Name)
	}

	line, start, generated := newProgress(), time.Now(), 0
	h.onFound = func(f *problem.Failure) {
		line.clear()
		fmt.Printf("%s on generated input %d; shrinking it\n", f.Verdict, generated+1)
	}
	err = h.search(func(done int) bool {
		generated = done
		line.show(done, options.For-time.Since(start))
		return time.Since(start) < options.For
	})
	line.clear()
	var found *problem.Failure
	if stored != nil && (!errors.As(err, &found) || len(stored.Input) < len(found.Input)) {
		return stored
	}
	if err == nil {
		fmt.Printf("no counterexample in %d testdata cases and %d generated inputs\n", passed, generated)
	}
	return err
}

// checkTestdata runs the cases that the judge could hold, short ones first.
func (h hunt) checkTestdata(cases []problem.Case) (passed int, err error) {
	slices.SortStableFunc(cases, func(a, b problem.Case) int { return len(a.Input) - len(b.Input) })
	for _, c := range cases {
		if c.Input = problem.Tidy(c.Input); h.legal(c.Input) {
			if err := h.judge.Check(h.program, c); err != nil {
				return passed, err
			}
			passed++
		}
	}
	return passed, nil
}

// external returns command as a Program. The shell's statuses for "not found"
// and "cannot execute" mean just that on the first run, and a crash later on.
func external(ctx context.Context, command process.Command) problem.Program {
	started := false
	return func(input string) (string, error) {
		output, err := command.Run(ctx, input)
		var exit *process.ExitError
		if !started && errors.As(err, &exit) && slices.Contains([]int{126, 127, 9009}, exit.Code) {
			return "", fmt.Errorf("the command cannot start: %s", exit.Message)
		}
		started = true
		return output, err
	}
}
