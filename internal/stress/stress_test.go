package stress

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/verdict"
)

// The problem in these tests is to print the input, a number.
func echo(input string) process.Result { return process.Result{Stdout: input} }

var crash = process.Result{Err: &process.ExitError{Code: 2, Message: "no such file"}}

// failing returns a program that crashes on the numbers in lo..hi, and is wrong above them.
func failing(lo, hi int) verdict.Runner {
	return func(input string) process.Result {
		var n int
		fmt.Sscan(input, &n)
		switch {
		case n < lo:
			return echo(input)
		case n <= hi:
			return crash
		}
		return echo("wrong")
	}
}

func newSearch(program verdict.Runner) Search {
	generate := func(d *Dice) string { return fmt.Sprintln(d.Int(0, 1_000_000)) }
	return Search{Program: program, Reference: echo, Generate: generate}
}

func hundred(done int) bool { return done < 100 }

func TestShrinkingKeepsTheVerdict(t *testing.T) {
	failure := verdict.AsFailure(newSearch(failing(0, 499)).Run(hundred))
	if failure == nil || failure.Verdict != verdict.WrongAnswer || failure.Input != "500\n" {
		t.Errorf("got %v", failure)
	}
}

// Lower rolls can only cut the list's end, and no random try will hit these two items.
func TestShrinkingDropsAnyItem(t *testing.T) {
	const first, second = "123456 ", "654321 "
	s := newSearch(func(input string) process.Result {
		return echo(fmt.Sprint(!strings.Contains(input, first) || !strings.Contains(input, second)))
	})
	s.Reference = func(string) process.Result { return echo("true") }
	s.Generate = func(d *Dice) (input string) {
		d.List(0, 50, func() { input += fmt.Sprint(d.Int(0, 999_999), " ") })
		return input
	}
	dice := &Dice{replay: []int{6, 1, 2, 123456, 3, 654321, 4}}
	if failure := s.shrink(dice, verdict.AsFailure(s.check(s.Generate(dice)))); failure.Input != first+second {
		t.Errorf("got %v", failure)
	}
}

