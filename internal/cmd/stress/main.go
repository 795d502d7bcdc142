// Stress looks for a small input on which a program answers wrongly.
//
//	go run ./internal/cmd/stress [-cmd 'node mine.js'] [-for 1m] [-seed 7] [-limit 5s] snake
//
// A problem's generator lives in its tests, so this builds them and hands over.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"psgo/internal/judgetest"
	"psgo/internal/problem"
	"psgo/internal/process"
)

func main() {
	log.SetFlags(0)
	var options judgetest.Options
	line := flag.String("cmd", "", "the shell `command` to test, in place of the problem's own solver")
	flag.Func("for", "the `time` to search for (default 10s)", setTime(&options.For))
	flag.Func("limit", "the `time` that one input may take (default 3s)", setTime(&options.Command.Limit))
	flag.Uint64Var(&options.Seed, "seed", 0, "the seed of a run to repeat (default random)")
	options.For, options.Command.Limit, options.Seed = 10*time.Second, 3*time.Second, rand.Uint64N(1e6)
	flag.Parse()
	if flag.NArg() > 1 {
		log.Print("stress: name one problem, after the flags")
		os.Exit(2)
	}

	err := stress(flag.Arg(0), *line, options)
	var exit *exec.ExitError
	if errors.As(err, &exit) {
		os.Exit(exit.ExitCode()) // the tests have said why
	} else if err != nil {
		log.Print("stress: ", err)
		os.Exit(2)
	}
}

func setTime(to *time.Duration) func(string) error {
	return func(text string) (err error) {
		if *to, err = time.ParseDuration(text); err != nil || *to <= 0 {
			return errors.New("want a time with its unit, such as 30s or 1m")
		}
		return nil
	}
}

func stress(name, line string, options judgetest.Options) error {
	p, err := problem.Find(name)
	if err != nil {
		return err
	}
	bin, err := os.MkdirTemp("", "stress")
	if err != nil {
		return err
	}
	defer os.RemoveAll(bin)

	// Our own solver runs as a process too, so that it can be stopped.
	if options.Foreign = line != ""; options.Foreign {
		options.Command.Args, err = process.Shell(line), checkSyntax(line)
	} else {
		options.Command.Args = []string{filepath.Join(bin, "solver.exe")}
		_, err = process.Go(p.Root, "build", "-ldflags=-w", "-o", options.Command.Args[0], "./"+p.Name)
	}
	if err != nil {
		return err
	}
	if options.Command.Dir, err = os.Getwd(); err != nil {
		return err
	}
	tests := filepath.Join(bin, "tests.exe")
	if _, err := process.Go(p.Root, "test", "-c", "-vet=off", "-ldflags=-w", "-o", tests, "./"+p.Name); err != nil {
		return err
	}
	return handOver(p, tests, options)
}

func checkSyntax(line string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	if _, err := process.Output(exec.Command("sh", "-n", "-c", line), ""); err != nil {
		return fmt.Errorf("the command cannot start: %v", err)
	}
	return nil
}

func handOver(p problem.Problem, tests string, options judgetest.Options) error {
	const only = "^TestSolution$"
	dir := filepath.Join(p.Root, p.Name)
	if listed, _ := process.Output(exec.Command(tests, "-test.list", only), dir); !strings.Contains(listed, "TestSolution") {
		return fmt.Errorf("%s has no TestSolution that runs a judgetest.Suite, as make new writes it", p.Name)
	}
	encoded, err := json.Marshal(options)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	cmd := exec.CommandContext(ctx, tests, "-test.run", only)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // it has children to stop
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, os.Stdout, os.Stderr
	cmd.Env = append(os.Environ(), judgetest.OptionsVariable+"="+string(encoded))
	return cmd.Run()
}
