// Stress looks for a small input on which a program answers wrongly.
//
//	go run ./internal/cmd/stress [-cmd 'node mine.js'] [-for 1m] [-seed 7] snake
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"psgo/internal/tools/check"
	"psgo/internal/tools/problem"
	"psgo/internal/tools/verdict"
	"psgo/internal/tools/walk"
)

// The exit statuses, besides 0.
const (
	counterexample = 1
	trouble        = 2
)

func main() {
	log.SetFlags(0)
	options := walk.Options{Command: walk.MakeStress, For: 10 * time.Second, Seed: rand.Uint64N(1e6)}
	flag.StringVar(&options.Shell, "cmd", "", "the shell `command` to test, in place of the problem's own solver")
	flag.Func("for", "the `time` to search after the fixed inputs (default 10s)", func(text string) (err error) {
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

	p, findErr := problem.Find(flag.Arg(0))
	here, hereErr := os.Getwd()
	if err := cmp.Or(findErr, hereErr); err != nil {
		log.Print("stress: ", err)
		os.Exit(trouble)
	}
	options.ShellDir = here
	fmt.Printf("%s: searching with SEED=%d\n", p.Name, options.Seed)
	report := check.Search(p, options)
	fmt.Print(walk.Table(slices.DeleteFunc(slices.Clone(report.Outcomes), walk.Outcome.HasPassed)), report.Details())
	fmt.Print(report.Remarks())
	if !report.HasVerdict() {
		os.Exit(trouble)
	}
	if report.Cause() != "" {
		os.Exit(counterexample)
	}
	fmt.Println("no counterexample:", report.Summary())
}
