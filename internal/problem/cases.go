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
)

// A Case is an input and the output wanted for it.
type Case struct{ Name, Input, Want string }

// Cases reads testdata/<problem>. No case at all, and half a pair, are errors.
func (p Problem) Cases() (cases []Case, err error) {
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
			return nil, pasteSample(path.Join(dir, name))
		}
		cases = append(cases, Case{name, input, want})
	}
	if len(cases) == 0 {
		return nil, pasteSample(path.Join(dir, "sample-1"))
	}
	return cases, nil
}

func (p Problem) readText(name string) (string, error) {
	data, err := os.ReadFile(filepath.Join(p.Root, name))
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s is missing: a case is an .in and its .out", name)
	} else if err == nil && !utf8.Valid(data) {
		err = fmt.Errorf("%s is not UTF-8 text (UTF-16?)", name)
	}
	return string(data), err
}

func pasteSample(stem string) error {
	return fmt.Errorf("paste a sample into %s.in and its answer into %[1]s.out", stem)
}
