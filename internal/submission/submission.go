// Package submission builds the file for the judge and has it judged. make test P=
// and make submit both do that here.
package submission

import (
	"fmt"
	"strings"

	"psgo/internal/bundle"
	"psgo/internal/judging"
	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/testbinary"
)

// A Checked is a submission, and how it did.
type Checked struct {
	Source  string
	Report  judging.Report
	Summary string // one line
}

// Check builds a problem's submission and walks its cases. The error says why there is no file.
func Check(p problem.Folder, build bundle.Options, walk judging.Options) (Checked, error) {
	workspace, err := process.NewWorkspace()
	if err != nil {
		return Checked{}, err
	}
	defer workspace.Close()

	// The tests take as long to build as the submission, so both build at once.
	var tests *testbinary.Binary
	testsBuilt := make(chan error)
	go func() {
		var err error
		tests, err = testbinary.Build(workspace, p)
		testsBuilt <- err
	}()
	file, err := bundle.Build(workspace, p, build)
	testsErr := <-testsBuilt
	if err != nil {
		return Checked{}, err
	}

	walk.Submission = file.Executable
	walk.Places = file.Places
	var report judging.Report
	switch {
	case testsErr == nil:
		report = tests.Walk(walk)
	case p.HasSuite():
		report = judging.NoVerdict(testsErr)
	default:
		report = judging.Walk{Context: workspace.Context, Workspace: workspace, Folder: p, Options: walk}.Run()
		report.Notes = append(report.Notes, p.Name+" has no Suite, so the default rules were used.")
	}
	report.Notes = append(report.Notes, file.Notes...)
	checked := Checked{Source: file.Source, Report: report, Summary: summary(p, file, report)}
	if file.Fault != nil {
		checked.Report.Trouble = strings.TrimSpace(file.Fault.Error() + "\n" + report.Trouble)
		checked.Summary += ", but refused"
	}
	return checked, workspace.Err()
}

func summary(p problem.Folder, file bundle.File, report judging.Report) string {
	counts := report.Counts()
	if !report.HasVerdict() {
		counts = "no verdict"
	}
	lines := strings.Count(file.Source, "\n")
	return fmt.Sprintf("%s: %s, Go %s, %s, %d lines", p.Name, p.Judge.Name, file.JudgeGo, counts, lines)
}
