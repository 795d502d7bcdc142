//go:build slow

package walk

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

const (
	spareFile    = "testdata/p/correct_2.go"
	metadataFile = "testdata/p/metadata.yaml"
)

var (
	// growing prints numbers from 1 digit to 5, and the longest comes first.
	growing       = goFile(`fmt.Println([]int{7, 70000, 7000, 700, 70}[n%5])`)
	silentBelow60 = goFile(`if n >= 60 { fmt.Println(n) }`)
	silent        = goFile("")
	printsNothing = above(0, process.Result{}, right)
)

func withoutSample(all files) files {
	all["testdata/p/sample.in"] = ""
	all["testdata/p/sample.out"] = ""
	return all
}

// withLink returns a folder whose reference has a space where the sample and the solution have a line break.
func withLink(link string) files {
	return withoutSample(files{"p/main.go": "// " + link + "\npackage main", referenceFile: printsTwice, "testdata/p/a.in": "7"})
}

var walksWithStandIns = map[string]walkCase{
	"a copied reference answers Largest beside a brute force": {
		suite: Suite{Solution: capped, Reference: right, Largest: largest}, files: files{referenceFile: printsIt},
		shows: []string{"wrong answer on largest"},
	},
	"the brute force never does": {
		suite: Suite{Solution: capped, Reference: right, Largest: largest}, files: files{referenceFile: "not Go"},
		passes: true, shows: []string{"largest was not compared, because " + referenceFile + " does not build."},
	},
	"the next one answers Largest": {
		suite: Suite{Solution: capped, Largest: largest}, files: files{referenceFile: crashesAbove99, spareFile: printsIt},
		shows: []string{"wrong answer on largest", spareFile + " stands in, because " + referenceFile + " crashes on largest."},
	},
	"and generated inputs, with one note": {
		suite:  Suite{Solution: right, Largest: largest},
		files:  files{referenceFile: crashesAbove99, spareFile: printsIt, generatorFile: growing},
		passes: true, shows: []string{"crashes on largest", "5 generated inputs passed"}, lacks: "crashes on a generated",
	},
	"for one that fails a stored case": {
		suite: Suite{Solution: right}, files: files{referenceFile: countsDown, spareFile: printsIt, "_out/p.in": "7"},
		passes: true, shows: []string{"_out/p ok", "because " + referenceFile + " fails a stored case."},
	},
	"also if nothing is asked": {
		suite: Suite{Solution: right}, files: files{referenceFile: countsDown, spareFile: printsIt},
		passes: true, shows: []string{"stands in"},
	},
	"for half an answer, though the solution agrees with it": {
		suite: Suite{Solution: except("7\n", process.Result{Stdout: "0"}, right)},
		files: files{referenceFile: diesAt7("0"), spareFile: printsIt, "_out/p.in": "7"}, shows: []string{"wanted: 7 got: 0"},
	},
	"for one that never prints": {
		suite: Suite{Solution: right}, files: withoutSample(files{referenceFile: silent, spareFile: printsIt, generatorFile: growing}),
		passes: true, shows: []string{"because " + referenceFile + " prints nothing for any input"},
	},
	"the brute force stands in": {
		suite: Suite{Solution: capped, Reference: right}, files: files{referenceFile: crashesAbove99, "_out/p.in": "700"},
		shows: []string{"wrong answer on _out/p", "the Suite's Reference stands in"},
	},
	"but not if it fails a stored case": {
		suite: Suite{Solution: capped, Reference: except("1\n", crashed, capped), Generate: generate},
		files: files{referenceFile: "not Go"},
		shows: []string{"no verdict: " + referenceFile + " does not build", "the Suite's Reference fails a stored case"},
	},
	"only one that has answered stands in": {
		suite: Suite{Solution: right}, files: files{referenceFile: crashesAbove99, spareFile: crashesAbove99, "testdata/p/a.in": "700"},
		passes: true, shows: []string{"a was not compared", referenceFile + " crashes on a, and " + spareFile + " crashes on a."},
		lacks: "stands in",
	},
	"building is not enough for that": {
		suite: Suite{Solution: right}, files: files{referenceFile: "not Go", spareFile: crashesAbove99, generatorFile: growing},
		shows: []string{"no verdict: " + spareFile + " gives no answer", "No other reference can answer: " + referenceFile},
		lacks: "stands in",
	},
	"nor does one for a later one": {
		suite: Suite{Solution: right, Reference: above(1, crashed, right)}, files: files{referenceFile: diesAt7("7"), "_out/p.in": "7"},
		passes: true, shows: []string{"_out/p ok"}, lacks: "stands in",
	},
	"a file is stopped before it fills the machine": {
		suite: Suite{Solution: right, Largest: largest, TimeLimit: time.Minute},
		files: files{referenceFile: `package main; import ("bytes"; "fmt"; "time")
			var kept []byte
			func main() { n := 0; fmt.Scan(&n); if n > 1 { kept = bytes.Repeat([]byte{1}, 2200<<20); time.Sleep(time.Hour) }; fmt.Println(n) }`},
		passes: true, shows: []string{"needs too much memory on largest"},
	},
	"none can answer": {
		suite: Suite{Solution: right, Reference: above(99, timedOut, right)},
		files: files{referenceFile: crashesAbove99, generatorFile: growing},
		shows: []string{"no verdict: " + referenceFile + " gives no answer", "too many"},
	},
	"what is too large for a lone brute force is only run": {
		suite: Suite{Solution: right, Reference: above(99, crashed, right)}, files: files{generatorFile: growing, "_out/p.in": "700"},
		passes: true, shows: []string{"_out/p not compared", "Some inputs from " + generatorFile + " were only run", "2 generated inputs passed and 3 not compared"},
	},
	"but not a find that was saved with an answer": {
		suite: Suite{Solution: capped, Reference: above(99, timedOut, right)},
		files: files{generatorFile: goFile(`fmt.Println(n % 5)`), "_out/p.in": "700", "_out/p.out": "700"},
		shows: []string{"_out/p no verdict", "move both files to testdata/p/"},
	},
	"and not every generated input": {
		suite: Suite{Solution: capped, Reference: above(9, process.Result{Err: process.ErrCrash, Stderr: "too deep"}, right)},
		files: files{generatorFile: countsDown},
		shows: []string{"no verdict: no generated input was compared, because the Suite's Reference gives no answer", "too deep"},
	},
	"also if a later seed would be": {
		suite: Suite{Solution: right, Reference: above(9, crashed, right)}, options: Options{Command: MakeStress, For: time.Hour},
		files: files{generatorFile: goFile(`if n > 1000 { n = 2 } else { n = 70 + n%3 }; fmt.Println(n)`)},
		shows: []string{"no generated input was compared"},
	},
	"a time-out on a singlegen does not hurry the brute force": {
		suite: Suite{Solution: capped, Reference: above(99, timedOut, needing(time.Second))},
		files: files{singleFile: goFile(`fmt.Println(100)`), generatorFile: countsDown}, shows: []string{"input: 50 wanted: 50"},
	},
	"the rest is still compared": {
		suite: Suite{Solution: capped, Reference: above(99, timedOut, right)}, files: files{generatorFile: growing},
		shows: []string{"input: 70 wanted: 70"},
	},
	"and what is only run may crash": {
		suite: Suite{Solution: above(999, crashed, right), Reference: above(99, timedOut, right)},
		files: files{generatorFile: growing}, shows: []string{"crash on a generated input input: 7000"},
	},
	"a brute force that always crashes is not just too slow": {
		suite: Suite{Solution: right, Reference: above(0, crashed, right)}, files: files{generatorFile: growing},
		shows: []string{"no verdict: the Suite's Reference gives no answer"},
	},
	"nor may Generate be too much for it": {
		suite: Suite{Solution: right, Reference: above(99, timedOut, right), Generate: generate},
		shows: []string{"no verdict", "Generate smaller inputs"},
	},
	"a crash is not excused by a stack trace of the reference": {
		suite: Suite{Solution: except("7\n", crashed, right)}, files: files{referenceFile: diesAt7("7"), "_out/p.in": "7"},
		shows: []string{"_out/p crash"}, lacks: "no verdict",
	},
	"a find is not validated if only copied generators can have made it": {
		suite: Suite{Solution: capped, Reference: right}, files: files{validatorFile: allowsTo99, "_out/p.in": "100"},
		shows: []string{"wrong answer on _out/p"}, lacks: "not legal",
	},
	"a sure find is not traded": {
		suite: Suite{Solution: above(1, process.Result{Stdout: "1"}, right)}, options: searching,
		files: files{referenceFile: diesAt7("0"), generatorFile: growing}, saves: files{"p.in": "70\n", "p.out": "70\n"},
	},
	"not while it is shrunk either": {
		suite: Suite{Solution: above(6, process.Result{Stdout: "1"}, right), Generate: generate}, options: searching,
		files: files{referenceFile: diesAt7("0")}, saves: files{"p.in": "8\n", "p.out": "8\n"},
	},

	"blank lines are an input": {
		suite: Suite{Solution: right}, files: files{referenceFile: printsIt, generatorFile: goFile(`fmt.Print(strings.Repeat(" \n", 1+n%3))`)},
		passes: true, shows: []string{"3 generated inputs passed"}, lacks: "Skipped",
	},
	"a seed that crashes is skipped": {
		suite: Suite{Solution: right}, files: files{referenceFile: printsIt, generatorFile: goFile(`if n == 3 { panic(n) }; fmt.Println(n % 5)`)},
		passes: true, shows: []string{"Skipped 1 seed for which " + generatorFile, "5 generated inputs passed"},
	},
	"but not most seeds": {
		suite: Suite{Solution: capped},
		files: files{referenceFile: printsIt, generatorFile: goFile(`if n%9 > 1 { panic("a TypeError") }; fmt.Println(n % 9)`)},
		shows: []string{"no verdict: " + generatorFile + " gives no input for the seed 2", "a TypeError", "Mend it"},
	},
	"an empty answer is an answer": {
		suite:  Suite{Solution: above(59, process.Result{Stdout: "60"}, printsNothing)},
		files:  withoutSample(files{referenceFile: silentBelow60, generatorFile: goFile(`fmt.Println(58 + (n-1)%3)`)}),
		passes: true, shows: []string{"3 generated inputs passed"},
	},
	"also before the reference has printed anything": {
		suite: Suite{Solution: right}, files: withoutSample(files{referenceFile: silentBelow60, "testdata/p/a.in": "7", singleFile: printsMany}),
		shows: []string{"wrong answer on a input: 7 wanted: (nothing)"},
	},
	"no sample, and no input that the reference can answer": {
		suite: Suite{Solution: right, Largest: largest}, files: withoutSample(files{referenceFile: crashesAbove99}),
		shows: []string{"nothing was compared"},
	},
	"no sample, and a brute force that is as wrong as the solution": {
		suite: Suite{Solution: capped, Reference: capped, Generate: generate}, files: withoutSample(files{referenceFile: printsIt}),
		shows: []string{"wanted: 50"},
	},
	"a problem with no input": {
		suite: Suite{Solution: right}, files: withoutSample(files{referenceFile: printsIt, metadataFile: "outputOnly: true"}),
		passes: true, shows: []string{"no-input ok", "1 case passed"}, lacks: "Largest",
	},
	"no accepted program and no sample": {
		suite: Suite{Solution: right}, files: withoutSample(files{generatorFile: "not Go"}),
		shows: []string{"testdata/p has no accepted program", "make samples P=p"}, lacks: "moved",
	},
	"and only cases with no answer": {
		suite: Suite{Solution: right},
		files: withoutSample(files{generatorFile: "not Go", metadataFile: "", "testdata/p/testcase_1.txt": "7"}),
		shows: []string{"testdata/p has no accepted program"},
	},
	"a testcase file's answer": {
		suite: Suite{Solution: capped}, files: files{"testdata/p/testcase_x.in.txt": "70", "testdata/p/testcase_x.out.txt": "70"},
		shows: []string{"wrong answer on testcase_x.in.txt"},
	},

	"BOJ takes a line break for a space": {suite: Suite{Solution: twice("\n")}, files: withLink("boj.kr/1"), passes: true},
	"Jungol does not": {
		suite: Suite{Solution: twice("\n")}, files: withLink("jungol.co.kr/problem/1"), shows: []string{"wrong answer"},
	},
	"nor a judge that we do not know": {
		suite: Suite{Solution: twice("\n")}, files: withLink("https://atcoder.jp/contests/a"), shows: []string{"wrong answer"},
	},
	"nor is a function's result the same with one": {
		suite: Suite{Solution: twice("\n")},
		files: files{
			"p/main.go":   "// programmers.co.kr/learn/courses/30/lessons/1\npackage main\nfunc solution(n int) string { return `` }",
			referenceFile: printsTwice, "testdata/p/sample.out": "1\n1",
		},
		shows: []string{"fails a stored case"},
	},
}

