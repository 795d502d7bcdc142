package bundle

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"
)

const packageClause = "package main\n"

// A printer copies the authors' text, with only the edits that one file needs.
type printer struct {
	*graph
	names
	// located adds line directives, so that the compiler and panics name the
	// user's own files. The result is for finding a fault, not for submitting.
	located bool
}

func (p printer) file(decls []*decl) string {
	var text strings.Builder
	text.WriteString(packageClause + p.importDecl(decls))
	for previous := p.main; len(decls) > 0; {
		count := 1
		for count < len(decls) && decls[count].parent == decls[0].parent {
			count++
		}
		if current := decls[0].pkg; current != previous {
			fmt.Fprintf(&text, "\n// From package %s.\n", current.types.Name())
			previous = current
		}
		text.WriteString("\n" + p.group(decls[:count]) + "\n")
		decls = decls[count:]
	}
	return text.String()
}

func (p printer) importDecl(decls []*decl) string {
	var lines []string
	for _, u := range usesOf(decls) {
		if name := p.imports[u.object.Pkg()]; name != "" && isGlobal(u.object) {
			if name == u.object.Pkg().Name() {
				name = ""
			}
			lines = append(lines, name+" "+strconv.Quote(u.object.Pkg().Path()))
		}
	}
	for _, spec := range p.blankImports() {
		lines = append(lines, "_ "+spec.Path.Value)
	}
	slices.Sort(lines)
	if lines = slices.Compact(lines); len(lines) > 1 {
		return "\nimport (\n" + strings.Join(lines, "\n") + "\n)\n"
	} else if len(lines) == 1 {
		return "\nimport " + lines[0] + "\n"
	}
	return ""
}

// blankImports returns the standard packages that are imported for their effects.
func (prog *program) blankImports() (specs []*ast.ImportSpec) {
	for _, pkg := range prog.ours {
		for _, file := range pkg.files {
			for _, spec := range file.Imports {
				if spec.Name != nil && spec.Name.Name == "_" && !prog.isOurs(prog.loaded[importPath(spec)]) {
					specs = append(specs, spec)
				}
			}
		}
	}
	return specs
}

func importPath(spec *ast.ImportSpec) string { return spec.Path.Value[1 : len(spec.Path.Value)-1] }

// group prints declarations that have one parent.
func (p printer) group(decls []*decl) string {
	first, comments := decls[0], ""
	parent := first.parent
	if first.pkg == p.main {
		comments = p.commentsAbove(first.file, parent)
	}
	if len(decls) == len(p.split(parent)) {
		return comments + p.copy(decls, parent.Pos(), p.endWithComment(first.file, parent))
	}
	specs := ""
	for _, d := range decls {
		if doc := nodes[*ast.CommentGroup](d.node); len(doc) > 0 && doc[0].Pos() < d.node.Pos() && d.pkg == p.main {
			specs += p.text(doc[0].Pos(), doc[0].End()) + "\n"
		}
		specs += p.copy([]*decl{d}, d.node.Pos(), p.endWithComment(d.file, d.node)) + "\n"
	}
	return fmt.Sprintf("%s%v (\n%s)", comments, parent.(*ast.GenDecl).Tok, specs)
}

// commentsAbove returns all comments between parent and the declaration before it.
func (p printer) commentsAbove(file *ast.File, parent ast.Decl) string {
	from := file.Name.End()
	if i := slices.Index(file.Decls, parent); i > 0 {
		from = p.endWithComment(file, file.Decls[i-1])
	}
	return strings.TrimLeft(p.text(from, parent.Pos()), "; \t\n")
}

func (p printer) endWithComment(file *ast.File, node ast.Node) token.Pos {
	for _, group := range file.Comments {
		if group.Pos() >= node.End() && strings.Trim(p.text(node.End(), group.Pos()), " \t") == "" {
			return group.End()
		}
	}
	return node.End()
}

// copy returns a range of source, with names changed and a library's comments gone.
func (p printer) copy(decls []*decl, from, to token.Pos) string {
	var edits []edit
	for _, d := range decls {
		edits = append(edits, d.edits...)
		for _, r := range d.refs {
			edits = append(edits, edit{r.from, r.to, p.of(r.object)})
		}
	}
	for _, group := range decls[0].file.Comments {
		for _, c := range group.List {
			if decls[0].pkg != p.main && from <= c.Pos() && c.End() <= to && strings.HasPrefix(c.Text, "//") {
				before := strings.TrimSuffix(strings.TrimRight(p.text(from, c.Pos()), " \t"), "\n")
				edits = append(edits, edit{from + token.Pos(len(before)), c.End(), ""})
			}
		}
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to)) })
	var text strings.Builder
	text.WriteString(p.locate(from))
	for _, e := range edits {
		if e.from >= from { // else it lies within the edit before
			text.WriteString(p.text(from, e.from) + e.text + p.locate(e.to))
			from = e.to
		}
	}
	return text.String() + p.text(from, to)
}

func (p printer) locate(pos token.Pos) string {
	if !p.located {
		return ""
	}
	return fmt.Sprintf("/*line %v*/", p.fset.Position(pos))
}

// header returns the solution's package comment, without build constraints.
func (p printer) header() (text string) {
	for _, file := range p.main.files {
		for i := 0; file.Doc != nil && i < len(file.Doc.List); i++ {
			if line := file.Doc.List[i].Text; !strings.HasPrefix(line, "//go:") && !strings.HasPrefix(line, "// +build") {
				text += line + "\n"
			}
		}
	}
	return text
}
