// A large input that a program makes is in no file, so a failure on it could not be debugged.

package problem

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// SaveForDebugging saves a case's input as _out/<problem>/<name>.txt, which is no find, and returns
// that name. A file with another text is kept, because the user may have cut it down.
func (p Folder) SaveForDebugging(name, input string) (file string, err error) {
	stem := path.Join("_out", p.Name, name)
	file = stem + ".txt"
	for number := 2; ; number++ {
		saved, err := os.ReadFile(filepath.Join(p.Root, file))
		if errors.Is(err, fs.ErrNotExist) {
			break
		}
		if err != nil || string(saved) == input {
			return file, err
		}
		file = fmt.Sprint(stem, "-", number, ".txt")
	}
	if err := os.MkdirAll(filepath.Join(p.Root, path.Dir(file)), 0o777); err != nil {
		return "", err
	}
	return file, os.WriteFile(filepath.Join(p.Root, file), []byte(input), 0o666)
}
