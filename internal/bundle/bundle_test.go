package bundle

import (
	"flag"
	"go/format"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"psgo/internal/problem"
	"psgo/internal/process"
)

var oldGo = flag.String("go116", "", "a real Go 1.16 `command` to build the three submissions with")

var originals = map[string]bool{"snake": true, "conveyor": true, "billiards": true}

func TestEveryProblem(t *testing.T) {
	root := must(problem.Root())
	for _, name := range problem.Names(root) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			options := Options{JudgeGo: os.Getenv("JUDGE_GO")}
			isOriginal := originals[name]
			if isOriginal {
				options = Options{JudgeGo: "1.16", Go: *oldGo}
			}
			source, summary, err := Submission(must(problem.Open(root, name)), options)
			if err != nil {
				t.Fatal(err)
			}
			t.Log(summary)
			if string(must(format.Source([]byte(source)))) != source {
				t.Error("not as gofmt leaves it")
			}
			if isOriginal && strings.Contains(source, "func trace(") {
				t.Errorf("want no trace:\n%s", source)
			}
		})
	}
}

func TestAwkwardPrograms(t *testing.T) {
	root := unpack(t, "testdata/awkward.txt")
	for _, name := range problem.Names(root) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, options := must(problem.Open(root, name)), Options{}
			refusal, err := os.ReadFile(filepath.Join(root, name, "refusal"))
			if err == nil {
				if name == "spins" {
					options.Limit = 100 * time.Millisecond
				}
				writeCase(p, "never printed")
				source, _, err := Submission(p, options)
				for _, want := range strings.Split(string(refusal), "\n") {
					if source != "" || err == nil || !strings.Contains(err.Error(), want) {
						t.Fatalf("got %v\nwant %s", err, want)
					}
				}
				return
			}
			writeCase(p, must(process.Go(root, "run", "./"+name)))
			if source, _, err := Submission(p, options); err != nil || strings.Contains(source, "Unused") {
				t.Errorf("error %v, source:\n%s", err, source)
			}
		})
	}
}

func TestOptions(t *testing.T) {
	t.Parallel()
	p := must(problem.Open(unpack(t, "testdata/awkward.txt"), "newconstant"))
	writeCase(p, "true")
	first, summary, err := Submission(p, Options{JudgeGo: "1.99"})
	if want := "newconstant: Programmers, Go 1.99, 1 case passed, 5 lines"; err != nil || summary != want {
		t.Errorf("got %q, %v; want %s", summary, err, want)
	}
	second, summary, err := Submission(p, Options{GoRoot: t.TempDir()})
	if err != nil || !strings.Contains(summary, "NOT checked") || first != second {
		t.Errorf("without api lists: got %q, %v\n%s\n%s", summary, err, first, second)
	}
	if _, _, err := Submission(p, Options{JudgeGo: "new"}); err == nil {
		t.Error("a version that is none was accepted")
	}
}

// unpack writes an archive's files, and our fastio and judge, into a new module.
func unpack(t *testing.T, archive string) (root string) {
	root = t.TempDir()
	text := string(must(os.ReadFile(archive)))
	heading := regexp.MustCompile(`(?m)^-- (\S+) --\n`)
	bodies := heading.Split(text, -1)[1:]
	for i, match := range heading.FindAllStringSubmatch(text, -1) {
		write(filepath.Join(root, match[1]), bodies[i])
	}
	for _, path := range append(must(filepath.Glob("../fastio/*.go")), "../judge/judge.go", "../judge/command.go", "../judge/submission.go", "../../go.mod") {
		write(filepath.Join(root, "internal", "bundle", path), string(must(os.ReadFile(path))))
	}
	return root
}

func writeCase(p problem.Problem, want string) {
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
