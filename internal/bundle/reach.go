package bundle

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"
)

// A graph knows which declarations need which.
type graph struct {
	prog      *program
	decls     []*decl
	declOf    map[types.Object]*decl
	standard  map[shape]bool        // the methods that the standard library may call
	embedding map[types.Object]bool // the types that embed another, or are embedded
}

// A shape is enough of a method to say that an interface does not ask for it.
type shape struct {
	name            string
	params, results int
}

func shapeOf(method types.Object) shape {
	signature := method.Type().(*types.Signature)
	return shape{name: method.Name(), params: signature.Params().Len(), results: signature.Results().Len()}
}

func newGraph(prog *program, decls []*decl) *graph {
	g := &graph{
		prog:      prog,
		decls:     decls,
		declOf:    map[types.Object]*decl{},
		standard:  prog.standardShapes(),
		embedding: prog.embeddingTypes(),
	}
	for _, d := range decls {
		for _, object := range d.defined() {
			g.declOf[object] = d
		}
	}
	return g
}

func (prog *program) standardShapes() map[shape]bool {
	// No package declares an interface for these.
	shapes := map[shape]bool{
		{name: "Error", results: 1}:         true,
		{name: "Unwrap", results: 1}:        true,
		{name: "Timeout", results: 1}:       true,
		{name: "Is", params: 1, results: 1}: true,
		{name: "As", params: 1, results: 1}: true,
	}
	for _, p := range prog.loaded {
		if prog.isOurs(p) {
			continue
		}
		for _, name := range p.Scope().Names() {
			if methods, ok := p.Scope().Lookup(name).Type().Underlying().(*types.Interface); ok {
				for i := range methods.NumMethods() {
					shapes[shapeOf(methods.Method(i))] = true
				}
			}
		}
	}
	return shapes
}

func (prog *program) embeddingTypes() map[types.Object]bool {
	found := map[types.Object]bool{}
	for _, object := range prog.info.Defs {
		switch object := object.(type) {
		case *types.Var:
			if object.Embedded() {
				found[named(object.Type())] = true
			}
		case *types.TypeName:
			if embedsAny(object.Type()) {
				found[object] = true
			}
		}
	}
	return found
}

func embedsAny(t types.Type) bool {
	fields, ok := t.Underlying().(*types.Struct)
	if !ok {
		return false
	}
	for i := range fields.NumFields() {
		if fields.Field(i).Embedded() {
			return true
		}
	}
	return false
}

// reach returns the roots and all that they need, in order of initialisation.
func (g *graph) reach(roots ...*decl) []*decl {
	n := needs{graph: g, kept: map[*decl]bool{}, boxed: map[types.Object]bool{}, asked: maps.Clone(g.standard)}
	for _, root := range roots {
		n.keep(root)
	}
	count := 0
	for count < len(n.kept) { // a method that is kept may need more
		count = len(n.kept)
		for object, d := range g.declOf {
			if n.mayCallThroughInterface(object) {
				n.keep(d)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(g.decls), func(d *decl) bool { return !n.kept[d] })
}

// needs is what the declarations that are kept so far need.
type needs struct {
	*graph
	kept        map[*decl]bool
	boxed       map[types.Object]bool // the types that may end up in an interface
	asked       map[shape]bool        // the methods that an interface asks for
	takesReader bool                  // the user's code has to do with an interface such as io.Reader
}

// keep keeps d and all that it names.
func (n *needs) keep(d *decl) {
	if d == nil || n.kept[d] {
		return
	}
	n.kept[d] = true
	maps.Copy(n.boxed, d.boxes)
	for _, r := range d.refs {
		n.keep(n.declOf[r.object])
		if isInterfaceMethod(r.object) {
			n.asked[shapeOf(r.object)] = true
		}
		if !n.prog.isPlumbing(d.pkg) && r.object.Pkg() != n.prog.internal("fastio") {
			n.takesReader = n.takesReader || n.prog.takesIOReader(r.object)
		}
	}
}

// mayCallThroughInterface reports whether object is a method that is needed though nothing names it.
func (n *needs) mayCallThroughInterface(object types.Object) bool {
	owner := named(receiver(object))
	// boxed errs towards yes, and these methods would add much to a submission.
	if n.prog.isFastio(owner, "Reader") && isIOMethod(object) && !n.takesReader {
		return false
	}
	return n.boxed[owner] && n.matters(object, n.asked)
}

func isIOMethod(method types.Object) bool {
	return slices.Contains([]string{"Read", "ReadRune", "UnreadRune"}, method.Name())
}

// takesIOReader reports whether object has or takes an interface such as io.Reader,
// or is a method of one. fmt.Fscan is such an object.
func (prog *program) takesIOReader(object types.Object) bool {
	if isInterfaceMethod(object) && isIOMethod(object) {
		return true
	}
	held := map[types.Object]bool{}
	if fastio := prog.internal("fastio"); fastio != nil {
		held[fastio.Scope().Lookup("Reader")] = true // so the source that it holds does not count
	}
	markNamed(object.Type(), held)
	if signature, ok := object.Type().Underlying().(*types.Signature); ok {
		markNamed(signature.Params(), held)
	}
	for name := range held {
		methods, isInterface := name.Type().Underlying().(*types.Interface)
		if isInterface && hasIOMethod(methods) {
			return true
		}
	}
	return false
}

func hasIOMethod(methods *types.Interface) bool {
	for i := range methods.NumMethods() {
		if isIOMethod(methods.Method(i)) {
			return true
		}
	}
	return false
}

// matters reports whether an interface asks for method, or for one that it may hide.
func (g *graph) matters(method types.Object, asked map[shape]bool) bool {
	if !g.embedding[named(receiver(method))] {
		return asked[shapeOf(method)]
	}
	for s := range asked {
		if s.name == method.Name() {
			return true
		}
	}
	return false
}

// harmless are the packages whose functions change nothing but their arguments.
var harmless = []string{"bufio", "errors", "math", "math/bits", "regexp", "slices", "sort", "strconv", "strings"}

// hasEffect reports whether d runs at start and may do more than set its own
// variables. Then it stays in the program even if nothing refers to it.
func (g *graph) hasEffect(d *decl) bool {
	calls := func(call *ast.CallExpr) bool { return !g.prog.info.Types[call.Fun].IsType() }
	if d.isInit() {
		return true
	}
	if !d.runsAtStart() || !contains(d.node, calls) {
		return false
	}
	return slices.ContainsFunc(usesOf(g.reach(d)), func(u use) bool {
		switch object := u.object.(type) {
		case *types.Var:
			return g.declOf[object] != nil && g.declOf[object] != d
		case *types.Func:
			p := object.Pkg()
			return p != nil && !g.prog.isOurs(p) && (isMember(object) || !slices.Contains(harmless, p.Path()))
		}
		return false
	})
}
