package walk

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/process"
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
)

var (
	printsIt    = goFile(`fmt.Println(n)`)
	countsDown  = goFile(`fmt.Println(70 - n%30)`)
	wantsInput  = goFile(`if read(1) != read(2) { println("not the input"); os.Exit(1) }`)
	printsTwice = goFile(`fmt.Println(n, n)`)
	failsItself = goFile(`println("my fault"); os.Exit(3)`)
)

// diesAt7 loses a thread on that input, and still ends with status 0.
func diesAt7(printed string) string {
	return goFile(`if n == 7 { fmt.Print("` + printed + `"); println("Exception in thread: too deep"); return }; fmt.Println(n)`)
}

// twice returns a program that prints its input two times.
func twice(between string) Program {
	return func(_ context.Context, _ process.Job, input string) process.Result {
		return process.Result{Stdout: strings.TrimSpace(input) + between + input}
	}
}

var walksWithFiles = map[string]walkCase{
	"a copied folder": {
		suite: Suite{Solution: right},
		files: files{
			referenceFile: printsIt, generatorFile: countsDown, "testdata/p/correct-1.in": "5",
			"testdata/p/correct_2.go": "", "testdata/p/metadata.yaml": "",
		},
		passes: true, lacks: "not part of a case",
		shows: []string{"correct-1 ok", "highest of 30", "Not used in testdata/p: metadata.yaml."},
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
	"the Suite counts": {
		suite:  Suite{Solution: right, Reference: right, Generate: generate, Rules: checksAlone},
		files:  files{referenceFile: "not Go", generatorFile: "not Go", checkerFile: "not Go"},
		passes: true, shows: []string{"The Suite sets Reference", "The Suite sets Generate", "The Suite sets Check"},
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
		passes: true, shows: []string{"is too slow for sample"},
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
	"a folder with no sample": {
		suite:  Suite{Solution: right},
		files:  files{referenceFile: printsIt, generatorFile: countsDown, "testdata/p/sample.in": "", "testdata/p/sample.out": ""},
		passes: true, shows: []string{"generated ok", "is taken to be right"},
	},
	"no sample, and two programs that print nothing": {
		suite: Suite{Solution: except("1\n", process.Result{}, right)},
		files: files{referenceFile: goFile(""), "testdata/p/sample.out": ""},
		shows: []string{"no verdict: " + referenceFile + " prints nothing"},
	},
}

func TestWalkWithFiles(t *testing.T) {
	for name, w := range walksWithFiles {
		t.Run(name, func(t *testing.T) {
			t.Parallel() // each builds programs
			w.test(t)
		})
	}
}
