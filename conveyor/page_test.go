package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func readFile(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// The page's Go block is a whole program, and it answers the testdata.
func TestLiteralSolutionOnThePage(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	_, block, _ := strings.Cut(readFile(t, "README.md"), "```go\n")
	source, _, _ := strings.Cut(block, "```")
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", "literal.exe", "main.go")
	build.Dir = dir
	if complaints, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, complaints)
	}
	oracle.TestStored(t, func(input string) (string, error) {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		literal := exec.CommandContext(ctx, filepath.Join(dir, "literal.exe"))
		literal.Stdin = strings.NewReader(input)
		output, err := literal.Output()
		return string(output), err
	})
}
