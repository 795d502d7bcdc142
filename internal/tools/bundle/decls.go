package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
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
	ast.Node
	object  types.Object
	defines bool
	embeds  bool // it is the type of an embedded field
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
					d := &decl{pkg: pkg, file: file, parent: parent, node: node, locals: map[string]bool{}}
					d.boxes = prog.boxedBy(node)
					prog.collect(d, node)
					decls = append(decls, d)
				}
			}
		}
	}
	return decls
}

// split returns the parts of a declaration that can be kept or left out one by one.
func (prog *program) split(parent ast.Decl) (parts []ast.Node) {
	group, ok := parent.(*ast.GenDecl)
	if !ok {
		return []ast.Node{parent}
	}
	if group.Tok == token.IMPORT {
		return nil
	}
	for _, spec := range group.Specs {
		if group.Tok == token.CONST && (spec.(*ast.ValueSpec).Values == nil || contains(spec, prog.isIota)) {
			return []ast.Node{parent}
		}
		parts = append(parts, spec)
	}
	return parts
}

func (prog *program) isIota(id *ast.Ident) bool {
	return prog.info.Uses[id] == types.Universe.Lookup("iota")
}

// collect adds to d's refs, locals and edits those under root.
func (prog *program) collect(d *decl, root ast.Node) {
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			if run := prog.shortenMain(d, node); run != nil {
				prog.collect(d, run)
				return false
			}
		case *ast.SelectorExpr:
			qualifier, _ := node.X.(*ast.Ident)
			if _, isPackage := prog.info.Uses[qualifier].(*types.PkgName); isPackage {
				prog.note(d, node, node.Sel)
				return false
			}
		case *ast.Ident:
			prog.note(d, node, node)
		}
		return true
	})
}

// note adds a name to d's refs or locals. Whole is the name with its package, if it has one.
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
	if object == nil || !isGlobal(object) && !isMember(object) && object.Pkg() != nil {
		d.locals[id.Name] = true
		return
	}
	r := ref{Node: whole, object: object, defines: !used, embeds: used && defines}
	d.refs = append(d.refs, r)
}

// defined returns what d declares at package level, or the method that it is.
func (d *decl) defined() (objects []types.Object) {
	function, _ := d.node.(*ast.FuncDecl)
	for _, r := range d.refs {
		if r.defines && (isGlobal(r.object) || function != nil && r.Pos() == function.Name.Pos()) {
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