func TestTroubleIsNoCounterexample(t *testing.T) {
	for want, change := range map[string]func(*Search){
		"the reference failed": func(s *Search) { s.Reference = failing(0, 1e9) },
		"the generator broke":  func(s *Search) { s.Reprint = failing(0, 0) },
		"interrupted": func(s *Search) {
			s.Reference = func(string) process.Result { return process.Result{Err: process.ErrInterrupted} }
		},
	} {
		s := newSearch(echo)
		change(&s)
		if err := s.Run(hundred); verdict.AsFailure(err) != nil || !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestHowLongASearchGoesOn(t *testing.T) {
	for _, c := range []struct {
		limit, elapsed time.Duration
		done           int
		want           bool
	}{
		{elapsed: 9 * time.Second, done: 5000, want: true},
		{elapsed: 11 * time.Second, done: 200, want: false},
		{elapsed: 59 * time.Second, done: 199, want: true},
		{elapsed: 61 * time.Second, done: 70, want: false},
		{limit: time.Second, elapsed: 2 * time.Second, done: 1, want: false},
	} {
		if (Options{For: c.limit}).goesOn(c.done, c.elapsed) != c.want {
			t.Errorf("%+v", c)
		}
	}
}

// newFolder returns a problem with the stored cases 1 and 22.
func newFolder(t *testing.T) problem.Folder {
	p := problem.Folder{Root: t.TempDir(), Name: "p"}
	dir := filepath.Join(p.Root, "testdata", p.Name)
	err := os.MkdirAll(dir, 0o777)
	for _, number := range []string{"1", "22"} {
		for _, ext := range []string{".in", ".out"} {
			err = errors.Join(err, os.WriteFile(filepath.Join(dir, number+ext), []byte(number+"\n"), 0o666))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func runSession(p problem.Folder, program verdict.Runner) (*verdict.Failure, error) {
	options := Options{For: 10 * time.Millisecond}
	return Session{Folder: p, Search: newSearch(program), Options: options, Out: new(strings.Builder)}.Run()
}

func TestCrashOnEveryStoredCaseIsABrokenCommand(t *testing.T) {
	p := newFolder(t)
	failure, err := runSession(p, failing(0, 1e9))
	if failure != nil || !strings.Contains(fmt.Sprint(err), "no such file") || exists(filepath.Join(p.Root, "_out")) {
		t.Errorf("got %v, %v", failure, err)
	}
	if failure, err := runSession(p, failing(1, 1)); failure == nil {
		t.Errorf("a crash on one case gives %v, %v", failure, err)
	}
}

func TestTheSmallerOfStoredAndGeneratedIsReported(t *testing.T) {
	program := func(input string) process.Result {
		if input == "22\n" || len(input) > len("99999\n") {
			return echo("wrong")
		}
		return echo(input)
	}
	s := Session{Folder: newFolder(t), Search: newSearch(program), Out: new(strings.Builder)}
	s.Search.Generate = func(d *Dice) string { return fmt.Sprintln(d.Int(100_000, 999_999)) }
	if failure, err := s.Run(); failure == nil || failure.Input != "22\n" {
		t.Errorf("got %v, %v", failure, err)
	}
}

func TestAnInputWithNoAnswer(t *testing.T) {
	p := newFolder(t)
	os.Remove(filepath.Join(p.CasesDir(), "22.out"))
	s := Session{Folder: p, Search: Search{Program: failing(22, 21)}, Out: new(strings.Builder)}
	if _, err := s.Run(); !strings.HasPrefix(fmt.Sprint(err), "1 testdata cases passed") {
		t.Errorf("with any output: got %v", err)
	}
	os.Remove(filepath.Join(p.CasesDir(), "1.out")) // a run that is not compared still shows that the command works
	s.Search.Program = failing(22, 22)
	stem := filepath.Join(p.Root, "_out", "p")
	if failure, err := s.Run(); failure == nil || !holds(stem+".in", "22\n") || exists(stem+".out") {
		t.Errorf("with a crash: got %v, %v; want only the .in saved", failure, err)
	}
	if s.Run(); exists(stem + "-1.in") {
		t.Error("the same input was saved twice")
	}
}

func TestCasesPastTheLimitsAreLeftOut(t *testing.T) {
	s := Session{Search: newSearch(failing(22, 22))}
	s.Search.Reprint = func(input string) process.Result { return echo(strings.TrimPrefix(input, "22\n")) }
	cases := []verdict.Case{{Input: "1\n", Want: "1"}, {Input: "22\n", Want: "22"}}
	if passed, err := s.checkTestdata(cases); passed != 1 || err != nil {
		t.Errorf("%d passed, %v", passed, err)
	}
}

func TestSavingMovesAnotherPairAside(t *testing.T) {
	p := newFolder(t)
	for _, input := range []string{"a", "b", "b"} {
		if err := save(p, verdict.Case{Input: input, Want: input}); err != nil {
			t.Fatal(err)
		}
	}
	stem := filepath.Join(p.Root, "_out", "p")
	if !holds(stem+".in", "b") || !holds(stem+"-1.out", "a") || exists(stem+"-2.in") {
		t.Error("want b as p, a as p-1, and no more")
	}
}

func TestAnOldPairDoesNotTakeTheNameOfAnotherProblem(t *testing.T) {
	p := newFolder(t)
	os.Mkdir(p.Dir()+"-1", 0o777)
	for _, input := range []string{"a", "b"} {
		if err := save(p, verdict.Case{Input: input, Want: input}); err != nil {
			t.Fatal(err)
		}
	}
	if stem := filepath.Join(p.Root, "_out", "p"); exists(stem+"-1.in") || !holds(stem+"-2.in", "a") {
		t.Error("want a as p-2")
	}
}
