package judgetest

import (
	"fmt"
	"os"
	"path/filepath"

	"psgo/internal/problem"
)

// save writes c to _out. A different pair that is there moves aside to a numbered name.
func save(p problem.Problem, c problem.Case) error {
	stem := filepath.Join(p.Root, "_out", p.Name)
	err := os.MkdirAll(filepath.Dir(stem), 0o777)
	aside := stem
	for n := 1; exists(aside+".in") || exists(aside+".out"); n++ {
		aside = fmt.Sprintf("%s-%d", stem, n)
	}
	files := map[string]string{".in": c.Input, ".out": c.Want}
	same := true
	for ext, text := range files {
		old, _ := os.ReadFile(stem + ext)
		same = same && string(old) == text
	}
	for ext, text := range files {
		if err == nil && !same && exists(stem+ext) {
			err = os.Rename(stem+ext, aside+ext)
		}
		if err == nil {
			err = os.WriteFile(stem+ext, []byte(text), 0o666)
		}
	}
	return err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
