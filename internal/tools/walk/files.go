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

func (w *walker) useFiles() error {
	files := w.chooseFiles()
	programs, err := w.build(files)
	if err != nil {
		return err
	}
	w.listReferences(programs[outside.Reference])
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
	if validators := files[outside.Validate]; validators != nil { // it is built only when a program would be blamed
		w.validator = sync.OnceValue(func() built { return w.buildFirst(outside.Validate, validators) })
	}
	return nil
}

// chooseFiles returns the files of each role, without those that the Suite takes the place of.
func (w *walker) chooseFiles() map[outside.Role][]string {
	files := w.Folder.Programs()
	giveWay := func(role outside.Role) {
		if files[role] != nil {
			w.say(fmt.Sprintf("The Suite sets %s, so that is used, and not %s/%s.",
				role, w.Folder.CasesName(), strings.Join(files[role], ", ")))
		}
		delete(files, role)
	}
	if w.Suite.Reference != nil {
		giveWay(outside.Reference)
	}
	if w.Suite.Rules.Check != nil {
		giveWay(outside.Check)
	}
	return files
}

// build builds the files that each walk needs, at the same time. Of the references it needs only one.
func (w *walker) build(files map[outside.Role][]string) (map[outside.Role][]outside.Program, error) {
	var builds []chan built
	start := func(role outside.Role, choices ...string) {
		done := make(chan built)
		builds = append(builds, done)
		go func() { done <- w.buildFirst(role, choices) }()
	}
	if references := files[outside.Reference]; references != nil {
		start(outside.Reference, references...)
	}
	for _, role := range []outside.Role{outside.Generate, outside.Check, outside.Single} {
		for _, file := range files[role] {
			start(role, file)
		}
	}
	programs := map[outside.Role][]outside.Program{}
	var err error
	for _, done := range builds {
		b := <-done
		programs[b.role] = append(programs[b.role], b.program)
		err = cmp.Or(err, b.err)
		if b.note != "" {
			w.say(b.note)
		}
	}
	return programs, cmp.Or(context.Cause(w.Context), err)
}

// built is what has come of one build.
type built struct {
	role    outside.Role
	program outside.Program
	note    string
	err     error
}

// buildFirst builds the first of some files that can be built. If none can, the error is the first one's.
func (w *walker) buildFirst(role outside.Role, files []string) built {
	var firstErr error
	for _, file := range files {
		name := w.Folder.CasesName() + "/" + file
		program, err := outside.Build(w.Context, w.Workspace, w.Folder.Root, name, w.helperTime())
		if err != nil {
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		b := built{role: role, program: program}
		if firstErr != nil {
			b.note = fmt.Sprintf("%s stands in, because %s.", file, inOneLine(firstErr))
		}
		return b
	}
	return built{role: role, err: firstErr}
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
