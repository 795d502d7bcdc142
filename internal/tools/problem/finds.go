// A find is an input on which make stress has seen a program fail. The latest is
// _out/<problem>.in, and older ones are _out/<problem>-1.in and so on. An .out
// beside one says that it has had an answer. No output is judged by it, unless the user moves both into testdata.
// A .disputed beside one says that it is from Generate, and that two references have differed on it.

package problem

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"psgo/internal/tools/verdict"
)

const disputed = ".disputed"

var findEndings = []string{".in", ".out", disputed}

// Finds returns the saved finds, with no answers. A find's name is its path without .in.
func (p Folder) Finds() (finds []verdict.Case, err error) {
	for _, stem := range p.findStems() {
		input, err := p.readText(stem + ".in")
		if err != nil {
			return nil, err
		}
		find := verdict.Case{Name: stem, Source: verdict.Find, Input: input, Origin: stem + ".in"}
		saved, _ := os.ReadFile(filepath.Join(p.Root, stem+".out")) // one that cannot be read agrees with no output
		find.HadAnswer = p.has(stem + ".out")
		find.IsRolled = p.has(stem + disputed)
		find.SavedAnswer = string(saved)
		finds = append(finds, p.Rewriter()(find))
	}
	return finds, nil
}

func (p Folder) latestFind() string { return path.Join("_out", p.Name) }

func (p Folder) findStems() (stems []string) {
	latest := p.latestFind()
	if p.has(latest + ".in") {
		stems = append(stems, latest)
	}
	older, _ := fs.Glob(os.DirFS(p.Root), latest+"-*.in")
	for _, file := range older {
		number, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(file, latest+"-"), ".in"))
		if err == nil && file == p.olderFind(number)+".in" && p.ownsNumber(number) {
			stems = append(stems, p.olderFind(number))
		}
	}
	return stems
}

func (p Folder) olderFind(number int) string { return fmt.Sprint(p.latestFind(), "-", number) }

// ownsNumber is false if there is another problem such as 1000-1, whose latest find has that name.
func (p Folder) ownsNumber(number int) bool { return !p.has(fmt.Sprint(p.Name, "-", number)) }

// SaveFind saves c as the latest find, unless it is there already. It returns the find's name.
func (p Folder) SaveFind(c verdict.Case) (name string, err error) {
	for _, stem := range p.findStems() {
		input, _ := p.readText(stem + ".in")
		answer, err := p.readText(stem + ".out")
		if input == c.Input && answer == c.Want && (err == nil) == c.HasAnswer {
			return stem, nil
		}
	}
	stem := filepath.Join(p.Root, p.latestFind())
	if err := errors.Join(os.MkdirAll(filepath.Dir(stem), 0o777), p.moveLatestAside()); err != nil {
		return "", err
	}
	err = os.WriteFile(stem+".in", []byte(c.Input), 0o666)
	if err == nil && c.HasAnswer {
		err = os.WriteFile(stem+".out", []byte(c.Want), 0o666)
	}
	return p.latestFind(), err
}

// MarkAsDisputed keeps a find that has no answer from passing on the word of one of two references.
func (p Folder) MarkAsDisputed(name string) error {
	const text = "Two references have differed on the .in of this name, so both are asked about it.\n"
	return os.WriteFile(filepath.Join(p.Root, name+disputed), []byte(text), 0o666)
}

// SaveDraft saves an input that is still being shrunk, so that it outlasts a process that is killed.
// It moves no other find. Call drop before the shrunk one is saved.
func (p Folder) SaveDraft(input string) (drop func()) {
	stem := p.latestFind()
	if p.isTaken(stem) {
		stem = p.freeOlderFind()
	}
	file := filepath.Join(p.Root, stem+".in")
	os.MkdirAll(filepath.Dir(file), 0o777)
	os.WriteFile(file, []byte(input), 0o666) // if this fails, SaveFind will say why
	return func() { os.Remove(file) }
}

func (p Folder) isTaken(stem string) bool {
	return slices.ContainsFunc(findEndings, func(ending string) bool { return p.has(stem + ending) })
}

func (p Folder) freeOlderFind() string {
	number := 1
	for !p.ownsNumber(number) || p.isTaken(p.olderFind(number)) {
		number++
	}
	return p.olderFind(number)
}

func (p Folder) moveLatestAside() error {
	older := p.freeOlderFind()
	for _, ext := range findEndings {
		err := os.Rename(filepath.Join(p.Root, p.latestFind()+ext), filepath.Join(p.Root, older+ext))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// has reports whether a name from the repository's top is taken.
func (p Folder) has(name string) bool {
	_, err := os.Lstat(filepath.Join(p.Root, name))
	return err == nil
}
