package fastio

import (
	"fmt"
	"os"
)

// RunStdio calls run on standard input and output. A failed read or write ends
// the process with one line on standard error and status 1. Input left over is
// ignored, because a judge's files may have some.
func RunStdio(run func(*Reader, *Writer)) {
	in, out := NewReader(os.Stdin), NewWriter(os.Stdout)
	defer func() {
		if in.err != nil {
			fmt.Fprintln(os.Stderr, in.err)
			os.Exit(1)
		}
	}()
	run(in, out)
	in.err = out.Flush()
}
