package bundle

import (
	"go/ast"
	"go/types"
	"slices"
)

// An escapeCheck follows a reference to a loop variable, to see whether it may
// outlive one iteration. It says yes unless it knows better.
type escapeCheck struct {
	prog     *program
	function ast.Node // the declaration that holds the loop
	body     ast.Node // the loop's body
	seen     map[types.Object]bool
}

// borrowers are the standard packages whose functions keep an argument only in their result.
var borrowers = []string{"bytes", "container/heap", "fmt", "math/rand", "slices", "sort", "strings"}

// referenceEscapes is the check for a closure, or for an expression from addressOf.
func (c escapeCheck) referenceEscapes(reference ast.Expr) bool {
	if method, ok := reference.(*ast.SelectorExpr); ok {
		return c.receiverEscapes(c.prog.info.Uses[method.Sel]) || c.escapes(method)
	}
	// Whoever gets a pointer may call its methods through an interface.
	methods := types.NewMethodSet(c.prog.info.TypeOf(reference))
	for i := range methods.Len() {
		if c.receiverEscapes(methods.At(i).Obj()) {
			return true
		}
	}
	return c.escapes(reference)
}

// escapes reports whether the value of e, which holds the reference, may be kept.
func (c escapeCheck) escapes(e ast.Expr) bool {
	switch parent := c.prog.parents[e].(type) {
	case *ast.ParenExpr:
		return c.escapes(parent)
	case *ast.SliceExpr:
		return c.escapes(parent)
	case *ast.BinaryExpr, *ast.RangeStmt:
		return false
	case *ast.StarExpr:
		return c.placeEscapes(parent)
	case *ast.IndexExpr:
		return parent.X != e || c.placeEscapes(parent) // a map keeps its keys
	case *ast.SelectorExpr:
		if _, isField := c.prog.info.Uses[parent.Sel].(*types.Var); isField {
			return c.placeEscapes(parent)
		}
		// A copy of a slice or a function, as a receiver, still holds the reference.
		return !is[*types.Pointer](c.prog.info.TypeOf(e)) || c.referenceEscapes(parent)
	case *ast.AssignStmt:
		i := slices.Index(parent.Rhs, e)
		return i >= 0 && c.targetEscapes(parent.Lhs[i])
	case *ast.ValueSpec:
		return c.targetEscapes(parent.Names[slices.Index(parent.Values, e)])
	case *ast.CallExpr:
		_, isLater := c.prog.parents[parent].(*ast.DeferStmt)
		_, isParallel := c.prog.parents[parent].(*ast.GoStmt)
		if isLater || isParallel {
			return true
		}
		return parent.Fun != e && c.argumentEscapes(parent, slices.Index(parent.Args, e))
	}
	return true
}

// placeEscapes is the check for memory that the reference points to.
func (c escapeCheck) placeEscapes(place ast.Expr) bool {
	address := c.prog.addressOf(place)
	return address != nil && c.referenceEscapes(address)
}

// targetEscapes is the check for what the reference is assigned to. That must
// be a variable which ends with the iteration.
func (c escapeCheck) targetEscapes(target ast.Expr) bool {
	id, ok := target.(*ast.Ident)
	if !ok {
		return true
	}
	v := c.prog.info.ObjectOf(id)
	if id.Name == "_" || v == nil {
		return false
	}
	if isGlobal(v) || within(v.Pos(), c.function) && !within(v.Pos(), c.body) {
		return true
	}
	_, isResultOrParameter := c.prog.parents[c.prog.definition(v)].(*ast.Field)
	return isResultOrParameter || c.holderEscapes(v, c.escapes)
}

// holderEscapes checks each use of a variable that holds the reference.
func (c escapeCheck) holderEscapes(v types.Object, useEscapes func(ast.Expr) bool) bool {
	if c.seen[v] {
		return false
	}
	c.seen[v] = true
	file := c.prog.fileOf(v.Pos())
	for _, id := range c.prog.mentions(file, v) {
		if useEscapes(id) {
			return true
		}
	}
	return slices.ContainsFunc(c.prog.captures(file, v), c.escapes)
}

func (c escapeCheck) receiverEscapes(method types.Object) bool {
	if isInterfaceMethod(method) {
		return true
	}
	if !hasPointerReceiver(method) { // it gets a copy
		return false
	}
	signature := method.(*types.Func).Origin().Type().(*types.Signature)
	return !c.prog.isOurs(method.Pkg()) || c.holderEscapes(signature.Recv(), c.escapes)
}

func (c escapeCheck) argumentEscapes(call *ast.CallExpr, i int) bool {
	if c.prog.info.Types[call.Fun].IsType() {
		return true
	}
	if name, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok && c.prog.info.Types[name.X].IsType() {
		return true // in (*T).Method(p), the receiver is an argument
	}
	switch callee := c.prog.callee(call).(type) {
	case *types.Builtin:
		copiesItems := callee.Name() == "append" && i > 0 && call.Ellipsis.IsValid()
		return !copiesItems && !slices.Contains([]string{"len", "cap", "copy"}, callee.Name())
	case *types.Func:
		if !c.prog.isOurs(callee.Pkg()) {
			return !borrows(callee, i)
		}
		return isInterfaceMethod(callee) || c.parameterEscapes(callee, i)
	}
	return true
}

func (c escapeCheck) parameterEscapes(function *types.Func, i int) bool {
	signature := function.Origin().Type().(*types.Signature)
	last := signature.Params().Len() - 1
	if i < last || !signature.Variadic() {
		return c.holderEscapes(signature.Params().At(i), c.escapes)
	}
	// A list of references may only be handed on whole, as in fmt.Fscan(in, a...).
	return c.holderEscapes(signature.Params().At(last), func(list ast.Expr) bool {
		call, ok := c.prog.parents[list].(*ast.CallExpr)
		isSpread := ok && call.Ellipsis.IsValid() && call.Args[len(call.Args)-1] == list
		if !isSpread {
			return true
		}
		_, isFunction := c.prog.callee(call).(*types.Func)
		return !isFunction || c.escapes(list)
	})
}

// borrows reports whether a standard function is done with its argument i when it returns.
func borrows(function *types.Func, i int) bool {
	path := packagePath(function)
	if isMember(function) || !slices.Contains(borrowers, path) || path == "container/heap" && i > 0 {
		return false
	}
	if path == "fmt" {
		return function.Name() != "Errorf"
	}
	if path == "container/heap" { // its results come from the heap's own methods
		return true
	}
	results := function.Type().(*types.Signature).Results()
	for j := range results.Len() {
		if !is[*types.Basic](results.At(j).Type()) {
			return false
		}
	}
	return true
}
