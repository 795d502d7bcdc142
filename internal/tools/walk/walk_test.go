package walk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
	"psgo/internal/tools/stress"
	"psgo/internal/tools/verdict"
)

// The problem in these tests is to print the input, a number. Its stored case is 1.
var (
	right  = answering(func(n int) int { return n })
	capped = answering(func(n int) int { return min(n, 49) })
	broken = answering(func(n int) int { return -n })
)

func answering(answer func(n int) int) Runnable {
	return func(_ context.Context, _ process.Job, input string) process.Result {
		var n int
		fmt.Sscan(input, &n)
		return process.Result{Stdout: fmt.Sprintln(answer(n))}
	}
}

// except returns a program that gives result on one input.
func except(input string, result process.Result, otherwise Runnable) Runnable {
	return func(ctx context.Context, job process.Job, given string) process.Result {
		if given == input {
			return result
		}
		return otherwise(ctx, job, given)
	}
}

// above returns a program that gives result on each input over a number.
func above(most int, result process.Result, otherwise Runnable) Runnable {
	return func(ctx context.Context, job process.Job, input string) process.Result {
		var n int
		fmt.Sscan(input, &n)
		if n > most {
			return result
		}
		return otherwise(ctx, job, input)
	}
}

func needsCRLF(ctx context.Context, job process.Job, input string) process.Result {
	if !strings.HasSuffix(input, "\r\n") {
		return process.Result{Err: process.ErrCrash}
	}
	return right(ctx, job, input)
}

func refusesCRLF(ctx context.Context, job process.Job, input string) process.Result {
	if strings.Contains(input, "\r") {
		return process.Result{Err: process.ErrCrash}
	}
	return right(ctx, job, input)
}

func using(peakMB float64) Runnable {
	return except("1\n", process.Result{Stdout: "1", PeakMB: peakMB}, right)
}

var (
	board = strings.Repeat(". # .\n", 50)

	checksAlone = verdict.Rules{Check: func(input, _, got string) error {
		if got != input {
			return errors.New("not the input")
		}
		return nil
	}}
	onlyCompares = verdict.Rules{Check: func(_, want, got string) error { return checksAlone.Check(want, "", got) }}
)

// needing returns a right program that times out under a lower limit.
func needing(limit time.Duration) Runnable {
	return func(ctx context.Context, job process.Job, input string) process.Result {
		if job.Limit < limit {
			return timedOut
		}
		return right(ctx, job, input)
	}
}

// growingTo returns a right program that needs so much memory on inputs over 1.
func growingTo(neededMB int) Runnable {
	return func(ctx context.Context, job process.Job, input string) process.Result {
		if job.MaxMB > 0 && job.MaxMB < neededMB && input != "1\n" {
			return process.Result{Err: process.ErrTooMuchMemory, PeakMB: float64(job.MaxMB)}
		}
		return right(ctx, job, input)
	}
}

// It leaves the final newline out, as users do.
func generate(d *stress.Dice) string { return fmt.Sprint(d.Int(1, 999)) }

func beforeABoard(d *stress.Dice) string { return generate(d) + "\n" + board }

func largest() string { return "1000" }

var (
	searching = Options{Command: MakeStress, For: 20 * time.Millisecond}
	crashed   = process.Result{Err: process.ErrCrash}
	tooLarge  = process.Result{Err: process.ErrTooMuchMemory}
	timedOut  = process.Result{Err: process.ErrTimeOut}
)

type files map[string]string

func pageLimits(text string) files { return files{"testdata/p/judge-limits.txt": text} }

var heavy = except("1\n", process.Result{Stdout: "1", Time: 1873 * time.Millisecond, PeakMB: 155}, right)

var (
	manyLines = strings.Repeat("1\n", 100<<10)
	scanning  = files{"p/main.go": "package main; func main() { fmt.Scan(&n) }", "testdata/p/judge-limits.txt": "time: 1 s"}
)

func slowOn(input string) Runnable {
	return except(input, process.Result{Time: 2 * time.Second}, right)
}

var onCodeforces = files{"p/main.go": "// codeforces.com/contest/4/problem/A\npackage main"}

// A walkCase is a walk, and what must come of it.
type walkCase struct {
	suite   Suite
	options Options
	files   files // besides the stored case
	passes  bool
	shows   []string // in this order
	lacks   string
	saves   files // all that is in _out afterwards, if it is not nil
}

