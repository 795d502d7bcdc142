package bundle

import (
	"go/ast"
	"slices"

	"psgo/internal/tools/problem"
)

// A plan is the declarations to print, in order.
type plan struct {
	isFunction bool
	submission []*decl
	driver     []*decl // for a function: main, reading and printing, to check it with

	mayReadStdin bool // the driver reads no arguments, so solution may be a whole program's helper
}

func (p plan) all() []*decl { return slices.Concat(p.submission, p.driver) }

// plan keeps what main needs. For a function, only what solution needs is submitted.
func (g *graph) plan(isFunction bool) (plan, error) {
	main := g.entry("main")
	if main == nil {
		return plan{}, g.prog.errorAt(g.prog.main.files[0].Package, "there is no func main")
	}
	effects := slices.DeleteFunc(slices.Clone(g.decls), func(d *decl) bool { return !g.hasEffect(d) })
	orderMatters := len(effects) > 0
	whole := g.reach(slices.Concat(effects, []*decl{main})...)
	solution := g.entry("solution")
	isGlue := func(d *decl) bool { return d.pkg.types == g.prog.internal("programmers") }
	if slices.ContainsFunc(whole, isGlue) && !(isFunction && slices.Contains(whole, solution)) {
		return plan{}, g.prog.errorAt(main.node.Pos(), "%v", problem.ErrNotNamedSolution)
	}
	if !isFunction {
		g.dropIdleFields(whole)
		return plan{submission: g.arrange(whole, main.file, orderMatters)}, nil
	}

	if solution == nil {
		return plan{}, g.prog.errorAt(g.prog.main.files[0].Package, "there is no func solution")
	}
	submitted := g.reach(slices.Concat(effects, []*decl{solution})...)
	rest := slices.DeleteFunc(whole, func(d *decl) bool { return slices.Contains(submitted, d) })
	readsArguments := slices.ContainsFunc(usesOf(rest), func(u use) bool {
		return isGlue(u.in) || g.prog.isFastio(u.object, "Args")
	})
	return plan{
		isFunction:   true,
		submission:   g.arrange(submitted, solution.file, orderMatters),
		driver:       g.arrange(rest, main.file, orderMatters),
		mayReadStdin: !readsArguments,
	}, nil
}

func (g *graph) entry(name string) *decl { return g.declOf[g.prog.main.types.Scope().Lookup(name)] }

// The sections of a submission, from top to bottom.
const (
	startUp = iota
	entryFile
	otherFiles
	libraries
	mainFunction // judge.Main
	fastioFiles  // and on, in the order below
)

var fastioOrder = []string{"submission.go", "reader.go", "number.go", "text.go", "fscan.go", "args.go", "writer.go"}

// arrange puts the entry's file first and the reader and writer last. One file
// starts up from top to bottom, so where that order matters and spans files,
// what runs at start goes above all else, in the order that it had.
func (g *graph) arrange(decls []*decl, first *ast.File, orderMatters bool) []*decl {
	starts := func(d *decl) bool { return d.runsAtStart() && !g.prog.isPlumbing(d.pkg) }
	startingFiles := map[*ast.File]bool{}
	for _, d := range decls {
		if starts(d) {
			startingFiles[d.file] = true
		}
	}
	section := func(d *decl) int {
		switch {
		case orderMatters && len(startingFiles) > 1 && starts(d):
			return startUp
		case d.file == first:
			return entryFile
		case d.pkg == g.prog.main:
			return otherFiles
		case !g.prog.isPlumbing(d.pkg):
			return libraries
		case d.pkg.types == g.prog.internal("judge"):
			return mainFunction
		}
		return fastioFiles + slices.Index(fastioOrder, g.prog.fileName(d.file))
	}
	slices.SortStableFunc(decls, func(a, b *decl) int { return section(a) - section(b) })
	return decls
}

// isPlumbing reports whether pkg is fastio or judge. Their variables are plain
// tables, which the compiler fills in, so they may stand anywhere.
func (prog *program) isPlumbing(pkg *pkg) bool {
	return pkg.types == prog.internal("fastio") || pkg.types == prog.internal("judge")
}
