//go:build slow

package outside

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// A repository has a space and a $ in its path, which must stay text.
type repository struct {
	*process.Workspace
	t    *testing.T
	root string
}

func newRepository(t *testing.T) repository {
	workspace, err := process.NewWorkspace()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(workspace.Close)
	r := repository{Workspace: workspace, t: t, root: filepath.Join(t.TempDir(), "my $BUILD")}
	r.write("go.mod", "module m\n\ngo 1.22\n")
	return r
}

func (r repository) write(name, text string) {
	path := filepath.Join(r.root, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		r.t.Fatal(err)
	}
}

func (r repository) build(file, text string) (Program, error) {
	r.write("testdata/p/"+file, text)
	return Build(r.Context, r.Workspace, r.root, "testdata/p/"+file, time.Minute)
}

func (r repository) mustBuild(file, text string) Program {
	program, err := r.build(file, text)
	if err != nil {
		r.t.Fatal(err)
	}
	return program
}

func TestABuildIsKeptUntilItsSourceChanges(t *testing.T) {
	const source = `package main; import "m/internal/mine"; func main() { println(mine.N) }`
	r := newRepository(t)
	printed := func(source string) string {
		return r.mustBuild("reference.go", source).Answer(r.Context, time.Minute, 0, "").Stderr
	}
	r.write("internal/mine/mine.go", "package mine; const N = 1")
	got := printed(source)
	r.write("internal/mine/mine.go", "package mine; const N = 2")
	got += printed(source) + printed(strings.Replace(source, ".N", ".N + 1", 1))

	t.Setenv("PATH", "")
	if got += printed(source); got != "1\n2\n3\n2\n" {
		t.Errorf("got %q", got)
	}
}

func TestABuildThatHasLostItsProgramIsMadeAgain(t *testing.T) {
	const source = `package main; func main() {}`
	r := newRepository(t)
	if err := os.Remove(r.mustBuild("reference.go", source).job.Args[0]); err != nil {
		t.Fatal(err)
	}
	if err := r.mustBuild("reference.go", source).Answer(r.Context, time.Minute, 0, "").Err; err != nil {
		t.Error(err)
	}
}

func TestHeadersAndTheCompilerArePartOfTheSource(t *testing.T) {
	r := newRepository(t)
	s := source{language: cpp, root: r.root, path: filepath.Join(r.root, "testdata/p/checker.cpp"), text: `#include "mine.h"`}
	hashes := map[string]bool{s.hash(): true}
	changes := [][2]string{
		{"testdata/p/mine.h", "#include <testlib.h>\n#include\t\"lib/a.h\""},
		{"testdata/testlib.h", `#include "p/mine.h"`},
		{"testdata/p/lib/a.h", `#include "b.h"`},
		{"testdata/p/lib/b.h", `#include "../../../../above.h"`},
		{"../above.h", `#include "` + filepath.Join(r.root, "far.h") + `"`},
		{"far.h", "// newer"},
	}
	for _, change := range changes {
		r.write(change[0], change[1])
		hashes[s.hash()] = true
	}
	t.Setenv("CXX", "another-compiler")
	hashes[s.hash()] = true
	if len(hashes) != len(changes)+2 {
		t.Errorf("%d sources have %d hashes", len(changes)+2, len(hashes))
	}
}

func TestTheUsersFlagsWin(t *testing.T) {
	for variable, want := range map[string]string{
		"":                      "g++ -std=gnu++2b -O2",
		"ccache g++ -std=c++14": "ccache g++ -std=c++14 -O2",
		"clang++ -O0":           "clang++ -O0 -std=gnu++2b",
	} {
		t.Setenv("CXX", variable)
		if got := cpp.buildLine(); !strings.HasPrefix(got, want+" -D") || strings.Count(got, "-std") != 1 {
			t.Errorf("CXX=%s gives %s", variable, got)
		}
	}
}