// waitsOf walks a folder with a brute force that is stopped above 99, and returns the time that each such run has had.
func waitsOf(t *testing.T, stopped process.Result, suite Suite, all files) (waits []time.Duration, report Report) {
	suite.Solution = right
	suite.Reference = func(ctx context.Context, job process.Job, input string) process.Result {
		result := above(99, stopped, right)(ctx, job, input)
		if result.Err != nil {
			waits = append(waits, job.Limit)
		}
		return result
	}
	suite.TimeLimit = time.Minute
	root := withSample(t).Root
	write(t, root, all)
	report = run(t, Walk{Folder: problem.At(root, "p"), Suite: suite})
	return waits, report
}

func TestABruteForceIsWaitedForOnceForEachOrigin(t *testing.T) {
	t.Setenv("LIMIT", "")
	for _, stopped := range []process.Result{timedOut, tooLarge} {
		waits, report := waitsOf(t, stopped, Suite{}, files{
			"testdata/p/testcase_1.txt": "100", singleFile: goFile(`fmt.Println(100)`),
			generatorFile: goFile(`fmt.Println([]int{7, 700, 7000, 701, 70}[n%5])`),
		})
		const counts = "1 case passed, 2 not compared, 2 generated inputs passed and 3 not compared"
		if !slices.Equal(waits, []time.Duration{time.Minute, time.Minute, time.Minute}) || !strings.HasPrefix(report.Counts(), counts) {
			t.Errorf("it has waited %v: %s%s", waits, report.Cause(), report.Counts())
		}
	}

	waits, report := waitsOf(t, timedOut, Suite{Generate: between(100, 109, "%d")}, files{referenceFile: printsIt})
	if !slices.Equal(waits, []time.Duration{4 * time.Minute}) || !strings.Contains(report.Counts(), "10 generated inputs passed") {
		t.Errorf("beside a file, it has waited %v: %s%s", waits, report.Cause(), report.Counts())
	}
}

