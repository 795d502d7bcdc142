// Package bundle makes one source file of a problem and the parts of
// our packages that it uses. It is right or it refuses, with file, line and reason.
//
// [Build] runs these stages in this order:
//
//  1. load the problem and its imports, with the build tag "submission" (load.go)
//  2. split them into declarations, and shorten judge.Main (decls.go, shorten.go)
//  3. keep what main or solution needs, and put it in order (plan.go, reach.go, boxing.go)
//  4. choose names that do not clash (names.go)
//  5. keep the meaning of loop variables on an old Go (loops.go, escape.go)
//  6. refuse what would change its meaning, or is too new (refuse.go, formats.go, library.go)
//  7. print the file (print.go)
//  8. build it outside the module (build.go, places.go)
//  9. look for output that it would lose or reorder (output.go, stdout.go, empty.go, writes.go)
package bundle

import (
	"cmp"
	"fmt"
	"go/version"
	"strings"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
)

// Options may all be left out.
type Options struct {
	JudgeGo string // in place of the judge's usual version, such as 1.24
	Go      string // the go command that builds the result for its check

	goRoot string // where to find the lists of what each release added
}

// A File is a submission that has been printed and built.
type File struct {
	Source     string
	Executable string
	JudgeGo    string            // such as 1.21
	Places     map[string]string // for a line number in a stack trace, the user's file and line
	Notes      []string          // a line for each thing that was assumed
	Fault      error             // why it may be wrong on the judge, whatever cases it passes
}

// Build makes a problem's submission, and builds it in the workspace.
func Build(workspace *process.Workspace, p problem.Folder, options Options) (File, error) {
	judgeGo := version.Lang("go" + strings.TrimPrefix(cmp.Or(options.JudgeGo, p.Judge.Go, problem.Assumed.Go), "go"))
	if !strings.HasPrefix(judgeGo, "go1.") {
		return File{}, fmt.Errorf("the judge's Go is %q, want a version such as 1.21", options.JudgeGo)
	}
	whyThisGo := explainVersion(p.Judge, options, judgeGo)
	prog, err := load(workspace, p)
	if err != nil {
		return File{}, err
	}
	g := newGraph(prog, prog.declarations())
	plan, err := g.plan(p.IsFunction())
	if err != nil {
		return File{}, err
	}
	names := prog.chooseNames(plan.all())
	if err := prog.keepLoopVariables(plan.submission, judgeGo); err != nil {
		return File{}, fmt.Errorf("%w %s", err, whyThisGo)
	}
	if err := g.refuse(plan, names); err != nil {
		return File{}, err
	}
	libraryChecked, err := prog.refuseNewLibrary(plan.submission, cmp.Or(options.goRoot, prog.goroot), judgeGo)
	if err != nil {
		return File{}, fmt.Errorf("%w %s", err, whyThisGo)
	}
	printer := printer{prog: prog, names: names}
	source, err := printer.submission(plan)
	if err != nil {
		return File{}, err
	}
	if err := checkSize(source, p.Judge); err != nil {
		return File{}, err
	}
	builder := builder{
		workspace: workspace,
		goCommand: cmp.Or(options.Go, "go"),
		judgeGo:   judgeGo,
		whyThisGo: whyThisGo,
		plan:      plan,
		printer:   printer,
	}
	file, err := builder.build(source)
	if err != nil {
		return File{}, err
	}
	file.Fault = prog.checkOutput(plan.submission)
	if plan.mayReadStdin {
		file.Notes = append(file.Notes,
			"Only func solution is submitted, not your main. If this lesson reads standard input, rename solution.")
	}
	if !libraryChecked {
		file.Notes = append(file.Notes,
			"Library names were NOT checked against "+judgeGo+", as this Go has no api folder.")
	}
	return file, nil
}

// explainVersion returns the words that follow a refusal of code that is too new.
func explainVersion(site problem.Site, options Options, judgeGo string) string {
	const advice = ". Write it the older way. JUDGE_GO is only for a judge that has a newer Go"
	switch {
	case options.JudgeGo != "":
		return "(JUDGE_GO says that the judge has " + judgeGo + ")" + advice
	case site.Go == "":
		return "(Go " + problem.Assumed.Go + " is assumed for this judge)" + advice
	}
	return "(the judge has " + judgeGo + ")" + advice
}

func checkSize(source string, site problem.Site) error {
	maxKB := cmp.Or(site.MaxKB, problem.Assumed.MaxKB)
	switch {
	case len(source) <= maxKB<<10:
		return nil
	case site.MaxKB == 0:
		return fmt.Errorf("the submission has %d bytes, and this judge is assumed to take %d KB", len(source), maxKB)
	}
	return fmt.Errorf("the submission has %d bytes, and %s takes %d KB", len(source), site.Name, maxKB)
}
