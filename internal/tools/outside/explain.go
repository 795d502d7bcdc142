// This file says why a build has failed, and what to do about it.

package outside

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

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
func (s source) explain(ctx context.Context, build process.Job, result process.Result, dir string) error {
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
	case strings.Contains(complaints, "should be declared in a file named"): // a public class of Java
		return s.explainNoProgram()
	}
	shown := verdict.ShowEnds(complaints, verdict.InputLines)
	if lacks("boost/") {
		shown += "\nIt needs Boost: apt install libboost-dev, or brew install boost and add " +
			"-I$(brew --prefix)/include to CXX."
	} else if s.language == cpp && buildsAsCPP14(ctx, build) {
		shown += fmt.Sprintf("\nIt builds as C++14, so add that to CXX, as in CXX='%s %s'.", usersCompiler(), cpp14)
	}
	return fmt.Errorf("%s does not build:\n%s", s.name, shown)
}

const cpp14 = "-std=c++14"

// buildsAsCPP14 asks the compiler, because old code has too many ways to fail to tell them from its complaints.
func buildsAsCPP14(ctx context.Context, build process.Job) bool {
	build.Args = slices.Concat(build.Args, []string{cpp14}) // the last -std wins
	return build.Run(ctx, "").Err == nil
}

// explainNoProgram is for a source that gives no file of the name that is run.
func (s source) explainNoProgram() error {
	if s.language != java {
		return fmt.Errorf("the build of %s has made no program", s.name)
	}
	packageLine := regexp.MustCompile(`(?m)^[ \t]*package\s[^;]*;`).FindString(verdict.Tidy(s.text))
	if packageLine != "" {
		return fmt.Errorf("%s must be in no package. Delete its line %q", s.name, strings.TrimSpace(packageLine))
	}
	return fmt.Errorf("%s has no class Main. Give that name to the class that has main", s.name)
}
