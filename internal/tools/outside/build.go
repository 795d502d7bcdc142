// A build is kept in .bin/outside/, in a folder that is named for all that went into it.
// So it is made again only after a change, and it is never out of date.

package outside

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// After slowBuild, the user is told what the wait is for. After longestBuild, it ends.
const slowBuild, longestBuild = time.Second, 5 * time.Minute

// A source is a file in one of the languages.
type source struct {
	language
	root, name string // the name is from the root, with slashes
	path, text string
}

// Build returns the program in a file, whose name is from root. As a generator or a checker,
// it may take limit for each run.
func Build(ctx context.Context, workspace *process.Workspace, root, name string, limit time.Duration) (Program, error) {
	s := source{language: languages[path.Ext(name)], root: root, name: name, path: filepath.Join(root, name)}
	text, err := os.ReadFile(s.path)
	if err != nil {
		return Program{}, err
	}
	s.text = string(text)
	buildDir := filepath.Join(root, ".bin", "outside", s.hash())
	if _, err := os.Stat(buildDir); err != nil {
		if err := s.buildInto(ctx, workspace, buildDir); err != nil {
			return Program{}, err
		}
	}

	job := process.Job{Args: s.arguments(s.run, buildDir), Limit: limit, Env: workspace.Env()}
	if err := s.checkInstalled(job.Args[0]); err != nil {
		return Program{}, err
	}
	if s.locate != "" {
		located := process.Job{Args: strings.Fields(s.locate), Dir: root, Limit: limit}.Run(ctx, "")
		job.Args[0] = cmp.Or(strings.TrimSpace(located.Stdout), job.Args[0])
	}
	return Program{Name: name, job: job, workspace: workspace}, nil
}

// hash sums up the build line, the file, and the user's other files that it takes in.
// Reading those also tells go test that its cached result depends on them.
func (s source) hash() string {
	texts := []string{s.text}
	var seen []string
	for i := 0; i < len(texts); i++ {
		for _, file := range s.filesNamedIn(texts[i]) {
			if slices.Contains(seen, file) {
				continue
			}
			seen = append(seen, file)
			if text, err := fs.ReadFile(os.DirFS(s.root), file); err == nil {
				texts = append(texts, string(text))
			}
		}
	}
	sum := sha256.Sum256([]byte(s.buildLine() + "\x00" + strings.Join(texts, "\x00")))
	return fmt.Sprintf("%x", sum[:16])
}

// filesNamedIn returns where the headers of C++, and a Go file's packages from internal/, may be.
func (s source) filesNamedIn(text string) (files []string) {
	for _, header := range regexp.MustCompile(`include *["<](.+?)[">]`).FindAllStringSubmatch(text, -1) {
		files = append(files, path.Join(path.Dir(s.name), header[1]), path.Join("testdata", header[1]))
	}
	for _, library := range regexp.MustCompile(`/(internal/[\w/-]+)"`).FindAllStringSubmatch(text, -1) {
		found, _ := fs.Glob(os.DirFS(s.root), library[1]+"/*.go")
		files = append(files, found...)
	}
	return files
}

// buildInto builds in another folder first, so that buildDir is whole or not there.
func (s source) buildInto(ctx context.Context, workspace *process.Workspace, buildDir string) error {
	os.MkdirAll(filepath.Dir(buildDir), 0o777)
	dir, err := os.MkdirTemp(filepath.Dir(buildDir), "building")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	job := process.Job{Args: s.arguments(s.buildLine(), dir), Dir: s.root, Limit: longestBuild, Env: workspace.Env()}
	if err := s.checkInstalled(job.Args[0]); err != nil {
		return err
	}
	if s.copyAs != "" { // javac refuses a byte order mark
		if err := os.WriteFile(filepath.Join(dir, s.copyAs), []byte(verdict.Tidy(s.text)), 0o666); err != nil {
			return err
		}
	}

	slow := time.AfterFunc(slowBuild, func() {
		fmt.Fprintf(os.Stderr, "Building %s. The build is kept, and this wait is not the solution's time.\n", s.name)
	})
	defer slow.Stop()
	if result := job.Run(ctx, ""); result.Err != nil {
		return s.explain(result, dir)
	}
	if err := os.Rename(dir, buildDir); !errors.Is(err, fs.ErrExist) { // another process may have been first
		return err
	}
	return nil
}

func (s source) checkInstalled(command string) error {
	_, err := exec.LookPath(command)
	if err == nil {
		return nil
	}
	if s.language == cpp {
		return fmt.Errorf("%s needs %s, which was not found. Install it, or name your C++ compiler in CXX",
			s.name, command)
	}
	return fmt.Errorf("%s needs %s, which was not found", s.name, command)
}

// explain says why a build in dir has failed.
func (s source) explain(result process.Result, dir string) error {
	if !errors.Is(result.Err, process.ErrCrash) {
		return fmt.Errorf("the build of %s did not end: %w", s.name, result.Err)
	}
	complaints := strings.ReplaceAll(result.Stderr, filepath.Join(dir, s.copyAs), s.name)
	complaints = strings.ReplaceAll(complaints, s.root+string(filepath.Separator), "")
	lacks := func(header string) bool {
		return regexp.MustCompile(`fatal error: '?` + regexp.QuoteMeta(header)).MatchString(complaints)
	}
	switch {
	case lacks("testlib.h"):
		return fmt.Errorf("%s needs testlib.h. Get it from github.com/MikeMirzayanov/testlib, "+
			"and save it as testdata/testlib.h, where it serves all problems", s.name)
	case lacks("bits/stdc++.h"):
		return fmt.Errorf("%s needs bits/stdc++.h, which only GCC has. Name that compiler in CXX, as in CXX=g++-14",
			s.name)
	}
	return fmt.Errorf("%s does not build:\n%s", s.name, verdict.ShowEnds(complaints, verdict.InputLines))
}
