// This file adds the programs in the problem's testdata to what the Suite has.

package walk

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"psgo/internal/tools/outside"
	"psgo/internal/tools/stress"
)

// useFiles builds the files that each walk needs, at the same time.
func (w *walker) useFiles(files map[outside.Role][]string) error {
	if w.Suite.Rules.Check != nil && files[outside.Check] != nil {
		w.say(fmt.Sprintf("The Suite sets Check, so that is used, and not %s/%s.",
			w.Folder.CasesName(), files[outside.Check][0]))
		delete(files, outside.Check)
	}
	referenceBuilt := make(chan error)
	go func() { referenceBuilt <- w.buildOneReference() }()
	programs, err := w.buildAll(files)
	referenceErr := <-referenceBuilt
	if err := cmp.Or(context.Cause(w.Context), referenceErr, err); err != nil {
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
		w.hasGeneratorFiles = true
	}
	w.singles = programs[outside.Single]
	if validators := files[outside.Validate]; validators != nil { // it is built only when a program would be blamed
		w.validator = sync.OnceValues(func() (outside.Program, error) { return w.buildFirst(validators) })
	}
	return nil
}

// buildOneReference builds the first accepted program that can be built. The others are spare, as all
// are beside a brute force, and are built when they are needed. If none builds, the error is the first one's.
func (w *walker) buildOneReference() error {
	builds := func(r *reference) bool { return r.build() == nil }
	if !w.has(accepted) || w.has(bruteForce) || slices.ContainsFunc(w.references, builds) {
		return nil
	}
	return w.references[0].build()
}

// buildAll builds each generator, checker and singlegen.
func (w *walker) buildAll(files map[outside.Role][]string) (map[outside.Role][]outside.Program, error) {
	type built struct {
		role    outside.Role
		program outside.Program
		err     error
	}
	var builds []chan built
	for _, role := range []outside.Role{outside.Generate, outside.Check, outside.Single} {
		for _, file := range files[role] {
			done := make(chan built)
			builds = append(builds, done)
			go func() {
				program, err := w.buildFile(file)
				done <- built{role: role, program: program, err: err}
			}()
		}
	}
	programs := map[outside.Role][]outside.Program{}
	var err error
	for _, done := range builds {
		b := <-done
		programs[b.role] = append(programs[b.role], b.program)
		err = cmp.Or(err, b.err)
	}
	return programs, err
}

// buildFirst builds the first of some files that can be built. If none can, the error is the first one's.
func (w *walker) buildFirst(files []string) (outside.Program, error) {
	var firstErr error
	for _, file := range files {
		program, err := w.buildFile(file)
		if err == nil {
			return program, nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return outside.Program{}, firstErr
}

func (w *walker) buildFile(file string) (outside.Program, error) {
	return outside.Build(w.Context, w.Workspace, w.Folder.Root, w.Folder.CasesName()+"/"+file, w.helperTime())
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
