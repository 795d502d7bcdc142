package problem

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// mayBeProblem reports whether a clean path lies in the repository, where the go
// command looks, and outside the tools.
func mayBeProblem(name string) bool {
	return filepath.IsLocal(name) && !slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.IndexAny(part, "._") == 0 || part == "internal" || part == "testdata"
	})
}

// Names lists the problems in root.
func Names(root string) (names []string) {
	fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == "." || !entry.IsDir():
			return nil
		case !mayBeProblem(name):
			return fs.SkipDir
		case Folder{Root: root, Name: name}.isProgram():
			names = append(names, name)
			return fs.SkipDir
		}
		return nil
	})
	return names
}

// unknown returns the error for a name that is no problem's. It lists the closest ones.
func unknown(root, name string) error {
	const maxListed = 5
	names := Names(root)
	if len(names) > maxListed {
		slices.SortStableFunc(names, func(a, b string) int { return closeness(name, b) - closeness(name, a) })
		names = append(names[:maxListed], fmt.Sprintf("and %d more", len(names)-maxListed))
	}
	if name == "" {
		return fmt.Errorf("name a problem (P=...): %s", strings.Join(names, ", "))
	}
	return fmt.Errorf("there is no problem %q; there are: %s", name, strings.Join(names, ", "))
}

// closeness counts the pieces of the typed name that stand in the other name.
func closeness(typed, name string) (pieces int) {
	typed = strings.ToLower("/" + typed + "/")
	name = strings.ToLower("/" + name + "/")
	for start := range len(typed) {
		for end := start + 1; end <= len(typed) && strings.Contains(name, typed[start:end]); end++ {
			pieces++
		}
	}
	return pieces
}
