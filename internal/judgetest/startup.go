// A solution's variables and init functions run in each process of its tests, right
// after this file's init. They may read input, open input.txt, print, exit or never end.
// So each process starts up with an input and in an empty folder, as on a judge. It
// enters the problem's folder when the tests begin.

package judgetest

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"sync"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/testbinary"
)

// A child is a process that was started with a request.
var request, isChild = testbinary.Take()

var (
	emptyFolder  string
	enterProblem func()

	// firstStdin is kept, or the garbage collector would close it.
	firstStdin *os.File
)

func init() {
	if !isChild {
		var err error
		request.Dir, err = startAsAChildDoes()
		if err != nil {
			exitAt(fmt.Errorf("no verdict: %w", err))
		}
	}
	emptyFolder, _ = os.Getwd()
	enterProblem = sync.OnceFunc(func() {
		exitAt(os.Chdir(request.Dir))
		os.Setenv("PWD", request.Dir)
		if !isChild {
			os.RemoveAll(emptyFolder)
		}
	})

	// The tests parse their flags when all packages have started up.
	os.Args = slices.Insert(os.Args, 1, "-psgo.started")
	flag.BoolFunc("psgo.started", "", func(string) error {
		enterProblem()
		if isChild {
			os.Stdout.WriteString(testbinary.StartMarker)
		}
		return nil
	})
}

// startAsAChildDoes prepares the process that go test has started. It returns the folder that it has left.
func startAsAChildDoes() (problemDir string, err error) {
	folder, err := problem.Current()
	if err != nil {
		return "", err
	}
	if err := tryStart(folder); err != nil {
		return "", err
	}
	firstStdin, err = process.InputFile(folder.StartUpInput())
	if err != nil {
		return "", err
	}
	// Changing the file, not the variable, also reaches a reader that a library has made already.
	*os.Stdin, *firstStdin = *firstStdin, *os.Stdin
	empty, err := os.MkdirTemp("", "psgo")
	if err != nil {
		return "", err
	}
	return folder.Dir(), os.Chdir(empty)
}

func tryStart(folder problem.Folder) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	workspace, err := process.NewWorkspace()
	if err != nil {
		return err
	}
	defer workspace.Close()
	return testbinary.TryStart(workspace, folder, self)
}
