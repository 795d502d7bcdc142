// A method that nothing names can still be called through an interface, as fmt calls
// String. This file finds the types that may get into one. Any other type loses such
// a method, whose body may be too new for the judge.

package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// boxedBy returns the named types whose values root may put into an interface,
// or hand to generic code. It errs towards yes: a value counts unless it stands
// in a place that is known to keep its type.
func (prog *program) boxedBy(root ast.Node) map[types.Object]bool {
	boxed := map[types.Object]bool{}
	for _, e := range nodes[ast.Expr](root) {
		if name, isName := e.(*ast.Ident); isName {
			arguments := prog.info.Instances[name].TypeArgs
			for i := range arguments.Len() {
				markNamed(arguments.At(i), boxed)
			}
		}
		if prog.isAsserted(e) || (prog.info.Types[e].IsValue() && !prog.keepsType(e)) {
			markNamed(prog.info.TypeOf(e), boxed)
		}
	}
	return boxed
}

// isAsserted reports whether e is the type in an assertion or a type switch. That does
// not compile unless the type has the interface's methods.
func (prog *program) isAsserted(e ast.Expr) bool {
	switch prog.parents[e].(type) {
	case *ast.TypeAssertExpr, *ast.CaseClause:
		return prog.info.Types[e].IsType()
	}
	return false
}

// keepsType reports whether the place of a value is known not to turn it into an interface.
func (prog *program) keepsType(e ast.Expr) bool {
	isInterface := func(e ast.Expr) bool { return is[*types.Interface](prog.info.TypeOf(e)) }
	switch parent := prog.parents[e].(type) {
	case *ast.SelectorExpr, *ast.UnaryExpr, *ast.StarExpr, *ast.ParenExpr, *ast.SliceExpr, *ast.ExprStmt:
		return true
	case *ast.IndexExpr:
		return parent.X == e
	case *ast.BinaryExpr:
		return !isInterface(parent.X) && !isInterface(parent.Y)
	case *ast.RangeStmt:
		return parent.Tok != token.ASSIGN
	case *ast.AssignStmt:
		return slices.Contains(parent.Lhs, e) || !slices.ContainsFunc(parent.Lhs, isInterface)
	case *ast.ValueSpec:
		return !isInterface(parent.Type)
	case *ast.ReturnStmt:
		return !holdsInterface(prog.resultsAround(parent))
	case *ast.CompositeLit:
		return !holdsInterface(prog.info.TypeOf(parent).Underlying())
	case *ast.KeyValueExpr:
		return prog.keepsType(parent)
	case *ast.CallExpr:
		return prog.fitsParameter(parent, e)
	}
	return false
}

// resultsAround returns the results of the function that a return statement ends.
func (prog *program) resultsAround(statement *ast.ReturnStmt) *types.Tuple {
	if literal := enclosing[*ast.FuncLit](prog, statement); literal != nil {
		return prog.info.TypeOf(literal).(*types.Signature).Results()
	}
	return prog.info.TypeOf(enclosing[*ast.FuncDecl](prog, statement).Name).(*types.Signature).Results()
}

// fitsParameter reports whether an argument has the very type that its function takes.
func (prog *program) fitsParameter(call *ast.CallExpr, argument ast.Expr) bool {
	signature, isFunction := prog.info.TypeOf(call.Fun).(*types.Signature)
	i := slices.Index(call.Args, argument)
	if !isFunction || i < 0 || signature.Params().Len() == 0 {
		return false
	}
	last := signature.Params().Len() - 1
	taken := signature.Params().At(min(i, last)).Type()
	if list, isList := taken.(*types.Slice); isList && signature.Variadic() && i >= last && !call.Ellipsis.IsValid() {
		taken = list.Elem()
	}
	return types.Identical(taken, prog.info.TypeOf(argument))
}

func holdsInterface(t types.Type) bool {
	if pointer, isPointer := t.(*types.Pointer); isPointer { // as in []*T{{1}}
		t = pointer.Elem().Underlying()
	}
	return is[*types.Interface](t) || slices.ContainsFunc(partsOf(t), is[*types.Interface])
}

// markNamed marks t and the types that it holds, whose methods fmt calls too.
func markNamed(t types.Type, marked map[types.Object]bool) {
	if name, isNamed := types.Unalias(t).(*types.Named); isNamed {
		if marked[name.Obj()] {
			return
		}
		marked[name.Obj()] = true
	}
	for _, part := range partsOf(t.Underlying()) {
		markNamed(part, marked)
	}
}

// partsOf returns the types of the fields, keys or items of a type that has no name.
func partsOf(t types.Type) (parts []types.Type) {
	switch t := t.(type) {
	case *types.Struct:
		for i := range t.NumFields() {
			parts = append(parts, t.Field(i).Type())
		}
	case *types.Tuple:
		for i := range t.Len() {
			parts = append(parts, t.At(i).Type())
		}
	case *types.Map:
		parts = append(parts, t.Key(), t.Elem())
	case interface{ Elem() types.Type }:
		parts = append(parts, t.Elem())
	}
	return parts
}
