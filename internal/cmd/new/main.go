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
	"regexp"
	"slices"
	"strings"

	"psgo/internal/programmers"
	"psgo/internal/tools/problem"
)

const usage = "give a name and a link: make new P=aplusb URL='https://www.acmicpc.net/problem/1000'"

var (
	folderName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$`)
	// Names that mean something to this repository, to go, to make or to Windows.
	reserved = regexp.MustCompile(`(?i)^(internal|testdata|docs|vendor|gnumakefile|con|prn|aux|nul|com\d|lpt\d)$`)
)

// A newProblem is what the templates need to know.
type newProblem struct {
	problem.Folder
	Title, Module, Solution, Test string
	hasProgram                    bool // the user has written one before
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
	p := newProblem{Solution: programmers.Placeholder, Test: "TestSolution"}
	if err := p.setFolder(root, name); err != nil {
		return err
	}
	if err := p.setLink(url); err != nil {
		return err
	}
	if err := p.checkPrograms(name); err != nil {
		return err
	}
	p.Module = problem.Module()
	if p.hasProgram {
		return p.adopt()
	}
	return p.create()
}

// setFolder takes a name that suits a new problem from the repository's top, unless
// it begins with ./ or ../. Anything else must be a path to an old program.
func (p *newProblem) setFolder(root, typed string) error {
	name := problem.NewName(root, typed)
	isFit := !slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return !folderName.MatchString(part) || reserved.MatchString(part)
	})
	old, err := problem.Open(root, typed)
	meansOld := old.Name == name || !isFit
	if meansOld && !errors.Is(err, problem.ErrUnknown) {
		p.Folder = old
		p.hasProgram = true
		return err
	}
	if isFit {
		p.Folder = problem.Folder{Root: root, Name: name, Judge: problem.NoJudge}
		return nil
	}
	if typed == "" {
		return errors.New(usage)
	}
	unfit := fmt.Errorf("%q cannot be a problem's folder, want a name such as 1000 or boj/1000. It must be ASCII "+
		"with no spaces: each part has up to 64 letters, digits, - and _, and is no reserved name", name)
	return cmp.Or(newProblem{Folder: old}.checkPrograms(typed), unfit)
}

func (p *newProblem) setLink(url string) error {
	if url == "" {
		p.Title = p.Name + "."
		return nil
	}
	link, isLink := problem.ParseLink(url)
	if !isLink {
		return fmt.Errorf("%q is not a problem's link, want one like https://www.acmicpc.net/problem/1000 "+
			"or https://school.programmers.co.kr/learn/courses/30/lessons/42842", url)
	}
	p.Title = link.Title()
	if p.Judge != problem.NoJudge && p.Judge != link.Judge {
		return fmt.Errorf("%s already exists, with a link to %s above its package clause: "+
			"take that link out, or give no URL", p.Name, p.Judge.Name)
	}
	p.Judge = link.Judge
	return nil
}

// printNextSteps tells the user what to do. solve is the step that writes the solution.
func (p newProblem) printNextSteps(solve string) {
	if p.Judge.Go == "" {
		fmt.Printf("%s is a whole program. Its judge's Go is not known, so Go %s is assumed.\n",
			p.Name, problem.Assumed.Go)
	}
	fmt.Printf("Next:\n  1. make samples P=%s, or fill in testdata/%[1]s/sample-1.in and .out.\n", p.Name)
	fmt.Printf("  2. %s\n  3. make test P=%s\n  4. make copy P=%[2]s\n", solve, p.Name)
}
