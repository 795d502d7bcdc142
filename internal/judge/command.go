//go:build !submission
// +build !submission

package judge

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"psgo/internal/fastio"
)

// Main runs p on standard input. It exits with status 1 for bad input or a
// failed write, and 2 for a bad argument.
func Main(p Problem) {
	if os.Getenv(JudgingVariable) != "" {
		fastio.RunStdio(p.Run)
		return
	}
	solver := p.Run
	if len(os.Args) > 1 {
		solver = p.choose(os.Args[1:])
		// With the signal ignored, "| head" shows up as EPIPE, and go run has nothing to report.
		signal.Ignore(syscall.SIGPIPE)
	}
	err := Run(solver, os.Stdin, os.Stdout)
	if err != nil && !errors.Is(err, syscall.EPIPE) {
		fmt.Fprintf(os.Stderr, "%s: %v\n", p.Name, err)
		os.Exit(1)
	}
}

// choose returns the solver that args ask for; -svg wins over -trace.
func (p Problem) choose(args []string) Solver {
	solver := p.Trace
	for _, arg := range args {
		flag := strings.Replace(arg, "--", "-", 1)
		switch {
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
