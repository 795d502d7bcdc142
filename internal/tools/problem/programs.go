// This file is about the files in a problem's testdata that are no case.

package problem

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"psgo/internal/tools/outside"
)

// Programs returns the files in the problem's testdata that have a role.
func (p Folder) Programs() map[outside.Role][]string {
	_, others, _ := p.listTestdata() // Testdata reports an error
	roles, _ := outside.Assign(others)
	return roles
}

// strayNotes names the files that are no case and have no role. A folder that was copied
// from elsewhere has many, and they get one note.
func (p Folder) strayNotes(others []string) (notes []string) {
	_, unused := outside.Assign(others)
	isCopied := slices.ContainsFunc(others, func(file string) bool { return outside.RoleOf(file) != "" })
	var spare []string
	for _, file := range unused {
		name := "testdata/" + p.Name + "/" + file
		switch {
		case isCopied && mayBeIncluded(file):
		case outside.IsProgram(file) && outside.RoleOf(file) == "":
			notes = append(notes, fmt.Sprintf("%s is not used. Rename it to reference%s if it solves the problem, "+
				"to generator%[2]s if it prints an input, or to checker%[2]s.", name, path.Ext(file)))
		case isCopied:
			spare = append(spare, file)
		default:
			notes = append(notes, name+" is not part of a case: the name must end in .in or .out, in small letters.")
		}
	}
	if spare != nil {
		notes = append(notes, fmt.Sprintf("Not used in testdata/%s: %s.", p.Name, ShortList(spare)))
	}
	return notes
}

// mayBeIncluded reports whether a file is a header, or a folder that may have some.
func mayBeIncluded(file string) bool {
	return strings.HasSuffix(file, "/") || path.Ext(file) == ".h" || path.Ext(file) == ".hpp"
}
