// Package outside builds and runs other people's programs, which a user has copied
// into a problem's testdata: references, generators, a checker and a validator.
package outside

import (
	"path"
	"slices"
	"strings"
)

// A Role is what a program is for.
type Role string

// The first three do what the Suite's field of that name does.
const (
	Reference Role = "Reference"
	Generate  Role = "Generate"
	Check     Role = "Check"
	Single    Role = "Single"   // it prints one input
	Validate  Role = "Validate" // it says whether an input is legal
)

// prefixes are those of testcase.ac, so its folders can be copied whole.
var prefixes = map[string]Role{
	"reference": Reference,
	"correct":   Reference,
	"generator": Generate,
	"checker":   Check,
	"singlegen": Single,
	"validator": Validate,
}

// RoleOf returns the role that the start of a file's name asks for, or "".
func RoleOf(file string) Role {
	for prefix, role := range prefixes {
		if strings.HasPrefix(strings.ToLower(file), prefix) {
			return role
		}
	}
	return ""
}

// IsProgram reports whether a file is in one of the languages.
func IsProgram(file string) bool {
	_, isKnown := languages[path.Ext(file)]
	return isKnown
}

// Assign gives roles to files, which are sorted by name. There is only one checker.
// References are in the order in which they are tried.
func Assign(files []string) (roles map[Role][]string, unused []string) {
	roles = map[Role][]string{}
	for _, file := range files {
		role := RoleOf(file)
		isTaken := role == Check && roles[role] != nil
		if role != "" && IsProgram(file) && !isTaken {
			roles[role] = append(roles[role], file)
		} else {
			unused = append(unused, file)
		}
	}
	preference := func(file string) int { return languages[path.Ext(file)].preference }
	slices.SortStableFunc(roles[Reference], func(a, b string) int { return preference(b) - preference(a) })
	return roles, unused
}
