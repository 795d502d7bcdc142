package bundle

import (
	"context"
	"flag"
	"fmt"
	"go/ast"
	"go/build"
	"go/format"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
	"psgo/internal/tools/walk"
)

var oldGo = flag.String("go116", "", "a real Go 1.16 `command` to build the three submissions with")

// What serves only at home, by the names that it is declared with.
var homeOnly = []string{
	"help", "trace", "drawSVG", "board", "machine", "Main", "Problem", "position", "describe", "IsSpace",
}

func TestOurProblems(t *testing.T) {
	for _, name := range []string{"snake", "conveyor", "billiards"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if _, err := os.Stat(filepath.Join("../../..", name, "main.go")); err != nil {
				t.Skip("this problem has been deleted")
			}
			p := must(problem.Find(name))
			readSources(p.Dir(), "../../fastio", "../../judge", "../../programmers")
			workspace := newWorkspace(t)
			file := must(Build(workspace, p, Options{JudgeGo: "1.16", Go: *oldGo}))
			checkVerdict(t, workspace, p, file)
			checkSource(t, file.Source, p.IsFunction())
			if file.Fault != nil {
				t.Error(file.Fault)
			}
			if name == "snake" {
				checkSnakeInputs(t, file.Executable)
				checkFailedWrite(t, file.Executable)
			}
		})
	}
}

// checkVerdict checks that a file passes the problem's testdata.
func checkVerdict(t *testing.T, workspace *process.Workspace, p problem.Folder, file File) {
	options := walk.Options{Submission: file.Executable}
	report := walk.Walk{Context: workspace.Context, Workspace: workspace, Folder: p, Options: options}.Run()
	if report.Cause() != "" {
		t.Error(report.Failure() + report.Trouble)
	}
}

func checkSource(t *testing.T, source string, isFunction bool) {
	if string(must(format.Source([]byte(source)))) != source {
		t.Error("not as gofmt leaves it")
	}
	absent := homeOnly
	if isFunction {
		source = packageClause + source
		absent = append(absent, "main", "read", "Reader")
	}
	file := must(parser.ParseFile(token.NewFileSet(), "", source, 0))
	for _, name := range absent {
		if file.Scope.Lookup(name) != nil {
			t.Errorf("it declares %s", name)
		}
	}
	// No comment names a method that is not there, and no field is idle.
	for _, word := range []string{"More", "Line", "Word", "Args", "Err ", "textAt", "r.block", "nextCR", "hasArguments", "take(", ".go"} {
		if strings.Contains(source, word) {
			t.Errorf("it speaks of %s", word)
		}
	}
	solution, rest, _ := strings.Cut(source, "\n// The rest of this file is the reader and writer.\n")
	if !isFunction && (!strings.Contains(solution, "func read(") || !strings.Contains(rest, "// IntIn reads")) {
		t.Errorf("want the solution, one line, and the reader with its comments:\n%s", source)
	}
}

func checkSnakeInputs(t *testing.T, snake string) {
	run := func(input string) process.Result {
		return process.Job{Args: []string{snake}, Limit: time.Minute}.Run(context.Background(), input)
	}
	refuses := func(input, message string) {
		result := run("10 1 3 " + input)
		if !strings.HasSuffix(fmt.Sprint(result.Err), "exit status 1") || result.Stdout != "" || result.Stderr != message+"\n" {
			t.Errorf("%q gives %+v", input, result)
		}
	}
	refuses("", "a number is missing")
	refuses("3 1 1", "turn direction C is missing")
	for bad, message := range map[string]string{
		"x":                    `"x" is not an integer`,
		"-":                    `"-" is not an integer`,
		"3x":                   `"3x" is not an integer`,
		"3\u00a0":              `"3\u00a0" is not an integer`,
		"18446744073709551619": "18446744073709551619 is too large",
		"12":                   "apple column is 12, out of range 1..10",
		"0":                    "apple column is 0, out of range 1..10",
	} {
		refuses(bad, message)
		refuses(bad+" 0"+strings.Repeat(" ", 64), message) // here the fast path sees it
	}
	saved := verdict.Case{Input: "\ufeff5\u00a00\u200b1\r\n1\u3000d left over", Want: "6", HasAnswer: true}
	if _, err := (verdict.Rules{}).Try(run, saved); err != nil {
		t.Error(err)
	}
}

