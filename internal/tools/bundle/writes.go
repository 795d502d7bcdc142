package bundle

import (
	"go/ast"
	"go/types"
	"slices"
)

// A writeCheck follows calls, to see whether code may write to our Writer. In
// fmt.Println(solve(a)), what solve writes there comes out after the line.
type writeCheck struct {
	prog   *program
	decls  []*decl
	stdout ast.Node // what the print names, which may be an io.Writer too
	seen   map[ast.Node]bool
}

// mayWrite reports whether code, or a function that it may call, names a writer from outside itself.
// Its own variables hold only what the caller has named.
func (c writeCheck) mayWrite(code ast.Node) bool {
	if c.seen[code] {
		return false
	}
	c.seen[code] = true
	return contains(code, func(name *ast.Ident) bool {
		object := c.prog.info.Uses[name]
		if object == nil || within(object.Pos(), code) || name == c.stdout {
			return false
		}
		isItsMethod := c.prog.isFastio(named(receiver(object)), "Writer")
		return isItsMethod || mayHoldOut(object) || slices.ContainsFunc(c.functionsBehind(object), c.mayWrite)
	})
}

// mayHoldOut reports whether object is a variable with our Writer, or an io.Writer or the like around it.
func mayHoldOut(object types.Object) bool {
	_, isVariable := object.(*types.Var)
	typeName := named(object.Type())
	return isVariable && typeName != nil && typeName.Name() == "Writer"
}

// functionsBehind returns the code that a name may stand for.
func (c writeCheck) functionsBehind(object types.Object) (found []ast.Node) {
	function, isFunction := object.(*types.Func)
	for _, d := range c.decls {
		if !isFunction {
			found = append(found, c.valuesFor(object.Type(), d)...)
			continue
		}
		declared, _ := d.node.(*ast.FuncDecl)
		if declared == nil || declared.Name.Name != function.Name() {
			continue
		}
		if isInterfaceMethod(function) || c.prog.info.Defs[declared.Name] == function.Origin() {
			found = append(found, declared)
		}
	}
	return found
}

// valuesFor returns the functions in d that may be put into a variable of type t.
func (c writeCheck) valuesFor(t types.Type, d *decl) (found []ast.Node) {
	if list, isList := t.Underlying().(interface{ Elem() types.Type }); isList {
		t = list.Elem()
	}
	if !is[*types.Signature](t) {
		return nil
	}
	for _, e := range nodes[ast.Expr](d.node) {
		call, _ := c.prog.parents[e].(*ast.CallExpr)
		isCalled := call != nil && call.Fun == e
		value := c.prog.info.Types[e]
		if value.IsValue() && !isCalled && types.Identical(value.Type.Underlying(), t.Underlying()) {
			found = append(found, e)
		}
	}
	return found
}
