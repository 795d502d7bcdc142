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
	if exists(buildDir) && !s.isWhole(buildDir) {
		os.RemoveAll(buildDir)
	}
	if !exists(buildDir) {
		if err := s.buildInto(ctx, workspace, buildDir); err != nil {
			return Program{}, err
		}
	}

	process.RaiseStack()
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

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (s source) isWhole(buildDir string) bool { return exists(filepath.Join(buildDir, s.makes)) }

// hash sums up the build line, the file, and the user's other files that it takes in.
// Reading those also tells go test that its cached result depends on them.
func (s source) hash() string {
	texts := []string{s.buildLine(), s.text}
	files := s.filesNamedIn(s.path, s.text)
	for i := 0; i < len(files); i++ {
		if slices.Contains(files[:i], files[i]) {
			continue
		}
		if text, err := os.ReadFile(files[i]); err == nil {
			texts = append(texts, string(text))
			files = append(files, s.filesNamedIn(files[i], string(text))...)
		}
	}
	sum := sha256.Sum256([]byte(strings.Join(texts, "\x00")))
	return fmt.Sprintf("%x", sum[:16])
}

// filesNamedIn returns the paths where a file's headers of C++, or its Go packages from internal/, may be.
func (s source) filesNamedIn(file, text string) (paths []string) {
	for _, match := range regexp.MustCompile(`include\s*["<](.+?)[">]`).FindAllStringSubmatch(text, -1) {
		header := match[1]
		if filepath.IsAbs(header) {
			paths = append(paths, header)
			continue
		}
		paths = append(paths, filepath.Join(filepath.Dir(file), header), filepath.Join(s.root, "testdata", header))
	}
	for _, library := range regexp.MustCompile(`/(internal/[\w/-]+)"`).FindAllStringSubmatch(text, -1) {
		names, _ := fs.Glob(os.DirFS(s.root), library[1]+"/*.go")
		for _, name := range names {
			paths = append(paths, filepath.Join(s.root, name))
		}
	}
	return paths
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

	if s.makes != "" { // or else its syntax is only checked
		slow := time.AfterFunc(slowBuild, func() {
			fmt.Fprintf(os.Stderr, "Building %s. The build is kept, and this wait is not the solution's time.\n", s.name)
		})
		defer slow.Stop()
	}
	if result := job.Run(ctx, ""); result.Err != nil {
		return s.explain(ctx, job, result, dir)
	}
	if !s.isWhole(dir) {
		return s.explainNoProgram()
	}
	if err := os.Rename(dir, buildDir); !errors.Is(err, fs.ErrExist) { // another process may have been first
		return err
	}
	return nil
}