func checkFailedWrite(t *testing.T, snake string) {
	readOnly := must(os.Open("bundle.go"))
	defer readOnly.Close()
	var stderr strings.Builder
	cmd := exec.Command(snake)
	cmd.Stdin = strings.NewReader("5 0 0")
	cmd.Stdout = readOnly
	cmd.Stderr = &stderr
	cmd.Run()
	if status := cmd.ProcessState.ExitCode(); status != 1 || strings.Count(stderr.String(), "\n") != 1 {
		t.Errorf("a failed write gives status %d and %q", status, &stderr)
	}
}

// forEachAwkward calls test for the awkward programs that must be refused, or for the others.
func forEachAwkward(t *testing.T, refused bool, test func(*testing.T, problem.Folder)) {
	t.Parallel()
	root := unpack(t, "testdata/awkward.txt")
	for _, name := range problem.Names(root) {
		_, err := os.Stat(filepath.Join(root, name, "refusal"))
		if (err == nil) != refused {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, must(problem.Open(root, name)))
		})
	}
}

func TestAwkwardRefusals(t *testing.T) { forEachAwkward(t, true, checkRefusal) }

func checkRefusal(t *testing.T, p problem.Folder) {
	refusal := string(must(os.ReadFile(filepath.Join(p.Dir(), "refusal"))))
	var options Options
	// A toolchain that GOTOOLCHAIN has downloaded has no api folder.
	if _, err := os.Stat(filepath.Join(build.Default.GOROOT, "api")); err != nil {
		options.goRoot = p.Root
	}
	file, err := Build(newWorkspace(t), p, options)
	for _, want := range strings.Split(refusal, "\n") {
		if file.Source != "" || err == nil || !strings.Contains(filepath.ToSlash(err.Error()), want) {
			t.Fatalf("got %v\nwant %s", err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	p := must(problem.Open(unpack(t, "testdata/refusals.txt"), "everyday"))
	prog := must(load(newWorkspace(t), p))
	g := newGraph(prog, prog.declarations())
	// With the reader in the file, the names of types change.
	reader := g.declOf[prog.internal("fastio").Scope().Lookup("Reader")]
	for _, d := range g.decls {
		function, ok := d.node.(*ast.FuncDecl)
		if !ok || d.pkg != prog.main || function.Name.Name == "main" {
			continue
		}
		plan := plan{isFunction: true, submission: append(g.reach(d), reader)}
		err := prog.keepLoopVariables(plan.submission, "go1.21")
		if err == nil {
			err = g.refuse(plan, prog.chooseNames(plan.submission))
		}
		want, isRefused := strings.CutPrefix(strings.TrimSpace(function.Doc.Text()), "refused: ")
		if (err != nil) != isRefused || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", function.Name, err, want)
		}
	}
}

func TestLostAndReorderedOutput(t *testing.T) {
	t.Parallel()
	p := must(problem.Open(unpack(t, "testdata/output.txt"), "everyday"))
	prog := must(load(newWorkspace(t), p))
	g := newGraph(prog, prog.declarations())
	for _, d := range g.decls {
		function, ok := d.node.(*ast.FuncDecl)
		if !ok || d.pkg != prog.main || function.Doc == nil {
			continue
		}
		err := prog.checkOutput(g.reach(d))
		want, isRefused := strings.CutPrefix(strings.TrimSpace(function.Doc.Text()), "refused: ")
		if (err != nil) != isRefused || isRefused && !regexp.MustCompile(`^everyday/main.go:\d+:\d+: `+want).MatchString(err.Error()) {
			t.Errorf("%s: got %v, want %q", function.Name, err, want)
		}
	}
}

func TestAnIdleFieldTakesItsResetAndItsImportWithIt(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	write(filepath.Join(root, "go.mod"), "module m\n\ngo 1.22\n")
	write(filepath.Join(root, "internal/fastio/reader.go"), `package fastio

import "strings"

type Reader struct {
	arena   strings.Builder // nothing uses this
	wasRead bool
	count   int
}

func (r *Reader) Next() int {
	r.wasRead = true // nothing reads this
	r.count = 7
	return r.count
}
`)
	write(filepath.Join(root, "p/main.go"), `package main; import "m/internal/fastio"; func main() { new(fastio.Reader).Next() }`)
	source := must(Build(newWorkspace(t), must(problem.Open(root, "p")), Options{})).Source
	if regexp.MustCompile(`strings|wasRead|nothing`).MatchString(source) || !strings.Contains(source, "{\n\tr.count = 7\n") {
		t.Errorf("got:\n%s", source)
	}
}

func TestTheUsersTagsCount(t *testing.T) {
	t.Setenv("GOFLAGS", "-tags=nosuchtag")
	p := must(problem.Open(unpack(t, "testdata/awkward.txt"), "startup"))
	if files := must(load(newWorkspace(t), p)).main.GoFiles; !slices.Contains(files, "b.go") {
		t.Errorf("got %v", files)
	}
}

func TestTooLongForTheJudge(t *testing.T) {
	t.Parallel()
	for link, c := range map[string]struct {
		kb   int
		want string
	}{
		"codeforces.com/contest/4/problem/A": {64, "Codeforces takes 64 KB"},
		"boj.kr/1000":                        {512, "BOJ takes 512 KB"},
		"no link":                            {512, "assumed to take 512 KB"},
	} {
		root := t.TempDir()
		write(filepath.Join(root, "go.mod"), "module m")
		write(filepath.Join(root, "p/main.go"), "// "+link+"\npackage main\n//"+strings.Repeat("x", c.kb<<10)+"\nfunc main() {}")
		_, err := Build(newWorkspace(t), must(problem.Open(root, "p")), Options{})
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v", link, err)
		}
	}
}

// A flag that go env -w has stored must not reach the judge's build.
func TestStoredFlagsAreCleared(t *testing.T) {
	b := builder{workspace: newWorkspace(t), goCommand: "go", printer: printer{prog: &program{root: "root"}}}
	settings := filepath.Join(t.TempDir(), "env")
	write(settings, "GOFLAGS=-gcflags=-no-such-flag\n")
	t.Setenv("GOCACHE", strings.TrimSpace(must(process.Go(".", "env", "GOCACHE"))))
	t.Setenv("GOENV", settings)
	if _, err := b.buildModule("go1.21", map[string]string{"Main.go": "package alone"}); err != nil {
		t.Error(err)
	}
}

// readSources makes go test run a test again when these folders change. Its cache
// does not know what a go command has read.
func readSources(dirs ...string) {
	for _, dir := range dirs {
		must(os.ReadDir(dir))
	}
}

func newWorkspace(t *testing.T) *process.Workspace {
	workspace := must(process.NewWorkspace())
	t.Cleanup(workspace.Close)
	return workspace
}

// unpack writes an archive's files, and our fastio and judge, into a new module.
func unpack(t *testing.T, archive string) (root string) {
	root = t.TempDir()
	text := string(must(os.ReadFile(archive)))
	heading := regexp.MustCompile(`(?m)^-- (\S+) --\n`)
	bodies := heading.Split(text, -1)[1:]
	module := strings.TrimSpace(must(process.Go(".", "list", "-f", "{{.Module.Path}}"))) // a fork may rename it
	for i, match := range heading.FindAllStringSubmatch(text, -1) {
		write(filepath.Join(root, match[1]), strings.ReplaceAll(bodies[i], `"psgo`+`/`, `"`+module+"/"))
	}
	ours := slices.Concat(must(filepath.Glob("../../fastio/*.go")), must(filepath.Glob("../../judge/*.go")))
	for _, path := range append(ours, "../../../go.mod") {
		write(filepath.Join(root, "internal", "tools", "bundle", path), string(must(os.ReadFile(path))))
	}
	return root
}

func writeCase(p problem.Folder, want string) {
	write(filepath.Join(p.Root, "testdata", p.Name, "case.out"), want)
	write(filepath.Join(p.Root, "testdata", p.Name, "case.in"), "")
}

func write(path, text string) {
	must(0, os.MkdirAll(filepath.Dir(path), 0o777))
	must(0, os.WriteFile(path, []byte(text), 0o666))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
