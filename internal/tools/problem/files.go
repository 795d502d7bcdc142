package problem

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"psgo/internal/programmers"
	"psgo/internal/tools/process"
)

// go/build does not know the user's -tags, but this program was built with them.
func init() {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return
	}
	for _, setting := range info.Settings {
		if setting.Key == "-tags" {
			build.Default.BuildTags = strings.Split(setting.Value, ",")
		}
	}
}

func (p Folder) sources() []string { return programmers.Sources(p.Dir()) }

// code returns the text of the solution's own files.
func (p Folder) code() string { return withoutComments(p.sources()) }

// SetsReference reports whether some Suite in the tests seems to have a Reference.
func (p Folder) SetsReference() bool {
	return regexp.MustCompile(`\bReference\s*[:=]`).MatchString(withoutComments(p.tests()))
}

// withoutComments returns the text of Go files, without what looks like a comment.
func withoutComments(paths []string) string {
	var text []byte
	for _, source := range paths {
		saved, _ := os.ReadFile(source) // the compiler reports an error
		text = append(text, saved...)
	}
	return regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/`).ReplaceAllString(string(text), "")
}

func (p Folder) tests() (paths []string) {
	names, _ := fs.Glob(os.DirFS(p.Dir()), "[^._]*_test.go")
	for _, name := range names {
		paths = append(paths, filepath.Join(p.Dir(), name))
	}
	return paths
}

// HasTests reports whether the folder has a test file.
func (p Folder) HasTests() bool { return p.tests() != nil }

// HasSuite reports whether the tests may come to a judgetest.Suite. They need not build.
func (p Folder) HasSuite() bool {
	tests := p.tests()
	if tests == nil {
		return false
	}
	namesOne := regexp.MustCompile(`/internal/judgetest"|judgetest\.Suite\{|\.Test\(t\)`)
	for _, path := range tests {
		if source, _ := os.ReadFile(path); namesOne.Match(source) {
			return true
		}
	}
	// The Suite may stand in a package of the user's own. Only go knows, and it is slower to ask.
	imported, err := process.Go(p.Root, "list", "-buildvcs=false", "-e", "-test", "-deps", "./"+p.Name)
	return err != nil || strings.Contains(imported, "/internal/judgetest\n")
}

func (p Folder) exists() bool { return mayBeProblem(p.Name) && len(p.sources()) > 0 }

// isProgram reports whether the folder holds a problem, and not a library or other problems.
func (p Folder) isProgram() bool {
	return slices.ContainsFunc(headers(p.sources()), func(file *ast.File) bool { return file.Name.Name == "main" })
}

func (p Folder) checkPackage() error {
	for _, source := range p.sources() {
		file, err := parser.ParseFile(token.NewFileSet(), source, nil, parser.PackageClauseOnly)
		if err == nil && file.Name.Name != "main" {
			return fmt.Errorf("%s/%s says package %s, and it must be package main",
				p.Name, filepath.Base(source), file.Name.Name)
		}
	}
	return nil
}

func (p Folder) imports(internal string) bool {
	return slices.ContainsFunc(headers(p.sources()), func(file *ast.File) bool {
		return slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool {
			return strings.HasSuffix(spec.Path.Value, "/internal/"+internal+`"`)
		})
	})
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
