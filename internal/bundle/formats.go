package bundle

import (
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

var (
	printsTypeNames  = regexp.MustCompile(`%[-+# 0-9.*\[\]]*T|%[-+ 0]*#[-+ 0-9.*\[\]]*v`)
	printsFieldNames = regexp.MustCompile(`%[- 0]*[+#][-+# 0-9.*\[\]]*v`)
)

// refusePrintedNames refuses a format such as %T if the names that it prints may change.
func (prog *program) refusePrintedNames(decls []*decl, n names) error {
	typeNamesChange := slices.ContainsFunc(usesOf(decls), func(u use) bool {
		_, isType := u.object.(*types.TypeName)
		return isType && (n.renames(u.object) || u.defines && u.in.pkg != prog.main)
	})
	fieldNamesChange := len(n.members) > 0
	for _, format := range prog.formats(decls) {
		text := strings.ReplaceAll(constant.StringVal(prog.info.Types[format].Value), "%%", "")
		showsType := typeNamesChange && printsTypeNames.MatchString(text)
		showsField := fieldNamesChange && printsFieldNames.MatchString(text)
		if showsType || showsField {
			return prog.errorAt(format.Pos(), "this format prints Go names, which change in one file")
		}
	}
	return nil
}

// formats returns the constant strings that may be used as a format. If a format
// is worked out while the program runs, that is all of them.
func (prog *program) formats(decls []*decl) []ast.Expr {
	var formats, allStrings []ast.Expr
	isComputed := false
	passedOn := map[types.Object]bool{} // the format of a function like Printf: its callers give it
	for _, d := range decls {
		for _, e := range nodes[ast.Expr](d.node) { // a function's type comes before its body
			if prog.isConstantString(e) {
				allStrings = append(allStrings, e)
			}
			if function, ok := e.(*ast.FuncType); ok {
				passedOn[prog.formatParameter(function)] = true
			}
			format := prog.formatArgument(e)
			name, isName := format.(*ast.Ident)
			switch {
			case format == nil || isName && passedOn[prog.info.Uses[name]]:
			case prog.isConstantString(format):
				formats = append(formats, format)
			default:
				isComputed = true
			}
		}
	}
	if isComputed {
		return allStrings
	}
	return formats
}

func (prog *program) isConstantString(e ast.Expr) bool {
	value := prog.info.Types[e].Value
	return value != nil && value.Kind() == constant.String
}

// formatArgument returns the format if e calls a function like Printf, or else nil.
func (prog *program) formatArgument(e ast.Expr) ast.Expr {
	call, ok := e.(*ast.CallExpr)
	if !ok {
		return nil
	}
	callee := prog.callee(call)
	scans := callee != nil && packagePath(callee) == "fmt" && strings.Contains(strings.ToLower(callee.Name()), "scan")
	i := formatIndex(prog.info.TypeOf(call.Fun))
	if i < 0 || scans {
		return nil
	}
	return call.Args[min(i, len(call.Args)-1)] // one call may give all arguments
}

// formatParameter returns the format of a function like Printf, or else nil.
func (prog *program) formatParameter(function *ast.FuncType) types.Object {
	t := prog.info.TypeOf(function)
	if declaration, ok := prog.parents[function].(*ast.FuncDecl); ok {
		t = prog.info.TypeOf(declaration.Name)
	}
	i := formatIndex(t)
	if i < 0 {
		return nil
	}
	return t.Underlying().(*types.Signature).Params().At(i)
}

// formatIndex returns the index of the string in a function type that ends
// with (string, ...any), or else -1.
func formatIndex(t types.Type) int {
	if !is[*types.Signature](t) {
		return -1
	}
	signature := t.Underlying().(*types.Signature)
	i := signature.Params().Len() - 2
	if !signature.Variadic() || i < 0 || signature.Params().At(i).Type() != types.Typ[types.String] {
		return -1
	}
	rest, ok := signature.Params().At(i + 1).Type().(*types.Slice)
	if !ok || !is[*types.Interface](rest.Elem()) {
		return -1
	}
	return i
}
