package bundle

import (
	"context"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"psgo/internal/problem"
	"psgo/internal/process"
)

// A checker builds a submission outside the module and runs the testdata through it.
type checker struct {
	*bundle
	cases     []problem.Case
	goCommand string
	limit     time.Duration
}

// check tries the very bytes of source. If they do not build, or crash, it tries
// them again with line directives, for a message about the user's own files.
func (c checker) check(source string) error {
	if c.judge == problem.Programmers {
		source = packageClause + source
	}
	located := c.printer
	located.located = true
	driver := located.file(c.driver)
	err := c.try(source, driver)
	var failure *problem.Failure
	if err != nil && !errors.Is(err, context.Canceled) && (!errors.As(err, &failure) || failure.Verdict == problem.Crash) {
		if clearer := c.try(located.file(c.submission), driver); clearer != nil {
			return clearer
		}
	}
	return err
}

func (c checker) try(source, driver string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	dir, err := os.MkdirTemp("", "submission")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	if c.judge != problem.Programmers {
		err = c.build(dir, c.judgeGo, "Main.go", source)
	} else if err = c.build(dir, c.judgeGo, "Main.go", strings.Replace(source, packageClause, "package alone\n", 1)); err == nil {
		// The driver stays at home, so it may use the repository's Go.
		err = os.WriteFile(filepath.Join(dir, "Main.go"), []byte(source), 0o666)
		err = errors.Join(err, c.build(dir, version.Lang("go"+c.main.Module.GoVersion), "driver.go", driver))
	}
	command := process.Command{Args: []string{filepath.Join(dir, executable)}, Dir: dir, Limit: c.limit}
	for i := 0; err == nil && i < len(c.cases); i++ {
		err = c.judge.Check(func(input string) (string, error) { return command.Run(ctx, input) }, c.cases[i])
	}
	return err
}

const executable = "main.exe" // Windows needs the ending, and no other system minds it

var (
	packageHeading = regexp.MustCompile(`(?m)^# .*\n`)
	goModAdvice    = regexp.MustCompile(`\(-lang was set to \S+; check go.mod\)`)
)

// build adds a file to the module in dir, and builds that at a language version.
func (c checker) build(dir, language, name, source string) error {
	// What an older Go builds, a newer judge will build too.
	if installed := version.Lang(runtime.Version()); installed != "" && version.Compare(language, installed) > 0 {
		language = installed
	}
	module := fmt.Sprintf("module submission\n\ngo %s\n", language[2:])
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "go.mod"), []byte(module), 0o666), os.WriteFile(filepath.Join(dir, name), []byte(source), 0o666)); err != nil {
		return err
	}
	os.Remove(filepath.Join(dir, executable))
	cmd := exec.Command(c.goCommand, "build", "-ldflags=-w", "-o", executable, ".")
	cmd.Env = append(os.Environ(), "GOWORK=off", "GOFLAGS=")
	if _, err := process.Output(cmd, dir); err != nil {
		complaints := packageHeading.ReplaceAllString(err.Error(), "")
		return errors.New(goModAdvice.ReplaceAllString(complaints, "(the judge has "+language+")"))
	}
	return nil
}
