package problem

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"psgo/internal/programmers"
	"psgo/internal/verdict"
)

// Cases reads testdata/<problem>. No case at all, and half a pair, are errors.
func (p Folder) Cases() (cases []verdict.Case, err error) {
	dir := path.Join("testdata", p.Name)
	entries, err := os.ReadDir(filepath.Join(p.Root, dir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	seen := map[string]bool{}
	for _, entry := range entries {
		ext := path.Ext(entry.Name())
		name := strings.TrimSuffix(entry.Name(), ext)
		if ext != ".in" && ext != ".out" || seen[name] || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		seen[name] = true
		input, inErr := p.readText(path.Join(dir, name+".in"))
		want, outErr := p.readText(path.Join(dir, name+".out"))
		if err := errors.Join(inErr, outErr); err != nil {
			return nil, err
		}
		if strings.TrimSpace(input+want) == "" {
			return nil, p.pasteSample(path.Join(dir, name))
		}
		cases = append(cases, verdict.Case{Name: name, Input: input, Want: want})
	}
	if len(cases) == 0 {
		return nil, p.pasteSample(path.Join(dir, "sample-1"))
	}
	p.rewrite(cases)
	return cases, nil
}

// rewrite spells what was copied from a page, such as 9,500, as programmers.Main
// prints it. What does not fit stays as it is, for the solution's run to report.
func (p Folder) rewrite(cases []verdict.Case) {
	solution, isFunction := p.Solution()
	if !isFunction || !p.ReadsBySignature() {
		return
	}
	for i, c := range cases {
		if input, err := solution.Signature.Rewrite(verdict.Tidy(c.Input)); err == nil {
			cases[i].Input = input
		}
		if want, err := solution.Signature.RewriteResult(c.Want); err == nil {
			cases[i].Want = want
		}
	}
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
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("%s is missing: a case is an .in and its .out", name)
	}
	if err == nil && !utf8.Valid(data) {
		return "", fmt.Errorf("%s is not UTF-8 text (UTF-16?)", name)
	}
	return string(data), err
}

func (p Folder) pasteSample(stem string) error {
	return fmt.Errorf("run make samples P=%s, or paste a sample into %s.in and its answer into %[2]s.out", p.Name, stem)
}
