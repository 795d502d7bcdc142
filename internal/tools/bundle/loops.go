package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"slices"
)

// keepLoopVariables keeps the meaning of loops on a Go older than 1.22, where
// all iterations share one variable.
func (prog *program) keepLoopVariables(decls []*decl, judgeGo string) error {
	if version.Compare(judgeGo, "go1.22") >= 0 {
		return nil
	}
	for _, d := range decls {
		for _, statement := range nodes[ast.Stmt](d.node) {
			var err error
			switch loop := statement.(type) {
			case *ast.RangeStmt:
				err = prog.keepVariablesOf(d, loop, loop.Body)
			case *ast.ForStmt:
				err = prog.keepVariablesOf(d, loop, loop.Body)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// keepVariablesOf copies each variable that something refers to at the top of
// the body. Where a copy would not do, no reference may outlive its iteration.
func (prog *program) keepVariablesOf(d *decl, loop ast.Stmt, body *ast.BlockStmt) error {
	_, isRange := loop.(*ast.RangeStmt)
	inHeader := func(e ast.Expr) bool { return e.Pos() < body.Pos() }
	copies := ""
	redeclared := false
	for _, name := range prog.info.Scopes[loop].Names() {
		v := prog.info.Scopes[loop].Lookup(name)
		references := prog.references(loop, v)
		if len(references) == 0 {
			continue
		}
		// A three-clause loop goes on with the value that its body leaves behind.
		if isRange || !slices.ContainsFunc(references, inHeader) && !prog.changes(body, v) {
			copies += "\n" + name + " := " + name + ";"
			redeclared = redeclared || prog.info.Scopes[body].Lookup(name) != nil
			continue
		}
		check := escapeCheck{prog: prog, function: d.node, body: body, seen: map[types.Object]bool{}}
		i := slices.IndexFunc(references, check.referenceEscapes)
		if i >= 0 {
			return prog.errorAt(references[i].Pos(),
				"before Go 1.22 all iterations share %s, and this may outlive one: "+
					"declare %[1]s above the loop, which means the same on every Go", name)
		}
	}
	if redeclared { // the body then needs a scope of its own
		copies += "\n{"
		d.edits = append(d.edits, edit{from: body.Rbrace, to: body.Rbrace, text: "}\n"})
	}
	if copies != "" {
		d.edits = append(d.edits, edit{from: body.Lbrace + 1, to: body.Lbrace + 1, text: copies})
	}
	return nil
}

// references returns the expressions under root that take v's address, and the closures that capture v.
func (prog *program) references(root ast.Node, v types.Object) (found []ast.Expr) {
	for _, id := range prog.mentions(root, v) {
		address := prog.addressOf(id)
		if address != nil {
			found = append(found, address)
		}
	}
	return append(found, prog.captures(root, v)...)
}

// captures returns the closures under root that use v, which is declared outside them.
func (prog *program) captures(root ast.Node, v types.Object) (found []ast.Expr) {
	for _, closure := range nodes[*ast.FuncLit](root) {
		if !within(v.Pos(), closure) && len(prog.mentions(closure, v)) > 0 {
			found = append(found, closure)
		}
	}
	return found
}

// changes reports whether anything under root may write to v.
func (prog *program) changes(root ast.Node, v types.Object) bool {
	return slices.ContainsFunc(prog.mentions(root, v), func(id *ast.Ident) bool {
		part := prog.partOf(id)
		switch parent := prog.parents[part].(type) {
		case *ast.AssignStmt:
			return slices.Contains(parent.Lhs, part)
		case *ast.IncDecStmt:
			return true
		case *ast.RangeStmt:
			return parent.X != part
		}
		return prog.addressOf(id) != nil
	})
}

// addressOf returns the expression that takes the address of place or of a part
// of it: &x, x[:] or a method with a pointer receiver. It returns nil if none does.
func (prog *program) addressOf(place ast.Expr) ast.Expr {
	part := prog.partOf(place)
	switch parent := prog.parents[part].(type) {
	case *ast.UnaryExpr:
		if parent.Op == token.AND {
			return parent
		}
	case *ast.SliceExpr:
		if parent.X == part && mayBeArray(prog.info.TypeOf(part)) {
			return parent
		}
	case *ast.SelectorExpr:
		if hasPointerReceiver(prog.info.Uses[parent.Sel]) && !is[*types.Pointer](prog.info.TypeOf(part)) {
			return parent
		}
	}
	return nil
}

// partOf follows place to the field or array element, stored in it, that the code selects.
func (prog *program) partOf(place ast.Expr) ast.Expr {
	switch parent := prog.parents[place].(type) {
	case *ast.ParenExpr:
		return prog.partOf(parent)
	case *ast.SelectorExpr:
		_, isField := prog.info.Uses[parent.Sel].(*types.Var)
		if isField && is[*types.Struct](prog.info.TypeOf(place)) {
			return prog.partOf(parent)
		}
	case *ast.IndexExpr:
		if parent.X == place && mayBeArray(prog.info.TypeOf(place)) {
			return prog.partOf(parent)
		}
	}
	return place
}

func hasPointerReceiver(object types.Object) bool {
	return receiver(object) != nil && is[*types.Pointer](object.Type().(*types.Signature).Recv().Type())
}
