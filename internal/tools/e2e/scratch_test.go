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

func newScratch(t testing.TB) scratch {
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

func (s scratch) make(t testing.TB, args ...string) result {
	t.Helper()
	return s.run(t, append([]string{"make"}, args...)...)
}

func (s scratch) run(t testing.TB, args ...string) result {
	t.Helper()
	return run(t, string(s), "", args...)
}

// allCommands expects the same verdict and words from each command that judges, and each on one screen.
// make stress fails for a problem that has no generator, so there its words count.
func (s scratch) allCommands(t testing.TB, name string, success bool, texts ...string) {
	t.Helper()
	flag := "-v=false"
	if success {
		flag = "-v" // or the notes are not shown
	}
	s.run(t, "go", "test", flag, "./"+name).expect(t, success, texts...).fitsAScreen(t)
	s.make(t, "test", "P="+name).expect(t, success, texts...).fitsAScreen(t)
	s.make(t, "submit", "P="+name).expect(t, success, texts...).fitsAScreen(t)
	got := s.make(t, "stress", "P="+name, "FOR=1ns") // so it tries only the fixed inputs
	if strings.Contains(got.stdout, "has nothing to search with") {
		got.status = 0
	}
	got.expect(t, success, texts...).fitsAScreen(t)
}

func (r result) fitsAScreen(t testing.TB) {
	t.Helper()
	const screenLines = 40
	if r.status != 0 && strings.Count(r.stdout+r.stderr, "\n") > screenLines {
		t.Errorf("this failure takes more than %d lines:\n%s%s", screenLines, r.stdout, r.stderr)
	}
}

func (s scratch) paste(t testing.TB, name, page string) result {
	t.Helper()
	return run(t, string(s), page, "make", "samples", "P="+name)
}

func (s scratch) write(t testing.TB, path, text string) {
	t.Helper()
	os.MkdirAll(filepath.Dir(filepath.Join(string(s), path)), 0o777)
	write(t, text, string(s), path)
}

// edit replaces text that must be in the file.
func (s scratch) edit(t testing.TB, path, old, replacement string) {
	t.Helper()
	text := read(t, string(s), path)
	if !strings.Contains(text, old) {
		t.Fatalf("%q is not in %s:\n%s", old, path, text)
	}
	s.write(t, path, strings.Replace(text, old, replacement, 1))
}
