//go:build slow

// These tests build the programs in their folders, so only go test -tags slow runs them.

package walk

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/stress"
	"psgo/internal/tools/verdict"
)

// goFile returns a program in which n is its input or its seed.
func goFile(body string) string {
	return fmt.Sprintf(`package main; import ("fmt"; "os"; "strings")
		func read(i int) string { text, _ := os.ReadFile(os.Args[i]); return strings.TrimSpace(string(text)) }
		func main() { var n int; fmt.Scan(&n); fmt.Sscan(strings.Join(os.Args[1:], " "), &n); %s }`, body)
}

const (
	referenceFile = "testdata/p/correct_1.go"
	generatorFile = "testdata/p/generator.go"
	checkerFile   = "testdata/p/checker.go"
	singleFile    = "testdata/p/singlegen_1.go"
	validatorFile = "testdata/p/validator.go"
)

var (
	printsIt    = goFile(`fmt.Println(n)`)
	countsDown  = goFile(`fmt.Println(70 - n%30)`)
	wantsInput  = goFile(`if read(1) != read(2) { println("not the input"); os.Exit(1) }`)
	printsTwice = goFile(`fmt.Println(n, n)`)
	printsMany  = goFile(`fmt.Print(strings.Repeat("70\n", 1000))`)
	allowsTo99  = `package main; import ("fmt"; "io"; "os")
		func main() {
			text, _ := io.ReadAll(os.Stdin)
			var n int
			if fmt.Sscan(string(text), &n); n > 99 || string(text) != fmt.Sprintln(n) { println("N is not legal"); os.Exit(3) }
		}`
	crashesAbove99 = goFile(`if n > 99 { panic("too many") }; fmt.Println(n)`)
	printsCapped   = goFile(`fmt.Println(min(n, 49))`)
	failsItself    = goFile(`println("my fault"); os.Exit(3)`)
)

// diesAt7 loses a thread on that input, and still ends with status 0.
func diesAt7(printed string) string {
	return goFile(`if n == 7 { fmt.Print("` + printed + `"); println("Exception in thread: too deep"); return }; fmt.Println(n)`)
}

// twice returns a program that prints its input two times.
func twice(between string) Runnable {
	return func(_ context.Context, _ process.Job, input string) process.Result {
		return process.Result{Stdout: strings.TrimSpace(input) + between + input}
	}
}

func between(lo, hi int, format string) func(*stress.Dice) string {
	return func(d *stress.Dice) string { return fmt.Sprintf(format, d.Int(lo, hi)) }
}

