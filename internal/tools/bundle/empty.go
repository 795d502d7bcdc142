// This file knows the two places where our Writer holds nothing: right after a
// flush, and in a run that has not named it yet.

package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// writerIsEmptyAt reports whether node is part of a call that stands in such a place.
func (prog *program) writerIsEmptyAt(node ast.Node, decls []*decl) bool {
	statement, isCall := enclosing[ast.Stmt](prog, node).(*ast.ExprStmt)
	if !isCall {
		return false
	}
	// Any other call might keep os.Stdout for later.
	call := callOf(statement)
	actsNow := prog.printsElsewhere(statement) || (call != nil && call.Fun == node)
	if actsNow && prog.precedesOut(statement) {
		return true
	}
	writes := writeCheck{prog: prog, decls: decls, stdout: node, seen: map[ast.Node]bool{}}
	sinceFlush := prog.statementsSinceFlush(statement)
	return sinceFlush != nil && !slices.ContainsFunc(sinceFlush, func(s ast.Stmt) bool { return writes.mayWrite(s) })
}

// precedesOut reports whether a statement stands in a run, above the first of its statements that names out.
func (prog *program) precedesOut(statement ast.Stmt) bool {
	var body *ast.BlockStmt
	var uses []ast.Expr
	if literal := enclosing[*ast.FuncLit](prog, statement); literal != nil {
		body = literal.Body
		uses = append(uses, literal)
	} else {
		function := enclosing[*ast.FuncDecl](prog, statement)
		body = function.Body
		for name, object := range prog.info.Uses {
			if object == prog.info.Defs[function.Name] {
				uses = append(uses, name)
			}
		}
	}
	isNoRun := func(use ast.Expr) bool { return !prog.isGivenAsRun(use) }
	if uses == nil || slices.ContainsFunc(uses, isNoRun) {
		return false
	}
	first := slices.IndexFunc(body.List, func(s ast.Stmt) bool {
		return contains(s, prog.isWriter) || isGotoTarget(s, body)
	})
	return first < 0 || statement.Pos() < body.List[first].Pos()
}

// isGivenAsRun reports whether a function is named here to be the program's run.
func (prog *program) isGivenAsRun(function ast.Expr) bool {
	taker := prog.parents[function]
	if field, isField := taker.(*ast.KeyValueExpr); isField {
		taker = prog.parents[prog.parents[field]] // of the judge.Problem
	}
	call, isCall := taker.(*ast.CallExpr)
	return isCall && prog.runsSolver(prog.callee(call))
}

// isGotoTarget reports whether a goto may come back to a statement, after out was written to.
func isGotoTarget(statement ast.Stmt, body *ast.BlockStmt) bool {
	labelled, hasLabel := statement.(*ast.LabeledStmt)
	return hasLabel && contains(body, func(jump *ast.BranchStmt) bool {
		return jump.Tok == token.GOTO && jump.Label.Name == labelled.Label.Name
	})
}

func (prog *program) isWriter(e ast.Expr) bool {
	return prog.info.Types[e].IsValue() && prog.isFastio(named(prog.info.TypeOf(e)), "Writer")
}

// statementsSinceFlush returns the statements from a flush on, up to last. It returns nil
// unless only prints that do not go to our Writer stand between the two.
func (prog *program) statementsSinceFlush(last ast.Stmt) []ast.Stmt {
	block := statementsOf(prog.parents[last])
	end := slices.Index(block, last)
	for i := end - 1; i >= 0; i-- {
		if prog.flushes(block[i]) {
			return block[i+1 : end+1]
		}
		if !prog.printsElsewhere(block[i]) {
			break
		}
	}
	return nil
}

func statementsOf(block ast.Node) []ast.Stmt {
	switch block := block.(type) {
	case *ast.BlockStmt:
		return block.List
	case *ast.CaseClause:
		return block.Body
	case *ast.CommClause:
		return block.Body
	}
	return nil
}

func (prog *program) flushes(statement ast.Stmt) bool {
	if check, isIf := statement.(*ast.IfStmt); isIf { // if err := out.Flush(); err != nil
		statement = check.Init
	}
	call := callOf(statement)
	return call != nil && (prog.isFastio(prog.callee(call), "Flush") || prog.runsSolver(prog.callee(call)))
}

// printsElsewhere reports whether a statement prints straight to standard output or error.
func (prog *program) printsElsewhere(statement ast.Stmt) bool {
	call := callOf(statement)
	if call == nil {
		return false
	}
	function, isFunction := prog.callee(call).(*types.Func)
	if !isFunction {
		return false
	}
	name := function.FullName()
	if strings.HasPrefix(name, "fmt.Fprint") || name == "io.WriteString" {
		return prog.info.TypeOf(call.Args[0]).String() == "*os.File"
	}
	return strings.HasPrefix(name, "fmt.") || strings.HasPrefix(name, "(*os.File).Write")
}

// callOf returns the call that a statement is, or whose result it assigns, or nil.
func callOf(statement ast.Stmt) (call *ast.CallExpr) {
	switch statement := statement.(type) {
	case *ast.ExprStmt:
		call, _ = statement.X.(*ast.CallExpr)
	case *ast.AssignStmt:
		call, _ = statement.Rhs[0].(*ast.CallExpr)
	}
	return call
}
