package problem

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"psgo/internal/fastio"
	"psgo/internal/tools/verdict"
)

// ErrNoCase says that a problem has no input in its testdata.
var ErrNoCase = errors.New("there is no case")

// Testdata reads testdata/<problem>, and has a note for each thing that it has
// assumed or left out. It is an error if there is no input, or an .out without its .in.
func (p Folder) Testdata() (cases []verdict.Case, notes []string, err error) {
	names, others, err := p.listTestdata()
	notes = p.strayNotes(others)
	if err != nil {
		return nil, notes, err
	}
	for _, name := range names {
		c, err := p.readCase(name)
		if err != nil {
			return nil, notes, err
		}
		if c.HasAnswer && isBlank(c.Input) && isBlank(c.Want) {
			notes = append(notes, name+" was left out, because both of its files are empty.")
			continue
		}
		cases = append(cases, c)
	}
	if len(cases) == 0 {
		return nil, notes, fmt.Errorf("%[2]w in testdata/%[1]s: run make samples P=%[1]s, "+
			"or paste a sample into testdata/%[1]s/sample-1.in and its answer into sample-1.out.\n"+
			"Cases move with their problem: if you have moved it, move its folder in testdata too", p.Name, ErrNoCase)
	}
	notes = append(notes, p.columnNotes(cases)...)
	// An answer may be empty. But if all are, they have only not been filled in yet.
	isFilledIn := slices.ContainsFunc(cases, func(c verdict.Case) bool { return !isBlank(c.Want) })
	rewrite := p.Rewriter()
	for i, c := range cases {
		c.HasAnswer = c.HasAnswer && isFilledIn
		cases[i] = rewrite(c)
	}
	return cases, notes, nil
}

func isBlank(text string) bool { return strings.TrimFunc(text, fastio.IsSpace) == "" }

// listTestdata returns the names of the cases, and the other files. A folder's name ends in a slash.
func (p Folder) listTestdata() (names []string, others []string, err error) {
	entries, err := os.ReadDir(p.CasesDir())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	for _, entry := range entries {
		file := entry.Name()
		ext := path.Ext(file)
		name := strings.TrimSuffix(file, ext)
		switch {
		case strings.HasPrefix(file, ".") || file == limitsFile:
		case entry.IsDir():
			others = append(others, file+"/")
		case ext != ".in" && ext != ".out":
			others = append(others, file)
		case !slices.Contains(names, name):
			names = append(names, name)
		}
	}
	return names, others, err
}

func (p Folder) readCase(name string) (verdict.Case, error) {
	stem := path.Join("testdata", p.Name, name)
	input, err := p.readText(stem + ".in")
	if errors.Is(err, fs.ErrNotExist) {
		return verdict.Case{}, fmt.Errorf("%s.in is missing: an .out needs its .in", stem)
	}
	if err != nil {
		return verdict.Case{}, err
	}
	want, err := p.readText(stem + ".out")
	if errors.Is(err, fs.ErrNotExist) {
		return verdict.Case{Name: name, Input: input}, nil
	}
	return verdict.Case{Name: name, Input: input, Want: want, HasAnswer: true}, err
}

// readText reads a file whose name starts at the repository's top.
func (p Folder) readText(name string) (string, error) {
	data, err := os.ReadFile(filepath.Join(p.Root, name))
	if err == nil && !utf8.Valid(data) {
		return "", fmt.Errorf("%s is not UTF-8 text (UTF-16?)", name)
	}
	return string(data), err
}

// StartUpInput returns an input for a process that is no run of the solution, but
// still has its start-up code, which may read. One with an answer is the safest.
func (p Folder) StartUpInput() string {
	answers, _ := fs.Glob(os.DirFS(p.CasesDir()), "[^.]*.out")
	inputs, _ := fs.Glob(os.DirFS(p.CasesDir()), "[^.]*.in")
	for _, file := range append(answers, inputs...) {
		c, err := p.readCase(strings.TrimSuffix(file, path.Ext(file)))
		if err == nil && !isBlank(c.Input) {
			return verdict.Rules{CRLF: p.Judge.CRLF}.WithLineEnds(c.CleanInput())
		}
	}
	return ""
}
