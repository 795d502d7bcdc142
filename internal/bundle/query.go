package bundle

import (
	"go/ast"
	"go/types"
	"slices"
)

func isGlobal(object types.Object) bool {
	return object.Pkg() != nil && object.Parent() == object.Pkg().Scope()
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
