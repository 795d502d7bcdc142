// New starts a problem: its folder, its test, and a sample to paste into.
//
//	go run ./internal/cmd/new aplusb https://www.acmicpc.net/problem/1000
package main

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"psgo/internal/problem"
)

//go:embed *.tmpl
var templates embed.FS

var (
	folderName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$`)
	// Names that mean something to this repository, to go, to make or to Windows.
	reserved = regexp.MustCompile(`(?i)^(internal|testdata|docs|vendor|gnumakefile|con|prn|aux|nul|com\d|lpt\d)$`)
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 || os.Args[1] == "" || os.Args[2] == "" {
		log.Fatal("new: give a name and a link: make new P=aplusb URL=https://www.acmicpc.net/problem/1000")
	}
	name := strings.TrimSuffix(strings.TrimPrefix(os.Args[1], "./"), "/")
	root, err := problem.Root()
	if err == nil {
		err = create(root, name, os.Args[2])
	}
	if err != nil {
		log.Fatal("new: ", err)
	}
	fmt.Printf(`Next:
  1. Paste a sample into testdata/%s/sample-1.in and its answer into sample-1.out.
  2. Write the solution in %[1]s/main.go.
  3. go test ./%[1]s
  4. make copy P=%[1]s
`, name)
}

func create(root, name, url string) error {
	link, ok := problem.ParseLink(url)
	if !ok {
		return fmt.Errorf("%q is not a problem's link, want one like %v or %v", url,
			problem.Link{Judge: problem.BOJ, Number: "1000"}, problem.Link{Judge: problem.Programmers, Number: "42842"})
	}
	if !folderName.MatchString(name) || reserved.MatchString(name) {
		return fmt.Errorf("%q cannot be a problem's folder, want up to 64 ASCII letters, digits, - and _, and no reserved name", name)
	}
	code, data := filepath.Join(root, name), filepath.Join(root, "testdata", name)
	for _, parent := range []string{"", "testdata"} {
		entries, _ := os.ReadDir(filepath.Join(root, parent))
		for _, entry := range entries {
			if strings.EqualFold(entry.Name(), name) { // the same folder on macOS and Windows
				return fmt.Errorf("%s already exists", filepath.Join(parent, entry.Name()))
			}
		}
	}

	if err := os.Mkdir(code, 0o777); err != nil {
		return err
	}
	err := errors.Join(os.MkdirAll(data, 0o777),
		write(filepath.Join(code, "main.go"), name, link), write(filepath.Join(code, "main_test.go"), name, link),
		os.WriteFile(filepath.Join(data, "sample-1.in"), nil, 0o666), os.WriteFile(filepath.Join(data, "sample-1.out"), nil, 0o666))
	if err != nil {
		os.RemoveAll(code)
		os.RemoveAll(data)
	}
	return err
}

func write(path, name string, link problem.Link) error {
	var text bytes.Buffer
	err := template.Must(template.ParseFS(templates, filepath.Base(path)+".tmpl")).Execute(&text, struct {
		Name        string
		Link        problem.Link
		Programmers bool
	}{name, link, link.Judge == problem.Programmers})
	return errors.Join(err, os.WriteFile(path, text.Bytes(), 0o666))
}
