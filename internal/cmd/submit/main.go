// Submit prints a problem as one checked file for its judge, or copies it.
//
//	go run ./internal/cmd/submit [-copy] [-force] [-judge-go 1.24] [-go go1.16] snake
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"psgo/internal/tools/bundle"
	"psgo/internal/tools/check"
	"psgo/internal/tools/problem"
	"psgo/internal/tools/walk"
)

func main() {
	log.SetFlags(0)
	var options bundle.Options
	flag.StringVar(&options.JudgeGo, "judge-go", os.Getenv("JUDGE_GO"), "the judge's Go `version`, if not the usual")
	flag.StringVar(&options.Go, "go", "go", "the go `command` that builds the result for its check")
	force := flag.Bool("force", os.Getenv("FORCE") == "1", "give the file even if it has not passed")
	toClipboard := flag.Bool("copy", false, "copy to the clipboard instead of printing")
	flag.Parse()
	if flag.NArg() > 1 {
		log.Fatal("submit: name one problem, after the flags")
	}
	if filepath.Base(options.Go) != options.Go { // a path is from here, and the build runs in another folder
		options.Go, _ = filepath.Abs(options.Go)
	}
	if err := submit(flag.Arg(0), options, *force, *toClipboard); err != nil {
		log.Fatal("submit: ", err)
	}
}

func submit(name string, options bundle.Options, force, toClipboard bool) error {
	p, err := problem.Find(name)
	if err != nil {
		return err
	}
	checked, err := check.Submission(p, options, walk.Options{Command: walk.MakeSubmit})
	if err != nil {
		return err
	}
	cause := checked.Report.Cause()
	remarks := checked.Report.Remarks()
	if cause != "" && !force {
		return errors.New(checked.Report.Failure() + remarks + "FORCE=1 (or -force) gives the file anyway")
	}
	if cause != "" {
		remarks += "FORCE: this file builds, but it has NOT passed: " + cause + "\n"
	}

	summary := checked.Summary
	if toClipboard {
		summary += ", copied"
		err = copyToClipboard(checked.Source)
	} else {
		_, err = fmt.Print(checked.Source)
	}
	if err != nil {
		return err
	}
	log.Print(remarks + summary)
	return nil
}
