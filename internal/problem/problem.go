// Package problem finds a repository's problems, their judges and their cases.
package problem

import (
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Problem is a top-level folder of Go files.
type Problem struct {
	Root  string // the folder of go.mod
	Name  string
	Judge Judge
}

// Root returns the folder of go.mod, from anywhere below it.
func Root() (string, error) {
	dir, err := os.Getwd()
	for ; err == nil; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir, nil
		}
		if dir == filepath.Dir(dir) {
			err = errors.New("no go.mod here or above: run this inside the repository")
		}
	}
	return "", err
}

// Names lists the problems in root.
func Names(root string) (names []string) {
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		if name := entry.Name(); name != "internal" && name != "testdata" && len(Problem{Root: root, Name: name}.sources()) > 0 && !isHidden(name) {
			names = append(names, name)
		}
	}
	return names
}

// Find returns the problem that a user named as snake, snake/ or ./snake.
func Find(name string) (Problem, error) {
	root, err := Root()
	if err != nil {
		return Problem{}, err
	}
	return Open(root, name)
}

// Open is Find in a given repository.
func Open(root, name string) (Problem, error) {
	p := Problem{Root: root, Name: filepath.Clean(name), Judge: NoJudge}
	if names := Names(root); name == "" {
		return p, fmt.Errorf("name a problem (P=...): %s", strings.Join(names, ", "))
	} else if !slices.Contains(names, p.Name) {
		return p, fmt.Errorf("there is no problem %q; there are: %s", name, strings.Join(names, ", "))
	}
	for _, path := range p.sources() {
		// A file that does not parse is the compiler's to report.
		if file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly|parser.ParseComments); err == nil {
			if link, ok := FindLink(file.Doc.Text()); ok {
				p.Judge = link.Judge
				break
			}
		}
	}
	return p, nil
}

func (p Problem) sources() (paths []string) {
	entries, _ := os.ReadDir(filepath.Join(p.Root, p.Name))
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && !isHidden(name) {
			paths = append(paths, filepath.Join(p.Root, p.Name, name))
		}
	}
	return paths
}

// isHidden reports whether the go command passes over a file or folder.
func isHidden(name string) bool { return name[0] == '.' || name[0] == '_' }
