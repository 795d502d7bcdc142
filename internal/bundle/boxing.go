package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// boxedBy returns the named types whose values root may put into an interface,
// or hand to generic code. It errs towards yes: a value counts unless it stands
// in one of a few places that are known to keep its type.
func (prog *program) boxedBy(root ast.Node) map[types.Object]bool {
	isInterface := func(e ast.Expr) bool { return is[*types.Interface](prog.info.TypeOf(e)) }
	isInterfaceField := func(field *ast.Field) bool { return isInterface(field.Type) }
	returnsInterface := contains(root, func(f *ast.FuncType) bool {
		return f.Results != nil && contains(f.Results, isInterfaceField)
	})
	boxed := map[types.Object]bool{}
	concrete := map[ast.Expr]bool{}
	keepsType := func(keeps bool, values ...ast.Expr) {
		for _, value := range values {
			concrete[value] = keeps
		}
	}
	for _, node := range nodes[ast.Node](root) { // parents come before their children
		switch node := node.(type) {
		case *ast.SelectorExpr:
			keepsType(true, node.X)
		case *ast.IndexExpr:
			keepsType(true, node.X)
		case *ast.UnaryExpr:
			keepsType(node.Op == token.AND, node.X)
		case *ast.AssignStmt:
			keepsType(true, node.Lhs...)
			keepsType(!slices.ContainsFunc(node.Lhs, isInterface), node.Rhs...)
		case *ast.ValueSpec:
			keepsType(node.Type == nil, node.Values...)
		case *ast.ReturnStmt:
			keepsType(!returnsInterface, node.Results...)
		case *ast.CallExpr:
			signature, _ := prog.info.TypeOf(node.Fun).(*types.Signature)
			if signature == nil {
				break
			}
			for i, arg := range node.Args[:min(len(node.Args), signature.Params().Len())] {
				keepsType(types.Identical(signature.Params().At(i).Type(), prog.info.TypeOf(arg)), arg)
			}
		case *ast.TypeAssertExpr: // does not compile unless the type has the methods
			markNamed(prog.info.TypeOf(node.Type), boxed)
		case *ast.CaseClause:
			for _, e := range node.List {
				markNamed(prog.info.TypeOf(e), boxed)
			}
		case *ast.Ident:
			arguments := prog.info.Instances[node].TypeArgs
			for i := range arguments.Len() {
				markNamed(arguments.At(i), boxed)
			}
		}
		if e, ok := node.(ast.Expr); ok && prog.info.Types[e].IsValue() && !concrete[e] {
			markNamed(prog.info.TypeOf(e), boxed)
		}
	}
	return boxed
}

// markNamed marks t and the types that it holds, whose methods fmt calls too.
func markNamed(t types.Type, marked map[types.Object]bool) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if !marked[t.Obj()] {
			marked[t.Obj()] = true
			markNamed(t.Underlying(), marked)
		}
	case *types.Struct:
		for i := range t.NumFields() {
			markNamed(t.Field(i).Type(), marked)
		}
	case *types.Tuple:
		for i := range t.Len() {
			markNamed(t.At(i).Type(), marked)
		}
	case *types.Map:
		markNamed(t.Key(), marked)
		markNamed(t.Elem(), marked)
	case interface{ Elem() types.Type }:
		markNamed(t.Elem(), marked)
	}
}
