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
	cases = slices.DeleteFunc(cases, func(c verdict.Case) bool { return !hasAnswer(c) })
	if err == nil && len(cases) == 0 {
		err = p.nothingCompared()
	}
	return cases, err
}

func hasAnswer(c verdict.Case) bool { return c.Want != verdict.NoAnswer }

func (p Folder) nothingCompared() error {
	return fmt.Errorf("no input in testdata/%s has an .out, so nothing was compared", p.Name)
}

// Testdata reads testdata/<problem>, and has a note for each thing that it has
// assumed or left out. These are errors: no input at all, an .out without its
// .in, and no answer at all beside a file that may have been meant as one.
func (p Folder) Testdata() (cases []verdict.Case, notes []string, err error) {
	names, strays, err := p.listTestdata()
	fail := func(err error) ([]verdict.Case, []string, error) {
		return nil, nil, errors.Join(append(strays, err)...)
	}
	if err != nil {
		return fail(err)
	}
	for _, name := range names {
		c, err := p.readCase(path.Join("testdata", p.Name, name))
		if err != nil {
			return fail(err)
		}
		if strings.TrimFunc(c.Input+c.Want, fastio.IsSpace) == "" {
			notes = append(notes, name+" was left out, because both of its files are empty.")
			continue
		}
		c.Name = name
		cases = append(cases, c)
	}
	if len(cases) == 0 {
		return fail(fmt.Errorf("there is no case in testdata/%s: run make samples P=%[1]s, "+
			"or paste a sample into testdata/%[1]s/sample-1.in and its answer into sample-1.out.\n"+
			"Cases move with their problem: if you have moved it, move its folder in testdata too", p.Name))
	}
	if len(strays) > 0 && !slices.ContainsFunc(cases, hasAnswer) {
		return fail(p.nothingCompared())
	}
	for _, stray := range strays {
		notes = append(notes, stray.Error())
	}
	return cases, append(notes, p.rewrite(cases)...), nil
}

// listTestdata returns the names of the cases, and a complaint about each other file.
func (p Folder) listTestdata() (names []string, strays []error, err error) {
	entries, err := os.ReadDir(p.CasesDir())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	for _, entry := range entries {
		file := entry.Name()
		ext := path.Ext(file)
		name := strings.TrimSuffix(file, ext)
		switch {
		case strings.HasPrefix(file, "."):
		case ext != ".in" && ext != ".out":
			strays = append(strays, fmt.Errorf("testdata/%s/%s is not part of a case: "+
				"the name must end in .in or .out, in small letters", p.Name, file))
		case !slices.Contains(names, name):
			names = append(names, name)
		}
	}
	return names, strays, err
}

// Counterexample returns the case that make stress has saved last, if there is
// one. Its name is its path, without .in or .out.
func (p Folder) Counterexample() ([]verdict.Case, error) {
	stem := path.Join("_out", p.Name)
	if _, err := os.Stat(filepath.Join(p.Root, stem+".in")); err != nil {
		return nil, nil
	}
	c, err := p.readCase(stem)
	cases := []verdict.Case{c}
	p.rewrite(cases)
	return cases, err
}

// readCase reads the files stem.in and stem.out. The stem starts at the repository's top.
func (p Folder) readCase(stem string) (verdict.Case, error) {
	input, inErr := p.readText(stem + ".in")
	want, outErr := p.readText(stem + ".out")
	return verdict.Case{Name: stem, Input: input, Want: want}, errors.Join(inErr, outErr)
}

// rewrite spells what was copied from a page, such as 9,500, as programmers.Main
// prints it. What does not fit stays as it is.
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
		if input, err := solution.Signature.Rewrite(saved); err == nil {
			cases[i].Input = input
		}
		if want, err := solution.Signature.RewriteResult(c.Want); err == nil && hasAnswer(c) {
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

func (p Folder) readText(name string) (string, error) {
	data, err := os.ReadFile(filepath.Join(p.Root, name))
	switch {
	case errors.Is(err, fs.ErrNotExist) && path.Ext(name) == ".out":
		return verdict.NoAnswer, nil
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("%s is missing: an .out needs its .in", name)
	case err == nil && !utf8.Valid(data):
		return "", fmt.Errorf("%s is not UTF-8 text (UTF-16?)", name)
	}
	return string(data), err
}
