// A solution's variables and init functions may read input, open input.txt, print, exit
// or never end. They run in each process of its tests, which starts in this order:
//
//  1. This file's init gives the process an input and an empty folder, as on a judge. A
//     child has both from its parent. go test's own process first tries step 2 in a child.
//  2. The solution and its test files start up.
//  3. The testing package parses its flags. Ours enters the problem's folder, and in a
//     child it prints the StartMarker. A TestMain may drop the flag, so a Suite enters too.

package judgetest

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"sync"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
	"psgo/internal/tools/testbinary"
)

var (
	request, isChild = testbinary.Take()
	emptyFolder      string
	firstStdin       *os.File // is kept, or the garbage collector would close it
)

func init() {
	if !isChild {
		if err := startAsAChildDoes(); err != nil {
			exitAt(fmt.Errorf("no verdict: %w", err))
		}
	}
	emptyFolder, _ = os.Getwd()
	os.Args = slices.Insert(os.Args, 1, "-psgo.started")
	flag.BoolFunc("psgo.started", "", func(string) error {
		enterProblem()
		if isChild {
			os.Stdout.WriteString(testbinary.StartMarker)
		}
		return nil
	})
}

var enterProblem = sync.OnceFunc(func() {
	exitAt(os.Chdir(request.Dir))
	os.Setenv("PWD", request.Dir)
	if !isChild {
		os.RemoveAll(emptyFolder)
	}
})

func startAsAChildDoes() error {
	folder, folderErr := problem.Current()
	self, selfErr := os.Executable()
	if err := cmp.Or(folderErr, selfErr); err != nil {
		return err
	}
	request.Dir = folder.Dir()
	workspace, err := process.NewWorkspace()
	if err != nil {
		return err
	}
	defer workspace.Close()
	binary := testbinary.Binary{Workspace: workspace, Folder: folder, Path: self}
	if err := binary.TryStart(); err != nil {
		return err
	}
	firstStdin, err = process.InputFile(folder.StartUpInput())
	if err != nil {
		return err
	}
	// Changing the file, not the variable, also reaches a reader that a library has made already.
	*os.Stdin, *firstStdin = *firstStdin, *os.Stdin
	empty, err := os.MkdirTemp("", "psgo")
	if err != nil {
		return err
	}
	return os.Chdir(empty)
}