var walks = map[string]walkCase{
	"one list": {
		suite:  Suite{Solution: right, Reference: right, Generate: generate, Largest: largest},
		files:  files{"_out/p.in": "7", "_out/p-1.in": "8"},
		passes: true,
		shows:  []string{"sample ok", "largest not compared", "_out/p ok", "_out/p-1 ok", "generated ok", "highest of 150"},
	},
	"a generated input is shrunk, and not saved": {
		suite: Suite{Solution: capped, Reference: right, Generate: generate},
		shows: []string{"input: 50 wanted: 50 got: 49 The wanted answer is from the Suite's Reference."},
		saves: files{},
	},
	"make stress saves it": {
		suite: Suite{Solution: capped, Reference: right, Generate: generate}, options: searching,
		saves: files{"p.in": "50\n", "p.out": "50\n"},
	},
	"an .out is not named": {suite: Suite{Solution: broken, Reference: right}, shows: []string{"wanted: 1"}, lacks: "is from"},
	"nothing is generated after a failure": {
		suite: Suite{Solution: broken, Reference: right, Generate: generate},
		lacks: "generated",
	},
	"make submit stops at a failure": {
		suite: Suite{Solution: broken}, files: files{"testdata/p/second.in": "2"},
		options: Options{Command: MakeSubmit}, lacks: "second",
	},
	"make stress waits for one stored time-out": {
		suite: Suite{Solution: except("1\n", timedOut, right)}, files: files{"testdata/p/second.in": "2"},
		options: searching, lacks: "second",
	},
	"make stress goes on after a time-out": {
		suite:   Suite{Solution: except("1000\n", timedOut, capped), Reference: right, Generate: generate, Largest: largest},
		options: searching,
		shows:   []string{"largest time-out", "input: 50", "time-out on largest"},
	},
	"a stored case needs no copy": {
		suite: Suite{Solution: right, Reference: right, Generate: generate}, options: searching,
		files: files{"testdata/p/big.in": "5000", "testdata/p/big.out": "0"},
		shows: []string{"big wrong answer", "generated ok"}, saves: files{},
	},
	"generated inputs have the judge's line ends": {
		suite: Suite{Solution: needsCRLF, Reference: right, Generate: generate}, files: onCodeforces,
		passes: true, shows: []string{"generated ok"},
	},
	"they have them with no reference too": {
		suite: Suite{Solution: needsCRLF, Generate: generate}, files: onCodeforces,
		passes: true, shows: []string{"generated not compared"},
	},
	"and for the solution that CMD is held against": {
		suite: Suite{Solution: needsCRLF, Generate: generate}, files: onCodeforces,
		options: Options{Command: MakeStress, For: 1, Shell: "cat"}, passes: true, shows: []string{"generated ok"},
	},
	"but never for the reference": {
		suite: Suite{Solution: capped, Reference: refusesCRLF},
		files: files{"p/main.go": onCodeforces["p/main.go"], "testdata/p/crlf.in": "70\r\n"},
		shows: []string{"wrong answer on crlf"},
	},
	"the reference gets no input past the judge's limits": {
		suite: Suite{Solution: right, Reference: capped, Reprint: except("5000\n", process.Result{}, right)},
		files: files{"testdata/p/big.in": "5000"}, passes: true, shows: []string{"big not compared"},
	},
	"Check does not judge the reference's answer": {
		suite: Suite{Solution: right, Reference: except("7\n", process.Result{Stdout: "a hint"}, right), Rules: checksAlone},
		files: files{"_out/p.in": "7"}, passes: true, shows: []string{"_out/p ok"},
	},
	"a short input is shown whole": {
		suite: Suite{Solution: broken}, files: files{"testdata/p/sample.in": strings.Repeat("1 2\n", 14) + "last"},
		shows: []string{"1 2 last wanted"}, lacks: "in all",
	},
	"a long one is cut": {
		suite: Suite{Solution: broken}, files: files{"testdata/p/sample.in": strings.Repeat("1 2\n", 24) + "last"},
		shows: []string{"25 lines"}, lacks: "last",
	},
	"the reference gets four times as long": {
		suite: Suite{Solution: right, Reference: needing(40 * time.Second), TimeLimit: 10 * time.Second},
		files: files{"_out/p.in": "7"}, passes: true, shows: []string{"_out/p ok"},
	},
	"a brute force gets as long for an .in": {
		suite: Suite{Solution: right, Reference: needing(20 * time.Second)},
		files: files{"testdata/p/mine.in": "7"}, passes: true, shows: []string{"mine ok"},
	},
	"and at least 5 seconds for a copied input": {
		suite: Suite{Solution: right, Reference: needing(5 * time.Second), TimeLimit: time.Second},
		files: files{"testdata/p/testcase_1.txt": "7"}, passes: true, shows: []string{"testcase_1.txt ok"},
	},
	"but no longer": {
		suite: Suite{Solution: right, Reference: needing(6 * time.Second)},
		files: files{"testdata/p/testcase_1.txt": "7"}, passes: true, shows: []string{"testcase_1.txt not compared"},
	},
	"the reference gets at least 20 seconds": {
		suite: Suite{Solution: right, Reference: needing(20 * time.Second), TimeLimit: time.Second},
		files: files{"_out/p.in": "7"}, passes: true, shows: []string{"_out/p ok"},
	},
	"CMD gets no case past the judge's limits": {
		suite:   Suite{Solution: right, Reprint: except("5000\n", process.Result{}, right), Generate: generate},
		files:   files{"testdata/p/big.in": "5000", "testdata/p/big.out": "5000"},
		options: Options{Command: MakeStress, For: 1, Shell: "grep -v 5000"}, passes: true, lacks: "big",
	},
	"a find gets today's answer": {
		suite: Suite{Solution: right, Reference: right}, files: files{"_out/p.in": "60", "_out/p.out": "49"},
		passes: true,
	},
	"an older find still counts": {
		suite: Suite{Solution: capped, Reference: right}, files: files{"_out/p.in": "2", "_out/p-1.in": "60"},
		shows: []string{"wrong answer on _out/p-1"},
	},
	"a find with no reference is only run": {
		suite: Suite{Solution: capped}, files: files{"_out/p.in": "60"}, passes: true, shows: []string{"_out/p not compared"},
	},
	"but one that was saved with an answer is no pass": {
		suite: Suite{Solution: capped}, files: files{"_out/p.in": "60", "_out/p.out": "60"},
		shows: []string{"_out/p no verdict", "no reference is left", "move both files to testdata/p/"},
	},
	"unless another Suite has a Reference": {
		suite: Suite{Solution: right}, files: files{"_out/p.in": "60", "_out/p.out": "60", "p/a_test.go": "Reference: brute"},
		passes: true, shows: []string{"_out/p not compared"},
	},
	"which a comment is not": {
		suite: Suite{Solution: right}, files: files{"_out/p.in": "60", "_out/p.out": "60", "p/a_test.go": "// Reference: brute"},
		shows: []string{"no reference is left"},
	},
	"and that excuses no other output": {
		suite: Suite{Solution: capped}, files: files{"_out/p.in": "60", "_out/p.out": "60", "p/a_test.go": "Reference: brute"},
		shows: []string{"no reference is left"},
	},
	"nor is it for CMD, beside a solution that may be as wrong": {
		suite: Suite{Solution: right}, files: files{"_out/p.in": "60", "_out/p.out": "49"},
		options: Options{Command: MakeStress, Shell: "cat"}, shows: []string{"no reference is left"},
	},
	"neither of two programs is wanted": {
		suite:   Suite{Solution: capped, Generate: generate},
		options: Options{Command: MakeStress, Shell: "cat"},
		shows:   []string{"different outputs", "the solution in p: 49 CMD: 50", "testdata/p/reference.cpp", "with the right answer in an .out"},
		lacks:   "wanted", saves: files{"p.in": "50\n"},
	},
	"a wrong reference": {
		suite: Suite{Solution: right, Reference: broken, Generate: generate}, options: searching,
		shows: []string{"no verdict", "Reference fails a stored case", "wrong answer on sample"}, saves: files{},
	},
	"a reference that is too slow for a case": {
		suite: Suite{Solution: capped, Reference: except("1\n", timedOut, right)}, files: files{"_out/p.in": "60"},
		shows: []string{"wrong answer on _out/p", "too slow on sample, it was not checked"},
	},
	"a reference that is wrong past the limits": {
		suite: Suite{
			Solution:  capped,
			Reference: except("1\n", process.Result{Stdout: "0"}, right),
			Reprint:   except("1\n", process.Result{}, right),
		},
		files: files{"_out/p.in": "60"}, shows: []string{"wrong answer on _out/p"},
	},
	"a reference that crashes": {
		suite: Suite{Solution: right, Reference: except("7\n", process.Result{Err: process.ErrCrash}, right)},
		files: files{"_out/p.in": "7", "_out/p.out": "7"}, shows: []string{"no verdict", "Reference gives no answer"},
	},
	"a generator past the limits": {
		suite: Suite{Solution: right, Reference: right, Reprint: capped, Generate: generate},
		shows: []string{"no verdict: the generator broke"},
	},
	"each input ends in a newline": {
		suite: Suite{
			Solution:  except("1000", timedOut, except("1", timedOut, right)),
			Reference: right, Largest: largest, Generate: generate,
		},
		passes: true,
	},
	"each different input counts once": {
		suite:   Suite{Solution: right, Reference: right, Generate: func(d *stress.Dice) string { return fmt.Sprint(d.Int(1, 7)) }},
		options: Options{Command: MakeStress, For: time.Hour},
		passes:  true, shows: []string{"highest of 7"},
	},
	"a generator with one input": {
		suite: Suite{Solution: capped, Reference: right, Generate: func(*stress.Dice) string { return "" }},
		shows: []string{"no verdict: the Suite's Generate has returned the same text"}, lacks: "does not use d",
	},
	"a generator with no dice": {
		suite: Suite{Solution: capped, Reference: right, Generate: func(*stress.Dice) string { return fmt.Sprint(50 + rand.IntN(1e9)) }},
		shows: []string{"wrong answer", "cannot be shrunk or repeated"},
	},
	"a loop that cannot end": {
		suite: Suite{Solution: right, Generate: func(d *stress.Dice) string {
			for d.Size(1, 1) == 1 {
			}
			return ""
		}},
		shows: []string{"no verdict: the Suite's Generate has used up the 10000000 rolls"},
	},
	"Check alone judges generated inputs": {
		suite: Suite{Solution: capped, Rules: checksAlone, Generate: generate}, options: searching,
		shows: []string{"input: 50 got: 49 Check says: not the input", "saved as _out/p.in"},
		lacks: "wanted", saves: files{"p.in": "50\n"},
	},
	"Check alone judges stored inputs and finds, but not Largest": {
		suite: Suite{Solution: capped, Rules: checksAlone, Largest: largest},
		files: files{"testdata/p/mine.in": "70", "_out/p.in": "60"},
		shows: []string{"mine wrong answer", "largest not compared", "_out/p wrong answer"}, lacks: "wanted",
	},
	"a Check that only compares blames nobody, and passes nothing": {
		suite: Suite{Solution: capped, Rules: onlyCompares, Generate: generate}, files: files{"testdata/p/mine.in": "70"},
		passes: true, shows: []string{"mine checked", "generated checked", "1 case passed, 1 checked, 150 generated inputs checked"},
	},
	"the reference answers a stored input": {
		suite: Suite{Solution: capped, Reference: right}, files: files{"testdata/p/mine.in": "70"},
		shows: []string{"wrong answer on mine input: 70 wanted: 70 got: 49"},
	},
	"a stored input that is too much for the reference is only run": {
		suite: Suite{
			Solution:  capped,
			Reference: except("70\n", timedOut, except("80\n", process.Result{Err: process.ErrCrash}, right)),
		},
		files:  files{"testdata/p/a.in": "70", "testdata/p/b.in": "80"},
		passes: true, shows: []string{"too slow on a.", "answer as testdata/p/a.out", "crashes on b.", "1 case passed, 2 not compared"},
	},
	"Generate alone finds and saves a crash": {
		suite:   Suite{Solution: except("999\n", process.Result{Err: process.ErrCrash}, right), Generate: generate},
		options: searching, saves: files{"p.in": "999\n"},
	},
	"a reference that is right only on generated inputs": {
		suite:   Suite{Solution: capped, Reference: except("5000\n", process.Result{Stdout: "0"}, right), Generate: generate},
		files:   files{"testdata/p/big.in": "5000", "testdata/p/big.out": "49"},
		options: searching,
		shows:   []string{"no verdict", "Mend the reference first", "input: 50 the Reference: 50 the solution: 49"},
		lacks:   "wanted", saves: files{},
	},
	"a Check that ends its goroutine": {
		suite: Suite{Solution: right, Rules: verdict.Rules{Check: func(_, _, _ string) error { runtime.Goexit(); return nil }}},
		shows: []string{"Check has called t.Fatal"},
	},
	"an output that is cut": {
		suite: Suite{Solution: except("1\n", process.Result{Stdout: board}, right)},
		shows: []string{"got (50 lines)", "go run ./p < testdata/p/sample.in"},
	},
	"an output that is whole": {suite: Suite{Solution: broken}, lacks: "go run"},
	"a right output is not missed": {
		suite:  Suite{Solution: except("1\n", process.Result{Stdout: "1", Stderr: "here"}, right)},
		passes: true, shows: []string{"here"}, lacks: "go run",
	},
	"a standard error that is cut": {
		suite:  Suite{Solution: except("2\n", process.Result{Stderr: board}, right)},
		files:  files{"testdata/p/it's mine.in": "2"},
		passes: true, shows: []string{"lines left out", `go run ./p < 'testdata/p/it'\''s mine.in'`}, lacks: "in all",
	},
	"the test binary gets some memory": {
		suite:  Suite{Solution: using(8.9), Rules: verdict.Rules{MemoryMB: 4}},
		passes: true, shows: []string{"5 MB on top"},
	},
	"but no more": {suite: Suite{Solution: using(9.1), Rules: verdict.Rules{MemoryMB: 4}}, shows: []string{"too much memory"}},
	"a runaway is stopped at twice MemoryMB, also while it is shrunk": {
		suite: Suite{Solution: growingTo(999), Generate: generate, Rules: verdict.Rules{MemoryMB: 64}},
		shows: []string{"too much memory 0 ms 133.0 MB", "input: 2 ", "MemoryMB is 64"},
	},
	"or else at 2 GB": {
		suite: Suite{Solution: growingTo(9999), Largest: largest}, files: pageLimits("memory: 128 MB"),
		options: Options{Command: MakeTest}, shows: []string{"2053.0 MB", "fill this machine"}, lacks: "Warning",
	},
	"or at twice the page's limit": {
		suite: Suite{Solution: growingTo(9999), Largest: largest}, files: pageLimits("memory: 2 GB"), shows: []string{"4101.0 MB"},
	},
	"so is the solution that CMD is held against": {
		suite: Suite{Solution: growingTo(9999), Generate: generate}, options: Options{Command: MakeStress, Shell: "cat"},
		shows: []string{"too much memory", "and not CMD"},
	},
	"MemoryMB is not for the brute force": {
		suite:  Suite{Solution: right, Reference: growingTo(2000), Generate: generate, Rules: verdict.Rules{MemoryMB: 64}},
		passes: true, shows: []string{"150 generated inputs passed"},
	},
	"but it is stopped before it fills the machine": {
		suite: Suite{Solution: right, Reference: growingTo(9999), Generate: generate, Rules: verdict.Rules{MemoryMB: 64}},
		shows: []string{"no verdict: the Suite's Reference gives no answer: too much memory", "fill this machine"}, lacks: "LIMIT",
	},
	"and no sooner than the solution": {
		suite:  Suite{Solution: right, Reference: growingTo(3000), Generate: generate, Rules: verdict.Rules{MemoryMB: 2048}},
		passes: true,
	},
	"on a copied input, that costs a note": {
		suite: Suite{Solution: right, Reference: growingTo(9999)}, files: files{"testdata/p/testcase_1.txt": "7"},
		passes: true, shows: []string{"testcase_1.txt not compared", "needs too much memory on testcase_1.txt"}, lacks: "slow",
	},
	"and so it does on a stored answer": {
		suite: Suite{Solution: capped, Reference: except("2\n", tooLarge, right)},
		files: files{"testdata/p/two.in": "2", "testdata/p/two.out": "2", "_out/p.in": "60"},
		shows: []string{"wrong answer on _out/p", "needs too much memory on two, it was not checked"},
	},
	"the page's limits give one warning": {
		suite: Suite{Solution: heavy}, files: pageLimits("time: 1 s\nmemory: 64 MB"), options: Options{Command: MakeSubmit},
		passes: true, lacks: "not part of a case",
		shows: []string{"Warning: sample took 1873 ms, and the page allows 1000 ms; sample used 155.0 MB, and the page allows 64 MB", "only a warning"},
	},
	"with the cause, if that is plain": {
		suite: Suite{Solution: slowOn(manyLines), Largest: func() string { return manyLines }},
		files: scanning, options: Options{Command: MakeTest}, passes: true, shows: []string{"Warning: largest", "fmt.Scan is slow"},
	},
	"also on a generated input": {
		suite: Suite{Solution: slowOn(manyLines), Generate: func(d *stress.Dice) string { return manyLines[:2*d.Int(0, 1)*len(board)] + manyLines }},
		files: scanning, options: Options{Command: MakeTest}, passes: true, shows: []string{"Warning: generated", "fmt.Scan is slow"},
	},
	"a comment is no call": {
		suite: Suite{Solution: except(manyLines, timedOut, right)},
		files: files{"p/main.go": "package main // fmt.Scan(&n)\n/* fmt.Scan(&n) */", "testdata/p/big.in": manyLines},
		shows: []string{"time-out"}, lacks: "is slow",
	},
	"CMD gets no hint from the solution's text": {
		suite: Suite{Solution: right}, options: Options{Command: MakeStress, Shell: "true"},
		files: files{"p/main.go": "package main; var out = bufio.NewWriter(os.Stdout)"}, shows: []string{"no output"}, lacks: "Flush",
	},
	"nor does the reference": {
		suite: Suite{Solution: right, Reference: except(manyLines, timedOut, right)},
		files: files{"p/main.go": scanning["p/main.go"], "_out/p.in": manyLines, "_out/p.out": "1"}, shows: []string{"gives no answer"}, lacks: "is slow",
	},
	"a row with no verdict is about the last input": {
		suite: Suite{
			Solution:  except("1\n", process.Result{Stdout: "1", Time: time.Second}, right),
			Reference: above(1, crashed, right), Generate: func(d *stress.Dice) string { return fmt.Sprint(d.Size(1, 99)) },
		},
		shows: []string{"generated no verdict 0 ms"},
	},
	"a failure's row is about the input that is shown": {
		suite: Suite{
			Solution: above(50, process.Result{Stdout: "0", Time: 5 * time.Second, PeakMB: 90},
				except("50\n", process.Result{Stdout: "0", Time: 7 * time.Millisecond, PeakMB: 3}, right)),
			Reference: right, Generate: generate,
		},
		shows: []string{"generated wrong answer 7 ms 3.0 MB", "input: 50 "},
	},
	"but none for a run within them": {
		suite: Suite{Solution: heavy}, files: pageLimits("time: 2 s\nmemory: 155 MB"), options: Options{Command: MakeTest},
		passes: true, lacks: "Warning",
	},
	"and none under go test": {
		suite: Suite{Solution: heavy}, files: pageLimits("time: 1 s"), passes: true, lacks: "Warning",
	},
	"the Suite's limits count in their place": {
		suite: Suite{Solution: heavy, TimeLimit: 2 * time.Second, Rules: verdict.Rules{MemoryMB: 256}},
		files: pageLimits("time: 1 s\nmemory: 64 MB"), options: Options{Command: MakeTest}, passes: true, lacks: "Warning",
	},
	"a page may give more time": {
		suite: Suite{Solution: needing(10 * time.Second)}, files: pageLimits("time: 10 s"), passes: true,
	},
	"BOJ adds 2 seconds, and the warning stays": {
		suite: Suite{Solution: func(ctx context.Context, job process.Job, input string) process.Result {
			result := needing(7*time.Second)(ctx, job, input)
			result.Time = 5400 * time.Millisecond
			return result
		}},
		files: files{"p/main.go": "// boj.kr/1\npackage main", "testdata/p/judge-limits.txt": "time: 5 s"}, options: Options{Command: MakeTest},
		passes: true, shows: []string{"took 5400 ms, and the page allows 5000 ms"},
	},
	"and says so": {
		suite: Suite{Solution: needing(6*time.Second + 1)}, files: pageLimits("time: 4 s"),
		shows: []string{"time-out", "the 2s more that BOJ usually gives Go"},
	},
	"another judge adds none": {
		suite: Suite{Solution: needing(6 * time.Second)},
		files: files{"p/main.go": onCodeforces["p/main.go"], "testdata/p/judge-limits.txt": "time: 5 s"}, shows: []string{"time-out"},
	},
	"but not less": {suite: Suite{Solution: needing(5 * time.Second)}, files: pageLimits("time: 1 s"), passes: true},
	"and not more than the Suite": {
		suite: Suite{Solution: needing(10 * time.Second), TimeLimit: time.Second}, files: pageLimits("time: 10 s"),
		shows: []string{"time-out"},
	},
	"limits that cannot be read": {
		suite: Suite{Solution: right}, files: pageLimits("time: 1"), shows: []string{"no verdict: line 1 of testdata/p/judge-limits.txt"},
	},
	"empty answers alone": {
		suite: Suite{Solution: except("1\n", process.Result{}, right)}, files: files{"testdata/p/sample.out": ""},
		shows: []string{"nothing was compared", "Fill in testdata/p/sample.out"},
	},
	"most of Largest is unread": {
		suite:  Suite{Solution: except("1000\n", process.Result{Stdout: "start", Unread: 4}, right), Largest: largest},
		passes: true, shows: []string{"output on largest", "start", "never read"},
	},
	"that is not known of CMD, which may open /dev/stdin anew": {
		suite: Suite{Solution: right, Largest: largest}, options: Options{Command: MakeStress, Shell: "cat /dev/stdin"},
		passes: true, lacks: "never read",
	},
	"a time-out on Largest shows its size": {
		suite: Suite{
			Solution: except(strings.Repeat("7\n", 1000), timedOut, right),
			Largest:  func() string { return strings.Repeat("7\n", 1000) }, TimeLimit: time.Second,
		},
		shows: []string{"input: 1000 lines, 2000 bytes", "the Suite's TimeLimit"}, lacks: "7 7",
	},
	"the same crash is shown once": {
		suite: Suite{Solution: func(context.Context, process.Job, string) process.Result {
			return process.Result{Err: process.ErrCrash}
		}},
		files: files{"testdata/p/second.in": "2"}, shows: []string{"second crash", "crash on sample"}, lacks: "crash on second",
	},
	"a command that is broken": {
		suite: Suite{Solution: right, Generate: generate}, options: Options{Command: MakeStress, Shell: "exit 1"},
		shows: []string{"cannot start, or is broken"}, saves: files{},
	},
	"each case starts in an empty folder": {
		suite: Suite{Solution: func(ctx context.Context, job process.Job, input string) process.Result {
			job.Args = process.Shell("mkdir mine && echo 1")
			return job.Run(ctx, input)
		}},
		files: files{"testdata/p/second.in": "1"}, passes: true,
	},
	"a testcase file is a case with no answer": {
		suite: Suite{Solution: except("7\n", process.Result{Stdout: board}, right), Reference: right},
		files: files{"testdata/p/testcase_1.txt": "7"},
		shows: []string{"wrong answer on testcase_1.txt", "go run ./p < testdata/p/testcase_1.txt"}, lacks: ".txt.in",
	},
	"a copied folder's limits are the page's": {
		suite: Suite{Solution: heavy}, files: files{"testdata/p/metadata.yaml": "timeLimitMs: 1000"},
		options: Options{Command: MakeTest}, passes: true, shows: []string{"the page allows 1000 ms"},
	},
	"a counterexample that is cut": {
		suite: Suite{Solution: capped, Reference: right, Generate: beforeABoard},
		shows: []string{"in all", "make stress P=p saves it"},
	},
	"and saved": {
		suite: Suite{Solution: capped, Reference: right, Generate: beforeABoard}, options: searching,
		shows: []string{"in all", "saved as"}, lacks: "saves it",
	},
	"one that is whole": {suite: Suite{Solution: capped, Reference: right, Generate: generate}, lacks: "saves it"},
	"the size of the longest input": {
		suite: Suite{Solution: right, Reference: right, Generate: func(d *stress.Dice) string {
			return strings.Repeat("1\n", 1024*d.Int(1, 20))
		}},
		passes: true, shows: []string{"20 generated inputs passed (the longest input has 40 KB and begins \"1\"; if the page"},
	},
	"also with samples alone": {
		suite: Suite{Solution: right}, passes: true,
		shows: []string{"1 case passed (the longest input has 1 byte and begins \"1\"; if the page allows longer ones, add Largest)"},
	},
	"Largest is not asked for twice": {
		suite: Suite{Solution: right, Largest: largest}, passes: true, shows: []string{"(the longest input has 4 bytes and begins \"1000\")"},
	},
	"only the start of the first line is shown": {
		suite: Suite{Solution: right}, files: files{"testdata/p/a.in": "\ufeff7 " + strings.Repeat("가", 99) + "\r\nmore"},
		passes: true, shows: []string{`begins "7 ` + strings.Repeat("가", 28) + `"...;`},
	},
	"a failure does not say how far it goes": {suite: Suite{Solution: broken}, lacks: "longest"},
	"nor does it show the output on Largest": {suite: Suite{Solution: broken, Largest: largest}, lacks: "output on largest"},
	"a Scanner that has given up on Largest": {
		suite: Suite{
			Solution: above(1, process.Result{Stdout: "0", Unread: 200_000}, right),
			Largest:  func() string { return strings.Repeat("2 ", 150_000) },
		},
		files: files{"p/main.go": "package main; var s = bufio.NewScanner(os.Stdin)"},
		shows: []string{"largest no verdict", "scanner.Buffer", "The input is in _out/p/largest-"}, lacks: "count missing",
	},
	"is judged by the answer, if there is one": {
		suite:  Suite{Solution: above(1, process.Result{Stdout: "2", Unread: 200_000}, right), Reference: right},
		files:  files{"p/main.go": "package main; var s = bufio.NewScanner(os.Stdin)", "testdata/p/a.in": strings.Repeat("2 ", 150_000)},
		passes: true,
	},
	"a loop that does not end with the input gets no more time": {
		suite: Suite{Solution: except("1\n", process.Result{Stdout: manyLines, Err: process.ErrTimeOut}, right)},
		shows: []string{"time-out", "Does the loop end with the input?"}, lacks: "LIMIT",
	},
	"and no line that would never end": {
		suite: Suite{Solution: except("1\n", process.Result{Stdout: manyLines, Err: process.ErrTimeOut}, right)}, lacks: "go run",
	},
	"the metadata may rule out a special judge": {
		suite: Suite{Solution: except("1\n", process.Result{Stdout: "1.0"}, right)},
		files: files{"testdata/p/metadata.yaml": "isSpecialJudge: false"}, shows: []string{"%.0f"}, lacks: "Tolerance",
	},
	"so may the page's title": {
		suite: Suite{Solution: broken}, files: pageLimits("time: 1 s\n스페셜 저지"), shows: []string{"other answers may be right"},
	},
	"or name one": {
		suite: Suite{Solution: broken}, files: files{"testdata/p/metadata.yaml": "isSpecialJudge: true"},
		shows: []string{"other answers may be right"},
	},
	"a Check that panics": {
		suite: Suite{Solution: right, Rules: verdict.Rules{Check: func(_, _, _ string) error { panic("oh") }}},
		shows: []string{"Check has panicked: oh"},
	},
}

