// This file leaves out the fields of fastio's Reader that a submission has no use for.
// The fields of other structs stay, because a user's code may print or compare them.

package bundle

import (
	"go/ast"
	"go/token"
	"slices"
)

// dropIdleFields leaves out each field that decls only set to constants, and the lines that do that.
func (g *graph) dropIdleFields(decls []*decl) {
	uses := usesOf(decls)
	for _, d := range decls {
		spec, isType := d.node.(*ast.TypeSpec)
		if !isType || !g.prog.isFastio(g.prog.info.Defs[spec.Name], "Reader") {
			continue
		}
		for _, field := range spec.Type.(*ast.StructType).Fields.List {
			g.dropIfIdle(field, d, uses)
		}
	}
}

func (g *graph) dropIfIdle(field *ast.Field, reader *decl, uses []use) {
	lines := map[ast.Node]*decl{field: reader}
	for _, u := range uses {
		if u.object != g.prog.info.Defs[field.Names[0]] || u.defines {
			continue
		}
		reset, isAssignment := g.prog.parents[g.prog.parents[u.Node]].(*ast.AssignStmt)
		if !isAssignment || len(reset.Rhs) > 1 || g.prog.info.Types[reset.Rhs[0]].Value == nil {
			return
		}
		lines[reset] = u.in
	}
	for line, d := range lines {
		g.prog.dropLine(d, line)
	}
}

// dropLine leaves out a node that stands on a line of its own. What only that names is then not imported.
func (prog *program) dropLine(d *decl, node ast.Node) {
	lineBreak := node.Pos() - token.Pos(prog.fset.Position(node.Pos()).Column)
	d.edits = append(d.edits, edit{from: lineBreak, to: prog.endWithComment(d.file, node)})
	d.refs = slices.DeleteFunc(d.refs, func(r ref) bool { return node.Pos() <= r.Pos() && r.End() <= node.End() })
}
