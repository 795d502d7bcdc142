package stress

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/verdict"
)

// OptionsVariable names the environment variable through which make stress
// hands Options, as JSON, to a problem's test binary. The generator lives there.
const OptionsVariable = "PSGO_STRESS"

// Options are those of one run of make stress. Each may be left out.
type Options struct {
	Command process.Command // without Args, the problem's own solver is tested
	Foreign bool            // Command is not the problem's own solver
	For     time.Duration
	Seed    uint64
}

// The exit statuses of make stress.
const (
	Counterexample = 1
	Trouble        = 2
)

// Without Options.For, a search takes usualTime. A slow program gets up to
// longestTime to reach enoughInputs.
const (
	usualTime    = 10 * time.Second
	longestTime  = time.Minute
	enoughInputs = 200
)

// goesOn reports whether a search should try another input.
func (o Options) goesOn(done int, elapsed time.Duration) bool {
	if o.For > 0 {
		return elapsed < o.For
	}
	return elapsed < usualTime || done < enoughInputs && elapsed < longestTime
}

// A Session is one run of make stress.
type Session struct {
	Folder  problem.Folder
	Search  Search
	Options Options
	Out     io.Writer
}

// Run tries the testdata, the Suite's Largest, and then generated inputs. It
// returns the counterexample that it has printed, or nil if it found none.
func (s Session) Run() (*verdict.Failure, error) {
	rewrite := func(input string) string { return input }
	if s.Options.Foreign {
		rewrite = s.Folder.ForOtherLanguages()
	}
	program := s.Search.Program
	s.Search.Program = func(input string) process.Result { return program(rewrite(input)) }

	err := s.findCounterexample()
	failure := verdict.AsFailure(err)
	if failure == nil {
		return nil, err
	}
	failure.Input = rewrite(failure.Input)
	fmt.Fprintln(s.Out, failure)
	if failure.Name == verdict.LargestName && s.Search.Rules.Largest != nil {
		return failure, nil // it may be very long, and the Suite makes it again
	}
	if err := save(s.Folder, failure.Case); err != nil {
		return nil, err
	}
	if failure.Want == verdict.NoAnswer {
		fmt.Fprintf(s.Out, "saved as _out/%s.in\n", s.Folder.Name)
	} else {
		fmt.Fprintf(s.Out, "saved as _out/%s.in and _out/%[1]s.out\n", s.Folder.Name)
	}
	return failure, nil
}

func (s Session) findCounterexample() error {
	cases, notes, err := s.Folder.Testdata()
	if err != nil {
		return err
	}
	s.Search.Rules.Say = func(note string) { fmt.Fprintln(s.Out, note) }
	for _, note := range notes {
		s.Search.Rules.Say(note)
	}
	fmt.Fprintf(s.Out, "%s: SEED=%d repeats this run\n", s.Folder.Name, s.Search.Seed)
	passed, err := s.checkTestdata(cases)
	stored := verdict.AsFailure(err)
	canSearch := s.Search.Generate != nil && s.Search.Reference != nil
	if err != nil && (stored == nil || !canSearch) {
		return err
	}
	if stored == nil {
		if err := s.checkLargest(); err != nil {
			return err
		}
	}
	if !canSearch {
		return fmt.Errorf("%d testdata cases passed, but %s has nothing to search with: "+
			"set Generate and Reference in its main_test.go, as the README shows", passed, s.Folder.Name)
	}
	// A file has no rolls to shrink, so go on for a generated input that has.
	if stored != nil {
		fmt.Fprintf(s.Out, "%s on %s; looking for a smaller input\n", stored.Verdict, stored.Name)
	}

	generated, err := s.searchGenerated()
	found := verdict.AsFailure(err)
	if stored != nil && (found == nil || len(stored.Input) < len(found.Input)) {
		return stored
	}
	if err == nil {
		fmt.Fprintf(s.Out, "no counterexample in %d testdata cases and %d generated inputs\n", passed, generated)
	}
	return err
}

func (s Session) searchGenerated() (generated int, err error) {
	line := newProgress()
	defer line.clear()
	s.Search.onFound = func(f *verdict.Failure) {
		line.clear()
		fmt.Fprintf(s.Out, "%s on generated input %d; shrinking it\n", f.Verdict, generated+1)
	}
	start := time.Now()
	err = s.Search.Run(func(done int) bool {
		generated = done
		line.show(done, time.Since(start))
		return s.Options.goesOn(done, time.Since(start))
	})
	return generated, err
}

func (s Session) checkLargest() error {
	largest, err := s.Search.Rules.LargestCase()
	if largest == nil {
		return err
	}
	result, err := s.Search.Rules.JudgeStored(s.Search.Program, largest[0])
	if err == nil {
		fmt.Fprintf(s.Out, "%s took %d ms, and was not compared\n", verdict.LargestName, result.Time.Milliseconds())
	}
	return err
}

// checkTestdata runs the cases that are within the problem's limits, short ones
// first, and returns the first failure.
func (s Session) checkTestdata(cases []verdict.Case) (passed int, err error) {
	slices.SortStableFunc(cases, func(a, b verdict.Case) int { return len(a.Input) - len(b.Input) })
	var firstCrash *verdict.Failure
	hasWorked := false
	for _, c := range cases {
		c, ok := s.Search.WithinLimits(c)
		if !ok {
			continue
		}
		_, err := s.Search.Rules.JudgeStored(s.Search.Program, c)
		switch {
		case errors.Is(err, process.ErrInterrupted):
			return passed, err
		case verdict.KindOf(err) == verdict.Crash && !hasWorked:
			// Go on, to see whether the program works at all.
			firstCrash = cmp.Or(firstCrash, verdict.AsFailure(err))
		case firstCrash != nil:
			return passed, firstCrash
		case err != nil:
			return passed, err
		case c.Want != verdict.NoAnswer:
			passed++
		}
		hasWorked = hasWorked || err == nil
	}
	if firstCrash != nil {
		return 0, fmt.Errorf("the command cannot start, or is broken: it crashes on every stored case. On %s:\n%s",
			firstCrash.Name, firstCrash.Detail)
	}
	return passed, nil
}
