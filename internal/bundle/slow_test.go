//go:build slow

// These tests build many programs, so only go test -tags slow runs them, as .ci/run does.

package bundle

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"psgo/internal/problem"
	"psgo/internal/process"
)

func TestAwkwardPrograms(t *testing.T) {
	forEachAwkward(t, false, func(t *testing.T, p problem.Folder) {
		writeCase(p, must(process.Go(p.Root, "run", "-ldflags=-s -w", "./"+p.Name)))
		source, _, err := Submission(p, Options{})
		absent, _ := os.ReadFile(filepath.Join(p.Dir(), "absent"))
		holds := func(word string) bool { return strings.Contains(source, word) }
		if err != nil || slices.ContainsFunc(strings.Fields("Unused "+string(absent)), holds) {
			t.Errorf("error %v, source:\n%s", err, source)
		}
	})
}

func TestOptions(t *testing.T) {
	t.Parallel()
	p := must(problem.Open(unpack(t, "testdata/awkward.txt"), "newconstant"))
	first, summary, err := Submission(p, Options{GoRoot: t.TempDir(), Force: true})
	if err != nil || !strings.Contains(summary, "NOT checked") || !strings.Contains(summary, "NOT passed") {
		t.Errorf("without api lists and cases: got %q, %v", summary, err)
	}
	writeCase(p, "true")
	second, summary, err := Submission(p, Options{JudgeGo: "1.99", GoRoot: p.Root})
	want := "newconstant: Programmers, Go 1.99, 1 case passed, 5 lines"
	if err != nil || !strings.HasSuffix(summary, "\n"+want) || first != second {
		t.Errorf("got %q, %v; want %s\n%s\n%s", summary, err, want, first, second)
	}
	if _, _, err := Submission(p, Options{JudgeGo: "new"}); err == nil {
		t.Error("a version that is none was accepted")
	}
}
