// Stress looks for a small input on which a program answers wrongly.
//
//	go run ./internal/cmd/stress [-cmd 'node mine.js'] [-for 1m] [-seed 7] [-limit 10s] snake
//
// A problem's generator lives in its tests, so this builds them and hands over.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"time"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/stress"
	"psgo/internal/testbinary"
	"psgo/internal/verdict"
)

func main() {
	log.SetFlags(0)
	options := stress.Options{Seed: rand.Uint64N(1e6)}
	line := flag.String("cmd", "", "the shell `command` to test, in place of the problem's own solver")
	flag.Func("for", "the `time` to search for (default 10s, or up to 1m to reach 200 inputs)", setTime(&options.For))
	flag.Func("limit", "the `time` that one input may take (default TimeLimit)", setTime(&options.Command.Limit))
	flag.Uint64Var(&options.Seed, "seed", options.Seed, "the seed of a run to repeat")
	flag.Lookup("seed").DefValue = "random"
	flag.Parse()
	if flag.NArg() > 1 {
		log.Print("stress: name one problem, after the flags")
		os.Exit(stress.Trouble)
	}
	if *line != "" {
		options.Foreign = true
		options.Command.Args = process.Shell(*line)
	}

	err := run(flag.Arg(0), options)
	var exit *exec.ExitError
	if errors.As(err, &exit) && exit.Exited() {
		os.Exit(exit.ExitCode()) // the tests have said why
	}
	if err != nil {
		log.Print("stress: ", err)
		os.Exit(stress.Trouble)
	}
}

func setTime(to *time.Duration) func(string) error {
	return func(text string) (err error) {
		*to, err = verdict.ParseTime(text)
		return err
	}
}

func run(name string, options stress.Options) error {
	p, err := problem.Find(name)
	if err != nil {
		return err
	}
	options.Command.Dir, err = os.Getwd()
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(options)
	if err != nil {
		return err
	}
	workspace, err := process.NewWorkspace()
	if err != nil {
		return err
	}
	defer workspace.Close()
	if options.Command.Limit > 0 {
		os.Setenv("LIMIT", options.Command.Limit.String()) // the tests' start-up comes before they read the options
	}
	tests, err := testbinary.Build(workspace, p)
	if err != nil {
		return fmt.Errorf("%s: %v", p.Name, err)
	}

	cmd := exec.CommandContext(workspace.Context, tests.Args[0], tests.Args[1:]...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // it has children to stop
	cmd.WaitDelay = time.Second
	cmd.Dir = p.Dir()
	cmd.Stdout = os.Stdout
	cmd.Stderr = os.Stderr
	cmd.Env = append(cmd.Environ(), workspace.Env()...)
	cmd.Env = append(cmd.Env, stress.OptionsVariable+"="+string(encoded))
	return cmd.Run()
}
