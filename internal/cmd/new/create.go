package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"psgo/internal/tools/problem"
)

// create makes a problem in folders that are not there yet.
func (p newProblem) create() error {
	err := cmp.Or(p.CheckParents(), checkFree(p.Root, p.Name), checkFree(p.Root, "testdata/"+p.Name))
	if err != nil {
		return err
	}
	source, err := p.mainSource()
	if err != nil {
		return err
	}
	if err := cmp.Or(os.MkdirAll(filepath.Dir(p.Dir()), 0o777), os.Mkdir(p.Dir(), 0o777)); err != nil {
		return err
	}
	test := p.fill("test.tmpl")
	err = cmp.Or(write(p.Dir(), "main.go", source), write(p.Dir(), "main_test.go", test), p.addEmptySample())
	if err != nil {
		os.RemoveAll(p.Dir())
		os.RemoveAll(p.CasesDir())
		return err
	}
	solve := "Write the solution in %s/main.go."
	if p.Judge == problem.Programmers {
		solve = "Put the page's func solution in place of the one in %s/main.go, and solve it."
	}
	p.printNextSteps(fmt.Sprintf(solve, p.Name))
	return nil
}

func (p newProblem) addEmptySample() error {
	data := p.CasesDir()
	return errors.Join(os.MkdirAll(data, 0o777), write(data, "sample-1.in", ""), write(data, "sample-1.out", ""))
}

func write(dir, name, text string) error {
	return os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666)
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
