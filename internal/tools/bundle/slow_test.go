//go:build slow

// These tests build many programs, so only go test -tags slow runs them, as .ci/run does.

package bundle

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
)

func TestAwkwardPrograms(t *testing.T) {
	forEachAwkward(t, false, func(t *testing.T, p problem.Folder) {
		writeCase(p, must(process.Go(p.Root, "run", "-ldflags=-s -w", "./"+p.Name)))
		workspace := newWorkspace(t)
		file := must(Build(workspace, p, Options{}))
		checkVerdict(t, workspace, p, file)
		absent, _ := os.ReadFile(filepath.Join(p.Dir(), "absent"))
		for _, word := range strings.Fields("Unused " + string(absent)) {
			if strings.Contains(file.Source, word) {
				t.Errorf("%s is in:\n%s", word, file.Source)
			}
		}
	})
}

func TestOptions(t *testing.T) {
	t.Parallel()
	p := must(problem.Open(unpack(t, "testdata/awkward.txt"), "newconstant"))
	first := must(Build(newWorkspace(t), p, Options{goRoot: t.TempDir()}))
	if !strings.Contains(strings.Join(first.Notes, ""), "NOT checked") {
		t.Errorf("without api lists: got %q", first.Notes)
	}
	second := must(Build(newWorkspace(t), p, Options{JudgeGo: "1.99", goRoot: p.Root}))
	if second.JudgeGo != "1.99" || first.Source != second.Source {
		t.Errorf("got %+v, after %+v", second, first)
	}
	if _, err := Build(newWorkspace(t), p, Options{JudgeGo: "new"}); err == nil {
		t.Error("a version that is none was accepted")
	}
}
