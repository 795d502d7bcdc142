package bundle

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"
)

// A graph knows which declarations need which.
type graph struct {
	prog     *program
	decls    []*decl
	declOf   map[types.Object]*decl
	standard map[string]bool // the methods that the standard library may call
}

func newGraph(prog *program, decls []*decl) *graph {
	g := &graph{prog: prog, decls: decls, declOf: map[types.Object]*decl{}, standard: prog.standardMethods()}
	for _, d := range decls {
		for _, object := range d.defined() {
			g.declOf[object] = d
		}
	}
	return g
}

func (prog *program) standardMethods() map[string]bool {
	// No package declares an interface for these.
	names := map[string]bool{"Error": true, "Unwrap": true, "Timeout": true, "Is": true, "As": true}
	for _, p := range prog.loaded {
		if prog.isOurs(p) {
			continue
		}
		for _, name := range p.Scope().Names() {
			if methods, ok := p.Scope().Lookup(name).Type().Underlying().(*types.Interface); ok {
				for i := range methods.NumMethods() {
					names[methods.Method(i).Name()] = true
				}
			}
		}
	}
	return names
}

// reach returns the roots and all that they need, in order of initialisation. A type
// that is kept keeps each method whose name some interface asks for.
func (g *graph) reach(roots ...*decl) []*decl {
	n := needs{graph: g, kept: map[*decl]bool{}, asked: map[string]bool{}}
	for _, root := range roots {
		n.keep(root)
	}
	count := 0
	for count < len(n.kept) { // a method that is kept may need more
		count = len(n.kept)
		for object, d := range g.declOf {
			// fastio's methods would add much to a submission, so only the user's code can ask for them.
			isAsked := n.asked[object.Name()] || (g.standard[object.Name()] && !g.prog.isPlumbing(d.pkg))
			if isAsked && n.kept[g.declOf[named(receiver(object))]] {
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
	asked map[string]bool // the methods that the user's code may call through an interface
}

// ioMethods are what a name asks for, if its type has one of io's interfaces in it. fmt.Fscan is such a name.
var ioMethods = map[*regexp.Regexp][]string{
	regexp.MustCompile(`\bio\.\w*(Read|Scan)`): {"Read", "ReadRune", "UnreadRune"},
	regexp.MustCompile(`\bio\.\w*Write`):       {"Write"},
}

// keep keeps d and all that it names.
func (n *needs) keep(d *decl) {
	if d == nil || n.kept[d] {
		return
	}
	n.kept[d] = true
	for _, r := range d.refs {
		n.keep(n.declOf[r.object])
		if !n.prog.isPlumbing(d.pkg) && r.object.Pkg() != n.prog.internal("fastio") {
			n.ask(r.object)
		}
	}
}

func (n *needs) ask(object types.Object) {
	if isInterfaceMethod(object) {
		n.asked[object.Name()] = true
	}
	for pattern, methods := range ioMethods {
		if pattern.MatchString(object.Type().String()) {
			for _, method := range methods {
				n.asked[method] = true
			}
		}
	}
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
