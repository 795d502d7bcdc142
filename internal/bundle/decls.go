package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// A decl is the least that can be kept or left out: a function, a method, one
// spec of a group, or a whole block of constants that count with iota.
type decl struct {
	pkg    *pkg
	file   *ast.File
	parent ast.Decl
	node   ast.Node
	refs   []ref
	locals map[string]bool
	boxes  map[types.Object]bool // the types that it may put into an interface
	edits  []edit                // other than those of refs
}

// A ref is a name, or a package and a name, for something that is not local.
type ref struct {
	from, to token.Pos
	object   types.Object
	defines  bool
	embeds   bool // it is the type of an embedded field
}

// An edit replaces a range of source text.
type edit struct {
	from, to token.Pos
	text     string
}

// declarations returns all of ours, in order of initialisation.
func (prog *program) declarations() (decls []*decl) {
	for _, pkg := range prog.ours {
		for _, file := range pkg.files {
			for _, parent := range file.Decls {
				for _, node := range prog.split(parent) {
					d := &decl{pkg: pkg, file: file, parent: parent, node: node, locals: map[string]bool{}, boxes: prog.boxedBy(node)}
					prog.collect(d, node)
					decls = append(decls, d)
				}
			}
		}
	}
	return decls
}

func (prog *program) split(parent ast.Decl) (nodes []ast.Node) {
	group, ok := parent.(*ast.GenDecl)
	if !ok {
		return []ast.Node{parent}
	}
	for _, spec := range group.Specs {
		if group.Tok == token.CONST && (spec.(*ast.ValueSpec).Values == nil || contains(spec, prog.isIota)) {
			return []ast.Node{parent}
		} else if group.Tok != token.IMPORT {
			nodes = append(nodes, spec)
		}
	}
	return nodes
}

func (prog *program) isIota(id *ast.Ident) bool {
	return prog.info.Uses[id] == types.Universe.Lookup("iota")
}

func (prog *program) collect(d *decl, root ast.Node) {
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			// judge.Main(judge.Problem{..., Run: run}) becomes fastio.RunStdio(run).
			if run, runStdio := prog.judgeMain(node); run != nil {
				d.refs = append(d.refs, ref{from: node.Pos(), to: node.Fun.End(), object: runStdio})
				d.edits = append(d.edits, edit{node.Lparen, run.Pos(), "("}, edit{run.End(), node.End(), ")"})
				prog.collect(d, run)
				return false
			}
		case *ast.SelectorExpr:
			if qualifier, ok := node.X.(*ast.Ident); ok {
				if _, ok := prog.info.Uses[qualifier].(*types.PkgName); ok {
					prog.note(d, node, node.Sel)
					return false
				}
			}
		case *ast.Ident:
			prog.note(d, node, node)
		}
		return true
	})
}

func (prog *program) note(d *decl, whole ast.Node, id *ast.Ident) {
	object, used := prog.info.Uses[id]
	defined, defines := prog.info.Defs[id]
	if !used {
		object = defined
	}
	switch generic := object.(type) {
	case *types.Func:
		object = generic.Origin()
	case *types.Var:
		object = generic.Origin()
	}
	if object != nil && (isGlobal(object) || isMember(object) || object.Pkg() == nil) {
		d.refs = append(d.refs, ref{whole.Pos(), whole.End(), object, !used, used && defines})
	} else {
		d.locals[id.Name] = true
	}
}

// judgeMain returns the Run field of a call of judge.Main, and what to call instead.
func (prog *program) judgeMain(call *ast.CallExpr) (run ast.Expr, runStdio types.Object) {
	name, _ := call.Fun.(*ast.SelectorExpr)
	if name == nil || len(call.Args) != 1 || name.Sel.Name != "Main" {
		return nil, nil
	}
	module, isJudge := strings.CutSuffix(prog.info.Uses[name.Sel].Pkg().Path(), "/internal/judge")
	if literal, ok := call.Args[0].(*ast.CompositeLit); ok && isJudge {
		for _, element := range literal.Elts {
			if field, ok := element.(*ast.KeyValueExpr); ok && field.Key.(*ast.Ident).Name == "Run" {
				return field.Value, prog.loaded[module+"/internal/fastio"].Scope().Lookup("RunStdio")
			}
		}
	}
	return nil, nil
}

// defined returns what d declares at package level, or the method that it is.
func (d *decl) defined() (objects []types.Object) {
	function, _ := d.node.(*ast.FuncDecl)
	for _, r := range d.refs {
		if r.defines && (isGlobal(r.object) || function != nil && r.from == function.Name.Pos()) {
			objects = append(objects, r.object)
		}
	}
	return objects
}

func (d *decl) isInit() bool {
	function, ok := d.node.(*ast.FuncDecl)
	return ok && function.Recv == nil && function.Name.Name == "init"
}

// runsAtStart reports whether d is an init function or a variable with a value.
func (d *decl) runsAtStart() bool {
	spec, ok := d.node.(*ast.ValueSpec)
	return d.isInit() || ok && spec.Values != nil && d.parent.(*ast.GenDecl).Tok == token.VAR
}
