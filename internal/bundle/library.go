package bundle

import (
	"fmt"
	"go/token"
	"go/types"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// releases maps names of the standard library to the Go that brought them. Its
// keys are "math", "math.MaxInt", "strings.Builder.Cap", and "strings.*.Cap"
// for the first member of that name on any type of the package.
type releases map[string]string

// A line of $GOROOT/api is "pkg P, func F", "pkg P, method (*T) M", "pkg P, type T struct, F" or the like.
var apiLine = regexp.MustCompile(`^(?:method \(\*?(\w+)[^)]*\) (\w+)|type (\w+)\S* (?:struct|interface), (?:embedded \*?(?:\w+\.)?)?(\w+)|\w+ (\w+))`)

// readReleases reads the given packages' history, and reports whether goroot has any.
func readReleases(goroot string, wanted map[string]bool) (since releases, found bool) {
	since = releases{}
	for minor, release := 0, "go1"; ; minor, release = minor+1, fmt.Sprint("go1.", minor+1) {
		data, err := os.ReadFile(filepath.Join(goroot, "api", release+".txt"))
		if err != nil {
			return since, minor > 0
		}
		for _, line := range strings.Split(string(data), "\n") {
			head, rest, _ := strings.Cut(strings.TrimPrefix(line, "pkg "), ", ")
			path, _, _ := strings.Cut(head, " ")
			if !wanted[path] {
				continue
			}
			if m := apiLine.FindStringSubmatch(rest); m != nil {
				keys := []string{path, path + "." + m[5]}
				if m[5] == "" {
					keys = []string{path + "." + m[1] + m[3] + "." + m[2] + m[4], path + ".*." + m[2] + m[4]}
				}
				for _, key := range keys {
					if since[key] == "" {
						since[key] = release
					}
				}
			}
		}
	}
}

// refuseNewLibrary refuses the first name that is newer than the judge's Go. It
// reports whether goroot had the lists to tell.
func (g *graph) refuseNewLibrary(decls []*decl, goroot, judgeGo string) (checked bool, err error) {
	type mention struct {
		pos token.Pos
		key string
	}
	var mentions []mention
	paths := map[string]bool{}
	for _, u := range usesOf(decls) {
		if p := u.object.Pkg(); p != nil && !g.isOurs(p) {
			mentions, paths[p.Path()] = append(mentions, mention{u.from, apiKey(u.object)}), true
		}
	}
	for _, spec := range g.blankImports() {
		mentions, paths[importPath(spec)] = append(mentions, mention{spec.Pos(), importPath(spec)}), true
	}
	since, found := readReleases(goroot, paths)
	for _, m := range mentions {
		if release := since[m.key]; version.Compare(release, judgeGo) > 0 {
			return true, g.errorAt(m.pos, "%s requires %s or later (the judge has %s)", strings.Replace(m.key, ".*.", "'s ", 1), release, judgeGo)
		}
	}
	return found, nil
}

func apiKey(object types.Object) string {
	path, scope := object.Pkg().Path(), object.Pkg().Scope()
	if !isMember(object) {
		return path + "." + object.Name()
	}
	if owner, ok := receiver(object).(*types.Named); ok && owner.Obj().Exported() {
		return path + "." + owner.Obj().Name() + "." + object.Name()
	}
	for _, name := range scope.Names() { // a field does not know its struct
		fields, ok := scope.Lookup(name).Type().Underlying().(*types.Struct)
		for i := 0; ok && token.IsExported(name) && i < fields.NumFields(); i++ {
			if _, isType := scope.Lookup(name).(*types.TypeName); isType && fields.Field(i) == object {
				return path + "." + name + "." + object.Name()
			}
		}
	}
	return path + ".*." + object.Name()
}
