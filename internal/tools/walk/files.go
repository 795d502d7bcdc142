// This file adds the programs in the problem's testdata to what the Suite has.

package walk

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"

	"psgo/internal/tools/outside"
	"psgo/internal/tools/stress"
)

// A build makes a file's program when it is first called. Each later call waits for that one, and has its result.
type build func() (outside.Program, error)

// listFiles builds nothing yet.
func (w *walker) listFiles() {
	w.files = w.Folder.Programs()
	w.builds = map[string]build{}
	for _, files := range w.files {
		for _, file := range files {
			w.builds[file] = sync.OnceValues(func() (outside.Program, error) {
				name := w.Folder.CasesName() + "/" + file
				return outside.Build(w.Context, w.Workspace, w.Folder.Root, name, w.longTime())
			})
		}
	}
}

func (w *walker) hasGeneratorFiles() bool { return w.files[outside.Generate] != nil }

func (w *walker) useFiles() error {
	if w.Suite.Rules.Check != nil && w.files[outside.Check] != nil {
		w.say(fmt.Sprintf("The Suite sets Check, so that is used, and not %s/%s.",
			w.Folder.CasesName(), w.files[outside.Check][0]))
		delete(w.files, outside.Check)
	}
	programs, err := w.buildNeeded()
	if err != nil {
		return err
	}
	if checkers := programs[outside.Check]; checkers != nil {
		w.rules.Check = func(input, want, got string) error { return checkers[0].Check(w.Context, input, want, got) }
	}
	if w.Suite.Generate != nil {
		w.sources = append(w.sources, stress.Rolled(w.callGenerate))
	}
	if generators := programs[outside.Generate]; generators != nil {
		w.sources = append(w.sources, w.takingTurns(generators))
	}
	w.singles = programs[outside.Single]
	return nil
}

// buildNeeded builds the files that each walk needs, at the same time. Of the references that is the first.
// The others and the validator are built when they are asked.
func (w *walker) buildNeeded() (programs map[outside.Role][]outside.Program, err error) {
	roles := []outside.Role{outside.Generate, outside.Check, outside.Single}
	for _, role := range roles {
		for _, file := range w.files[role] {
			go w.builds[file]()
		}
	}
	if references := w.files[outside.Reference]; references != nil {
		w.builds[references[0]]() // if this fails, the next one may stand in
	}
	programs = map[outside.Role][]outside.Program{}
	for _, role := range roles {
		for _, file := range w.files[role] {
			program, buildErr := w.builds[file]()
			programs[role] = append(programs[role], program)
			err = cmp.Or(err, buildErr)
		}
	}
	return programs, cmp.Or(context.Cause(w.Context), err)
}

// inOneLine leaves out a compiler's complaints.
func inOneLine(buildErr error) string {
	cause, _, _ := strings.Cut(buildErr.Error(), "\n")
	return strings.TrimSuffix(cause, ":")
}

func (w *walker) takingTurns(generators []outside.Program) (source stress.Seeded) {
	for _, file := range generators {
		generate := func(seed int) (string, error) { return file.Generate(w.Context, seed) }
		source = append(source, stress.Generator{Name: file.Name, Print: generate})
	}
	return source
}
