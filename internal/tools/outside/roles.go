// Package outside builds and runs other people's programs, which a user has copied
// into a problem's testdata: a reference, generators and a checker.
package outside

import (
	"path"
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

// Assign gives roles to files, which are sorted by name. Only Generate can have several.
func Assign(files []string) (roles map[Role][]string, unused []string) {
	roles = map[Role][]string{}
	for _, file := range files {
		role := RoleOf(file)
		_, isKnown := languages[path.Ext(file)]
		isFree := role == Generate || roles[role] == nil
		if role != "" && isKnown && isFree {
			roles[role] = append(roles[role], file)
		} else {
			unused = append(unused, file)
		}
	}
	return roles, unused
}
