package bundle

import (
	"go/token"
	"go/types"
	"go/version"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// releases maps names of the standard library to the Go that brought them. Its
// keys are "math", "math.MaxInt", "strings.Builder.Cap", and "strings.*.Cap"
// for the first member of that name on any type of the package.
type releases map[string]string

// apiLine matches what follows "pkg P, " in a line of $GOROOT/api. Its groups are
// a type and its method, a type and its field, and any other name.
var apiLine = regexp.MustCompile(`^(?:` +
	`method \(\*?(\w+)[^)]*\) (\w+)|` +
	`type (\w+)\S* (?:struct|interface), (?:embedded \*?(?:\w+\.)?)?(\w+)|` +
	`\w+ (\w+))`)

// readReleases reads the given packages' history, and reports whether goroot has any.
func readReleases(goroot string, wanted map[string]bool) (since releases, found bool) {
	since = releases{}
	lists := os.DirFS(filepath.Join(goroot, "api"))
	files, _ := fs.Glob(lists, "go1*.txt")
	for _, file := range files {
		release := strings.TrimSuffix(file, ".txt")
		data, _ := fs.ReadFile(lists, file)
		for _, line := range strings.Split(string(data), "\n") {
			for _, key := range keysOf(line, wanted) {
				if since[key] == "" || version.Compare(release, since[key]) < 0 {
					since[key] = release
				}
			}
		}
	}
	return since, len(files) > 0
}

// keysOf returns the keys of releases that a line of $GOROOT/api speaks of.
func keysOf(line string, wanted map[string]bool) []string {
	head, rest, _ := strings.Cut(strings.TrimPrefix(line, "pkg "), ", ")
	path, _, _ := strings.Cut(head, " ")
	if !wanted[path] {
		return nil
	}
	match := apiLine.FindStringSubmatch(rest)
	if match == nil {
		return nil
	}
	owner, member, name := match[1]+match[3], match[2]+match[4], match[5]
	if name != "" {
		return []string{path, path + "." + name}
	}
	return []string{path + "." + owner + "." + member, path + ".*." + member}
}

// refuseNewLibrary refuses the first name that is newer than the judge's Go. It
// reports whether goroot had the lists to tell.
func (prog *program) refuseNewLibrary(decls []*decl, goroot, judgeGo string) (checked bool, err error) {
	type mention struct {
		pos token.Pos
		key string
	}
	var mentions []mention
	paths := map[string]bool{}
	for _, u := range usesOf(decls) {
		p := u.object.Pkg()
		if p != nil && !prog.isOurs(p) {
			mentions = append(mentions, mention{pos: u.Pos(), key: apiKey(u.object)})
			paths[p.Path()] = true
		}
	}
	for _, spec := range prog.blankImports() {
		mentions = append(mentions, mention{pos: spec.Pos(), key: importPath(spec)})
		paths[importPath(spec)] = true
	}
	since, found := readReleases(goroot, paths)
	for _, m := range mentions {
		if version.Compare(since[m.key], judgeGo) > 0 {
			name := strings.Replace(m.key, ".*.", "'s ", 1)
			return true, prog.errorAt(m.pos, "%s requires %s or later", name, since[m.key])
		}
	}
	return found, nil
}

// apiKey returns the key of releases for a name of the standard library.
func apiKey(object types.Object) string {
	path := object.Pkg().Path()
	if !isMember(object) {
		return path + "." + object.Name()
	}
	owner := named(receiver(object)) // a field does not know its own
	if owner == nil || !owner.Exported() {
		return path + ".*." + object.Name()
	}
	return path + "." + owner.Name() + "." + object.Name()
}
