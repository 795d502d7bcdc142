//go:build slow

package testbinary

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
)

func TestAHangIsStoppedAndNamed(t *testing.T) {
	defer func(usual time.Duration) { leastTestTime = usual }(leastTestTime)
	leastTestTime = 0
	t.Setenv("LIMIT", "1s")
	workspace, err := process.NewWorkspace()
	if err != nil {
		t.Fatal(err)
	}
	defer workspace.Close()
	for name, source := range map[string]string{
		"TestHangs":    `func TestHangs(t *testing.T) { t.Run("part", func(*testing.T) { for {} }) }`,
		"ExampleHangs": "func ExampleHangs() { for {}\n// Output:\n}",
	} {
		b := Binary{Workspace: workspace, Folder: problem.Folder{Root: t.TempDir()}, IsPlain: true}
		b.Path = filepath.Join(b.Folder.Root, "tests.exe")
		source = `package main; import "testing"; func TestPasses(t *testing.T) { t.Parallel() };` + source
		os.WriteFile(filepath.Join(b.Folder.Root, "a_test.go"), []byte(source), 0o666)
		if _, err := workspace.Go(b.Folder.Root, "test", "-c", "-vet=off", "-o", b.Path, "a_test.go"); err != nil {
			t.Fatal(err)
		}
		short, err := b.RunShort()
		if err != nil || !strings.Contains(fmt.Sprint(short.Fault), "stopped after 2s, in "+name+".") {
			t.Errorf("got %v, %v", short.Fault, err)
		}
	}
}
