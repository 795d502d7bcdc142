// New starts a problem: its folder, its test, and an empty sample.
//
//	go run ./internal/cmd/new aplusb https://www.acmicpc.net/problem/1000
package main

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"log"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/programmers"
)

//go:embed *.tmpl
var templates embed.FS

var (
	folderName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$`)
	// Names that mean something to this repository, to go, to make or to Windows.
	reserved = regexp.MustCompile(`(?i)^(internal|testdata|docs|vendor|gnumakefile|con|prn|aux|nul|com\d|lpt\d)$`)
	// A link has no white space and no control character, so it stays within its comment.
	anyLink    = regexp.MustCompile(`^(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?([/?#][^\pZ\pC\x{fffd}]*)?$`)
	knownSites = regexp.MustCompile(`(?i)acmicpc\.net|boj\.kr|icpc\.me|programmers\.co\.kr`)
)

// A newProblem is what the templates need to know.
type newProblem struct {
	Name, Title, Module, Solution string
	site                          problem.Site
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 || len(os.Args) > 3 || os.Args[1] == "" {
		log.Fatal("new: give a name and a link: make new P=aplusb URL=https://www.acmicpc.net/problem/1000")
	}
	name := strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(os.Args[1]), "./"), "/")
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
	p := newProblem{Name: name, Title: name + ".", Solution: programmers.Placeholder, site: problem.NoJudge}
	for _, part := range strings.Split(name, "/") {
		if !folderName.MatchString(part) || reserved.MatchString(part) {
			return p, fmt.Errorf("%q cannot be a problem's folder, want a name such as 1000 or boj/1000: "+
				"each part has up to 64 ASCII letters, digits, - and _, and is no reserved name", name)
		}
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
	module, err := process.Go(root, "list", "-f", "{{.Module.Path}}", "./internal/fastio")
	p.Module = strings.TrimSpace(module)
	folder := problem.Folder{Root: root, Name: p.Name}
	err = cmp.Or(err, folder.CheckParents(), checkFree(root, p.Name), checkFree(root, "testdata/"+p.Name))
	if err != nil {
		return err
	}
	code, data := folder.Dir(), folder.CasesDir()
	if err := cmp.Or(os.MkdirAll(filepath.Dir(code), 0o777), os.Mkdir(code, 0o777)); err != nil {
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

// checkFree makes sure that nothing has the name, and that the way to it leads
// through real folders. On macOS and Windows, letter case makes no difference.
func checkFree(root, name string) error {
	parent := ""
	for _, part := range strings.Split(name, "/") {
		entries, _ := os.ReadDir(filepath.Join(root, parent))
		for _, entry := range entries {
			isGroup := entry.IsDir() && entry.Name() == part && path.Join(parent, part) != name
			if strings.EqualFold(entry.Name(), part) && !isGroup {
				return fmt.Errorf("%s already exists", path.Join(parent, entry.Name()))
			}
		}
		parent = path.Join(parent, part)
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
