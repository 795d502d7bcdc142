// Package judge makes a command of a solver: flags, standard input, errors and
// exit status. None of it reaches a submission.
package judge

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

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

// Main runs p on standard input. It exits with status 1 for bad input or a
// failed write, and 2 for a bad argument.
func Main(p Problem) {
	solver := p.Run
	if len(os.Args) > 1 {
		solver = p.choose(os.Args[1:])
		// With the signal ignored, "| head" shows up as EPIPE, and go run has nothing to report.
		signal.Ignore(syscall.SIGPIPE)
	}
	if err := Run(solver, os.Stdin, os.Stdout); err != nil && !errors.Is(err, syscall.EPIPE) {
		fmt.Fprintf(os.Stderr, "%s: %v\n", p.Name, err)
		os.Exit(1)
	}
}

// Run calls solver and checks that it read all of the input. Output is held
// back until then, unless the solver flushes it.
func Run(solver Solver, stdin io.Reader, stdout io.Writer) (err error) {
	src := &input{Reader: stdin}
	in, out := fastio.NewReader(src), fastio.NewWriter(stdout)
	defer func() {
		if in.Err() != nil { // any other panic is a bug, and keeps its stack trace
			recover()
			err = in.Err()
		}
	}()
	out.Hold()
	solver(in, out)
	src.solved = true
	in.End()
	return out.Flush()
}

// input ends a terminal's input once the solver has all it needs, so that
// nobody has to press Ctrl-D.
type input struct {
	io.Reader
	solved bool
}

func (in *input) Read(p []byte) (int, error) {
	if file, ok := in.Reader.(*os.File); ok && in.solved {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return 0, io.EOF
		}
	}
	return in.Reader.Read(p)
}

// choose returns the solver that args ask for; -svg wins over -trace.
func (p Problem) choose(args []string) Solver {
	solver := p.Trace
	for _, arg := range args {
		switch flag := strings.Replace(arg, "--", "-", 1); {
		case flag == "-h" || flag == "-help":
			fmt.Print(p.usage(), "\n", p.Help)
			os.Exit(0)
		case flag == "-trace" && p.Trace != nil:
		case flag == "-svg" && p.SVG != nil:
			solver = p.SVG
		default:
			fmt.Fprintf(os.Stderr, "%s: unknown argument %q\n%s", p.Name, arg, p.usage())
			os.Exit(2)
		}
	}
	return solver
}

func (p Problem) usage() string {
	usage := "usage: " + p.Name + " < input.txt\n"
	if p.Trace != nil {
		usage += "  -trace  show how the answer comes about\n"
	}
	if p.SVG != nil {
		usage += "  -svg    draw the answer as an SVG picture\n"
	}
	return usage
}
