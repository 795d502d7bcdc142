package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
)

// A shortening takes from a judge.Problem what a submission has no use for: the
// name, the help and the traces. In a submission judge.Main calls only Run, so
// the program is right without this, but longer.
type shortening struct {
	dropped  map[ast.Node]bool
	edits    map[ast.Node][]edit
	replaced map[types.Object]types.Object
}

// shortenMain drops the unused fields of each judge.Problem. If that leaves only
// Run in all of them, each becomes its Run, and judge.Main becomes fastio.RunStdio.
func (prog *program) shortenMain() shortening {
	s := shortening{dropped: map[ast.Node]bool{}, edits: map[ast.Node][]edit{}}
	judge := prog.internal("judge")
	if judge == nil {
		return s
	}
	uses := prog.usesOfProblem(judge)
	runs := map[*ast.CompositeLit]*ast.KeyValueExpr{}
	for _, literal := range uses.literals {
		kept := s.dropFields(prog, literal, uses.selected)
		_, hasAddress := prog.parents[literal].(*ast.UnaryExpr)
		if len(kept) == 1 && fieldName(kept[0]) == "Run" && !hasAddress {
			runs[literal] = kept[0].(*ast.KeyValueExpr)
		}
	}
	if len(runs) != uses.mentions || len(runs) != len(uses.literals) || len(uses.selected) > 0 {
		return s
	}
	for literal, run := range runs {
		s.dropped[literal.Type] = true
		s.dropped[run.Key] = true
		s.edits[literal] = []edit{
			{from: literal.Pos(), to: run.Value.Pos()},
			{from: run.Value.End(), to: literal.End()},
		}
	}
	runStdio := prog.internal("fastio").Scope().Lookup("RunStdio")
	s.replaced = map[types.Object]types.Object{judge.Scope().Lookup("Main"): runStdio}
	return s
}

// problemUses are the uses of judge.Problem outside its package.
type problemUses struct {
	literals []*ast.CompositeLit
	selected map[string]bool // the fields that are read or set
	mentions int             // of the type's name, in literals too
}

func (prog *program) usesOfProblem(judge *types.Package) problemUses {
	problem := judge.Scope().Lookup("Problem")
	uses := problemUses{selected: map[string]bool{}}
	var files []*ast.File
	for _, pkg := range prog.ours {
		if pkg.types != judge {
			files = append(files, pkg.files...)
		}
	}
	for _, file := range files {
		uses.mentions += len(prog.mentions(file, problem))
		for _, literal := range nodes[*ast.CompositeLit](file) {
			if literal.Type != nil && named(prog.info.TypeOf(literal)) == problem {
				uses.literals = append(uses.literals, literal)
			}
		}
		for _, selector := range nodes[*ast.SelectorExpr](file) {
			field := prog.info.Uses[selector.Sel]
			if field.Pkg() == judge && isMember(field) {
				uses.selected[field.Name()] = true
			}
		}
	}
	return uses
}

// dropFields drops the fields of a literal that nothing needs, and returns the others.
func (s shortening) dropFields(prog *program, literal *ast.CompositeLit, selected map[string]bool) (kept []ast.Expr) {
	for i, element := range literal.Elts {
		name := fieldName(element)
		if name == "" || name == "Run" || selected[name] || prog.mustBeEvaluated(element) {
			kept = append(kept, element)
			continue
		}
		next := literal.Rbrace
		if i+1 < len(literal.Elts) {
			next = literal.Elts[i+1].Pos()
		}
		s.dropped[element] = true
		s.edits[literal] = append(s.edits[literal], edit{from: element.Pos(), to: next})
	}
	return kept
}

// fieldName returns the key of a struct literal's element, or "" if it has none.
func fieldName(element ast.Expr) string {
	if field, ok := element.(*ast.KeyValueExpr); ok {
		return field.Key.(*ast.Ident).Name
	}
	return ""
}

// mustBeEvaluated reports whether e may have an effect, or uses a local
// variable, which Go does not allow to go unused.
func (prog *program) mustBeEvaluated(e ast.Expr) bool {
	usesLocal := contains(e, func(id *ast.Ident) bool {
		v, ok := prog.info.Uses[id].(*types.Var)
		return ok && !isGlobal(v) && !isMember(v) && !within(v.Pos(), e)
	})
	hasEffect := false
	ast.Inspect(e, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			return false // its body does not run here
		case *ast.CallExpr:
			hasEffect = true
		case *ast.UnaryExpr:
			hasEffect = hasEffect || node.Op == token.ARROW
		}
		return true
	})
	return usesLocal || hasEffect
}
