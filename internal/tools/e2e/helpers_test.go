// Package e2e tries the repository from outside, as its users do.
package e2e

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const root = "../../.."

// readSources makes go test run a test again when a file in these folders changes.
// Its cache does not know what a go command has read.
func readSources(t testing.TB, dirs ...string) {
	for _, dir := range dirs {
		list := func(_ string, _ fs.DirEntry, err error) error { return err }
		if err := filepath.WalkDir(filepath.Join(root, dir), list); err != nil {
			t.Fatal(err)
		}
	}
}

type result struct {
	stdout, stderr string
	status         int
}

func run(t testing.TB, dir, stdin string, args ...string) result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	cmd.Stdin = strings.NewReader(stdin)
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	err := cmd.Run()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return result{stdout: stdout.String(), stderr: stderr.String(), status: cmd.ProcessState.ExitCode()}
}

// expect checks whether the command succeeded, and that it printed each of texts.
func (r result) expect(t testing.TB, success bool, texts ...string) result {
	t.Helper()
	if (r.status == 0) != success {
		t.Fatalf("status %d:\n%s%s", r.status, r.stdout, r.stderr)
	}
	for _, text := range texts {
		if !strings.Contains(r.stdout+r.stderr, text) {
			t.Fatalf("%q is not in:\n%s%s", text, r.stdout, r.stderr)
		}
	}
	return r
}

func needs(t testing.TB, tool string) {
	if _, err := exec.LookPath(tool); err != nil || runtime.GOOS == "windows" {
		t.Skip("needs Unix and", tool)
	}
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t testing.TB, text string, path ...string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(path...), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}
