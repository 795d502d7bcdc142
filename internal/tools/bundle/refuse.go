package bundle

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// refuseOutsideFiles refuses what needs more than Go source in one file.
func (prog *program) refuseOutsideFiles(file *ast.File) error {
	for _, spec := range file.Imports {
		if importPath(spec) == "C" {
			return prog.errorAt(spec.Pos(), "cgo cannot go into a submission")
		}
	}
	for _, group := range file.Comments {
		for _, c := range group.List {
			directive := strings.TrimPrefix(strings.Fields(c.Text)[0], "//")
			if slices.Contains([]string{"go:embed", "go:linkname", "go:debug"}, directive) {
				return prog.errorAt(c.Pos(), "%s cannot go into a submission", directive)
			}
		}
	}
	return nil
}

// refuse refuses what would do something else in one file, or on the judge.
func (g *graph) refuse(plan plan, n names) error {
	return cmp.Or(
		g.refuseOutsideHelp(plan),
		g.prog.refuseChangedMeaning(plan.all(), n),
		g.prog.refuseReflection(plan.submission),
		g.prog.refusePrintedNames(plan.submission, n),
	)
}

// refuseChangedMeaning refuses what would do something else in one package.
func (prog *program) refuseChangedMeaning(decls []*decl, n names) error {
	for _, u := range usesOf(decls) {
		if u.embeds && n.renames(u.object) {
			return prog.errorAt(u.Pos(),
				"the embedded type %s would have to be renamed in one file: give it a name of its own", u.object.Name())
		}
		if u.in.isInit() && u.in.pkg != prog.main {
			return prog.errorAt(u.in.node.Pos(),
				"in one file a library's init would run too late: write var table = build() instead")
		}
	}
	return nil
}

func (prog *program) refuseReflection(decls []*decl) error {
	for _, u := range usesOf(decls) {
		path := packagePath(u.object)
		if path == "reflect" && u.object.Name() != "DeepEqual" || path == "text/template" || path == "html/template" {
			return prog.errorAt(u.Pos(), "%s sees names and methods that change in one file", path)
		}
	}
	return nil
}

// refuseOutsideHelp refuses a Programmers solution that leans on the code
// around it: the judge calls solution and nothing else.
func (g *graph) refuseOutsideHelp(plan plan) error {
	if !plan.isFunction {
		return nil
	}
	fastio := g.prog.internal("fastio")
	for _, u := range usesOf(plan.submission) {
		path, name := packagePath(u.object), u.object.Name()
		usesFastio := fastio != nil && u.object.Pkg() == fastio && u.in.pkg.types != fastio
		if usesFastio || path == "os" && name == "Stdin" || path == "fmt" && strings.HasPrefix(name, "Scan") {
			return g.prog.errorAt(u.Pos(),
				"Programmers has no input or output: solution must not need %s.%s", u.object.Pkg().Name(), name)
		}
	}
	for _, u := range usesOf(plan.driver) {
		_, isVariable := u.object.(*types.Var)
		if isVariable && slices.Contains(plan.submission, g.declOf[u.object]) {
			return g.prog.errorAt(u.Pos(),
				"solution shares the variable %s with code that Programmers will not run", u.object.Name())
		}
	}
	return nil
}
