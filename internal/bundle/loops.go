package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// copyLoopVariables keeps the meaning of d's loops on a Go older than 1.22,
// where all iterations share one variable. A variable that can outlive its
// iteration gets a copy at the top of the body, or a refusal if that would not
// be the same.
func (prog *program) copyLoopVariables(d *decl) error {
	for _, loop := range nodes[ast.Stmt](d.node) {
		var body *ast.BlockStmt
		_, isRange := loop.(*ast.RangeStmt)
		switch loop := loop.(type) {
		case *ast.RangeStmt:
			body = loop.Body
		case *ast.ForStmt:
			body = loop.Body
		default:
			continue
		}
		for _, name := range prog.info.Scopes[loop].Names() {
			v := prog.info.Scopes[loop].Lookup(name)
			escapes := prog.escapes(loop, v)
			if len(escapes) == 0 {
				continue
			}
			// A three-clause loop goes on with the value that its body leaves behind.
			inHeader := slices.Min(escapes) < body.Pos()
			if !isRange && (inHeader || prog.changes(body, v)) || prog.info.Scopes[body].Lookup(name) != nil {
				return prog.errorAt(escapes[0], "before Go 1.22 all iterations share %s, and this may outlive one: use a copy under another name", name)
			}
			d.edits = append(d.edits, edit{body.Lbrace + 1, body.Lbrace + 1, "\n" + name + " := " + name + ";"})
		}
	}
	return nil
}

// escapes returns where, under root, a closure captures v or its address is taken.
func (prog *program) escapes(root ast.Node, v types.Object) []token.Pos {
	places := prog.addresses(root, v)
	for _, closure := range nodes[*ast.FuncLit](root) {
		if contains(closure, func(id *ast.Ident) bool { return prog.info.Uses[id] == v }) {
			places = append(places, closure.Pos())
		}
	}
	return places
}

func (prog *program) addresses(root ast.Node, v types.Object) (places []token.Pos) {
	for _, e := range nodes[ast.Expr](root) {
		var operand ast.Expr
		switch e := e.(type) {
		case *ast.UnaryExpr:
			if e.Op == token.AND {
				operand = e.X
			}
		case *ast.SliceExpr:
			if is[*types.Array](prog.info.TypeOf(e.X)) {
				operand = e.X
			}
		case *ast.SelectorExpr:
			if method, ok := prog.info.Uses[e.Sel].(*types.Func); ok && isMember(method) &&
				is[*types.Pointer](method.Type().(*types.Signature).Recv().Type()) && !is[*types.Pointer](prog.info.TypeOf(e.X)) {
				operand = e.X
			}
		}
		if prog.isPartOf(operand, v) {
			places = append(places, e.Pos())
		}
	}
	return places
}

func (prog *program) changes(root ast.Node, v types.Object) bool {
	isV := func(e ast.Expr) bool { return prog.isPartOf(e, v) }
	return len(prog.addresses(root, v)) > 0 ||
		contains(root, func(s *ast.AssignStmt) bool { return slices.ContainsFunc(s.Lhs, isV) }) ||
		contains(root, func(s *ast.IncDecStmt) bool { return isV(s.X) }) ||
		contains(root, func(s *ast.RangeStmt) bool { return isV(s.Key) || isV(s.Value) })
}

// isPartOf reports whether e is v, or a field or array element stored in it.
func (prog *program) isPartOf(e ast.Expr, v types.Object) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return prog.info.Uses[e] == v
	case *ast.SelectorExpr:
		return is[*types.Struct](prog.info.TypeOf(e.X)) && prog.isPartOf(e.X, v)
	case *ast.IndexExpr:
		return is[*types.Array](prog.info.TypeOf(e.X)) && prog.isPartOf(e.X, v)
	}
	return false
}
