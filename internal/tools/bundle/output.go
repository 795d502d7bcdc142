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
	var faults []error
	for _, b := range prog.bypasses(decls) {
		if !prog.isSwitchedOff(b.node) && !prog.writerIsEmptyAt(b.node, decls) {
			faults = append(faults, prog.errorAt(b.node.Pos(), b.complaint, b.name))
		}
	}
	return errors.Join(faults[:min(len(faults), maxListed)]...)
}

// A bypass is a place that loses or overtakes the output that has not been flushed.
type bypass struct {
	node            ast.Node
	name, complaint string
}

func (prog *program) bypasses(decls []*decl) (found []bypass) {
	var stdouts []ast.Expr
	isGivenOut := false
	for _, u := range usesOf(decls) {
		if !isGlobal(u.object) {
			continue
		}
		name := packagePath(u.object) + "." + u.object.Name()
		call, _ := prog.parents[u.Node].(*ast.CallExpr)
		isExit := name == "os.Exit" || name == "syscall.Exit"
		switch {
		case isExit && !prog.hasFailingStatus(call):
			found = append(found, bypass{node: u.Node, name: name, complaint: exitLoses})
		case strings.HasPrefix(name, "fmt.Print"):
			found = append(found, bypass{node: u.Node, name: name, complaint: printPasses})
		case name == "os.Stdout" && !prog.isSwitchedOff(u.Node):
			stdouts = append(stdouts, u.Node.(ast.Expr))
		case prog.runsSolver(u.object):
			isGivenOut = true
		}
	}
	if !isGivenOut { // it makes its own Writer, so it must name os.Stdout
		stdouts = prog.secondWaysOut(stdouts, decls)
	}
	for _, e := range stdouts {
		found = append(found, bypass{node: e, name: types.ExprString(e), complaint: printPasses})
	}
	return found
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
