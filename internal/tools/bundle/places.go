package bundle

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"
)

// places returns the user's file and line for each line number of a submission. The
// located text has the same names in the same order, and knows where each is from.
func places(submission, located string) map[string]string {
	from, to := namePositions(submission), namePositions(located)
	found := map[string]string{}
	for i := range min(len(from), len(to)) {
		line := strconv.Itoa(from[i].Line)
		if found[line] == "" && to[i].Filename != "" {
			found[line] = fmt.Sprintf("%s:%d", to[i].Filename, to[i].Line)
		}
	}
	return found
}

func namePositions(source string) (positions []token.Position) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	for _, name := range nodes[*ast.Ident](file) {
		positions = append(positions, fset.Position(name.Pos()))
	}
	return positions
}
