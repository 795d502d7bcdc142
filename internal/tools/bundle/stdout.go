// A program with no run makes its own Writer of os.Stdout, perhaps a few calls later, as in
// solve(os.Stdin, os.Stdout). This file follows os.Stdout there, and finds each other way that it takes.

package bundle

import (
	"go/ast"
	"go/types"
	"slices"
)

// secondWaysOut returns the places where standard output is used, but not to make the one Writer.
func (prog *program) secondWaysOut(stdouts []ast.Expr, decls []*decl) (others []ast.Expr) {
	f := flow{prog: prog, decls: decls, makesWriter: map[ast.Expr]bool{}, writers: map[*ast.CallExpr]bool{}}
	for _, stdout := range stdouts {
		allowedWriters := max(1, len(f.writers))
		makesWriter, ways := f.follow(stdout)
		if len(f.writers) > allowedWriters {
			ways = []ast.Expr{stdout}
		}
		// Where there is only one way out, nothing can overtake.
		isOnlyWay := len(stdouts) == 1 && !makesWriter && !prog.printsElsewhere(enclosing[ast.Stmt](prog, stdout))
		if !isOnlyWay {
			others = append(others, ways...)
		}
	}
	return others
}

// A flow follows standard output through variables, fields and parameters.
type flow struct {
	prog        *program
	decls       []*decl
	makesWriter map[ast.Expr]bool      // for each place that has been followed
	writers     map[*ast.CallExpr]bool // the calls of NewWriter that it has come to
}

// follow reports whether our Writer is made of e, and returns the other ways that e takes.
func (f flow) follow(e ast.Expr) (makesWriter bool, others []ast.Expr) {
	if call, isCall := f.prog.parents[e].(*ast.CallExpr); isCall && f.prog.isFastio(f.prog.callee(call), "NewWriter") {
		f.writers[call] = true
		return true, nil
	}
	if f.printsNothing(e) {
		return false, nil
	}
	if known, isFollowed := f.makesWriter[e]; isFollowed {
		return known, nil
	}
	f.makesWriter[e] = false
	for _, next := range f.nextPlaces(e) {
		makesIt, ways := f.follow(next)
		f.makesWriter[e] = f.makesWriter[e] || makesIt
		others = append(others, ways...)
	}
	if !f.makesWriter[e] {
		return false, []ast.Expr{e}
	}
	return true, others
}

func (f flow) printsNothing(e ast.Expr) bool {
	switch parent := f.prog.parents[e].(type) {
	case *ast.SelectorExpr:
		return slices.Contains([]string{"Close", "Fd", "Flush", "Stat", "Sync"}, parent.Sel.Name)
	case *ast.AssignStmt:
		return slices.Contains(parent.Lhs, e)
	case *ast.KeyValueExpr:
		return parent.Key == e
	}
	return false
}

// nextPlaces returns the expressions that get the value of e, as far as that is known.
func (f flow) nextPlaces(e ast.Expr) []ast.Expr {
	switch parent := f.prog.parents[e].(type) {
	case *ast.AssignStmt:
		return f.placesOf(f.prog.objectNamedBy(parent.Lhs[slices.Index(parent.Rhs, e)]))
	case *ast.ValueSpec:
		return f.placesOf(f.prog.objectNamedBy(parent.Names[slices.Index(parent.Values, e)]))
	case *ast.KeyValueExpr:
		return f.placesOf(f.prog.objectNamedBy(parent.Key))
	case *ast.CallExpr:
		function, isFunction := f.prog.callee(parent).(*types.Func)
		if !isFunction {
			return nil
		}
		if !f.prog.isOurs(function.Pkg()) { // it may wrap e, as bufio.NewWriter does
			return []ast.Expr{parent}
		}
		parameters := function.Origin().Type().(*types.Signature).Params()
		if i := slices.Index(parent.Args, e); 0 <= i && i < parameters.Len() {
			return f.placesOf(parameters.At(i))
		}
	}
	return nil
}

// placesOf returns the expressions that name a variable.
func (f flow) placesOf(variable types.Object) (places []ast.Expr) {
	if variable == nil {
		return nil
	}
	for _, d := range f.decls {
		for _, name := range f.prog.mentions(d.node, variable) {
			if selector, isSelected := f.prog.parents[name].(*ast.SelectorExpr); isSelected && selector.Sel == name {
				places = append(places, selector)
			} else {
				places = append(places, name)
			}
		}
	}
	return places
}
