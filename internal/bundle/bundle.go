// Package bundle makes one checked source file of a problem and the parts of
// our packages that it uses. It is right or it refuses, with file, line and reason.
package bundle

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/format"
	"go/version"
	"slices"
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
	Limit   time.Duration // for each case
}

const maxBytes = 512 << 10 // BOJ's limit

// Submission returns the source to paste, and a line that says how it was checked.
func Submission(p problem.Problem, options Options) (source, summary string, err error) {
	judgeGo := version.Lang("go" + strings.TrimPrefix(cmp.Or(options.JudgeGo, p.Judge.Go), "go"))
	if !strings.HasPrefix(judgeGo, "go1.") {
		return "", "", fmt.Errorf("the judge's Go is %q, want a version such as 1.21", options.JudgeGo)
	}
	prog, err := load(p)
	if err != nil {
		return "", "", err
	}
	b, err := plan(newGraph(prog), p.Judge, judgeGo)
	if err != nil {
		return "", "", err
	}
	goroot, err := process.Go(p.Root, "env", "GOROOT")
	if err != nil {
		return "", "", err
	}
	libraryChecked, err := b.refuseNewLibrary(b.submission, cmp.Or(options.GoRoot, strings.TrimSpace(goroot)), judgeGo)
	if err != nil {
		return "", "", err
	}
	cases, err := p.Cases()
	if err != nil {
		return "", "", err
	}
	if source, err = b.source(); err != nil {
		return "", "", err
	}
	c := checker{b, cases, cmp.Or(options.Go, "go"), cmp.Or(options.Limit, 5*time.Second)}
	if err := c.check(source); err != nil {
		return "", "", err
	}
	noun := "cases"
	if len(cases) == 1 {
		noun = "case"
	}
	summary = fmt.Sprintf("%s: %s, Go %s, %d %s passed, %d lines", p.Name, p.Judge.Name, judgeGo[2:], len(cases), noun, strings.Count(source, "\n"))
	if !libraryChecked {
		summary += "; library names were NOT checked against that version, as this Go has no api folder"
	}
	return source, summary, nil
}

// A bundle is the declarations to print, in order.
type bundle struct {
	printer
	judge      problem.Judge
	judgeGo    string
	submission []*decl
	driver     []*decl // for Programmers: main, reading and printing, to check it with
}

func plan(g *graph, judge problem.Judge, judgeGo string) (*bundle, error) {
	effects := slices.DeleteFunc(slices.Clone(g.decls), func(d *decl) bool { return !g.hasEffect(d) })
	entries := []string{"main"}
	if judge == problem.Programmers {
		entries = []string{"solution", "main"}
	}
	roots, parts, all := slices.Clone(effects), [2][]*decl{}, []*decl(nil)
	for i, name := range entries {
		entry := g.declOf[g.main.types.Scope().Lookup(name)]
		if entry == nil {
			return nil, g.errorAt(g.main.files[0].Package, "there is no func %s", name)
		}
		roots = append(roots, entry)
		added := slices.DeleteFunc(g.reach(roots...), func(d *decl) bool { return slices.Contains(all, d) })
		parts[i] = g.arrange(added, entry.file, len(effects) > 0)
		all = append(all, parts[i]...)
	}
	b := &bundle{printer{graph: g, names: g.chooseNames(all)}, judge, judgeGo, parts[0], parts[1]}
	if judge == problem.Programmers {
		if err := g.refuseOutsideHelp(b.submission, b.driver); err != nil {
			return nil, err
		}
	}
	if version.Compare(judgeGo, "go1.22") < 0 {
		for _, d := range b.submission {
			if err := g.copyLoopVariables(d); err != nil {
				return nil, err
			}
		}
	}
	return b, g.refuseChangedMeaning(all, b.names)
}

// arrange puts the entry's file first and the libraries last. One file starts
// up from top to bottom, so where that order matters and spans files, what runs
// at start goes above all else, in the order that it had.
func (g *graph) arrange(decls []*decl, first *ast.File, orderMatters bool) []*decl {
	starting := map[*ast.File]bool{}
	for _, d := range decls {
		if d.runsAtStart() {
			starting[d.file] = true
		}
	}
	rank := func(d *decl) int {
		switch {
		case orderMatters && len(starting) > 1 && d.runsAtStart():
			return 0
		case d.file == first:
			return 1
		case d.pkg == g.main:
			return 2
		}
		return 3
	}
	slices.SortStableFunc(decls, func(a, b *decl) int { return rank(a) - rank(b) })
	return decls
}

func (b *bundle) source() (string, error) {
	// Formatting the header as a package comment, for Programmers too, keeps it as it was.
	whole, err := format.Source([]byte(b.header() + b.file(b.submission)))
	if err != nil {
		return "", err
	}
	source := string(whole)
	if b.judge == problem.Programmers {
		header, code, _ := strings.Cut("\n"+source, "\n"+packageClause)
		source = strings.TrimLeft(header+"\n"+code, "\n")
	}
	if len(source) > maxBytes {
		err = fmt.Errorf("the submission has %d bytes, and a judge takes %d", len(source), maxBytes)
	}
	return source, err
}
