// A solution's variables and init functions run in each process of its tests,
// right after this file's init. They may read input, print, exit or never end.

package judgetest

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/testbinary"
	"psgo/internal/verdict"
)

// ownStdin is the standard input that this process was started with.
var ownStdin = os.Stdin

func init() {
	request, isChild := testbinary.Received()
	if request.Call == "" {
		readFromStoredCase()
	}
	if !isChild {
		if err := tryStart(); err != nil {
			fmt.Fprintln(os.Stderr, "no verdict:", err)
			os.Exit(1)
		}
		return
	}
	// The tests parse their flags when all packages have started up.
	os.Args = append(os.Args, "-psgo.started")
	flag.BoolFunc("psgo.started", "", func(string) error {
		_, err := os.Stdout.WriteString(testbinary.StartMarker)
		return err
	})
}

// readFromStoredCase keeps a solution that reads at start-up from crashing, in a
// process that is not its run. An input with an answer is the safest to give it.
func readFromStoredCase() {
	folder, _ := problem.Current()
	answers, _ := fs.Glob(os.DirFS(folder.CasesDir()), "[^.]*.out")
	inputs, _ := fs.Glob(os.DirFS(folder.CasesDir()), "[^.]*.in")
	for _, name := range append(answers, inputs...) {
		name = strings.TrimSuffix(name, filepath.Ext(name))
		path := filepath.Join(folder.CasesDir(), name+".in")
		saved, _ := os.ReadFile(path)
		input := verdict.Case{Name: name, Input: string(saved)}.Clean().Input
		if strings.TrimSpace(input) == "" {
			continue
		}
		if input == string(saved) {
			replaceStdin(os.Open(path))
		} else {
			replaceStdin(process.InputFile(input))
		}
		return
	}
}

// replaceStdin changes the file, not the variable, so it also reaches a reader
// that a library has made already.
func replaceStdin(file *os.File, err error) {
	if err == nil {
		*os.Stdin, *file = *file, *os.Stdin
		ownStdin = file
	}
}

// tryStart tries the start-up in a child. In this process an exit would look
// like success, and go test's -timeout does not count before the tests begin.
func tryStart() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	workspace, err := process.NewWorkspace()
	if err != nil {
		return err
	}
	defer workspace.Close()
	return testbinary.TryStart(workspace, self, "")
}
