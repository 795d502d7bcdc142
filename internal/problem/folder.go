// Package problem finds a repository's problems, their sites and their cases.
package problem

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"psgo/internal/programmers"
)

// A Folder is one problem: a folder of Go files, at any depth.
type Folder struct {
	Root  string // the folder of go.mod
	Name  string // its path from there, with slashes
	Judge Site
}

// Root returns the folder of go.mod, from anywhere below it.
func Root() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir, nil
		}
		if dir == filepath.Dir(dir) {
			return "", errors.New("no go.mod here or above: run this inside the repository")
		}
		dir = filepath.Dir(dir)
	}
}

// Find returns the problem that a user named as snake, snake/ or ./snake.
func Find(name string) (Folder, error) {
	root, err := Root()
	if err != nil {
		return Folder{}, err
	}
	return Open(root, name)
}

// Open is Find in a given repository.
func Open(root, name string) (Folder, error) {
	p := Folder{Root: root, Name: path.Clean(filepath.ToSlash(name))}
	if !p.exists() {
		return p, unknown(root, name)
	}
	if err := p.CheckParents(); err != nil {
		return p, err
	}
	return p.withSite(), nil
}

// Current returns the problem under test: go test runs in its folder. It looks
// at no other folder, because go test runs again when anything that it saw changes.
func Current() (Folder, error) {
	root, err := Root()
	if err != nil {
		return Folder{}, err
	}
	dir, _ := os.Getwd() // Root has found it
	name, err := filepath.Rel(root, dir)
	return Folder{Root: root, Name: filepath.ToSlash(name)}.withSite(), err
}

// CheckParents refuses a problem that lies inside another.
func (p Folder) CheckParents() error {
	for parent := path.Dir(p.Name); parent != path.Dir(parent); parent = path.Dir(parent) {
		if (Folder{Root: p.Root, Name: parent}).isProgram() {
			return fmt.Errorf("%s lies inside the problem %s: put it beside that", p.Name, parent)
		}
	}
	return nil
}

func (p Folder) withSite() Folder {
	p.Judge = NoJudge
	// A test file has the link too, for when another program takes the place of main.go.
	sources, tests := p.files()
	for _, file := range headers(append(sources, tests...)) {
		if link, ok := FindLink(file.Doc.Text()); ok {
			p.Judge = link.Judge
			break
		}
	}
	return p
}

// Dir returns the folder's path.
func (p Folder) Dir() string { return filepath.Join(p.Root, p.Name) }

// CasesDir returns the path of the folder that has its cases.
func (p Folder) CasesDir() string { return filepath.Join(p.Root, "testdata", p.Name) }

// Solution returns the function that Programmers calls. Without one, the problem is a whole program.
func (p Folder) Solution() (solution programmers.Solution, isFunction bool) {
	if p.Judge != Programmers {
		return programmers.Solution{}, false
	}
	return programmers.FindSolution(p.Dir())
}

// IsFunction reports whether the site takes a function, not a whole program.
func (p Folder) IsFunction() bool {
	_, isFunction := p.Solution()
	return isFunction
}

// ReadsBySignature reports whether programmers.Main reads the input, and not a hand-written run.
func (p Folder) ReadsBySignature() bool { return p.imports("programmers") }

func (p Folder) imports(internal string) bool {
	sources, _ := p.files()
	return slices.ContainsFunc(headers(sources), func(file *ast.File) bool {
		return slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool {
			return strings.HasSuffix(spec.Path.Value, "/internal/"+internal+`"`)
		})
	})
}

// HasTests reports whether the folder has a test file.
func (p Folder) HasTests() bool {
	_, tests := p.files()
	return len(tests) > 0
}

func (p Folder) exists() bool {
	sources, _ := p.files()
	return mayBeProblem(p.Name) && len(sources) > 0
}

// isProgram reports whether the folder holds a problem, and not a library or other problems.
func (p Folder) isProgram() bool {
	sources, _ := p.files()
	return slices.ContainsFunc(headers(sources), func(file *ast.File) bool { return file.Name.Name == "main" })
}

// files returns the paths of the folder's Go files.
func (p Folder) files() (sources, tests []string) {
	entries, _ := os.ReadDir(p.Dir())
	for _, entry := range entries {
		path := filepath.Join(p.Dir(), entry.Name())
		switch {
		case !programmers.IsSource(entry.Name()):
		case strings.HasSuffix(path, "_test.go"):
			tests = append(tests, path)
		default:
			sources = append(sources, path)
		}
	}
	return sources, tests
}

// headers parses files up to their imports. One that does not parse is the compiler's to report.
func headers(paths []string) (files []*ast.File) {
	for _, path := range paths {
		file, _ := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly|parser.ParseComments)
		if file != nil {
			files = append(files, file)
		}
	}
	return files
}
