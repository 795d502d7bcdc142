// This file says which program a walk judges, and how it is started.

package walk

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strings"

	"psgo/internal/judge"
	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// testBinaryMB is a little more than a test binary needs beyond the program in it.
const testBinaryMB = 5

func (w *walker) setUp() (err error) {
	w.rules = w.Folder.Rules(w.Suite.Rules)
	w.rules.Say = w.say
	if w.rules.Check != nil {
		w.rules.Check = w.Suite.callCheck
	}
	if err := w.setLimits(); err != nil {
		return err
	}

	w.job = process.Job{Limit: w.rules.Limit.Time, Env: append(w.Workspace.Env(), judge.JudgingVariable+"=1")}
	w.job.MaxMB = verdict.MaxMB(w.rules.MemoryMB, w.page.MemoryMB)
	warnsOfMemory := w.Options.Command == MakeSubmit && w.page.MemoryMB > 0
	if w.Options.Command == MakeTest || warnsOfMemory || w.rules.MemoryMB > 0 {
		w.job.Meter, err = w.Workspace.BuildMeter(w.Folder.Root)
	}

	switch {
	case w.Options.Submission != "":
		w.program = w.runner(w.runSubmission, w.job)
	case w.Options.Shell != "":
		process.RaiseStack()
		w.program = w.runner(w.shellProgram(), w.job)
		// The hints are about the problem's own program.
		w.rules.Hint = ""
		w.rules.Code = ""
	default:
		w.rules.SpareMB = testBinaryMB
		w.job.MaxMB += testBinaryMB
		if w.rules.MemoryMB > 0 {
			w.say(fmt.Sprintf("The test binary gets %d MB on top of MemoryMB. make test is exact.", testBinaryMB))
		}
		w.program = w.runner(w.Suite.Solution, w.job)
	}
	return err
}

// programName names the program that is judged, for a message.
func (w *walker) programName() string {
	if w.Options.Shell != "" {
		return "CMD"
	}
	return "the solution"
}

func (w *walker) runner(program Runnable, job process.Job) verdict.Runner {
	return func(input string) process.Result { return program(w.Context, job, input) }
}

func (w *walker) shellProgram() Runnable {
	rewrite := w.Folder.ForOtherLanguages()
	javaHeapMB := cmp.Or(w.rules.MemoryMB, w.job.MaxMB*3/4) // Java needs the last quarter for itself
	return func(ctx context.Context, job process.Job, input string) process.Result {
		job.Args = process.Shell(process.WithLanguageFlags(w.Options.Shell, javaHeapMB))
		job.Dir = w.Options.ShellDir
		return job.Run(ctx, rewrite(input))
	}
}

// runSubmission puts the user's own files and lines into a stack trace.
func (w *walker) runSubmission(ctx context.Context, job process.Job, input string) process.Result {
	job.Args = []string{w.Options.Submission}
	result := job.Run(ctx, input)
	if result.Err == nil {
		return result
	}
	frame := regexp.MustCompile(`\t.*/Main\.go:(\d+)`)
	result.Stderr = frame.ReplaceAllStringFunc(result.Stderr, func(text string) string {
		if place, ok := w.Options.Places[frame.FindStringSubmatch(text)[1]]; ok {
			return "\t" + place
		}
		return text
	})
	return result
}

// locateFailedRead adds to a submission's crash the line and column of a read that
// has failed. The pasted reader does not count those, but the Suite's solver does.
func (w *walker) locateFailedRead(crash *verdict.Failure) {
	if w.Options.Submission == "" || w.Suite.Solution == nil || strings.Contains(crash.Run.Stderr, "\ngoroutine ") {
		return
	}
	again := w.Suite.Solution(w.Context, w.job, w.rules.WithLineEnds(crash.Input))
	if place := regexp.MustCompile(`line \d+, column \d+`).FindString(again.Stderr); place != "" {
		crash.Advise("A read has failed at " + place + " of the input.")
	}
}
