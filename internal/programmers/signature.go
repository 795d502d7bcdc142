package programmers

import (
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"strings"
)

// A Signature is the parameters and the result of func solution.
type Signature struct {
	Parameters []Parameter
	Result     Parameter
}

// A Parameter is a value that goes into solution, or comes out of it.
type Parameter struct {
	Name string // empty if the source was not found
	Type string // as Go spells it
}

// A Solution is the func solution in a problem's folder.
type Solution struct {
	Signature   Signature
	Placeholder bool // it is still the one that make new wrote
}

// Placeholder is the func solution that make new writes.
const Placeholder = "func solution(n int) int {\n\treturn n\n}"

// FindSolution looks for func solution in a folder's [Sources].
func FindSolution(dir string) (solution Solution, found bool) {
	for _, path := range Sources(dir) {
		source, _ := os.ReadFile(path)
		solution, found = parseSolution(string(source))
		if found {
			break
		}
	}
	return solution, found
}

// Sources returns the paths of the Go files that a build of dir takes.
func Sources(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		// A file that cannot be read counts, so that the compiler reports it.
		if counts, err := build.Default.MatchFile(dir, name); counts || err != nil {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}

// parseSolution looks for func solution in one file. Syntax errors are the
// compiler's to report, so it takes what it can get.
func parseSolution(source string) (solution Solution, found bool) {
	fset := token.NewFileSet()
	file, _ := parser.ParseFile(fset, "", source, 0)
	if file == nil {
		return Solution{}, false
	}
	text := func(node ast.Node) string {
		from, to := fset.Position(node.Pos()).Offset, fset.Position(node.End()).Offset
		if to < from { // the file is cut off
			return ""
		}
		return withoutSpaces(source[from:to])
	}
	for _, decl := range file.Decls {
		function, ok := decl.(*ast.FuncDecl)
		if !ok || function.Recv != nil || function.Name.Name != "solution" {
			continue
		}
		for _, field := range function.Type.Params.List {
			for _, name := range field.Names {
				parameter := Parameter{Name: name.Name, Type: text(field.Type)}
				solution.Signature.Parameters = append(solution.Signature.Parameters, parameter)
			}
		}
		solution.Signature.Result.Name = resultName
		if function.Type.Results.NumFields() == 1 {
			solution.Signature.Result.Type = text(function.Type.Results.List[0].Type)
		}
		solution.Placeholder = text(function) == withoutSpaces(Placeholder)
		return solution, true
	}
	return Solution{}, false
}

func withoutSpaces(code string) string { return strings.Join(strings.Fields(code), "") }

const resultName = "the result"

// signatureOf returns the signature of a function, with the names from the source in dir.
func signatureOf(function reflect.Type, dir string) (Signature, error) {
	if function.Kind() != reflect.Func || function.IsVariadic() || function.NumOut() != 1 {
		return Signature{}, fmt.Errorf("solution is a %v, want fixed parameters and one result", function)
	}
	source, _ := FindSolution(dir)
	s := Signature{Result: Parameter{Name: resultName, Type: function.Out(0).String()}}
	for i := 0; i < function.NumIn(); i++ {
		parameter := Parameter{Type: function.In(i).String()}
		if len(source.Signature.Parameters) == function.NumIn() {
			parameter.Name = source.Signature.Parameters[i].Name
		}
		s.Parameters = append(s.Parameters, parameter)
	}
	return s, s.Validate()
}

// Fits reports whether a function has the types of s.
func (s Signature) Fits(function reflect.Type) bool {
	var types []string
	for _, p := range s.Parameters {
		types = append(types, p.Type)
	}
	return function.String() == "func("+strings.Join(types, ", ")+") "+s.Result.Type
}

// Validate names the first type that cannot be read or printed.
func (s Signature) Validate() error {
	if s.Result.Type == "" {
		return errors.New("solution must return one value")
	}
	for _, p := range append([]Parameter{s.Result}, s.Parameters...) {
		if goType(p.Type) == nil {
			return fmt.Errorf("%s has the type %s, want %s", p.label(), p.Type, knownTypes)
		}
	}
	return nil
}

func (p Parameter) label() string {
	if p.Name == "" {
		return "an argument"
	}
	return p.Name
}

const knownTypes = "int, int64, float64, bool, string, or slices of them"

// goType returns the type of the given spelling, or nil if Programmers has no such type.
func goType(spelling string) reflect.Type {
	if strings.HasPrefix(spelling, "[]") {
		item := goType(strings.TrimPrefix(spelling, "[]"))
		if item == nil {
			return nil
		}
		return reflect.SliceOf(item)
	}
	for _, zero := range []interface{}{0, int64(0), 0.0, false, ""} {
		t := reflect.TypeOf(zero)
		if t.String() == spelling {
			return t
		}
	}
	return nil
}

// List returns the parameters as a message shows them.
func (s Signature) List() string {
	var names []string
	for _, p := range s.Parameters {
		names = append(names, strings.TrimSpace(p.Name+" "+p.Type))
	}
	return "(" + strings.Join(names, ", ") + ")"
}
