// Our Writer holds its output back until it is flushed. This file finds the two
// habits that then lose or reorder it, also in a branch that no case reaches.

package bundle

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"
)

const (
	exitLoses   = "%s loses the output that out still holds: write return, or out.Flush() on the line before"
	printPasses = "%s prints ahead of the output that out still holds: write fmt.Fprintln(out, ...) or the like"
)

// checkOutput returns the places where a program that writes to our Writer goes around it.
func (prog *program) checkOutput(decls []*decl) error {
	const maxListed = 5
	decls = slices.DeleteFunc(slices.Clone(decls), func(d *decl) bool { return prog.isPlumbing(d.pkg) })
	if !slices.ContainsFunc(decls, prog.usesWriter) {
		return nil
	}
	uses := usesOf(decls)
	isGivenOut := slices.ContainsFunc(uses, func(u use) bool { return prog.runsSolver(u.object) })
	var faults []error
	for _, u := range uses {
		name := packagePath(u.object) + "." + u.object.Name()
		complaint := prog.complaintAbout(u, name, isGivenOut)
		if complaint != "" && !prog.followsFlush(u.Node) {
			faults = append(faults, prog.errorAt(u.Pos(), complaint, name))
		}
	}
	return errors.Join(faults[:min(len(faults), maxListed)]...)
}

// complaintAbout returns what a use of name does to output that has not been flushed, or "".
func (prog *program) complaintAbout(u use, name string, isGivenOut bool) string {
	if !isGlobal(u.object) {
		return ""
	}
	call, _ := prog.parents[u.Node].(*ast.CallExpr)
	isExit := name == "os.Exit" || name == "syscall.Exit"
	if isExit && !prog.hasFailingStatus(call) {
		return exitLoses
	}
	makesOut := !isGivenOut && call != nil && prog.isFastio(prog.callee(call), "NewWriter")
	if (name == "os.Stdout" && !makesOut) || strings.HasPrefix(name, "fmt.Print") {
		return printPasses
	}
	return ""
}

// usesWriter reports whether d writes to our Writer, or may hand it to code that does.
func (prog *program) usesWriter(d *decl) bool {
	return contains(d.node, prog.isHandedOn) || slices.ContainsFunc(d.refs, func(r ref) bool {
		writesNothing := slices.Contains([]string{"Flush", "Hold", "HoldUpTo"}, r.object.Name())
		return prog.isFastio(named(receiver(r.object)), "Writer") && !writesNothing
	})
}

// isHandedOn reports whether e is our Writer, in a place that may take it for an io.Writer.
func (prog *program) isHandedOn(e ast.Expr) bool {
	if !prog.info.Types[e].IsValue() || !prog.isFastio(named(prog.info.TypeOf(e)), "Writer") {
		return false
	}
	hasOtherType := func(taker ast.Expr) bool {
		t := prog.info.TypeOf(taker)
		return t != nil && !strings.Contains(t.String(), "fastio.Writer")
	}
	switch parent := prog.parents[e].(type) {
	case *ast.CallExpr:
		return hasOtherType(parent.Fun)
	case *ast.AssignStmt:
		return slices.ContainsFunc(parent.Lhs, hasOtherType)
	case *ast.ValueSpec:
		return hasOtherType(parent.Type)
	}
	_, callsAMethod := prog.parents[e].(*ast.SelectorExpr)
	return !callsAMethod
}

// runsSolver reports whether object makes a Writer, runs a solver with it, and flushes it.
func (prog *program) runsSolver(object types.Object) bool {
	return prog.isJudgeMain(object) || prog.isFastio(object, "RunStdio")
}

// hasFailingStatus reports whether an exit has a constant status other than 0. No judge reads the output then.
func (prog *program) hasFailingStatus(exit *ast.CallExpr) bool {
	if exit == nil {
		return false
	}
	status := prog.info.Types[exit.Args[0]].Value
	return status != nil && constant.Sign(status) != 0
}

// followsFlush reports whether node is part of a call that stands right after a
// flush. Prints that do not go to our Writer may stand between the two.
func (prog *program) followsFlush(node ast.Node) bool {
	statement, isStatement := node.(ast.Stmt)
	for !isStatement && node != nil {
		node = prog.parents[node]
		statement, isStatement = node.(ast.Stmt)
	}
	if _, isCall := statement.(*ast.ExprStmt); !isCall {
		return false
	}
	block := statementsOf(prog.parents[statement])
	for i := slices.Index(block, statement) - 1; i >= 0; i-- {
		if !prog.printsElsewhere(block[i]) {
			return prog.flushes(block[i])
		}
	}
	return false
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

// printsElsewhere reports whether a statement is one of fmt's prints to standard output or error.
func (prog *program) printsElsewhere(statement ast.Stmt) bool {
	call := callOf(statement)
	if call == nil || prog.callee(call) == nil || packagePath(prog.callee(call)) != "fmt" {
		return false
	}
	if !strings.HasPrefix(prog.callee(call).Name(), "Fprint") {
		return true
	}
	return prog.info.TypeOf(call.Args[0]).String() == "*os.File"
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
