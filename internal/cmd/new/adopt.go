// This file makes a problem of a folder that has the user's program already.

package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"psgo/internal/programmers"
	"psgo/internal/tools/problem"
)

func (p newProblem) adopt() error {
	if p.HasSuite() {
		return fmt.Errorf("%s already exists", p.Name)
	}
	testFile, err := p.nameTest()
	if err != nil {
		return err
	}
	if err := p.addCases(); err != nil {
		return err
	}
	if err := write(p.Dir(), testFile, p.fill("test.tmpl")); err != nil {
		return err
	}
	solve := fmt.Sprintf("Your program is as it was. Its test is in %s/%s.", p.Name, testFile)
	if p.IsFunction() && !p.ReadsBySignature() {
		solve = "Unless your main reads the arguments, import " + p.Module + "/internal/programmers " +
			"and write: func main() { programmers.Main(solution) }"
	}
	p.printNextSteps(solve)
	return nil
}

// nameTest gives our test, and its file, names that the user's own tests do not have.
func (p *newProblem) nameTest() (file string, err error) {
	isTaken := func(file string) bool {
		_, err := os.Lstat(filepath.Join(p.Dir(), file))
		return err == nil
	}
	file = "main_test.go"
	if isTaken(file) {
		file = "suite_test.go"
	}
	if p.filesWith(p.Test, "*_test.go") != nil {
		p.Test = "TestSuite"
	}
	if isTaken(file) || p.filesWith(p.Test, "*_test.go") != nil {
		return "", fmt.Errorf("%s/%s or func %s already exists: rename yours, and run this again", p.Name, file, p.Test)
	}
	return file, nil
}

// addCases copies what the tool oj has downloaded, or else writes an empty sample.
// Testdata that is there already stays as it is.
func (p newProblem) addCases() error {
	if _, err := os.Lstat(p.CasesDir()); err == nil {
		return nil
	}
	downloads := os.DirFS(filepath.Join(p.Dir(), "test"))
	inputs, _ := fs.Glob(downloads, "*.in")
	answers, _ := fs.Glob(downloads, "*.out")
	if inputs == nil {
		return p.addEmptySample()
	}
	err := os.MkdirAll(p.CasesDir(), 0o777)
	for _, file := range append(inputs, answers...) {
		text, readErr := fs.ReadFile(downloads, file)
		err = cmp.Or(err, readErr, write(p.CasesDir(), file, string(text)))
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(p.CasesDir()))
	}
	fmt.Printf("Copied the .in and .out files of %s/test to testdata/%[1]s.\n", p.Name)
	return nil
}

// checkPrograms refuses a folder whose Go files are not one program that Go builds.
// typed is what the user has named, which may be one of the files.
func (p newProblem) checkPrograms(typed string) error {
	entries := []string{"main"}
	if p.Judge == problem.Programmers {
		entries = append(entries, "solution")
	}
	built := programmers.Sources(p.Dir())
	for _, entry := range entries {
		var taken, leftOut []string
		for _, file := range p.filesWith(entry, "[^._]*.go") {
			if slices.Contains(built, filepath.Join(p.Root, file)) {
				taken = append(taken, file)
			} else if !strings.HasSuffix(file, "_test.go") {
				leftOut = append(leftOut, file)
			}
		}
		isTyped := func(file string) bool { return path.Base(file) == filepath.Base(typed) }
		if len(taken) > 1 {
			return fmt.Errorf("%s has several programs, each with a func %s: %s. Move each into a folder of its own",
				p.Name, entry, problem.ShortList(taken))
		}
		if leftOut != nil && (taken == nil || slices.ContainsFunc(leftOut, isTyped)) {
			return fmt.Errorf("a line such as //go:build ignore makes Go leave out %s. "+
				"Delete that line, and keep one program in each folder", problem.ShortList(leftOut))
		}
	}
	return nil
}

// filesWith returns the folder's files that match a pattern and declare a function, as paths from the top.
func (p newProblem) filesWith(function, pattern string) (found []string) {
	declaresIt := func(decl ast.Decl) bool {
		declared, ok := decl.(*ast.FuncDecl)
		return ok && declared.Recv == nil && declared.Name.Name == function
	}
	names, _ := fs.Glob(os.DirFS(p.Dir()), pattern)
	for _, name := range names {
		file, _ := parser.ParseFile(token.NewFileSet(), filepath.Join(p.Dir(), name), nil, 0)
		if file != nil && slices.ContainsFunc(file.Decls, declaresIt) {
			found = append(found, path.Join(p.Name, name))
		}
	}
	return found
}