var walksWithFiles = map[string]walkCase{
	"a copied folder": {
		suite: Suite{Solution: right},
		files: files{
			referenceFile: printsIt, generatorFile: countsDown, "testdata/p/correct-1.in": "5",
			"testdata/p/correct_2.go": "", "testdata/p/metadata.yaml": "",
		},
		passes: true, lacks: "used",
		shows: []string{"correct-1 ok", "highest of 30", "30 generated inputs passed (the longest input has 3 bytes and"},
	},
	"a large singlegen may not be the largest": {
		suite: Suite{Solution: right}, files: files{singleFile: goFile(`fmt.Print(strings.Repeat("1\n", 100<<10))`)},
		passes: true, shows: []string{"the longest input has 200 KB", "add Largest"},
	},
	"the shortest input is shown and saved": {
		suite: Suite{Solution: capped}, files: files{referenceFile: printsIt, generatorFile: countsDown}, options: searching,
		shows: []string{"input: 50 wanted: 50 got: 49", "generator.go, with the seed 20", "only the shortest that fails, of 30"},
		saves: files{"p.in": "50\n", "p.out": "50\n"},
	},
	"generators take turns": {
		suite:  Suite{Solution: right, Reference: right},
		files:  files{generatorFile: goFile(`fmt.Println(n % 2)`), "testdata/p/generator2.go": goFile(`fmt.Println(5 + n%2)`)},
		passes: true, shows: []string{"highest of 4"},
	},
	"a Generate in Go still shrinks": {
		suite: Suite{Solution: capped, Generate: generate}, files: files{referenceFile: printsIt},
		shows: []string{"input: 50 wanted: 50"}, lacks: "shortest",
	},
	"the Suite's Check wins": {
		suite:  Suite{Solution: right, Reference: right, Generate: generate, Rules: checksAlone},
		files:  files{referenceFile: "not Go", checkerFile: "not Go"},
		passes: true, shows: []string{"The Suite sets Check"},
	},
	"a file that does not build": {
		suite: Suite{Solution: right}, files: files{referenceFile: "not Go"},
		shows: []string{"no verdict: " + referenceFile + " does not build"},
	},
	"the next reference stands in": {
		suite: Suite{Solution: capped},
		files: files{referenceFile: "not Go", "testdata/p/correct_2.go": printsIt, "testdata/p/mine.in": "70"},
		shows: []string{"wrong answer on mine", "correct_2.go stands in, because " + referenceFile + " does not build."},
	},
	"one space equals one line break of a copied reference": {
		suite:  Suite{Solution: twice("\n"), Generate: generate},
		files:  files{referenceFile: printsTwice, "testdata/p/sample.out": "1\n1"},
		passes: true, shows: []string{"generated ok"},
	},
	"but not of an .out": {
		suite: Suite{Solution: twice("\n")}, files: files{referenceFile: printsTwice, "testdata/p/sample.out": "1 1"},
		shows: []string{"wrong answer on sample"},
	},
	"and not of a Reference in Go": {
		suite: Suite{Solution: twice("\n"), Reference: except("7\n", process.Result{Stdout: "7 7"}, twice("\n"))},
		files: files{"testdata/p/sample.out": "1\n1", "_out/p.in": "7"}, shows: []string{"wrong answer on _out/p"},
	},
	"a reference whose thread dies": {
		suite: Suite{Solution: right}, files: files{referenceFile: diesAt7(""), "_out/p.in": "7"},
		shows: []string{"no verdict: " + referenceFile + " gives no answer", "too deep"}, lacks: "wrong answer",
	},
	"on a stored input": {
		suite: Suite{Solution: right}, files: files{referenceFile: diesAt7(""), "testdata/p/mine.in": "7"},
		passes: true, shows: []string{"mine not compared", "too deep"},
	},
	"in the middle of its answer": {
		suite: Suite{Solution: right}, files: files{referenceFile: diesAt7("0"), "_out/p.in": "7"},
		shows: []string{"no verdict: " + referenceFile + " gives no answer", "too deep"}, lacks: "wrong answer",
	},
	"after its answer": {
		suite: Suite{Solution: right}, files: files{referenceFile: diesAt7("7"), "_out/p.in": "7"},
		passes: true, shows: []string{"_out/p ok"},
	},
	"a copied reference has a time limit": {
		suite:  Suite{Solution: right, TimeLimit: time.Second},
		files:  files{referenceFile: `package main; import "time"; func main() { time.Sleep(time.Minute) }`},
		passes: true, shows: []string{"is too slow on sample"},
	},
	"a generator and a checker, but no reference": {
		suite:  Suite{Solution: capped},
		files:  files{generatorFile: countsDown, checkerFile: goFile("")},
		passes: true, shows: []string{"There is no reference", "goes unseen", "testdata/p/reference.cpp"},
	},
	"a reference that fails a stored case, though nothing else fails": {
		suite: Suite{Solution: right}, files: files{referenceFile: countsDown},
		shows: []string{"no verdict: " + referenceFile + " fails a stored case"},
	},
	"a generator that crashes": {
		suite: Suite{Solution: right}, files: files{generatorFile: failsItself},
		shows: []string{"no verdict: " + generatorFile + " gives no input for the seed 1", "my fault"},
	},
	"a generator that prints nothing": {
		suite: Suite{Solution: right}, files: files{generatorFile: goFile("")},
		shows: []string{"no verdict: " + generatorFile + " prints nothing"},
	},
	"a generator that takes no seed": {
		suite: Suite{Solution: right}, files: files{generatorFile: goFile(`fmt.Println(7)`)},
		shows: []string{"no verdict: " + generatorFile + " prints the same input"},
	},
	"a checker takes another answer": {
		suite: Suite{Solution: right}, files: files{checkerFile: wantsInput, "testdata/p/sample.out": "other"}, passes: true,
	},
	"a checker refuses": {
		suite: Suite{Solution: broken}, files: files{checkerFile: wantsInput},
		shows: []string{string(verdict.WrongAnswer), "not the input (" + checkerFile},
	},
	"a checker at fault": {
		suite: Suite{Solution: right}, files: files{checkerFile: failsItself},
		shows: []string{"no verdict", checkerFile + " or the answer is at fault", "my fault"},
	},
	"both generators run": {
		suite: Suite{Solution: capped, Reference: right, Generate: between(1, 9, "%d")}, files: files{generatorFile: countsDown},
		shows: []string{"input: 50 wanted: 50", "generator.go, with the seed 20"},
	},
	"the Suite's runs first": {
		suite: Suite{Solution: capped, Reference: right, Generate: between(90, 99, "%d")}, files: files{generatorFile: countsDown},
		shows: []string{"input: 90 wanted: 90"},
	},
	"a singlegen is a case": {
		suite: Suite{Solution: capped}, files: files{referenceFile: printsIt, singleFile: printsMany},
		shows: []string{"wrong answer on singlegen_1.go input: 1000 lines, 3000 bytes, from " + singleFile, "in _out/p/singlegen_1.go-"}, lacks: "70 70",
	},
	"which needs no sample": {
		suite:  Suite{Solution: right},
		files:  files{referenceFile: printsIt, singleFile: printsMany, "testdata/p/sample.in": "", "testdata/p/sample.out": ""},
		passes: true, shows: []string{"singlegen_1.go ok"},
	},
	"and may be too much for a brute force": {
		suite: Suite{Solution: capped, Reference: except("70\n", timedOut, right)}, files: files{singleFile: goFile(`fmt.Println(70)`)},
		passes: true, shows: []string{"singlegen_1.go not compared", "too slow on singlegen_1.go"}, lacks: ".out",
	},
	"make stress waits for one time-out in the testdata": {
		suite: Suite{Solution: except("1\n", timedOut, right)}, files: files{singleFile: printsMany},
		options: searching, lacks: "singlegen",
	},
	"a singlegen that crashes": {
		suite: Suite{Solution: right}, files: files{singleFile: failsItself},
		shows: []string{"no verdict: " + singleFile + " gives no input:", "my fault"},
	},
	"a singlegen that prints nothing": {
		suite: Suite{Solution: right}, files: files{singleFile: goFile("")},
		shows: []string{"no verdict: " + singleFile + " prints nothing"},
	},
	"a file answers Largest": {
		suite: Suite{Solution: capped, Largest: largest}, files: files{referenceFile: printsIt},
		shows: []string{"wrong answer on largest", "wanted: 1000 got: 49"}, lacks: "make stress",
	},
	"and make stress may find a small one": {
		suite: Suite{Solution: capped, Largest: largest, Generate: generate}, files: files{referenceFile: printsIt},
		shows: []string{"wrong answer on largest", "make stress P=p may find a small"},
	},
	"which it need not be told": {
		suite: Suite{Solution: capped, Largest: largest, Generate: generate}, files: files{referenceFile: printsIt},
		options: searching, shows: []string{"input: 50"}, lacks: "may find",
	},
	"unless it is too slow": {
		suite: Suite{Solution: capped, Largest: largest, TimeLimit: time.Second},
		files: files{referenceFile: `package main; import ("fmt"; "time")
			func main() { n := 0; fmt.Scan(&n); if n > 1 { time.Sleep(15 * time.Second) }; fmt.Println(n) }`},
		passes: true, shows: []string{"largest not compared", "too slow on largest"},
	},
	"the validator refuses a generated input": {
		suite: Suite{Solution: capped, Reference: right, Generate: between(100, 999, "%d")}, options: searching,
		files: files{validatorFile: allowsTo99}, saves: files{}, lacks: "wrong answer",
		shows: []string{"no verdict: " + validatorFile + " refuses this input from the Suite's Generate", "N is not legal"},
	},
	"before the checker is blamed": {
		suite: Suite{Solution: right, Generate: between(100, 999, "%d")},
		files: files{validatorFile: allowsTo99, checkerFile: goFile(`if read(1) != "1" { os.Exit(3) }`)},
		shows: []string{"N is not legal"}, lacks: "at fault",
	},
	"or the reference": {
		suite: Suite{Solution: right, Largest: largest}, files: files{validatorFile: allowsTo99, referenceFile: crashesAbove99},
		shows: []string{"refuses this input from the Suite's Largest"},
	},
	"and on a find of the Suite": {
		suite: Suite{Solution: capped, Reference: right, Generate: generate},
		files: files{validatorFile: allowsTo99, "_out/p.in": "100"}, shows: []string{"N is not legal", "delete it"},
	},
	"a space at a line's end is legal": {
		suite: Suite{Solution: capped, Reference: right, Generate: between(1, 99, "%d \t")},
		files: files{validatorFile: allowsTo99}, shows: []string{"wrong answer", "wanted: 50"},
	},
	"a shrunk input stays legal": {
		suite: Suite{Solution: capped, Reference: right, Generate: between(1, 99, "%d")},
		files: files{validatorFile: goFile(`if n == 50 { os.Exit(1) }`)}, shows: []string{"wrong answer"}, lacks: "wanted: 50",
	},
	"a copied input is not validated": {
		suite: Suite{Solution: capped, Reference: right},
		files: files{validatorFile: "not Go", generatorFile: countsDown}, shows: []string{"wrong answer"}, lacks: "validat",
	},
	"a pass does not build the validator": {
		suite: Suite{Solution: right, Reference: right, Generate: generate, Largest: largest},
		files: files{validatorFile: "not Go"}, passes: true, lacks: "validat",
	},
	"a validator that does not build": {
		suite: Suite{Solution: capped, Reference: right, Generate: generate}, files: files{validatorFile: "not Go"},
		shows: []string{"wrong answer", "wanted: 50", "validator was left out, because " + validatorFile + " does not build."},
	},
	"a second validator is still asked": {
		suite: Suite{Solution: capped, Reference: right, Generate: between(100, 999, "%d")},
		files: files{validatorFile: "not Go", "testdata/p/validator2.go": allowsTo99},
		shows: []string{"N is not legal", "left out, because " + validatorFile + " does not build."},
	},
	"a folder with no sample": {
		suite:  Suite{Solution: right},
		files:  files{referenceFile: printsIt, generatorFile: countsDown, "testdata/p/sample.in": "", "testdata/p/sample.out": ""},
		passes: true, shows: []string{"generated ok", "is taken to be right", "30 generated inputs passed"}, lacks: "0 cases",
	},
	"no sample, and two programs that print nothing": {
		suite: Suite{Solution: except("1\n", process.Result{}, right)},
		files: files{referenceFile: goFile(""), "testdata/p/sample.out": ""},
		shows: []string{"no verdict: " + referenceFile + " prints nothing"},
	},
}

func TestWalkWithFiles(t *testing.T) {
	all := maps.Clone(walksWithFiles)
	maps.Copy(all, walksWithStandIns)
	maps.Copy(all, walksWithTwoReferences)
	for name, w := range all {
		t.Run(name, func(t *testing.T) {
			t.Parallel() // each builds programs
			w.test(t)
		})
	}
}
