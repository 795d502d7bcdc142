package bundle

import (
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// names says what everything is called once all packages share one file.
type names struct {
	globals map[types.Object]string
	imports map[*types.Package]string
	members map[member]string // the renamed ones only
}

// A member is a field or method name as one package means it: the unexported
// names of two packages never match, and must not come to match.
type member struct {
	pkg  *types.Package
	name string
}

// A use is a ref and the declaration that holds it.
type use struct {
	ref
	in *decl
}

func usesOf(decls []*decl) (uses []use) {
	for _, d := range decls {
		for _, r := range d.refs {
			uses = append(uses, use{r, d})
		}
	}
	return uses
}

// chooseNames gives first pick to the builtins in use, then the solution, then
// imports, and last our libraries.
func (g *graph) chooseNames(decls []*decl) names {
	uses := usesOf(decls)
	n := names{map[types.Object]string{}, map[*types.Package]string{}, g.renameMembers(uses)}
	taken := map[string]bool{"main": true, "init": true}
	for _, u := range uses {
		taken[u.object.Name()] = taken[u.object.Name()] || u.object.Parent() == types.Universe
	}
	// pick returns a name that no local hides at any use that must be rewritten.
	pick := func(name, prefix string, matches func(types.Object) bool, suffix func(use) string) string {
		return take(taken, name, prefix, func(candidate string) bool {
			return slices.ContainsFunc(uses, func(u use) bool {
				return matches(u.object) && u.in.locals[candidate] && g.text(u.from, u.to) != candidate+suffix(u)
			})
		})
	}
	nameGlobals := func(inMain bool) {
		for _, u := range uses {
			if !u.defines || !isGlobal(u.object) || (u.in.pkg == g.main) != inMain {
				continue
			}
			name := u.object.Name()
			if name != "_" && !(inMain && (name == "main" || name == "init")) {
				name = pick(name, u.object.Pkg().Name(), func(o types.Object) bool { return o == u.object }, func(use) string { return "" })
			}
			n.globals[u.object] = name
		}
	}
	nameGlobals(true)
	for _, u := range uses {
		if p := u.object.Pkg(); isGlobal(u.object) && !g.isOurs(p) && n.imports[p] == "" {
			name, _, qualified := strings.Cut(g.text(u.from, u.to), ".")
			if !qualified || u.in.pkg != g.main {
				name = p.Name()
			}
			n.imports[p] = pick(strings.TrimSpace(name), "std",
				func(o types.Object) bool { return isGlobal(o) && o.Pkg() == p }, func(u use) string { return "." + u.object.Name() })
		}
	}
	nameGlobals(false)
	return n
}

// take returns the first of name, prefixName, prefixName2, ... that is free.
func take(taken map[string]bool, name, prefix string, hidden func(string) bool) string {
	first := string([]rune(name)[:1])
	longer := prefix + strings.ToUpper(first) + name[len(first):]
	for i := 1; taken[name] || hidden(name); i++ {
		if name = longer; i > 1 {
			name += strconv.Itoa(i)
		}
	}
	taken[name] = true
	return name
}

// renameMembers renames a library's unexported member if another package has
// one of that name, and an interface or an embedded type could confuse the two.
func (g *graph) renameMembers(uses []use) map[member]string {
	taken, inInterface, embedsAcross := map[string]bool{}, map[string]bool{}, false
	for _, u := range uses {
		taken[u.object.Name()] = true
		inInterface[u.object.Name()] = inInterface[u.object.Name()] || isInterfaceMethod(u.object)
		// An alias may stand for another package's type.
		alias, _ := u.object.(*types.TypeName)
		embedsAcross = embedsAcross || u.embeds && g.isOurs(u.object.Pkg()) && (u.object.Pkg() != u.in.pkg.types || alias != nil && alias.IsAlias())
	}
	renamed := map[member]string{}
	for _, u := range uses {
		m := member{u.object.Pkg(), u.object.Name()}
		if !u.defines || !isMember(u.object) || u.object.Exported() || u.in.pkg == g.main || renamed[m] != "" || m.name == "_" {
			continue
		}
		clashes := func(other use) bool {
			return other.object.Name() == m.name && other.object.Pkg() != m.pkg &&
				(embedsAcross && (isMember(other.object) || other.embeds) || inInterface[m.name] && receiver(other.object) != nil)
		}
		if slices.ContainsFunc(uses, clashes) {
			renamed[m] = take(taken, m.name, strings.ToLower(m.pkg.Name()), func(string) bool { return false })
		}
	}
	return renamed
}

// of returns the text that stands for object in the bundle.
func (n names) of(object types.Object) string {
	if name, ok := n.globals[object]; ok {
		return name
	} else if name, ok := n.members[member{object.Pkg(), object.Name()}]; ok && isMember(object) {
		return name
	} else if isGlobal(object) {
		return n.imports[object.Pkg()] + "." + object.Name()
	}
	return object.Name()
}
