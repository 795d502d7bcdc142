// New starts a problem: its folder, its test, and an empty sample.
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
	reserved   = regexp.MustCompile(`(?i)^(internal|testdata|docs|vendor|gnumakefile|con|prn|aux|nul|com\d|lpt\d)$`)
	moduleLine = regexp.MustCompile(`(?m)^\s*module\s+"?([^\s"]+)`)
	// A link has no white space and no control character, so it stays within its comment.
	anyLink    = regexp.MustCompile(`^(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?([/?#][^\pZ\pC\x{fffd}]*)?$`)
	knownSites = regexp.MustCompile(`(?i)acmicpc\.net|boj\.kr|icpc\.me|programmers\.co\.kr`)
)

// A newProblem is what the templates need to know.
type newProblem struct {
	Name, Title, Module string
	site                problem.Site
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 || len(os.Args) > 3 || os.Args[1] == "" {
		log.Fatal("new: give a name and a link: make new P=aplusb URL=https://www.acmicpc.net/problem/1000")
	}
	name := strings.TrimSuffix(strings.TrimPrefix(os.Args[1], "./"), "/")
	url := strings.TrimSpace(strings.Join(os.Args[2:], ""))
	p, err := describe(name, url)
	if err != nil {
		log.Fatal("new: ", err)
	}
	if err := p.create(); err != nil {
		log.Fatal("new: ", err)
	}
	p.printNextSteps()
}

func describe(name, url string) (newProblem, error) {
	p := newProblem{Name: name, Title: name + ".", site: problem.NoJudge}
	if !folderName.MatchString(name) || reserved.MatchString(name) {
		return p, fmt.Errorf("%q cannot be a problem's folder, "+
			"want up to 64 ASCII letters, digits, - and _, and no reserved name", name)
	}
	link, isKnown := problem.ParseLink(url)
	switch {
	case isKnown:
		p.site = link.Judge
		p.Title = fmt.Sprintf("%s %s: %v", link.Judge.Name, link.Number, link)
	case anyLink.MatchString(url) && !knownSites.MatchString(url):
		p.Title = url
	case url != "":
		return p, fmt.Errorf("%q is not a problem's link, want one like %v or %v", url,
			problem.Link{Judge: problem.BOJ, Number: "1000"}, problem.Link{Judge: problem.Programmers, Number: "42842"})
	}
	return p, nil
}

func (p newProblem) create() error {
	root, err := problem.Root()
	if err != nil {
		return err
	}
	p.Module, err = moduleName(root)
	if err != nil {
		return err
	}
	if err := checkFree(root, p.Name); err != nil {
		return err
	}
	code := filepath.Join(root, p.Name)
	data := filepath.Join(root, "testdata", p.Name)
	if err := os.Mkdir(code, 0o777); err != nil {
		return err
	}
	mainTemplate := "program.tmpl"
	if p.site == problem.Programmers {
		mainTemplate = "function.tmpl"
	}
	err = errors.Join(
		p.write(filepath.Join(code, "main.go"), mainTemplate),
		p.write(filepath.Join(code, "main_test.go"), "test.tmpl"),
		os.MkdirAll(data, 0o777),
		os.WriteFile(filepath.Join(data, "sample-1.in"), nil, 0o666),
		os.WriteFile(filepath.Join(data, "sample-1.out"), nil, 0o666),
	)
	if err != nil {
		os.RemoveAll(code)
		os.RemoveAll(data)
	}
	return err
}

func moduleName(root string) (string, error) {
	text, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err != nil {
		return "", err
	}
	match := moduleLine.FindSubmatch(text)
	if match == nil {
		return "", errors.New("go.mod has no module line")
	}
	return string(match[1]), nil
}

func checkFree(root, name string) error {
	for _, parent := range []string{"", "testdata"} {
		entries, _ := os.ReadDir(filepath.Join(root, parent))
		for _, entry := range entries {
			if strings.EqualFold(entry.Name(), name) { // the same folder on macOS and Windows
				return fmt.Errorf("%s already exists", filepath.Join(parent, entry.Name()))
			}
		}
	}
	return nil
}

func (p newProblem) write(path, templateName string) error {
	var text bytes.Buffer
	if err := template.Must(template.ParseFS(templates, templateName)).Execute(&text, p); err != nil {
		return err
	}
	return os.WriteFile(path, text.Bytes(), 0o666)
}

func (p newProblem) printNextSteps() {
	samples := fmt.Sprintf("make samples P=%s, or fill in testdata/%[1]s/sample-1.in and .out.", p.Name)
	solve := fmt.Sprintf("Write the solution in %s/main.go.", p.Name)
	switch p.site {
	case problem.NoJudge:
		fmt.Printf("With no link to BOJ or Programmers, %s is a whole program, for Go %s.\n", p.Name, p.site.Go)
		samples = fmt.Sprintf("Paste a sample into testdata/%s/sample-1.in and its answer into sample-1.out.", p.Name)
	case problem.Programmers:
		solve = fmt.Sprintf("Put the page's func solution in place of the one in %s/main.go, and solve it.", p.Name)
	}
	fmt.Printf("Next:\n  1. %s\n  2. %s\n  3. make test P=%s\n  4. make copy P=%[3]s\n", samples, solve, p.Name)
}