func TestWhatDoesNotBuildIsNamed(t *testing.T) {
	t.Setenv("CXX", "no-such-compiler -g")
	r := newRepository(t)
	for file, want := range map[string]string{
		"correct.go":  "testdata/p/correct.go does not build:",
		"correct.cpp": "testdata/p/correct.cpp needs no-such-compiler, which was not found",
	} {
		if _, err := r.build(file, "package library"); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if left, _ := os.ReadDir(filepath.Join(r.root, ".bin", "outside")); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestACheckersStatus(t *testing.T) {
	r := newRepository(t)
	checker := r.mustBuild("checker.go", `package main; import ("os"; "strconv")
		func read(i int) string { text, _ := os.ReadFile(os.Args[i]); return string(text) }
		func main() {
			println(read(1), read(2), read(3))
			status, err := strconv.Atoi(read(2))
			if err != nil { panic(err) }
			os.Exit(status)
		}`)
	if err := checker.Check(r.Context, "in", "want", "0"); err != nil {
		t.Error(err)
	}
	for got, isRefusal := range map[string]bool{"1": true, "2": true, "3": false, "7": false, "panic": false} {
		err := checker.Check(r.Context, "in", "want", got)
		isShown := strings.Contains(fmt.Sprint(err), "in "+got+" want") && strings.Contains(fmt.Sprint(err), "checker.go")
		if !isShown || errors.Is(err, verdict.ErrNotChecked) == isRefusal {
			t.Errorf("%s gives %v", got, err)
		}
	}
}

func TestACheckerGetsOutputsAsItsOwnRunnerGivesThem(t *testing.T) {
	r := newRepository(t)
	checker := r.mustBuild("checker.go", `package main; import ("fmt"; "os")
		func main() { for _, file := range os.Args[1:] { text, _ := os.ReadFile(file); fmt.Printf("%q", text) }; os.Exit(1) }`)
	const want = `"1 \n"" 80 10\n\n7""2\n4"`
	if err := checker.Check(r.Context, "1 \n", "2 \n4\n", " 80 10 \t\n \n7 \n\n"); !strings.HasPrefix(fmt.Sprint(err), want) {
		t.Errorf("got %v", err)
	}
}

// The first lines are what each language really prints.
func TestACrashIsNoRefusalAndNoSuccess(t *testing.T) {
	r := newRepository(t)
	program := r.mustBuild("checker.go", `package main; import ("fmt"; "os"; "strconv")
		func main() {
			fmt.Print(os.Getenv("PRINTS"))
			println(os.Getenv("SAYS"))
			status, _ := strconv.Atoi(os.Getenv("STATUS"))
			os.Exit(status)
		}`)
	for _, trace := range []string{
		"Traceback (most recent call last):",
		"Exception in thread Thread-1 (main):",
		`Exception in thread "main" java.lang.NullPointerException`,
		"TypeError: x is not a function\n\nNode.js v20.20.2",
		"thread '<unnamed>' (4711) panicked at correct.rs:3:9:",
	} {
		t.Setenv("SAYS", trace)
		t.Setenv("PRINTS", "")
		for _, status := range []string{"1", "0"} {
			t.Setenv("STATUS", status)
			if err := program.Check(r.Context, "in", "want", "got"); !errors.Is(err, verdict.ErrNotChecked) {
				t.Errorf("a checker with %q and status %s gives %v", trace, status, err)
			}
		}
		if err := program.Answer(r.Context, time.Minute, 0, "").Err; !errors.Is(err, process.ErrCrash) {
			t.Errorf("a reference with %q gives %v", trace, err)
		}
		t.Setenv("PRINTS", "half an input")
		if _, err := program.Generate(r.Context, 1); !errors.Is(err, process.ErrCrash) {
			t.Errorf("a generator with %q gives %v", trace, err)
		}
	}
}

func TestAReferenceGetsTheLimitOfEachRun(t *testing.T) {
	r := newRepository(t)
	slow := r.mustBuild("reference.go", `package main; import "time"; func main() { time.Sleep(30 * time.Second) }`)
	if err := slow.Answer(r.Context, time.Millisecond, 0, "").Err; !errors.Is(err, process.ErrTimeOut) {
		t.Errorf("got %v", err)
	}
}

func TestACheckerWithNoFolderWritesNothing(t *testing.T) {
	checker := Program{workspace: &process.Workspace{Dir: filepath.Join(t.TempDir(), "gone")}}
	err := checker.Check(context.Background(), "in", "want", "got")
	if wroteHere := os.Remove("input") == nil; wroteHere || !errors.Is(err, verdict.ErrNotChecked) {
		t.Errorf("got %v; a file in the current folder: %v", err, wroteHere)
	}
}
