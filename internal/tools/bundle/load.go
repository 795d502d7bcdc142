package bundle

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// buildTag is set while the files of a submission are chosen.
const buildTag = "submission"

// A pkg is a package as go list describes it, and its syntax if it is ours.
type pkg struct {
	ImportPath, Dir, Export    string
	Standard                   bool
	GoFiles, CgoFiles, Imports []string
	Module                     struct{ GoVersion string }

	files []*ast.File
	types *types.Package
}

// A program is a problem and all that it imports, type-checked.
type program struct {
	root, goroot string
	fset         *token.FileSet
	info         *types.Info
	sources      map[*token.File]string
	parents      map[ast.Node]ast.Node
	ours         []*pkg // in order of initialisation, so main is last
	main         *pkg
	loaded       importMap
}

type importMap map[string]*types.Package

func (m importMap) Import(path string) (*types.Package, error) { return m[path], nil }

func load(workspace *process.Workspace, p problem.Folder) (*program, error) {
	// Our tag comes on top of those that the user has set.
	const settings = `{{context.GOROOT}}{{"\n"}}{{range context.BuildTags}}{{.}},{{end}}`
	output, err := workspace.Go(p.Root, "list", "-f", settings, "unsafe")
	if err != nil {
		return nil, err
	}
	goroot, tags, _ := strings.Cut(strings.TrimSpace(output), "\n")
	all, err := list(workspace, p, tags+buildTag)
	if err != nil {
		return nil, err
	}

	prog := newProgram(p.Root, goroot)
	compiled := importer.ForCompiler(prog.fset, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(all[slices.IndexFunc(all, func(pkg *pkg) bool { return pkg.ImportPath == path })].Export)
	})
	for _, pkg := range all {
		if !pkg.Standard {
			prog.ours = append(prog.ours, pkg)
			err = prog.typeCheck(pkg)
		} else if !strings.Contains(pkg.ImportPath, "internal") && !strings.HasPrefix(pkg.ImportPath, "vendor/") {
			prog.loaded[pkg.ImportPath], err = compiled.Import(pkg.ImportPath)
		}
		if err != nil {
			return nil, err
		}
	}
	prog.main = prog.ours[len(prog.ours)-1]
	return prog, nil
}

func newProgram(root, goroot string) *program {
	return &program{
		root:    root,
		goroot:  goroot,
		fset:    token.NewFileSet(),
		sources: map[*token.File]string{},
		parents: map[ast.Node]ast.Node{},
		loaded:  importMap{},
		info: &types.Info{
			Types:     map[ast.Expr]types.TypeAndValue{},
			Scopes:    map[ast.Node]*types.Scope{},
			Instances: map[*ast.Ident]types.Instance{},
			Defs:      map[*ast.Ident]types.Object{},
			Uses:      map[*ast.Ident]types.Object{},
		},
	}
}

// list returns p and its dependencies in the order in which Go initialises
// them: each time, the first by import path that waits for no other.
func list(workspace *process.Workspace, p problem.Folder, tags string) ([]*pkg, error) {
	const fields = "-json=ImportPath,Dir,Export,Standard,GoFiles,CgoFiles,Imports,Module"
	output, err := workspace.Go(p.Root, "list", "-buildvcs=false", "-tags="+tags,
		"-deps", "-export", fields, "./"+p.Name)
	if err != nil { // -export compiles, so these are the complaints of go build
		return nil, errors.New(packageHeading.ReplaceAllString(err.Error(), ""))
	}
	var waiting []*pkg
	isWaiting := map[string]bool{}
	decoder := json.NewDecoder(strings.NewReader(output))
	for decoder.More() {
		next := new(pkg)
		if err := decoder.Decode(next); err != nil {
			return nil, err
		}
		waiting = append(waiting, next)
		isWaiting[next.ImportPath] = true
	}
	slices.SortFunc(waiting, func(a, b *pkg) int { return strings.Compare(a.ImportPath, b.ImportPath) })

	var ordered []*pkg
	for len(waiting) > 0 {
		i := slices.IndexFunc(waiting, func(p *pkg) bool {
			return !slices.ContainsFunc(p.Imports, func(path string) bool { return isWaiting[path] })
		})
		ordered = append(ordered, waiting[i])
		isWaiting[waiting[i].ImportPath] = false
		waiting = slices.Delete(waiting, i, i+1)
	}
	return ordered, nil
}

func (prog *program) typeCheck(pkg *pkg) (err error) {
	for _, name := range append(pkg.GoFiles, pkg.CgoFiles...) {
		file, err := prog.parse(filepath.Join(pkg.Dir, name))
		if err != nil {
			return err
		}
		pkg.files = append(pkg.files, file)
	}
	config := types.Config{Importer: prog.loaded}
	pkg.types, err = config.Check(pkg.ImportPath, prog.fset, pkg.files, prog.info)
	prog.loaded[pkg.ImportPath] = pkg.types
	return err
}

func (prog *program) parse(path string) (*ast.File, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if relative, err := filepath.Rel(prog.root, path); err == nil {
		path = filepath.ToSlash(relative)
	}
	source := verdict.Tidy(string(data)) // with CRLF, the parser misplaces the ends of comments
	file, err := parser.ParseFile(prog.fset, path, source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	prog.sources[prog.fset.File(file.Pos())] = source
	prog.noteParents(file)
	return file, prog.refuseOutsideFiles(file)
}

func (prog *program) noteParents(file *ast.File) {
	path := []ast.Node{nil}
	ast.Inspect(file, func(node ast.Node) bool {
		if node == nil {
			path = path[:len(path)-1]
			return true
		}
		prog.parents[node] = path[len(path)-1]
		path = append(path, node)
		return true
	})
}

func (prog *program) isOurs(p *types.Package) bool {
	return slices.ContainsFunc(prog.ours, func(ours *pkg) bool { return ours.types == p })
}

// internal returns the package of that name under internal/, or nil if it is not imported.
func (prog *program) internal(name string) *types.Package {
	for _, pkg := range prog.ours {
		if strings.HasSuffix(pkg.ImportPath, "/internal/"+name) {
			return pkg.types
		}
	}
	return nil
}

// isFastio reports whether object, which may be nil, is a name that fastio declares.
func (prog *program) isFastio(object types.Object, name string) bool {
	return object != nil && object.Name() == name && object.Pkg() != nil && object.Pkg() == prog.internal("fastio")
}

func (prog *program) text(from, to token.Pos) string {
	file := prog.fset.File(from)
	return prog.sources[file][file.Offset(from):file.Offset(to)]
}

func (prog *program) errorAt(pos token.Pos, format string, args ...any) error {
	return fmt.Errorf("%v: %s", prog.fset.Position(pos), fmt.Sprintf(format, args...))
}
