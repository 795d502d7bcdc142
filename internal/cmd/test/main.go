// Test builds the file that would be submitted, and runs the problem's cases through it.
//
//	go run ./internal/cmd/test [-judge-go 1.24] snake
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"psgo/internal/tools/bundle"
	"psgo/internal/tools/check"
	"psgo/internal/tools/problem"
	"psgo/internal/tools/walk"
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
	checked, err := check.Submission(p, options, walk.Options{Command: walk.MakeTest})
	if err != nil {
		log.Fatal("test: ", err)
	}
	report := checked.Report
	fmt.Print(walk.Table(report.Outcomes), report.Details())
	if len(report.Outcomes) > 0 {
		fmt.Println()
	}
	fmt.Println(report.Remarks() + checked.Summary)
	if report.Cause() != "" {
		os.Exit(1)
	}
}
