// New starts a problem: its folder, its test, and an empty sample. To a folder
// that has a program already, it adds what is missing.
//
//	go run ./internal/cmd/new aplusb https://www.acmicpc.net/problem/1000
package main

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/programmers"
)

const usage = "give a name and a link: make new P=aplusb URL='https://www.acmicpc.net/problem/1000'"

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
	problem.Folder
	Title, Module, Solution string
	hasProgram              bool // the user has written one before
}

func main() {
	log.SetFlags(0)
	if len(os.Args) > 3 {
		log.Fatal("new: ", usage)
	}
	args := append(os.Args[1:], "", "") // both may be left out
	if err := run(args[0], strings.TrimSpace(args[1])); err != nil {
		log.Fatal("new: ", err)
	}
}

func run(name, url string) error {
	root, err := problem.Root()
	if err != nil {
		return err
	}
	p := newProblem{Solution: programmers.Placeholder}
	if err := cmp.Or(p.setFolder(root, name), p.setLink(url)); err != nil {
		return err
	}
	module, err := process.Go(root, "list", "-f", "{{.Module.Path}}", "./internal/fastio")
	if err != nil {
		return err
	}
	p.Module = strings.TrimSpace(module)
	if p.hasProgram {
		return p.adopt()
	}
	return p.create()
}

// setFolder takes a name that suits a new problem from the repository's top.
// Anything else must be a path to an old program.
func (p *newProblem) setFolder(root, typed string) error {
	name := strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(typed), "./"), "/")
	isFit := !slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return !folderName.MatchString(part) || reserved.MatchString(part)
	})
	old, err := problem.Open(root, typed)
	isUnknown := errors.Is(err, problem.ErrUnknown)
	switch {
	case isFit && (isUnknown || old.Name != name):
		p.Folder = problem.Folder{Root: root, Name: name, Judge: problem.NoJudge}
		return nil
	case isUnknown && typed == "":
		return errors.New(usage)
	case isUnknown:
		return fmt.Errorf("%q cannot be a problem's folder, want a name such as 1000 or boj/1000. It must be ASCII "+
			"with no spaces: each part has up to 64 letters, digits, - and _, and is no reserved name", name)
	}
	p.Folder = old
	p.hasProgram = true
	return err
}

func (p *newProblem) setLink(url string) error {
	link, isKnown := problem.ParseLink(url)
	switch {
	case isKnown:
		p.Judge = link.Judge
		p.Title = fmt.Sprintf("%s %s: %v", link.Judge.Name, link.Number, link)
	case anyLink.MatchString(url) && !knownSites.MatchString(url):
		p.Title = url
	case url == "":
		p.Title = p.Name + "."
	default:
		return fmt.Errorf("%q is not a problem's link, want one like %v or %v", url,
			problem.Link{Judge: problem.BOJ, Number: "1000"}, problem.Link{Judge: problem.Programmers, Number: "42842"})
	}
	return nil
}

// printNextSteps tells the user what to do. solve is the step that writes the solution.
func (p newProblem) printNextSteps(solve string) {
	if p.Judge == problem.NoJudge {
		fmt.Printf("With no link to BOJ or Programmers, %s is a whole program, and Go %s is assumed.\n", p.Name, p.Judge.Go)
	}
	fmt.Printf("Next:\n  1. make samples P=%s, or fill in testdata/%[1]s/sample-1.in and .out.\n", p.Name)
	fmt.Printf("  2. %s\n  3. make test P=%s\n  4. make copy P=%[2]s\n", solve, p.Name)
}
