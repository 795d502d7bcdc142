//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"

	"psgo/internal/tools/bundle"
)

func TestCopy(t *testing.T) {
	const source = "package main\n\n// 뱀\nfunc main() {}\n"
	root := t.TempDir()
	for name, text := range map[string]string{
		"go.mod":    "module m\n\ngo 1.22\n",
		"p/main.go": source,
		"pbcopy":    "#!/bin/sh\ncat >clipboard\n", // a file stands in for the clipboard
	} {
		path := filepath.Join(root, name)
		os.MkdirAll(filepath.Dir(path), 0o777)
		os.WriteFile(path, []byte(text), 0o777)
	}
	t.Setenv("PATH", root+":"+os.Getenv("PATH"))
	home, _ := os.Getwd()
	if err := os.Chdir(root); err != nil {
		t.Fatal(err)
	}
	defer os.Chdir(home)

	err := submit("p", bundle.Options{}, true, true)
	if copied, _ := os.ReadFile("clipboard"); string(copied) != source || err != nil {
		t.Errorf("copied %q; error %v", copied, err)
	}
}
