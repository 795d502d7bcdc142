package stress

import (
	"fmt"
	"os"
	"path/filepath"

	"psgo/internal/problem"
	"psgo/internal/verdict"
)

// save writes c to _out. A different pair that is there moves aside to a numbered name.
func save(p problem.Folder, c verdict.Case) error {
	stem := filepath.Join(p.Root, "_out", p.Name)
	hasSameAnswer := holds(stem+".out", c.Want) || c.Want == verdict.NoAnswer && !exists(stem+".out")
	if holds(stem+".in", c.Input) && hasSameAnswer {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(stem), 0o777); err != nil {
		return err
	}
	if err := moveAside(stem, p.Dir()); err != nil {
		return err
	}
	err := os.WriteFile(stem+".in", []byte(c.Input), 0o666)
	if err != nil || c.Want == verdict.NoAnswer {
		return err
	}
	return os.WriteFile(stem+".out", []byte(c.Want), 0o666)
}

func moveAside(stem, problemDir string) error {
	number := 1
	isTaken := func(suffix string) bool {
		// A problem such as 1000-1 would take a pair of its name for its own counterexample.
		return exists(stem+suffix+".in") || exists(stem+suffix+".out") || exists(problemDir+suffix)
	}
	for isTaken(fmt.Sprint("-", number)) {
		number++
	}
	aside := fmt.Sprint(stem, "-", number)
	for _, ext := range []string{".in", ".out"} {
		if !exists(stem + ext) {
			continue
		}
		if err := os.Rename(stem+ext, aside+ext); err != nil {
			return err
		}
	}
	return nil
}

func holds(path, text string) bool {
	data, err := os.ReadFile(path)
	return err == nil && string(data) == text
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
