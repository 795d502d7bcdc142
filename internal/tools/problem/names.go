package problem

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// ErrUnknown says that a name is no problem's.
var ErrUnknown = errors.New("there is no problem")

// folderAt returns the folder that has this path from the top, or that has this Go file.
func folderAt(root, name string) Folder {
	name = path.Clean(filepath.ToSlash(name))
	if file, err := os.Stat(filepath.Join(root, name)); err == nil && !file.IsDir() && path.Ext(name) == ".go" {
		name = path.Dir(name)
	}
	return Folder{Root: root, Name: name}
}

func isFromHere(typed string) bool {
	first, _, _ := strings.Cut(filepath.ToSlash(typed), "/")
	return first == "." || first == ".."
}

// NewName returns the path from root of a folder that need not be there yet.
func NewName(root, typed string) string {
	if isFromHere(typed) {
		typed = filepath.Join(fromTop(root, "."), typed)
	}
	return strings.TrimSuffix(filepath.ToSlash(typed), "/")
}

// fromTop returns an absolute or relative path as a path from root, or "" if it leads nowhere.
func fromTop(root, typed string) string {
	absolute, _ := filepath.Abs(typed)
	absolute, _ = filepath.EvalSymlinks(absolute)
	root, _ = filepath.EvalSymlinks(root)
	name, _ := filepath.Rel(root, absolute)
	return name
}

func (p Folder) checkName() error {
	if regexp.MustCompile(`[^\w.~+/-]`).MatchString(p.Name) {
		return fmt.Errorf("rename %q, which Go cannot import: a folder's name must be ASCII with no spaces. "+
			"Use letters, digits, - and _", p.Name)
	}
	return nil
}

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

// isGroup reports whether the folder holds problems, and is not one itself.
func (p Folder) isGroup() bool {
	return mayBeProblem(p.Name) && !p.isProgram() && Names(p.Dir()) != nil
}

const maxListed = 5

// ShortList returns the first few names for a message, and counts the rest.
func ShortList(names []string) string {
	if len(names) > maxListed {
		return fmt.Sprintf("%s, and %d more", ShortList(names[:maxListed]), len(names)-maxListed)
	}
	return strings.Join(names, ", ")
}

// unknown returns the error for a name that has led to p. It lists the closest problems.
func unknown(p Folder, name string) error {
	names := Names(p.Root)
	if len(names) > maxListed {
		slices.SortStableFunc(names, func(a, b string) int { return closeness(name, b) - closeness(name, a) })
	}
	list := ShortList(names)
	if p.isGroup() {
		return fmt.Errorf("%w %q, but a group: go test ./%[2]s/... tests all of it. Or name a problem: %s",
			ErrUnknown, p.Name, list)
	}
	if name == "" {
		return fmt.Errorf("%w in this folder, so name a problem (P=...): %s", ErrUnknown, list)
	}
	return fmt.Errorf("%w %q; there are: %s", ErrUnknown, name, list)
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
