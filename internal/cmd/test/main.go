// Test builds the file that would be submitted, and runs the testdata through it.
//
//	go run ./internal/cmd/test [-judge-go 1.24] snake
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
	"text/tabwriter"

	"psgo/internal/bundle"
	"psgo/internal/problem"
	"psgo/internal/verdict"
)

func main() {
	log.SetFlags(0)
	var options bundle.Options
	flag.StringVar(&options.JudgeGo, "judge-go", os.Getenv("JUDGE_GO"), "the judge's Go `version`, if not the usual")
	flag.Parse()
	if flag.NArg() > 1 {
		log.Fatal("test: name one problem, after the flags")
	}
	p, err := problem.Find(flag.Arg(0))
	if err != nil {
		log.Fatal("test: ", err)
	}
	report, err := bundle.Test(p, options)
	if err != nil {
		log.Fatal("test: ", err)
	}
	printTable(report.Outcomes)
	failed := printDetails(report.Outcomes)
	fmt.Printf("\n%s\n", report.Summary)
	if failed {
		os.Exit(1)
	}
}

func printTable(outcomes []bundle.Outcome) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer table.Flush()
	for _, o := range outcomes {
		result := "ok"
		if o.Failure != nil {
			result = string(o.Failure.Verdict)
		} else if o.Unanswered {
			result = "not compared"
		}
		memory := "-"
		if o.Result.PeakMB > 0 {
			memory = fmt.Sprintf("%.1f", o.Result.PeakMB)
		}
		fmt.Fprintf(table, "%s\t%s\t%4.0f ms\t%5s MB\n", o.Name, result, o.Result.Time.Seconds()*1000, memory)
	}
}

// printDetails prints each failure in full, and what the other cases have to show.
func printDetails(outcomes []bundle.Outcome) (failed bool) {
	for _, o := range outcomes {
		if o.Failure != nil {
			fmt.Printf("\n%v\n", o.Failure)
			failed = true
			continue
		}
		if o.Unanswered && o.Stored {
			output := verdict.ShowOutput(o.Result.Stdout)
			fmt.Printf("\noutput on %s, not compared because it has no .out:\n%s\n", o.Name, output)
		}
		if o.Result.Stderr != "" {
			fmt.Printf("\nstderr on %s:\n%s\n", o.Name, strings.TrimSuffix(o.Result.Stderr, "\n"))
		}
	}
	return failed
}