// A busy machine must not cut a shrink short.
func init() { leastShrinkTime = time.Hour }

func TestWalk(t *testing.T) {
	t.Setenv("LIMIT", "")
	t.Setenv("PSGO_METER", "unused") // the programs with a memory limit are no processes
	for name, w := range walks {
		t.Run(name, w.test)
	}
}

func (w walkCase) test(t *testing.T) {
	if w.options.Shell != "" && runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	root := withSample(t).Root
	write(t, root, w.files)
	report := run(t, Walk{Folder: problem.At(root, "p"), Suite: w.suite, Options: w.options})

	screen := Table(report.Outcomes) + report.Details() + report.Remarks() + report.Summary()
	words := strings.Join(strings.Fields(screen), " ")
	if (report.Cause() == "") != w.passes || w.lacks != "" && strings.Contains(words, w.lacks) {
		t.Errorf("got:\n%s", screen)
	}
	for _, text := range w.shows {
		var isShown bool
		if _, words, isShown = strings.Cut(words, text); !isShown {
			t.Fatalf("%q is not in its place in:\n%s", text, screen)
		}
	}
	if saved := readAll(filepath.Join(root, "_out")); w.saves != nil && fmt.Sprint(saved) != fmt.Sprint(w.saves) {
		t.Errorf("saved %q", saved)
	}
}

