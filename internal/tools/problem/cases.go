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

	"psgo/internal/tools/verdict"
)

// ErrNoCase says that a problem has no input in its testdata.
var ErrNoCase = errors.New("there is no case")

// Testdata reads testdata/<problem>, and has a note for each thing that it has
// assumed or left out. It is an error if there is no input, or an .out without its .in.
func (p Folder) Testdata() (cases []verdict.Case, notes []string, err error) {
	inputs, others, err := p.listTestdata()
	notes = p.strayNotes(others)
	if err != nil {
		return nil, notes, err
	}
	for _, file := range inputs {
		c, err := p.readCase(file)
		if err != nil {
			return nil, notes, err
		}
		isEmpty := c.HasAnswer && verdict.IsBlank(c.Input) && verdict.IsBlank(c.Want)
		if !isEmpty {
			cases = append(cases, c)
		} else if !hasOutsideFiles(others) { // there the pair that make new has written is not missed
			notes = append(notes, c.Name+" was left out, because both of its files are empty.")
		}
	}
	if p.HasNoInput() && !slices.ContainsFunc(cases, func(c verdict.Case) bool { return verdict.IsBlank(c.Input) }) {
		cases = append(cases, verdict.Case{Name: "no-input", Origin: os.DevNull})
	}
	if len(cases) == 0 {
		return nil, notes, fmt.Errorf("%[2]w in testdata/%[1]s: run make samples P=%[1]s, "+
			"or paste a sample into testdata/%[1]s/sample-1.in and its answer into sample-1.out.\n"+
			"Cases move with their problem: if you have moved it, move its folder in testdata too", p.Name, ErrNoCase)
	}
	notes = append(notes, p.columnNotes(cases)...)
	// An answer may be empty. But if all are, they have only not been filled in yet.
	isFilledIn := slices.ContainsFunc(cases, func(c verdict.Case) bool { return !verdict.IsBlank(c.Want) })
	rewrite := p.Rewriter()
	for i, c := range cases {
		if !isFilledIn {
			c.HasAnswer = false
			c.AnswerFile = ""
		}
		cases[i] = rewrite(c)
	}
	return cases, notes, nil
}

// listTestdata returns the files that the cases' inputs must be in, and the others. A folder's name ends in a slash.
func (p Folder) listTestdata() (inputs []string, others []string, err error) {
	entries, err := os.ReadDir(p.CasesDir())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	for _, entry := range entries {
		file := entry.Name()
		ext := path.Ext(file)
		input := strings.TrimSuffix(file, ext) + ".in"
		switch {
		case strings.HasPrefix(file, ".") || file == limitsFile:
		case entry.IsDir():
			others = append(others, file+"/")
		case isTestcase(file) && !strings.Contains(strings.ToLower(file), ".out"):
			inputs = append(inputs, file)
		case ext != ".in" && ext != ".out":
			others = append(others, file)
		case !slices.Contains(inputs, input):
			inputs = append(inputs, input)
		}
	}
	for _, input := range inputs {
		others = slices.DeleteFunc(others, func(file string) bool { return file == answerFileOf(input) })
	}
	return inputs, others, err
}

// isTestcase reports whether a file has a name that testcase.ac gives to a case.
func isTestcase(file string) bool {
	matches, _ := path.Match("testcase*.txt", strings.ToLower(file))
	return matches
}

// answerFileOf returns the name that the answer to an input file has, or "" if it can have none.
func answerFileOf(input string) string {
	for _, ending := range []string{"", ".txt"} {
		if stem, ok := strings.CutSuffix(input, ".in"+ending); ok {
			return stem + ".out" + ending
		}
	}
	return ""
}

func (p Folder) readCase(file string) (c verdict.Case, err error) {
	c = verdict.Case{Name: strings.TrimSuffix(file, ".in"), Origin: p.CasesName() + "/" + file}
	c.Input, err = p.readText(c.Origin)
	if errors.Is(err, fs.ErrNotExist) {
		return c, fmt.Errorf("%s is missing: an .out needs its .in", c.Origin)
	}
	if err != nil || answerFileOf(file) == "" {
		return c, err
	}
	answerFile := p.CasesName() + "/" + answerFileOf(file)
	c.Want, err = p.readText(answerFile)
	if errors.Is(err, fs.ErrNotExist) {
		return c, nil
	}
	c.HasAnswer = true
	c.AnswerFile = answerFile
	return c, err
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
	inputs, _, _ := p.listTestdata()
	answered := slices.DeleteFunc(slices.Clone(inputs), func(file string) bool {
		return answerFileOf(file) == "" || !p.has(p.CasesName()+"/"+answerFileOf(file))
	})
	for _, file := range append(answered, inputs...) {
		c, err := p.readCase(file)
		if err == nil && !verdict.IsBlank(c.Input) {
			return verdict.Rules{CRLF: p.Judge.CRLF}.WithLineEnds(c.CleanInput())
		}
	}
	return ""
}
