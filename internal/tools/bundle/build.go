package bundle

import (
	"cmp"
	"errors"
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"psgo/internal/tools/process"
)

// A builder builds a submission outside the module, as its judge would.
type builder struct {
	workspace *process.Workspace
	goCommand string
	judgeGo   string // such as go1.21
	whyThisGo string // see explainVersion
	plan      plan
	printer   printer
}

// build builds the very bytes of source. If that fails, the error speaks of the user's own files.
func (b builder) build(source string) (file File, err error) {
	file = File{Source: source, JudgeGo: strings.TrimPrefix(b.judgeGo, "go")}
	if b.plan.isFunction {
		source = packageClause + source
	}
	located := b.located(b.plan.submission)
	file.Places = places(source, located)
	file.Executable, err = b.buildProgram(source)
	if err != nil {
		_, clearer := b.buildProgram(located)
		return File{}, cmp.Or(clearer, err)
	}
	return file, nil
}

func (b builder) located(decls []*decl) string {
	b.printer.located = true
	return b.printer.file(decls)
}

func (b builder) buildProgram(source string) (executable string, err error) {
	if !b.plan.isFunction {
		return b.buildModule(b.judgeGo, map[string]string{"Main.go": source})
	}
	// The function must build alone, for the judge's Go.
	alone := strings.Replace(source, packageClause, "package alone\n", 1)
	aloneBuilt := make(chan error)
	go func() {
		_, err := b.buildModule(b.judgeGo, map[string]string{"Main.go": alone})
		aloneBuilt <- err
	}()
	// The driver stays at home, so it may use the repository's Go.
	homeGo := version.Lang("go" + b.printer.prog.main.Module.GoVersion)
	driver := b.located(b.plan.driver)
	files := map[string]string{"A.go": firstFile, "Main.go": source, "driver.go": driver, "z.go": lastFile}
	executable, err = b.buildModule(homeGo, files)
	return executable, cmp.Or(<-aloneBuilt, err)
}

// Go starts files up in the order of their names. Between these two, what a function's
// start-up prints goes to standard error, and so stays apart from the result.
const (
	firstFile = `package main
import psgoOS "os"
var psgoStdout = func() psgoOS.File { stdout := *psgoOS.Stdout; *psgoOS.Stdout = *psgoOS.Stderr; return stdout }()`
	lastFile = `package main
import psgoOS "os"
func init() { *psgoOS.Stdout = psgoStdout }`
)

var (
	packageHeading = regexp.MustCompile(`(?m)^# .*\n`)
	goModAdvice    = regexp.MustCompile(`\(-lang was set to \S+; check go.mod\)`)
)

// buildModule builds files as a module of their own, at a language version.
func (b builder) buildModule(language string, files map[string]string) (executable string, err error) {
	// What an older Go builds, a newer judge will build too.
	installed := version.Lang(runtime.Version())
	if installed != "" && version.Compare(language, installed) > 0 {
		language = installed
	}
	dir, err := os.MkdirTemp(b.workspace.Dir, "submission")
	if err != nil {
		return "", err
	}
	files["go.mod"] = fmt.Sprintf("module submission\n\ngo %s\n", strings.TrimPrefix(language, "go"))
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			return "", err
		}
	}
	executable = filepath.Join(dir, "main.exe") // Windows needs the ending, and no other system minds it
	cmd := b.workspace.Command(b.goCommand, "build", "-ldflags=-s -w", "-o", executable, ".")
	// An empty GOFLAGS would let the flags stored by go env -w through.
	cmd.Env = append(cmd.Env, "GOWORK=off", "GOFLAGS=-mod=mod")
	if b.goCommand != "go" {
		cmd.Env = append(cmd.Env, "GOROOT=") // an exported one is the usual Go's
	}
	if _, err := b.workspace.Output(cmd, dir); err != nil {
		complaints := packageHeading.ReplaceAllString(err.Error(), "")
		complaints = strings.ReplaceAll(complaints, b.printer.prog.root+string(filepath.Separator), "")
		if language == b.judgeGo {
			complaints = goModAdvice.ReplaceAllString(complaints, b.whyThisGo)
		}
		return "", errors.New(complaints)
	}
	return executable, nil
}
