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
	"psgo/internal/programmers"
	"psgo/internal/verdict"
)

// Cases is [Folder.Testdata] without the inputs that have no answer yet.
func (p Folder) Cases() ([]verdict.Case, error) {
	cases, _, err := p.Testdata()
	cases = slices.DeleteFunc(cases, func(c verdict.Case) bool { return c.Want == verdict.NoAnswer })
	if err == nil && len(cases) == 0 {
		err = fmt.Errorf("no input in testdata/%s has an .out, so nothing was compared", p.Name)
	}
	return cases, err
}

// Testdata reads testdata/<problem>, and has a note for each thing that it has
// assumed. No input at all, and an .out without its .in, are errors.
func (p Folder) Testdata() (cases []verdict.Case, notes []string, err error) {
	entries, err := os.ReadDir(p.CasesDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	seen := map[string]bool{}
	for _, entry := range entries {
		ext := path.Ext(entry.Name())
		name := strings.TrimSuffix(entry.Name(), ext)
		if ext != ".in" && ext != ".out" || seen[name] || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		seen[name] = true
		input, inErr := p.readText(name + ".in")
		want, outErr := p.readText(name + ".out")
		if err := errors.Join(inErr, outErr); err != nil {
			return nil, nil, err
		}
		if strings.TrimFunc(input+want, fastio.IsSpace) == "" {
			notes = append(notes, name+" was left out, because both of its files are empty.")
			continue
		}
		cases = append(cases, verdict.Case{Name: name, Input: input, Want: want})
	}
	if len(cases) == 0 {
		return nil, nil, fmt.Errorf("there is no case in testdata/%s: run make samples P=%[1]s, "+
			"or paste a sample into testdata/%[1]s/sample-1.in and its answer into sample-1.out.\n"+
			"Cases move with their problem: if you have moved it, move its folder in testdata too", p.Name)
	}
	return cases, append(notes, p.rewrite(cases)...), nil
}

// rewrite spells what was copied from a page, such as 9,500, as programmers.Main
// prints it. What does not fit stays as it is, and so does what would grow too long to read.
func (p Folder) rewrite(cases []verdict.Case) (notes []string) {
	solution, isFunction := p.Solution()
	if !isFunction || !p.ReadsBySignature() {
		return nil
	}
	for i, c := range cases {
		saved := verdict.Tidy(c.Input)
		if note := solution.Signature.ColumnNote(saved); note != "" && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
		if input, err := solution.Signature.Rewrite(saved); err == nil && len(input) <= fastio.MaxText {
			cases[i].Input = input
		}
		if want, err := solution.Signature.RewriteResult(c.Want); err == nil && c.Want != verdict.NoAnswer {
			cases[i].Want = want
		}
	}
	return notes
}

// ForOtherLanguages returns a function that gives an input the form that other
// programs get. A function's arguments become JSON values separated by commas.
func (p Folder) ForOtherLanguages() func(input string) string {
	solution, isFunction := p.Solution()
	return func(input string) string {
		if !isFunction {
			return input
		}
		input = verdict.Tidy(input)
		rewritten, err := solution.Signature.Rewrite(input)
		if err != nil || solution.Placeholder {
			return programmers.WithoutHeader(input)
		}
		return rewritten
	}
}

func (p Folder) readText(file string) (string, error) {
	name := path.Join("testdata", p.Name, file)
	data, err := os.ReadFile(filepath.Join(p.Root, name))
	switch {
	case errors.Is(err, fs.ErrNotExist) && path.Ext(file) == ".out":
		return verdict.NoAnswer, nil
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("%s is missing: an .out needs its .in", name)
	case err == nil && !utf8.Valid(data):
		return "", fmt.Errorf("%s is not UTF-8 text (UTF-16?)", name)
	}
	return string(data), err
}
