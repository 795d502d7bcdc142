package bundle

import (
	"go/ast"
	"go/types"
	"regexp"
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
			if word := strings.Fields(c.Text)[0]; slices.Contains([]string{"//go:embed", "//go:linkname", "//go:debug"}, word) {
				return prog.errorAt(c.Pos(), "%s cannot go into a submission", word[2:])
			}
		}
	}
	return nil
}

var (
	printsTypeNames  = regexp.MustCompile(`%[-+# 0-9\[\]]*T|%#v`)
	printsFieldNames = regexp.MustCompile(`%[+#]v`)
)

// refuseChangedMeaning refuses what would do something else in one package.
func (g *graph) refuseChangedMeaning(decls []*decl, n names) error {
	typeNamesChange := false
	for _, u := range usesOf(decls) {
		_, isType := u.object.(*types.TypeName)
		renamed := n.globals[u.object] != "" && n.globals[u.object] != u.object.Name()
		typeNamesChange = typeNamesChange || isType && (renamed || u.defines && u.in.pkg != g.main)
		switch p := u.object.Pkg(); {
		case u.embeds && renamed:
			return g.errorAt(u.from, "the embedded type %s would have to be renamed in one file: give it a name of its own", u.object.Name())
		case u.in.isInit() && u.in.pkg != g.main:
			return g.errorAt(u.in.node.Pos(), "in one file a library's init would run too late: write var table = build() instead")
		case p != nil && (p.Path() == "reflect" && u.object.Name() != "DeepEqual" || p.Path() == "text/template" || p.Path() == "html/template"):
			return g.errorAt(u.from, "%s sees names and methods that change in one file", p.Path())
		}
	}
	for _, d := range decls {
		for _, literal := range nodes[*ast.BasicLit](d.node) {
			text := strings.ReplaceAll(literal.Value, "%%", "")
			if typeNamesChange && printsTypeNames.MatchString(text) || len(n.members) > 0 && printsFieldNames.MatchString(text) {
				return g.errorAt(literal.Pos(), "this format prints Go names, which change in one file")
			}
		}
	}
	return nil
}

// refuseOutsideHelp refuses a Programmers solution that leans on the code
// around it: the judge calls solution and nothing else.
func (g *graph) refuseOutsideHelp(submission, driver []*decl) error {
	for _, u := range usesOf(submission) {
		if p, name := u.object.Pkg(), u.object.Name(); p != nil && (strings.HasSuffix(p.Path(), "/internal/fastio") && u.in.pkg.types != p ||
			p.Path() == "os" && name == "Stdin" || p.Path() == "fmt" && strings.HasPrefix(name, "Scan")) {
			return g.errorAt(u.from, "Programmers has no input or output: solution must not need %s.%s", p.Name(), name)
		}
	}
	for _, u := range usesOf(driver) {
		if _, ok := u.object.(*types.Var); ok && slices.Contains(submission, g.declOf[u.object]) {
			return g.errorAt(u.from, "solution shares the variable %s with code that Programmers will not run", u.object.Name())
		}
	}
	return nil
}
