// Package judge makes a command of a solver: flags, standard input, errors and
// exit status. In a submission, Main is fastio.RunStdio and nothing more.
package judge

import (
	"io"
	"os"

	"psgo/internal/fastio"
)

// A Solver reads one input and writes what it makes of it.
type Solver = func(*fastio.Reader, *fastio.Writer)

// A Problem is what Main needs to know. Only Name and Run are required.
type Problem struct {
	Name  string // begins each error message
	Help  string // the input format and an example, for -h
	Run   Solver
	Trace Solver // runs in place of Run with -trace
	SVG   Solver // runs in place of Run with -svg
}

// JudgingVariable names an environment variable that is set while a program is
// judged. Main then acts as it does in a submission, so the verdict is the same.
const JudgingVariable = "PSGO_JUDGING"

// heldBytes is small enough to make no real difference to a solver's memory.
const heldBytes = 256 << 10

// Run calls solver and checks that it read all of the input. Until then, the
// first 256 KiB of output are held back, unless the solver flushes them.
func Run(solver Solver, stdin io.Reader, stdout io.Writer) (err error) {
	src := &input{Reader: stdin}
	in := fastio.NewReader(src)
	out := fastio.NewWriter(stdout)
	defer func() {
		if in.Err() != nil {
			switch cause := recover(); cause {
			case nil: // the solver has recovered by itself
			case in.Err():
				err = in.Err()
				return
			default:
				out.Flush()
				panic(cause)
			}
		}
		// Any other panic is a bug. It keeps its stack trace, and the output so far.
		err = out.Flush()
	}()
	out.HoldUpTo(heldBytes)
	solver(in, out)
	src.solved = true
	in.End()
	return nil
}

// input ends a terminal's input once the solver has all it needs, so that
// nobody has to press Ctrl-D.
type input struct {
	io.Reader
	solved bool
}

func (in *input) Read(p []byte) (int, error) {
	if file, ok := in.Reader.(*os.File); ok && in.solved && IsTerminal(file) {
		return 0, io.EOF
	}
	return in.Reader.Read(p)
}

// IsTerminal reports whether file is a terminal or another device.
func IsTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
