package bundle

import (
	"go/ast"
	"go/types"
	"maps"
	"regexp"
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
	for name, object := range prog.info.Defs {
		field, isVariable := object.(*types.Var)
		if !isVariable || !field.Embedded() {
			continue
		}
		found[named(field.Type())] = true
		if outer := enclosing[*ast.TypeSpec](prog, name); outer != nil {
			found[prog.info.Defs[outer.Name]] = true
		}
	}
	return found
}

// reach returns the roots and all that they need, in order of initialisation.
func (g *graph) reach(roots ...*decl) []*decl {
	n := needs{graph: g, kept: map[*decl]bool{}, boxed: map[types.Object]bool{}, asked: map[shape]bool{}}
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
	kept  map[*decl]bool
	boxed map[types.Object]bool // the types that may end up in an interface
	asked map[shape]bool        // the methods that the user's code may call through an interface
}

// ioMethods are what a name asks for, if its type has one of io's interfaces in it. fmt.Fscan is such a name.
var ioMethods = map[*regexp.Regexp][]shape{
	regexp.MustCompile(`\bio\.\w*(Read|Scan)`): {
		{name: "Read", params: 1, results: 2},
		{name: "ReadRune", results: 3},
		{name: "UnreadRune", results: 1},
	},
	regexp.MustCompile(`\bio\.\w*Write`): {{name: "Write", params: 1, results: 2}},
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
		if !n.prog.isPlumbing(d.pkg) && r.object.Pkg() != n.prog.internal("fastio") {
			n.ask(r.object)
		}
	}
}

func (n *needs) ask(object types.Object) {
	if isInterfaceMethod(object) {
		n.asked[shapeOf(object)] = true
	}
	for pattern, methods := range ioMethods {
		if pattern.MatchString(object.Type().String()) {
			for _, method := range methods {
				n.asked[method] = true
			}
		}
	}
}

// mayCallThroughInterface reports whether object is a method that is needed though nothing names it.
func (n *needs) mayCallThroughInterface(object types.Object) bool {
	if !n.boxed[named(receiver(object))] {
		return false
	}
	// fastio's methods would add much to a submission, so only the user's code can ask for them.
	if n.prog.isPlumbing(n.declOf[object].pkg) {
		return n.asked[shapeOf(object)]
	}
	return n.matters(object, n.asked) || n.matters(object, n.standard)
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
