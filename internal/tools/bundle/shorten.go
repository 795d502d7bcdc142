package bundle

import (
	"go/ast"
	"go/types"
)

// shortenMain turns judge.Main(judge.Problem{Name: "p", Run: run, ...}) in d into
// RunStdio(run), and returns run. That leaves out the help and the traces. For any
// other form it returns nil: in a submission judge.Main calls only Run, so the
// program is right without this, but longer.
func (prog *program) shortenMain(d *decl, call *ast.CallExpr) (run ast.Expr) {
	if !prog.isJudgeMain(prog.callee(call)) {
		return nil
	}
	literal, isLiteral := call.Args[0].(*ast.CompositeLit)
	if !isLiteral {
		return nil
	}
	for _, element := range literal.Elts {
		field, hasKey := element.(*ast.KeyValueExpr)
		if hasKey && field.Key.(*ast.Ident).Name == "Run" {
			run = field.Value
		} else if !hasKey || !prog.canBeLeftOut(field.Value) {
			return nil
		}
	}
	if run == nil {
		return nil
	}
	d.refs = append(d.refs, ref{Node: call.Fun, object: prog.internal("fastio").Scope().Lookup("RunStdio")})
	d.edits = append(d.edits, edit{from: literal.Pos(), to: run.Pos()}, edit{from: run.End(), to: literal.End()})
	return run
}

func (prog *program) isJudgeMain(object types.Object) bool {
	return object != nil && object.Name() == "Main" && object.Pkg() == prog.internal("judge")
}

// canBeLeftOut reports whether e is a constant or a global name. Anything else may
// have an effect, or be the only use of a local variable.
func (prog *program) canBeLeftOut(e ast.Expr) bool {
	name, isName := e.(*ast.Ident)
	return prog.info.Types[e].Value != nil || (isName && isGlobal(prog.info.Uses[name]))
}
