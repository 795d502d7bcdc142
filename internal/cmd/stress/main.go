// Stress looks for a small input on which a program answers wrongly.
//
//	go run ./internal/cmd/stress [-cmd 'node mine.js'] [-for 1m] [-seed 7] snake
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"psgo/internal/judging"
	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/testbinary"
	"psgo/internal/verdict"
)

// The exit statuses, besides 0.
const (
	counterexample = 1
	trouble        = 2
)

func main() {
	log.SetFlags(0)
	options := judging.Options{Searches: true, Seed: rand.Uint64N(1e6)}
	flag.StringVar(&options.Shell, "cmd", "", "the shell `command` to test, in place of the problem's own solver")
	flag.Func("for", "the `time` to search for (default 10s, or up to 1m to reach 200 inputs)", func(text string) (err error) {
		options.For, err = verdict.ParseTime(text)
		return err
	})
	flag.Uint64Var(&options.Seed, "seed", options.Seed, "the seed of a run to repeat")
	flag.Lookup("seed").DefValue = "random"
	flag.Parse()
	if flag.NArg() > 1 {
		log.Print("stress: name one problem, after the flags")
		os.Exit(trouble)
	}

	report, err := walk(flag.Arg(0), options)
	if err != nil {
		log.Print("stress: ", err)
		os.Exit(trouble)
	}
	hasPassed := func(o judging.Outcome) bool { return !o.Failed() && o.Compared }
	fmt.Print(judging.Table(slices.DeleteFunc(slices.Clone(report.Outcomes), hasPassed)), report.Details())
	fmt.Print(report.Remarks())
	if !report.HasVerdict() {
		os.Exit(trouble)
	}
	if report.Cause() != "" {
		os.Exit(counterexample)
	}
	fmt.Println("no counterexample:", report.Counts())
}

func walk(name string, options judging.Options) (judging.Report, error) {
	p, err := problem.Find(name)
	if err != nil {
		return judging.Report{}, err
	}
	options.ShellDir, err = os.Getwd()
	if err != nil {
		return judging.Report{}, err
	}
	workspace, err := process.NewWorkspace()
	if err != nil {
		return judging.Report{}, err
	}
	defer workspace.Close()
	tests, err := testbinary.Build(workspace, p)
	if err != nil {
		return judging.NoVerdict(err), nil
	}
	fmt.Printf("%s: SEED=%d repeats this run\n", p.Name, options.Seed)
	return tests.Walk(options), nil
}
