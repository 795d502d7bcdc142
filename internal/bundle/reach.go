package bundle

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"
)

// A graph knows which declarations need which.
type graph struct {
	*program
	decls    []*decl
	declOf   map[types.Object]*decl
	standard map[shape]bool // the methods that the standard library may call
}

// A shape is enough of a method to say that an interface does not ask for it.
type shape struct {
	name            string
	params, results int
}

func shapeOf(method types.Object) shape {
	signature := method.Type().(*types.Signature)
	return shape{method.Name(), signature.Params().Len(), signature.Results().Len()}
}

func newGraph(prog *program) *graph {
	g := &graph{program: prog, decls: prog.declarations(), declOf: map[types.Object]*decl{},
		// No package declares an interface for these.
		standard: map[shape]bool{{"Error", 0, 1}: true, {"Unwrap", 0, 1}: true, {"Is", 1, 1}: true, {"As", 1, 1}: true, {"Timeout", 0, 1}: true}}
	for _, d := range g.decls {
		for _, object := range d.defined() {
			g.declOf[object] = d
		}
	}
	for _, p := range prog.loaded {
		if prog.isOurs(p) {
			continue
		}
		for _, name := range p.Scope().Names() {
			if methods, ok := p.Scope().Lookup(name).Type().Underlying().(*types.Interface); ok {
				for i := range methods.NumMethods() {
					g.standard[shapeOf(methods.Method(i))] = true
				}
			}
		}
	}
	return g
}

// reach returns the roots and all that they need, in order of initialisation.
// A method is needed if it is named, or if its type may end up in an interface
// and some interface asks for its shape.
func (g *graph) reach(roots ...*decl) []*decl {
	kept, boxed, asked := map[*decl]bool{nil: true}, map[types.Object]bool{}, maps.Clone(g.standard)
	var keep func(*decl)
	keep = func(d *decl) {
		if kept[d] {
			return
		}
		kept[d] = true
		maps.Copy(boxed, d.boxes)
		for _, r := range d.refs {
			if keep(g.declOf[r.object]); isInterfaceMethod(r.object) {
				asked[shapeOf(r.object)] = true
			}
		}
	}
	for _, root := range roots {
		keep(root)
	}
	for count := 0; count < len(kept); {
		count = len(kept)
		for object, d := range g.declOf {
			if owner, ok := receiver(object).(*types.Named); ok && boxed[owner.Obj()] && asked[shapeOf(object)] {
				keep(d)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(g.decls), func(d *decl) bool { return !kept[d] })
}

// harmless are the packages whose functions change nothing but their arguments.
var harmless = []string{"bufio", "errors", "math", "math/bits", "regexp", "slices", "sort", "strconv", "strings"}

// hasEffect reports whether d runs at start and may do more than set its own
// variables. Then it stays in the program even if nothing refers to it.
func (g *graph) hasEffect(d *decl) bool {
	calls := func(call *ast.CallExpr) bool { return !g.info.Types[call.Fun].IsType() }
	if d.isInit() {
		return true
	}
	if !d.runsAtStart() || !contains(d.node, calls) {
		return false
	}
	for _, needed := range g.reach(d) {
		for _, r := range needed.refs {
			switch object := r.object.(type) {
			case *types.Var:
				if owner := g.declOf[object]; owner != nil && owner != d {
					return true
				}
			case *types.Func:
				if p := object.Pkg(); p != nil && !g.isOurs(p) && (isMember(object) || !slices.Contains(harmless, p.Path())) {
					return true
				}
			}
		}
	}
	return false
}
