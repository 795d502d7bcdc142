// Package bundle makes one checked source file of a problem and the parts of
// our packages that it uses. It is right or it refuses, with file, line and reason.
//
// The function prepare runs these stages in this order:
//
//  1. load the problem and its imports, with the build tag "submission" (load.go)
//  2. split them into declarations, and shorten judge.Main (decls.go, shorten.go)
//  3. keep what main or solution needs, and put it in order (plan.go, reach.go, boxing.go)
//  4. choose names that do not clash (names.go)
//  5. keep the meaning of loop variables on an old Go (loops.go, escape.go)
//  6. refuse what would change its meaning, or is too new (refuse.go, formats.go, library.go)
//  7. print the file (print.go)
//  8. build it outside the module (build.go)
//
// [Submission] and [Test] then run the testdata through it (check.go).
package bundle

import (
	"cmp"
	"fmt"
	"go/version"
	"strings"
	"time"

	"psgo/internal/problem"
	"psgo/internal/process"
)

// Options may all be left out.
type Options struct {
	JudgeGo string        // in place of the judge's usual version, such as 1.24
	Go      string        // the go command that builds the result for its check
	GoRoot  string        // where to find the lists of what each release added
	Limit   time.Duration // for each case, in place of the problem's own
	Force   bool          // hand over a file that builds, even if cases fail or there are none
}

// A bundle is a submission that has been printed and built.
type bundle struct {
	source         string
	executable     string
	libraryChecked bool // this Go had the lists to check library names against judgeGo
	builder        builder
}

// prepare makes a problem's submission, and builds it in the workspace.
func prepare(workspace *process.Workspace, p problem.Folder, options Options) (*bundle, error) {
	judgeGo := version.Lang("go" + strings.TrimPrefix(cmp.Or(options.JudgeGo, p.Judge.Go), "go"))
	if !strings.HasPrefix(judgeGo, "go1.") {
		return nil, fmt.Errorf("the judge's Go is %q, want a version such as 1.21", options.JudgeGo)
	}
	whyThisGo := explainVersion(p.Judge, options, judgeGo)
	prog, err := load(workspace, p)
	if err != nil {
		return nil, err
	}
	g := newGraph(prog, prog.declarations())
	plan, err := g.plan(p.IsFunction())
	if err != nil {
		return nil, err
	}
	names := prog.chooseNames(plan.all())
	if err := prog.keepLoopVariables(plan.submission, judgeGo); err != nil {
		return nil, fmt.Errorf("%w %s", err, whyThisGo)
	}
	if err := g.refuse(plan, names); err != nil {
		return nil, err
	}
	libraryChecked, err := prog.refuseNewLibrary(plan.submission, cmp.Or(options.GoRoot, prog.goroot), judgeGo)
	if err != nil {
		return nil, fmt.Errorf("%w %s", err, whyThisGo)
	}
	printer := printer{prog: prog, names: names}
	source, err := printer.submission(plan)
	if err != nil {
		return nil, err
	}
	builder := builder{
		workspace: workspace,
		goCommand: cmp.Or(options.Go, "go"),
		judgeGo:   judgeGo,
		whyThisGo: whyThisGo,
		plan:      plan,
		printer:   printer,
	}
	executable, err := builder.build(source)
	if err != nil {
		return nil, err
	}
	return &bundle{source: source, executable: executable, libraryChecked: libraryChecked, builder: builder}, nil
}

// explainVersion returns the words that follow a refusal of code that is too new.
func explainVersion(site problem.Site, options Options, judgeGo string) string {
	switch {
	case options.JudgeGo != "":
		return "(JUDGE_GO says that the judge has " + judgeGo + ")"
	case site == problem.NoJudge:
		return "(Go " + site.Go + " is assumed for this judge; if it has another version, give JUDGE_GO)"
	}
	return "(the judge has " + judgeGo + "); if it has a newer Go by now, give JUDGE_GO"
}
