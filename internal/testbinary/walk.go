// This file has both ends of the request Walk.

package testbinary

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"psgo/internal/judging"
	"psgo/internal/process"
)

// An exchange is what stands in a Request's File.
type exchange struct {
	Options judging.Options
	Report  *judging.Report // nil until the walk has ended
}

// Walk lets the Suite judge a program. What the tests print to standard error is passed on.
func (b *Binary) Walk(options judging.Options) judging.Report {
	request := Request{Task: Walk, Dir: b.folder.Dir(), File: filepath.Join(b.workspace.Dir, "walk.json")}
	if err := (exchange{Options: options}).write(request.File); err != nil {
		return judging.NoVerdict(err)
	}
	runErr := b.run(request)
	answer, err := readExchange(request.File)
	if err != nil || answer.Report == nil {
		return judging.NoVerdict(errors.Join(errors.New("the tests have ended before their Suite had judged"), runErr))
	}
	return *answer.Report
}

// run is no process.Job: the walk has no time limit, and has children of its own to stop.
func (b *Binary) run(request Request) error {
	stdin, err := process.InputFile(b.folder.StartUpInput())
	if err != nil {
		return err
	}
	defer stdin.Close()
	cmd := exec.CommandContext(b.workspace.Context, b.path, "-test.run", b.tests)
	cmd.Dir, err = b.workspace.EmptyFolder()
	if err != nil {
		return err
	}
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = time.Second
	cmd.Env = append(cmd.Environ(), b.workspace.Env()...)
	cmd.Env = append(cmd.Env, request.Env())
	cmd.Stdin = stdin
	cmd.Stderr = os.Stderr
	return cmd.Run()
}

// ServeWalk calls walk with the options of r, and hands its report back.
func (r Request) ServeWalk(walk func(judging.Options) judging.Report) error {
	os.Unsetenv(requestVariable) // the programs that are judged must not get it
	question, err := readExchange(r.File)
	if err != nil {
		return err
	}
	report := walk(question.Options)
	return exchange{Report: &report}.write(r.File)
}

func (e exchange) write(path string) error {
	encoded, err := json.Marshal(e)
	if err != nil {
		return err
	}
	return os.WriteFile(path, encoded, 0o600)
}

func readExchange(path string) (e exchange, err error) {
	encoded, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(encoded, &e)
	}
	return e, err
}
