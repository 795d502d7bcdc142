// Package problem finds a repository's problems, their sites and their cases.
package problem

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"psgo/internal/programmers"
)

// A Folder is one problem: a top-level folder of Go files.
type Folder struct {
	Root  string // the folder of go.mod
	Name  string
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

// Names lists the problems in root.
func Names(root string) (names []string) {
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		if (Folder{Root: root, Name: entry.Name()}).exists() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Find returns the problem that a user named as snake, snake/ or ./snake.
func Find(name string) (Folder, error) {
	root, err := Root()
	if err != nil {
		return Folder{}, err
	}
	return Open(root, name)
}

// Open is Find in a given repository. It looks at no other problem unless it
// fails, because go test runs a test again when a file that it saw changes.
func Open(root, name string) (Folder, error) {
	p := Folder{Root: root, Name: filepath.Clean(name), Judge: NoJudge}
	if name == "" {
		return p, fmt.Errorf("name a problem (P=...): %s", strings.Join(Names(root), ", "))
	}
	if !p.exists() {
		return p, fmt.Errorf("there is no problem %q; there are: %s", name, strings.Join(Names(root), ", "))
	}
	// A test file has the link too, for when another program takes the place of main.go.
	sources, tests := p.files()
	for _, file := range headers(append(sources, tests...)) {
		if link, ok := FindLink(file.Doc.Text()); ok {
			p.Judge = link.Judge
			break
		}
	}
	return p, nil
}

// Dir returns the folder's path.
func (p Folder) Dir() string { return filepath.Join(p.Root, p.Name) }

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
func (p Folder) ReadsBySignature() bool {
	sources, _ := p.files()
	return slices.ContainsFunc(headers(sources), func(file *ast.File) bool {
		return slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool {
			return strings.HasSuffix(spec.Path.Value, `/internal/programmers"`)
		})
	})
}

// HasTests reports whether the folder has a test file.
func (p Folder) HasTests() bool {
	_, tests := p.files()
	return len(tests) > 0
}

func (p Folder) exists() bool {
	hidden := strings.IndexAny(p.Name, "._") == 0 // the go command passes over these
	if hidden || p.Name == "internal" || p.Name == "testdata" || p.Name != filepath.Base(p.Name) {
		return false
	}
	sources, _ := p.files()
	return len(sources) > 0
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
