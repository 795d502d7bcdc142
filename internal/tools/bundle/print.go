package bundle

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const packageClause = "package main\n"

// A printer copies the authors' text, with only the edits that one file needs.
type printer struct {
	prog  *program
	names names
	// located adds line directives, so that the compiler and panics name the
	// user's own files. The result is for finding a fault, not for submitting.
	located bool
}

// submission returns the text to paste.
func (p printer) submission(plan plan) (string, error) {
	// Formatting the header as a package comment, for a function too, keeps it as it was.
	whole, err := format.Source([]byte(p.header() + p.file(plan.submission)))
	if err != nil {
		return "", err
	}
	source := string(whole)
	if plan.isFunction {
		header, code, _ := strings.Cut("\n"+source, "\n"+packageClause)
		source = strings.TrimLeft(header+"\n"+code, "\n")
	}
	return source, nil
}

func (p printer) file(decls []*decl) string {
	var text strings.Builder
	text.WriteString(packageClause + p.importDecl(decls))
	heading := p.heading(p.prog.main)
	for len(decls) > 0 {
		count := 1
		for count < len(decls) && decls[count].parent == decls[0].parent {
			count++
		}
		if p.heading(decls[0].pkg) != heading {
			heading = p.heading(decls[0].pkg)
			fmt.Fprintf(&text, "\n// %s\n", heading)
		}
		text.WriteString("\n" + p.group(decls[:count]) + "\n")
		decls = decls[count:]
	}
	return text.String()
}

// heading returns the line that stands above a package's code.
func (p printer) heading(pkg *pkg) string {
	if p.prog.isPlumbing(pkg) {
		return "The rest of this file is the reader and writer."
	}
	return "From package " + pkg.types.Name() + "."
}

func (p printer) importDecl(decls []*decl) string {
	var lines []string
	for _, u := range usesOf(decls) {
		name := p.names.imports[u.object.Pkg()]
		if name == "" || !isGlobal(u.object) {
			continue
		}
		if name == u.object.Pkg().Name() {
			name = ""
		}
		lines = append(lines, name+" "+strconv.Quote(u.object.Pkg().Path()))
	}
	for _, spec := range p.prog.blankImports() {
		lines = append(lines, "_ "+spec.Path.Value)
	}
	slices.Sort(lines)
	lines = slices.Compact(lines)
	switch len(lines) {
	case 0:
		return ""
	case 1:
		return "\nimport " + lines[0] + "\n"
	}
	return "\nimport (\n" + strings.Join(lines, "\n") + "\n)\n"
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
	file, parent := decls[0].file, decls[0].parent
	comments := p.commentsAbove(file, parent)
	if len(decls) == len(p.prog.split(parent)) {
		return comments + p.copy(decls, parent.Pos(), p.prog.endWithComment(file, parent))
	}
	specs := ""
	for _, d := range decls {
		doc := nodes[*ast.CommentGroup](d.node)
		if len(doc) > 0 && doc[0].Pos() < d.node.Pos() {
			specs += p.prog.text(doc[0].Pos(), doc[0].End()) + "\n"
		}
		specs += p.copy([]*decl{d}, d.node.Pos(), p.prog.endWithComment(file, d.node)) + "\n"
	}
	return fmt.Sprintf("%s%v (\n%s)", comments, parent.(*ast.GenDecl).Tok, specs)
}

// commentsAbove returns all comments between parent and the declaration before it.
func (p printer) commentsAbove(file *ast.File, parent ast.Decl) string {
	from := file.Name.End()
	i := slices.Index(file.Decls, parent)
	if i > 0 {
		from = p.prog.endWithComment(file, file.Decls[i-1])
	}
	return strings.TrimLeft(p.prog.text(from, parent.Pos()), "; \t\n")
}

func (prog *program) endWithComment(file *ast.File, node ast.Node) token.Pos {
	for _, group := range file.Comments {
		if group.Pos() >= node.End() && strings.Trim(prog.text(node.End(), group.Pos()), " \t") == "" {
			return group.End()
		}
	}
	return node.End()
}

// copy returns a range of source, with its names changed and its edits made.
func (p printer) copy(decls []*decl, from, to token.Pos) string {
	var edits []edit
	for _, d := range decls {
		edits = append(edits, d.edits...)
		for _, r := range d.refs {
			edits = append(edits, edit{from: r.Pos(), to: r.End(), text: p.names.of(r.object)})
		}
	}
	slices.SortStableFunc(edits, func(a, b edit) int {
		return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to))
	})
	var text strings.Builder
	text.WriteString(p.locateFile(from))
	for _, e := range edits {
		if e.from >= from { // else it lies within the edit before
			text.WriteString(p.prog.text(from, e.from) + e.text + p.locate(e.to))
			from = e.to
		}
	}
	return text.String() + p.prog.text(from, to)
}

// locateFile returns a line directive for pos. The path is absolute, because
// programmers.Main reads the names of the parameters from there.
func (p printer) locateFile(pos token.Pos) string {
	if !p.located {
		return ""
	}
	position := p.prog.fset.Position(pos)
	position.Filename = filepath.Join(p.prog.root, position.Filename)
	return fmt.Sprintf("\n//line %v\n", position)
}

// locate is locateFile within a line. It is short, because the compiler counts only 255 columns.
func (p printer) locate(pos token.Pos) string {
	if !p.located {
		return ""
	}
	position := p.prog.fset.Position(pos)
	return fmt.Sprintf("/*line :%d:%d*/", position.Line, position.Column)
}

// header returns the solution's package comment, without build constraints. In
// main.go the link may stand further up, above a comment of the user's template.
func (p printer) header() (text string) {
	for _, file := range p.prog.main.files {
		for _, group := range file.Comments {
			isTop := p.prog.fileName(file) == "main.go" && group.Pos() < file.Package
			if !isTop && group != file.Doc {
				continue
			}
			for _, line := range group.List {
				if !strings.HasPrefix(line.Text, "//go:") && !strings.HasPrefix(line.Text, "// +build") {
					text += line.Text + "\n"
				}
			}
		}
	}
	return text
}
