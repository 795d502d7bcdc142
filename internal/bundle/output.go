// Our Writer holds its output back until it is flushed. This file finds the two
// habits that then lose or reorder it, also in a branch that no case reaches.

package bundle

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/token"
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
		if complaint != "" && !prog.isSwitchedOff(u.Node) && !prog.findsOutEmpty(u.Node) {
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
	if strings.HasPrefix(name, "fmt.Print") {
		return printPasses
	}
	// A program that makes its own Writer must name os.Stdout, but it must not print to it.
	if name == "os.Stdout" && (isGivenOut || prog.printsElsewhere(enclosing[ast.Stmt](prog, u.Node))) {
		return printPasses
	}
	return ""
}

// usesWriter reports whether d writes to our Writer, or may hand it to code that does.
func (prog *program) usesWriter(d *decl) bool {
	for object := range d.boxes {
		if prog.isFastio(object, "Writer") {
			return true
		}
	}
	return slices.ContainsFunc(d.refs, func(r ref) bool {
		writesNothing := slices.Contains([]string{"Flush", "Hold", "HoldUpTo"}, r.object.Name())
		return prog.isFastio(named(receiver(r.object)), "Writer") && !writesNothing
	})
}

func (prog *program) isWriter(e ast.Expr) bool {
	return prog.info.Types[e].IsValue() && prog.isFastio(named(prog.info.TypeOf(e)), "Writer")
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

// isSwitchedOff reports whether node stands under an if whose condition is the constant false.
func (prog *program) isSwitchedOff(node ast.Node) bool {
	check := enclosing[*ast.IfStmt](prog, node)
	return check != nil && ((within(node.Pos(), check.Body) && prog.isFalse(check.Cond)) || prog.isSwitchedOff(check))
}

func (prog *program) isFalse(e ast.Expr) bool {
	if both, ok := e.(*ast.BinaryExpr); ok && both.Op == token.LAND {
		return prog.isFalse(both.X) || prog.isFalse(both.Y)
	}
	value := prog.info.Types[e].Value
	return value != nil && !constant.BoolVal(value)
}
