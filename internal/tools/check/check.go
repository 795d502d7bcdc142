// Package check builds a problem's tests, and asks their Suite for a walk over the cases.
// make test P= and make submit have the submission judged, and make stress has a search made.
package check

import (
	"fmt"
	"slices"
	"strings"

	"psgo/internal/tools/bundle"
	"psgo/internal/tools/outside"
	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
	"psgo/internal/tools/walk"
)

// A Checked is a submission, and how it did.
type Checked struct {
	Source  string
	Report  walk.Report
	Summary string // one line
}

// Submission builds a problem's submission and walks its cases. The error says why there is no file.
func Submission(p problem.Folder, build bundle.Options, options walk.Options) (Checked, error) {
	workspace, err := process.NewWorkspace()
	if err != nil {
		return Checked{}, err
	}
	defer workspace.Close()

	// The tests take as long to build as the submission, so both build at once.
	var suites tests
	testsBuilt := make(chan error)
	go func() {
		var err error
		suites, err = buildTests(workspace, p)
		testsBuilt <- err
	}()
	file, err := bundle.Build(workspace, p, build)
	testsErr := <-testsBuilt
	if err != nil {
		return Checked{}, withAdvice(p, err)
	}

	options.Submission = file.Executable
	options.Places = file.Places
	var report walk.Report
	switch {
	case testsErr != nil:
		report = walk.NoVerdict(testsErr)
	case suites.IsPlain:
		report = walk.Walk{Context: workspace.Context, Workspace: workspace, Folder: p, Options: options}.Run()
		report.Notes = append(report.Notes, p.Name+" has no Suite, so the default rules were used.")
		report = suites.withFault(report)
	default:
		report = suites.askSuites(options)
	}
	report.Notes = append(report.Notes, file.Notes...)
	checked := Checked{Source: file.Source, Report: report, Summary: summary(p, file, report)}
	if file.Fault != nil {
		checked.Report.Trouble = strings.TrimSpace(file.Fault.Error() + "\n" + report.Trouble)
		checked.Summary += ", but refused"
	}
	return checked, workspace.Err()
}

func summary(p problem.Folder, file bundle.File, report walk.Report) string {
	counts := report.Summary()
	if !report.HasVerdict() {
		counts = "no verdict"
	}
	lines := strings.Count(file.Source, "\n")
	return fmt.Sprintf("%s: %s, Go %s, %s, %d lines", p.Name, p.Judge.Name, file.JudgeGo, counts, lines)
}

// Search walks a problem's cases with the Suite's own solver, or with options.Shell.
func Search(p problem.Folder, options walk.Options) walk.Report {
	if !p.HasSuite() {
		return walk.NoVerdict(errNoSuite)
	}
	workspace, err := process.NewWorkspace()
	if err != nil {
		return walk.NoVerdict(err)
	}
	defer workspace.Close()
	suites, err := buildTests(workspace, p)
	if err != nil {
		return walk.NoVerdict(withAdvice(p, err))
	}
	report := suites.askSuites(options)
	isSearch := func(o walk.Outcome) bool { return o.Source == verdict.Generated }
	hasSearched := slices.ContainsFunc(report.Outcomes, isSearch) || p.HasNoInput() // then its one case is all there is
	if report.Cause() == "" && !hasSearched {
		report.Trouble = nothingToSearchWith(p, report)
	}
	return report
}

func nothingToSearchWith(p problem.Folder, report walk.Report) string {
	const needs = "\nIt needs a %s: copy a program to testdata/%s/%[1]s" + outside.Endings +
		", or set %[3]s in its Suite."
	text := fmt.Sprintf("no verdict: %s, but %s has nothing to search with.", report.Counts(), p.Name)
	text += fmt.Sprintf(needs, "generator", p.Name, "Generate")
	if !report.CanCompare {
		text += fmt.Sprintf(needs, "reference", p.Name, "Reference")
	}
	return text
}

// withAdvice adds to the error of a build what to do about two usual causes.
func withAdvice(p problem.Folder, err error) error {
	if !strings.Contains(err.Error(), "C++ source files not allowed") {
		return p.WithLinesToPutBack(err)
	}
	return fmt.Errorf("%w\nMove it out of %s. As testdata/%[2]s/reference.cpp, it becomes the reference", err, p.Name)
}
