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
	printsTypeNames  = regexp.MustCompile(`%[-+#0-9.*\[\]]*T|%[-+ 0]*#[-+ 0-9.*\[\]]*v`)
	printsFieldNames = regexp.MustCompile(`%[- 0]*[+#][-+# 0-9.*\[\]]*v`)
)

// refusePrintedNames refuses a format such as %T if the names that it prints may change.
// In a program that uses a function such as fmt.Printf, any constant string may be a format.
func (prog *program) refusePrintedNames(decls []*decl, n names) error {
	uses := usesOf(decls)
	takesFormat := func(u use) bool { return packagePath(u.object) == "fmt" && strings.HasSuffix(u.object.Name(), "f") }
	if !slices.ContainsFunc(uses, takesFormat) {
		return nil
	}
	typeNamesChange := slices.ContainsFunc(uses, func(u use) bool {
		_, isType := u.object.(*types.TypeName)
		return isType && (n.renames(u.object) || u.defines && u.in.pkg != prog.main)
	})
	fieldNamesChange := len(n.members) > 0
	for _, d := range decls {
		for _, e := range nodes[ast.Expr](d.node) {
			value := prog.info.Types[e].Value
			if value == nil || value.Kind() != constant.String {
				continue
			}
			text := strings.ReplaceAll(constant.StringVal(value), "%%", "")
			showsType := typeNamesChange && printsTypeNames.MatchString(text)
			showsField := fieldNamesChange && printsFieldNames.MatchString(text)
			if showsType || showsField {
				return prog.errorAt(e.Pos(), "this format prints Go names, which change in one file")
			}
		}
	}
	return nil
}