func TestAStopIsNotReusedForALongerTime(t *testing.T) {
	w := walker{Walk: Walk{Context: context.Background()}}
	r := &reference{run: needing(time.Minute), stops: map[question]stop{}}
	c := verdict.Case{Input: "7\n"}
	if short, long := w.runReference(r, c, time.Second), w.runReference(r, c, time.Minute); !short.wasStopped() || long.err != nil {
		t.Errorf("got %v, and then %v", short.err, long.err)
	}
}

func TestASpareIsBuiltOnlyWhenItIsNeeded(t *testing.T) {
	for want, suite := range map[int]Suite{
		1: {Solution: right, Reference: right, Generate: between(1, 9, "%d")},
		2: {Solution: right, Largest: largest},
	} {
		root := withSample(t).Root
		write(t, root, files{referenceFile: crashesAbove99, spareFile: printsIt})
		report := run(t, Walk{Folder: problem.At(root, "p"), Suite: suite})
		if builds := readAll(root + "/.bin/outside"); len(builds) != want || report.Cause() != "" {
			t.Errorf("%d builds, want %d. %s", len(builds), want, report.Cause())
		}
	}
}

func TestNoOtherReferenceIsAskedAfterTrouble(t *testing.T) {
	w := walker{Walk: Walk{Context: context.Background()}}
	references := []*reference{{name: "first"}, {name: "second"}}
	got := w.inTurn(references, verdict.Case{}, func(r *reference, _ verdict.Case) answer {
		if r == references[0] {
			return answer{from: r, grade: trouble, err: os.ErrPermission}
		}
		return answer{from: r}
	})
	if !errors.Is(got.err, os.ErrPermission) {
		t.Errorf("got %v from the %s", got.err, got.from.name)
	}
}
