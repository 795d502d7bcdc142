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

// hasOutsideFiles reports whether some of the files have come from elsewhere.
func hasOutsideFiles(files []string) bool {
	return slices.ContainsFunc(files, func(file string) bool { return outside.RoleOf(file) != "" || file == metadataFile })
}

// strayNotes names the files that are no case and have no role, and says what to do with them.
func (p Folder) strayNotes(others []string) (notes []string) {
	roles, unused := outside.Assign(others)
	isFromOutside := hasOutsideFiles(others)
	var unknown []string
	for _, file := range unused {
		name := p.CasesName() + "/" + file
		role := outside.RoleOf(file)
		isSpare := role == outside.Reference && roles[role] != nil
		switch {
		case isSpare || (isFromOutside && needsNoRole(file)):
		case role != "" && !outside.IsProgram(file):
			notes = append(notes, fmt.Sprintf("%s is not used, because its name does not end in %s.", name, outside.Endings))
		case role == "" && outside.IsProgram(file):
			notes = append(notes, fmt.Sprintf("%s is not used. Rename it to reference%s if it solves the problem, "+
				"to generator%[2]s if it prints an input, or to checker%[2]s.", name, path.Ext(file)))
		case isFromOutside:
			unknown = append(unknown, file)
		default:
			notes = append(notes, name+" is not part of a case: the name must end in .in or .out, in small letters.")
		}
	}
	if unknown != nil {
		notes = append(notes, fmt.Sprintf("Not used in %s: %s.", p.CasesName(), ShortList(unknown)))
	}
	return notes
}

// needsNoRole reports whether a file with no role is as it should be in a folder of testcase.ac.
func needsNoRole(file string) bool {
	mayBeIncluded := strings.HasSuffix(file, "/") || path.Ext(file) == ".h" || path.Ext(file) == ".hpp"
	isRejected := strings.HasPrefix(strings.ToLower(file), "rejected")
	return mayBeIncluded || isRejected || file == metadataFile
}
