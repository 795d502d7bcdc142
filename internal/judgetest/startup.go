// A solution's variables and init functions run in each process of its tests,
// right after this file's init. They may read input, print, or exit.

package judgetest

import (
	"bytes"
	"context"
	"flag"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"psgo/internal/problem"
	"psgo/internal/testbinary"
	"psgo/internal/verdict"
)

// startMarker follows what a child's packages print while they start up.
const startMarker = "\x00started\x00"

// ownStdin is the standard input that this process was started with.
var ownStdin = os.Stdin

func init() {
	request, isChild := testbinary.Received()
	if request.Call == "" {
		readFromStoredCase()
	}
	if !isChild {
		refuseEarlyExit()
		return
	}
	// The tests parse their flags when all packages have started up.
	os.Args = append(os.Args, "-psgo.started")
	flag.BoolFunc("psgo.started", "", func(string) error {
		_, err := os.Stdout.WriteString(startMarker)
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
		input := filepath.Join(folder.CasesDir(), strings.TrimSuffix(name, filepath.Ext(name))+".in")
		if info, err := os.Stat(input); err == nil && info.Size() > 0 {
			os.Stdin, _ = os.Open(input)
			return
		}
	}
}

// refuseEarlyExit tries the start-up in a child. If that exits with status 0,
// this process would too, and go test would say ok with no case run.
func refuseEarlyExit() {
	ctx, cancel := context.WithTimeout(context.Background(), verdict.DefaultTimeLimit)
	defer cancel()
	self, _ := os.Executable()
	child := exec.CommandContext(ctx, self, "-test.run=^$")
	child.Env = append(os.Environ(), testbinary.Request{Task: testbinary.Describe}.Env())
	output, err := child.Output()
	if err == nil && !bytes.Contains(output, []byte(startMarker)) && !testsStartUp() {
		log.SetFlags(0)
		log.Fatal("no verdict: ", testbinary.ErrEarlyExit, ". Move that work into main, or use make test P=")
	}
}

// testsStartUp reports whether the test files have start-up code of their own.
func testsStartUp() bool {
	startUp := regexp.MustCompile(`(?m)^func (TestMain|init)\(`)
	files, _ := filepath.Glob("*_test.go")
	return slices.ContainsFunc(files, func(file string) bool {
		source, _ := os.ReadFile(file)
		return startUp.Match(source)
	})
}
