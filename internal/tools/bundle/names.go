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
			uses = append(uses, use{ref: r, in: d})
		}
	}
	return uses
}

// A namer hands out names, each of them once.
type namer struct {
	prog  *program
	uses  []use
	taken map[string]bool
	names names
}

// chooseNames gives first pick to the builtins in use, then the solution, then
// imports, and last our libraries.
func (prog *program) chooseNames(decls []*decl) names {
	n := namer{prog: prog, uses: usesOf(decls), taken: map[string]bool{"main": true, "init": true}}
	n.names.globals = map[types.Object]string{}
	n.names.imports = map[*types.Package]string{}
	n.names.members = prog.renameMembers(n.uses)
	for _, u := range n.uses {
		if u.object.Parent() == types.Universe {
			n.taken[u.object.Name()] = true
		}
	}
	for _, u := range n.uses {
		if u.in.pkg == prog.main {
			n.nameGlobal(u)
		}
	}
	for _, u := range n.uses {
		n.nameImport(u)
	}
	for _, u := range n.uses {
		if u.in.pkg != prog.main {
			n.nameGlobal(u)
		}
	}
	return n.names
}

// nameGlobal names what u declares at package level, if anything.
func (n namer) nameGlobal(u use) {
	if !u.defines || !isGlobal(u.object) {
		return
	}
	name := u.object.Name()
	isFixed := name == "_" || u.in.pkg == n.prog.main && (name == "main" || name == "init")
	if !isFixed {
		name = take(n.taken, name, u.object.Pkg().Name(), func(candidate string) bool {
			return slices.ContainsFunc(n.uses, func(other use) bool {
				return other.object == u.object && n.isHidden(other, candidate, candidate)
			})
		})
	}
	n.names.globals[u.object] = name
}

// nameImport names the standard package that u refers to, if it has no name yet.
func (n namer) nameImport(u use) {
	p := u.object.Pkg()
	if !isGlobal(u.object) || n.prog.isOurs(p) || n.names.imports[p] != "" {
		return
	}
	name, _, qualified := strings.Cut(n.prog.text(u.Pos(), u.End()), ".")
	if !qualified || u.in.pkg != n.prog.main {
		name = p.Name()
	}
	n.names.imports[p] = take(n.taken, strings.TrimSpace(name), "std", func(candidate string) bool {
		return slices.ContainsFunc(n.uses, func(other use) bool {
			text := candidate + "." + other.object.Name()
			return isGlobal(other.object) && other.object.Pkg() == p && n.isHidden(other, candidate, text)
		})
	})
}

// isHidden reports whether a local could hide name, if u were rewritten as text.
func (n namer) isHidden(u use, name, text string) bool {
	return u.in.locals[name] && n.prog.text(u.Pos(), u.End()) != text
}

// take returns the first of name, prefixName, prefixName2, ... that is free.
func take(taken map[string]bool, name, prefix string, hidden func(string) bool) string {
	first := string([]rune(name)[:1])
	longer := prefix + strings.ToUpper(first) + name[len(first):]
	for i := 1; taken[name] || hidden(name); i++ {
		name = longer
		if i > 1 {
			name += strconv.Itoa(i)
		}
	}
	taken[name] = true
	return name
}

// renameMembers renames a library's unexported member if another package has
// one of that name, and an interface or an embedded type could confuse the two.
func (prog *program) renameMembers(uses []use) map[member]string {
	taken := map[string]bool{}
	inInterface := map[string]bool{}
	for _, u := range uses {
		taken[u.object.Name()] = true
		if isInterfaceMethod(u.object) {
			inInterface[u.object.Name()] = true
		}
	}
	embedsAcross := slices.ContainsFunc(uses, prog.embedsAcrossPackages)

	renamed := map[member]string{}
	for _, u := range uses {
		m := memberOf(u.object)
		isPrivate := u.defines && isMember(u.object) && !u.object.Exported() && m.name != "_"
		if !isPrivate || u.in.pkg == prog.main || renamed[m] != "" {
			continue
		}
		clashes := func(other use) bool {
			byEmbedding := embedsAcross && (isMember(other.object) || other.embeds)
			byInterface := inInterface[m.name] && receiver(other.object) != nil
			return other.object.Name() == m.name && other.object.Pkg() != m.pkg && (byEmbedding || byInterface)
		}
		if slices.ContainsFunc(uses, clashes) {
			renamed[m] = take(taken, m.name, strings.ToLower(m.pkg.Name()), func(string) bool { return false })
		}
	}
	return renamed
}

func (prog *program) embedsAcrossPackages(u use) bool {
	if !u.embeds || !prog.isOurs(u.object.Pkg()) {
		return false
	}
	alias, _ := u.object.(*types.TypeName) // it may stand for another package's type
	return u.object.Pkg() != u.in.pkg.types || alias != nil && alias.IsAlias()
}

func memberOf(object types.Object) member { return member{pkg: object.Pkg(), name: object.Name()} }

// of returns the text that stands for object in the bundle.
func (n names) of(object types.Object) string {
	if name, ok := n.globals[object]; ok {
		return name
	}
	if name, ok := n.members[memberOf(object)]; ok && isMember(object) {
		return name
	}
	if isGlobal(object) {
		return n.imports[object.Pkg()] + "." + object.Name()
	}
	return object.Name()
}

// renames reports whether a global has another name in the bundle.
func (n names) renames(object types.Object) bool {
	name, ok := n.globals[object]
	return ok && name != object.Name()
}
