package bundle

import (
	"encoding/json"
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

	"psgo/internal/problem"
	"psgo/internal/process"
)

// A pkg is a package as go list describes it, and its syntax if it is ours.
type pkg struct {
	ImportPath, Dir            string
	Standard                   bool
	GoFiles, CgoFiles, Imports []string
	Module                     struct{ GoVersion string }

	files []*ast.File
	types *types.Package
}

// A program is a problem and all that it imports, type-checked.
type program struct {
	fset    *token.FileSet
	info    *types.Info
	sources map[*token.File]string
	ours    []*pkg // in order of initialisation, so main is last
	main    *pkg
	loaded  importMap
}

type importMap map[string]*types.Package

func (m importMap) Import(path string) (*types.Package, error) { return m[path], nil }

func load(p problem.Problem) (*program, error) {
	all, err := list(p)
	if err != nil {
		return nil, err
	}
	prog := &program{fset: token.NewFileSet(), sources: map[*token.File]string{}, loaded: importMap{}, info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Scopes: map[ast.Node]*types.Scope{},
		Instances: map[*ast.Ident]types.Instance{},
		Defs:      map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}}
	var standard []string
	for _, pkg := range all {
		if !pkg.Standard {
			prog.ours, prog.main = append(prog.ours, pkg), pkg
			if err := prog.parse(p.Root, pkg); err != nil {
				return nil, err
			}
		} else if !strings.Contains(pkg.ImportPath, "internal") && !strings.HasPrefix(pkg.ImportPath, "vendor/") {
			standard = append(standard, pkg.ImportPath)
		}
	}
	if err := prog.importStandard(p.Root, standard); err != nil {
		return nil, err
	}
	for _, pkg := range prog.ours {
		config := types.Config{Importer: prog.loaded}
		if pkg.types, err = config.Check(pkg.ImportPath, prog.fset, pkg.files, prog.info); err != nil {
			return nil, err
		}
		prog.loaded[pkg.ImportPath] = pkg.types
	}
	return prog, nil
}

// list returns p and its dependencies in the order in which Go initialises
// them: each time, the first by import path that waits for no other.
func list(p problem.Problem) (ordered []*pkg, err error) {
	output, err := process.Go(p.Root, "list", "-tags=submission", "-deps", "-json=ImportPath,Dir,Standard,GoFiles,CgoFiles,Imports,Module", "./"+p.Name)
	var waiting []*pkg
	pending := map[string]bool{}
	for decoder := json.NewDecoder(strings.NewReader(output)); err == nil && decoder.More(); {
		next := new(pkg)
		err = decoder.Decode(next)
		waiting, pending[next.ImportPath] = append(waiting, next), true
	}
	slices.SortFunc(waiting, func(a, b *pkg) int { return strings.Compare(a.ImportPath, b.ImportPath) })
	for err == nil && len(waiting) > 0 {
		i := slices.IndexFunc(waiting, func(p *pkg) bool {
			return !slices.ContainsFunc(p.Imports, func(path string) bool { return pending[path] })
		})
		ordered, pending[waiting[i].ImportPath] = append(ordered, waiting[i]), false
		waiting = slices.Delete(waiting, i, i+1)
	}
	return ordered, err
}

func (prog *program) parse(root string, pkg *pkg) error {
	for _, name := range append(pkg.GoFiles, pkg.CgoFiles...) {
		path := filepath.Join(pkg.Dir, name)
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if relative, err := filepath.Rel(root, path); err == nil {
			path = filepath.ToSlash(relative)
		}
		source := problem.Tidy(string(data)) // with CRLF, the parser misplaces the ends of comments
		file, err := parser.ParseFile(prog.fset, path, source, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		if err := prog.refuseOutsideFiles(file); err != nil {
			return err
		}
		pkg.files, prog.sources[prog.fset.File(file.Pos())] = append(pkg.files, file), source
	}
	return nil
}

func (prog *program) importStandard(root string, paths []string) error {
	// The = keeps a line for package unsafe, which has no file.
	output, err := process.Go(root, append([]string{"list", "-export", "-f", "={{.Export}}"}, paths...)...)
	exports := strings.Split(output, "\n")
	compiled := importer.ForCompiler(prog.fset, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[slices.Index(paths, path)][1:])
	})
	for i := 0; err == nil && i < len(paths); i++ {
		prog.loaded[paths[i]], err = compiled.Import(paths[i])
	}
	return err
}

func (prog *program) isOurs(p *types.Package) bool {
	return slices.ContainsFunc(prog.ours, func(ours *pkg) bool { return ours.types == p })
}

func (prog *program) text(from, to token.Pos) string {
	file := prog.fset.File(from)
	return prog.sources[file][file.Offset(from):file.Offset(to)]
}

func (prog *program) errorAt(pos token.Pos, format string, args ...any) error {
	return fmt.Errorf("%v: %s", prog.fset.Position(pos), fmt.Sprintf(format, args...))
}
