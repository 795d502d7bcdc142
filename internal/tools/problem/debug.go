// A large input that a program makes is in no file, so a failure on it could not be debugged.
// It is saved as _out/<problem>/<case>-<checksum>.txt, which is no find. The checksum tells
// a file that the user has changed, perhaps to cut it down, from one that may be replaced.

package problem

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
)

func checksum(text []byte) string { return fmt.Sprintf("%.4x", sha256.Sum256(text)) }

// SaveForDebugging saves a case's input in place of its earlier ones, and returns the file's name.
func (p Folder) SaveForDebugging(name, input string) (file string, err error) {
	dir := path.Join("_out", p.Name)
	if err := os.MkdirAll(filepath.Join(p.Root, dir), 0o777); err != nil {
		return "", err
	}
	removeUnchanged(filepath.Join(p.Root, dir), name)
	stem := path.Join(dir, name+"-"+checksum([]byte(input)))
	file = stem + ".txt"
	for number := 2; p.has(file); number++ {
		file = fmt.Sprint(stem, "-", number, ".txt")
	}
	return file, os.WriteFile(filepath.Join(p.Root, file), []byte(input), 0o666)
}

// removeUnchanged leaves a file that it cannot read or remove.
func removeUnchanged(dir, name string) {
	ours := regexp.MustCompile(`^` + regexp.QuoteMeta(name) + `-(\w+)(-\d+)?\.txt$`)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		match := ours.FindStringSubmatch(entry.Name())
		if match == nil {
			continue
		}
		file := filepath.Join(dir, entry.Name())
		if text, err := os.ReadFile(file); err == nil && checksum(text) == match[1] {
			os.Remove(file)
		}
	}
}
