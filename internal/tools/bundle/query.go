package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
)

func isGlobal(object types.Object) bool {
	return object.Pkg() != nil && object.Parent() == object.Pkg().Scope()
}

// packagePath returns the import path of object's package, or "" for a builtin.
func packagePath(object types.Object) string {
	if object.Pkg() == nil {
		return ""
	}
	return object.Pkg().Path()
}

func isMember(object types.Object) bool {
	field, ok := object.(*types.Var)
	return ok && field.IsField() || receiver(object) != nil
}

// receiver returns the type that object is a method of, or nil.
func receiver(object types.Object) types.Type {
	method, ok := object.(*types.Func)
	if !ok || method.Type().(*types.Signature).Recv() == nil {
		return nil
	}
	t := types.Unalias(method.Type().(*types.Signature).Recv().Type())
	if pointer, ok := t.(*types.Pointer); ok {
		return types.Unalias(pointer.Elem())
	}
	return t
}

func isInterfaceMethod(object types.Object) bool {
	return receiver(object) != nil && types.IsInterface(receiver(object))
}

// nodes returns the nodes of one kind under root.
func nodes[N ast.Node](root ast.Node) (found []N) {
	ast.Inspect(root, func(node ast.Node) bool {
		if n, ok := node.(N); ok {
			found = append(found, n)
		}
		return true
	})
	return found
}

// enclosing returns the nearest node of one kind above node, or nil.
func enclosing[N ast.Node](prog *program, node ast.Node) (found N) {
	for isFound := false; !isFound && node != nil; {
		node = prog.parents[node]
		found, isFound = node.(N)
	}
	return found
}

func contains[N ast.Node](root ast.Node, match func(N) bool) bool {
	return slices.ContainsFunc(nodes[N](root), match)
}

// is reports whether t is, underneath, of the kind T.
func is[T types.Type](t types.Type) bool {
	if t == nil {
		return false
	}
	_, ok := t.Underlying().(T)
	return ok
}

// mayBeArray reports whether t is an array, or a type parameter that allows one.
func mayBeArray(t types.Type) bool {
	if t == nil {
		return false
	}
	switch t := t.Underlying().(type) {
	case *types.Array:
		return true
	case *types.Interface: // a type parameter's constraint
		for i := range t.NumEmbeddeds() {
			if mayBeArray(t.EmbeddedType(i)) {
				return true
			}
		}
	case *types.Union:
		for i := range t.Len() {
			if mayBeArray(t.Term(i).Type()) {
				return true
			}
		}
	}
	return false
}

// named returns the declaration of the type that t is or points to, or nil.
func named(t types.Type) types.Object {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if t, ok := types.Unalias(t).(*types.Named); ok {
		return t.Obj()
	}
	return nil
}

func within(pos token.Pos, node ast.Node) bool { return node.Pos() <= pos && pos < node.End() }

// mentions returns the places under root that use object.
func (prog *program) mentions(root ast.Node, object types.Object) []*ast.Ident {
	return slices.DeleteFunc(nodes[*ast.Ident](root), func(id *ast.Ident) bool {
		return prog.info.Uses[id] != object
	})
}

// callee returns the function, method or builtin that a call names, or nil.
func (prog *program) callee(call *ast.CallExpr) types.Object { return prog.objectNamedBy(call.Fun) }

// objectNamedBy returns what a name such as x or a.x stands for, or nil if e is no name.
func (prog *program) objectNamedBy(e ast.Expr) types.Object {
	switch name := ast.Unparen(e).(type) {
	case *ast.Ident:
		return prog.info.ObjectOf(name)
	case *ast.SelectorExpr:
		return prog.info.Uses[name.Sel]
	}
	return nil
}

// fileOf returns the file of ours that holds pos.
func (prog *program) fileOf(pos token.Pos) *ast.File {
	for _, pkg := range prog.ours {
		for _, file := range pkg.files {
			if within(pos, file) {
				return file
			}
		}
	}
	return nil
}

// fileName returns a file's name, without its folder.
func (prog *program) fileName(file *ast.File) string {
	return path.Base(prog.fset.File(file.Pos()).Name())
}

// definition returns the name that declares object, or nil.
func (prog *program) definition(object types.Object) *ast.Ident {
	for id, defined := range prog.info.Defs {
		if defined == object {
			return id
		}
	}
	return nil
}
