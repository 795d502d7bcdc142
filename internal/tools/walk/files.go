// This file fills the roles that the Suite has left empty, with programs from the problem's testdata.

package walk

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"psgo/internal/tools/outside"
	"psgo/internal/tools/stress"
)

func (w *walker) useFiles() error {
	programs, err := w.build(w.chooseFiles())
	if err != nil {
		return err
	}
	w.reference = bruteForce(w.Suite.Reference)
	if references := programs[outside.Reference]; references != nil {
		w.reference = w.accepted(references[0])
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
	return nil
}

// chooseFiles returns the files of each role that the Suite does not set.
func (w *walker) chooseFiles() map[outside.Role][]string {
	isSet := map[outside.Role]bool{
		outside.Reference: w.Suite.Reference != nil,
		outside.Generate:  w.Suite.Generate != nil,
		outside.Check:     w.Suite.Rules.Check != nil,
	}
	files := w.Folder.Programs()
	for _, role := range outside.Roles {
		if isSet[role] && files[role] != nil {
			w.say(fmt.Sprintf("The Suite sets %s, so that counts, and not %s/%s.",
				role, w.rules.CasesDir, strings.Join(files[role], ", ")))
			delete(files, role)
		}
	}
	return files
}

// build builds all files at the same time, but only one of the references.
func (w *walker) build(files map[outside.Role][]string) (map[outside.Role][]outside.Program, error) {
	var builds []chan built
	start := func(role outside.Role, choices ...string) {
		done := make(chan built)
		builds = append(builds, done)
		go func() { done <- w.buildFirst(role, choices) }()
	}
	for _, role := range outside.Roles {
		if role == outside.Reference && files[role] != nil {
			start(role, files[role]...)
			continue
		}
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
		name := w.rules.CasesDir + "/" + file
		program, err := outside.Build(w.Context, w.Workspace, w.Folder.Root, name, w.helperTime())
		if err != nil {
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		b := built{role: role, program: program}
		if firstErr != nil {
			cause, _, _ := strings.Cut(firstErr.Error(), "\n")
			b.note = fmt.Sprintf("%s stands in, because %s.", file, strings.TrimSuffix(cause, ":"))
		}
		return b
	}
	return built{role: role, err: firstErr}
}

func (w *walker) takingTurns(generators []outside.Program) (source stress.Programs) {
	for _, file := range generators {
		generate := func(seed int) (string, error) { return file.Generate(w.Context, seed) }
		source = append(source, stress.Program{Name: file.Name, Print: generate})
	}
	return source
}
