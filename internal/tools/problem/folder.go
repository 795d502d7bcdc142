// Package problem finds a repository's problems, their sites and their cases.
package problem

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"

	"psgo/internal/programmers"
)

// A Folder is one problem: a folder of Go files, at any depth.
type Folder struct {
	Root  string // the folder of go.mod
	Name  string // its path from there, with slashes
	Judge Site

	hasOtherLink bool // to a site that we do not know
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

// Module returns the name of the repository's module, which a fork may have changed.
func Module() string {
	return strings.TrimSuffix(reflect.TypeOf(Folder{}).PkgPath(), "/internal/tools/problem")
}

// Find returns the problem that a user has named: from the repository's top, or by any
// path to its folder or to a Go file in it. A path that begins with ./ or ../ is
// from the current folder. With no name, it is the current folder.
func Find(name string) (Folder, error) {
	root, err := Root()
	if err != nil {
		return Folder{}, err
	}
	return Open(root, name)
}

// Open is Find in a given repository.
func Open(root, name string) (Folder, error) {
	p := folderAt(root, name)
	if isFromHere(name) || !p.exists() && !p.isGroup() {
		p = folderAt(root, fromTop(root, name))
	}
	if !p.exists() || p.isGroup() {
		return p, unknown(p, name)
	}
	return At(root, p.Name), cmp.Or(p.checkName(), p.checkPackage(), p.CheckParents())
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
	return At(root, filepath.ToSlash(name)), err
}

// CheckParents refuses a problem that lies inside another, or in another module.
func (p Folder) CheckParents() error {
	for dir := p.Name; dir != path.Dir(dir); dir = path.Dir(dir) {
		if p.has(dir + "/go.mod") {
			return fmt.Errorf("%s/go.mod makes a module of its own, which go test ./... leaves out: "+
				"delete that file, as the one at the top serves all problems", dir)
		}
		if dir != p.Name && (Folder{Root: p.Root, Name: dir}).isProgram() {
			return fmt.Errorf("%s lies inside the problem %s: put it beside that", p.Name, dir)
		}
	}
	return nil
}

// At returns the problem of that name, and does not check that it is one.
func At(root, name string) Folder {
	p := Folder{Root: root, Name: name, Judge: NoJudge}
	// A test file has the link too, for when another program takes the place of main.go.
	for _, file := range headers(append(p.sources(), p.tests()...)) {
		if link, ok := FindLink(file.Doc.Text()); ok {
			p.Judge = link.Judge
			break
		}
		p.hasOtherLink = p.hasOtherLink || regexp.MustCompile(linkInText).MatchString(file.Doc.Text())
	}
	return p
}

// Dir returns the folder's path.
func (p Folder) Dir() string { return filepath.Join(p.Root, p.Name) }

// CasesDir returns the path of the folder that has its cases.
func (p Folder) CasesDir() string { return filepath.Join(p.Root, "testdata", p.Name) }

// CasesName returns the name of that folder from the repository's top, with slashes.
func (p Folder) CasesName() string { return "testdata/" + p.Name }

// Solution returns the function that Programmers calls. Without one, the problem is a whole program.
func (p Folder) Solution() (solution programmers.Solution, isFunction bool) {
	if p.Judge != Programmers {
		return programmers.Solution{}, false
	}
	solution, isFunction = programmers.FindSolution(p.Dir())
	// The judge's function has one result. Any other is a helper of a lesson that reads standard input.
	if solution.Signature.Result.Type == "" && !p.ReadsBySignature() {
		return programmers.Solution{}, false
	}
	return solution, isFunction
}

// IsFunction reports whether the site takes a function, not a whole program.
func (p Folder) IsFunction() bool {
	_, isFunction := p.Solution()
	return isFunction
}

// ReadsBySignature reports whether programmers.Main reads the input, and not a hand-written run.
func (p Folder) ReadsBySignature() bool { return p.imports("programmers") }
