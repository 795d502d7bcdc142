package fastio

import (
	"fmt"
	"os"
)

// RunStdio calls run on standard input and output. A failed read or write ends
// the process with one line on standard error and status 1. Input left over is
// ignored, because a judge's files may have some.
func RunStdio(run func(*Reader, *Writer)) {
	in := NewReader(os.Stdin)
	out := NewWriter(os.Stdout)
	defer func() { // this runs after a panic too
		err := in.err
		if err == nil {
			err = out.Flush()
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}()
	run(in, out)
}
