// Package outside builds and runs other people's programs, which a user has copied
// into a problem's testdata: a reference, generators and a checker.
package outside

import (
	"path"
	"slices"
	"strings"
)

// A Role is the field of the Suite that a program stands in for.
type Role string

const (
	Reference Role = "Reference"
	Generate  Role = "Generate"
	Check     Role = "Check"
)

// Roles lists them in a fixed order.
var Roles = []Role{Reference, Generate, Check}

// prefixes are those of testcase.ac, so its folders can be copied whole.
var prefixes = map[string]Role{"reference": Reference, "correct": Reference, "generator": Generate, "checker": Check}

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

// Assign gives roles to files, which are sorted by name. Generators take turns. References
// are in the order in which they are tried: a native one first, as it starts much sooner.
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
	rank := func(file string) int {
		if languages[path.Ext(file)].isNative() {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(roles[Reference], func(a, b string) int { return rank(a) - rank(b) })
	return roles, unused
}
