//go:build slow && unix

package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A scratch is a user's fork: the tools under another module name, and no problem yet.
type scratch string

func newScratch(t *testing.T) scratch {
	needs(t, "make")
	s := scratch(t.TempDir())
	module := strings.Fields(read(t, root, "go.mod"))[1]
	rename := strings.NewReplacer(`"`+module+"/", `"fork/`, "module "+module, "module fork")
	copyFile := func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(path, "_test.go") {
			s.write(t, path, rename.Replace(read(t, root, path)))
		}
		return err
	}
	for _, path := range []string{"go.mod", "Makefile", "internal"} {
		if err := fs.WalkDir(os.DirFS(root), path, copyFile); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func (s scratch) make(t *testing.T, args ...string) result {
	t.Helper()
	return s.run(t, append([]string{"make"}, args...)...)
}

func (s scratch) run(t *testing.T, args ...string) result {
	t.Helper()
	return run(t, string(s), "", args...)
}

func (s scratch) paste(t *testing.T, name, page string) result {
	t.Helper()
	return run(t, string(s), page, "make", "samples", "P="+name)
}

func (s scratch) write(t *testing.T, path, text string) {
	t.Helper()
	os.MkdirAll(filepath.Dir(filepath.Join(string(s), path)), 0o777)
	write(t, text, string(s), path)
}

// edit replaces text that must be in the file.
func (s scratch) edit(t *testing.T, path, old, replacement string) {
	t.Helper()
	text := read(t, string(s), path)
	if !strings.Contains(text, old) {
		t.Fatalf("%q is not in %s:\n%s", old, path, text)
	}
	s.write(t, path, strings.Replace(text, old, replacement, 1))
}
