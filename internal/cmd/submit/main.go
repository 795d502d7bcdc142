// Submit prints a problem as one checked file for its judge, or copies it.
//
//	go run ./internal/cmd/submit [-copy] [-force] [-judge-go 1.24] [-go go1.16] snake
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"psgo/internal/bundle"
	"psgo/internal/problem"
)

func main() {
	log.SetFlags(0)
	var options bundle.Options
	flag.StringVar(&options.JudgeGo, "judge-go", os.Getenv("JUDGE_GO"), "the judge's Go `version`, if not the usual")
	flag.StringVar(&options.Go, "go", "go", "the go `command` that builds the result for its check")
	flag.BoolVar(&options.Force, "force", os.Getenv("FORCE") == "1", "give the file even if it has not passed")
	toClipboard := flag.Bool("copy", false, "copy to the clipboard instead of printing")
	flag.Parse()
	if flag.NArg() > 1 {
		log.Fatal("submit: name one problem, after the flags")
	}
	if err := submit(flag.Arg(0), options, *toClipboard); err != nil {
		log.Fatal("submit: ", err)
	}
}

func submit(name string, options bundle.Options, toClipboard bool) error {
	p, err := problem.Find(name)
	if err != nil {
		return err
	}
	source, summary, err := bundle.Submission(p, options)
	if err != nil {
		return err
	}
	if toClipboard {
		summary += ", copied"
		err = copyToClipboard(source)
	} else {
		_, err = fmt.Print(source)
	}
	if err != nil {
		return err
	}
	log.Print(summary)
	return nil
}
