package main

import (
	"embed"
	"errors"
	"fmt"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/verdict"
)

//go:embed *.tmpl
var templates embed.FS

// usersTemplate takes the place of program.tmpl, if it is there.
const usersTemplate = ".template/main.go"

var buildLine = regexp.MustCompile(`(?m)^//(go:build| *\+build)\s.*\n`)

// mainSource returns the text of a new main.go.
func (p newProblem) mainSource() (string, error) {
	if p.Judge == problem.Programmers {
		return p.fill("function.tmpl"), nil
	}
	saved, err := os.ReadFile(filepath.Join(p.Root, usersTemplate))
	if errors.Is(err, fs.ErrNotExist) {
		return p.fill("program.tmpl"), nil
	}
	if err != nil {
		return "", err
	}
	source := verdict.Tidy(string(saved))
	file, err := parser.ParseFile(token.NewFileSet(), usersTemplate, source, 0)
	if err != nil {
		return "", fmt.Errorf("the template is not a Go file of package main: %w", err)
	}
	if file.Name.Name != "main" {
		return "", fmt.Errorf("%s says package %s, and it must be package main", usersTemplate, file.Name.Name)
	}
	top := source[:file.Package-file.FileStart]
	code := source[len(top):]
	if !p.buildTakesTemplate() {
		fmt.Printf("The build line of %s was left out, because Go would skip main.go with it.\n", usersTemplate)
		top = buildLine.ReplaceAllString(top, "")
	}
	return "// Solves " + p.Title + "\n" + withoutLinks(top) + code, nil
}

// withoutLinks returns comments without the link of the problem that they were copied from.
func withoutLinks(comments string) (kept string) {
	for _, line := range strings.SplitAfter(comments, "\n") {
		link, hasLink := problem.FindLink(line)
		isLineComment := strings.HasPrefix(line, "//")
		if strings.HasPrefix(line, "// Solves ") || hasLink && isLineComment {
			continue
		}
		for hasLink { // this line may open or close a comment, so the rest of it stays
			line = strings.Replace(line, link.Text, "", 1)
			link, hasLink = problem.FindLink(line)
		}
		kept += line
	}
	return kept
}

// buildTakesTemplate reports whether a file with the template's build line counts, at home and in a submission.
func (p newProblem) buildTakesTemplate() bool {
	submission := build.Default
	submission.BuildTags = []string{"submission"}
	atHome, _ := build.Default.MatchFile(filepath.Join(p.Root, ".template"), "main.go")
	submitted, _ := submission.MatchFile(filepath.Join(p.Root, ".template"), "main.go")
	return atHome && submitted
}

// fill returns one of our templates, filled in.
func (p newProblem) fill(name string) string {
	var text strings.Builder
	if err := template.Must(template.ParseFS(templates, name)).Execute(&text, p); err != nil {
		panic(err) // the template is at fault, not the user
	}
	return text.String()
}