func withSample(t *testing.T) problem.Folder {
	root := t.TempDir()
	write(t, root, files{"testdata/p/sample.in": "1", "testdata/p/sample.out": "1"})
	return problem.At(root, "p")
}

func run(t *testing.T, walk Walk) Report {
	workspace, err := process.NewWorkspace()
	if err != nil {
		t.Fatal(err)
	}
	defer workspace.Close()
	walk.Workspace = workspace
	walk.Context = cmp.Or(walk.Context, workspace.Context)
	return walk.Run()
}

func write(t *testing.T, root string, all files) {
	for name, text := range all {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func readAll(dir string) files {
	all := files{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		text, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		all[entry.Name()] = string(text)
	}
	return all
}

// inputsOf returns all that a right solution is given.
func inputsOf(t *testing.T, options Options) (inputs []string) {
	solution := func(ctx context.Context, job process.Job, input string) process.Result {
		inputs = append(inputs, input)
		if len(inputs) > 2*fixedInputs {
			return process.Result{Err: process.ErrInterrupted}
		}
		return right(ctx, job, input)
	}
	run(t, Walk{Folder: withSample(t), Suite: Suite{Solution: solution, Reference: right, Generate: generate}, Options: options})
	return inputs
}

func TestMakeStressStartsWithTheFixedInputs(t *testing.T) {
	fixed := inputsOf(t, Options{})
	if short := inputsOf(t, Options{Command: MakeStress, For: 1, Seed: 7}); !slices.Equal(short, fixed) {
		t.Errorf("a short search tries %q, want %q", short, fixed)
	}
	withSeed := func(seed uint64) []string {
		return inputsOf(t, Options{Command: MakeStress, For: time.Hour, Seed: seed})
	}
	long := withSeed(7)
	if len(long) <= len(fixed) || !slices.Equal(long[:len(fixed)], fixed) {
		t.Errorf("a long search tries %q, want first %q", long, fixed)
	}
	if !slices.Equal(withSeed(7), long) || slices.Equal(withSeed(8), long) {
		t.Error("the seed does not decide the later inputs")
	}
}

func TestAFailingLargestIsSavedButIsNoCase(t *testing.T) {
	folder := withSample(t)
	walkWith := func(solution Runnable) Report {
		return run(t, Walk{Folder: folder, Suite: Suite{Solution: solution, Largest: largest}})
	}
	saved := func() files { return readAll(filepath.Join(folder.Root, "_out/p")) }
	if walkWith(right); len(saved()) > 0 {
		t.Errorf("a pass has saved %q", saved())
	}
	// failOn returns the name of the file that the failure names.
	failOn := func(input string) string {
		suite := Suite{Solution: above(1, crashed, right), Largest: func() string { return input }}
		_, name, _ := strings.Cut(run(t, Walk{Folder: folder, Suite: suite}).Failure(), "The input is in _out/p/")
		return strings.TrimSuffix(name, ".\n")
	}
	changed := failOn("1000")
	usersFiles := files{changed: "cut down", "largest.txt": "1000\n", "largest-2.txt": "1001\n"} // the last two are of an older release
	write(t, filepath.Join(folder.Root, "_out/p"), usersFiles)
	for _, input := range []string{"1000", "1000", "1001", "1002"} {
		want := maps.Clone(usersFiles)
		want[failOn(input)] = input + "\n"
		if !maps.Equal(saved(), want) || len(want) != len(usersFiles)+1 {
			t.Errorf("saved %q, want %q", saved(), want)
		}
	}
	if outcomes := walkWith(right).Outcomes; len(outcomes) != 2 {
		t.Errorf("the cases are now:\n%s", Table(outcomes))
	}
}

func TestAFunctionThatNeverReturnsIsNamed(t *testing.T) {
	defer func(usual time.Duration) { longestCall = usual }(longestCall)
	longestCall = time.Millisecond
	_, err := Suite{Largest: func() string { select {} }}.callLargest(context.Background())
	if !strings.Contains(fmt.Sprint(err), "Largest has not returned") {
		t.Errorf("got %v", err)
	}
}

func TestFORCountsFromTheEndOfTheFixedInputs(t *testing.T) {
	var clock time.Time
	goOn := lasting(10*time.Second, func() time.Time { return clock })
	clock = clock.Add(time.Hour) // the fixed inputs
	done := 0
	for goOn(done) {
		done++
		clock = clock.Add(time.Second)
	}
	if done != 10 {
		t.Errorf("%d more inputs were tried", done)
	}
}

func TestShrinkingSaysWhenItHasNoTime(t *testing.T) {
	defer func(usual time.Duration) { leastShrinkTime = usual }(leastShrinkTime)
	leastShrinkTime = 1
	for length, isCutShort := range map[time.Duration]bool{1: true, time.Hour: false} {
		suite := Suite{Solution: capped, Reference: right, Generate: generate}
		report := run(t, Walk{Folder: withSample(t), Suite: suite, Options: Options{Command: MakeStress, For: length}})
		isSaid := strings.Contains(report.Remarks(), "Shrinking ran out of time")
		if isSaid != isCutShort || strings.Contains(report.Failure(), "input:\n50\n") == isCutShort {
			t.Errorf("FOR=%v gives:\n%s%s", length, report.Failure(), report.Remarks())
		}
	}
}

// The generator is stuck while the find is shrunk, and then the user presses Ctrl-C.
func TestAnInterruptLosesNoFind(t *testing.T) {
	folder := withSample(t)
	write(t, folder.Root, files{"_out/p.in": "2\n"})
	ctx, interrupt := context.WithCancelCause(context.Background())
	defer interrupt(nil)
	var draft files
	suite := Suite{Solution: capped, Reference: right}
	isFirst := true
	suite.Generate = func(d *stress.Dice) string {
		saved := readAll(filepath.Join(folder.Root, "_out"))
		if len(saved) > 1 {
			draft = saved
			interrupt(process.ErrInterrupted)
			select {}
		}
		if isFirst {
			isFirst = false
			return "1"
		}
		return fmt.Sprint(d.Int(70, 70))
	}
	report := run(t, Walk{Context: ctx, Folder: folder, Suite: suite, Options: searching})
	if draft["p-1.in"] != "70\n" || !strings.Contains(report.Remarks(), "Shrinking was interrupted") {
		t.Errorf("the draft is %q, and the report:\n%s%s", draft, report.Failure(), report.Remarks())
	}
	want := files{"p.in": "70\n", "p.out": "70\n", "p-1.in": "2\n"}
	if saved := readAll(filepath.Join(folder.Root, "_out")); !maps.Equal(saved, want) {
		t.Errorf("saved %q", saved)
	}
}
