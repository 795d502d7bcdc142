package testbinary

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"psgo/internal/problem"
	"psgo/internal/process"
	"psgo/internal/verdict"
)

// ErrNoSuite says that a problem's tests do not say how to judge it.
var ErrNoSuite = errors.New("no test runs a judgetest.Suite as make new writes it, with no flag of its own")

const answerTime = time.Minute

// A Binary is a problem's built tests.
type Binary struct {
	Args  []string      // start it so that it reaches the Suite
	Rules verdict.Rules // the Suite's own; Check and Largest call the binary

	workspace *process.Workspace
	dir       string
}

// Build builds a problem's tests, and asks their Suite for its rules.
func Build(workspace *process.Workspace, p problem.Folder) (*Binary, error) {
	if !p.HasTests() {
		return nil, ErrNoSuite
	}
	path := filepath.Join(workspace.Dir, "tests.exe")
	_, err := workspace.Go(p.Root, "test", "-c", "-vet=off", "-ldflags=-s -w", "-o", path, "./"+p.Name)
	if err != nil {
		return nil, err
	}
	if err := TryStart(workspace, path, p.Dir()); err != nil {
		return nil, err
	}
	b := &Binary{workspace: workspace, dir: p.Dir()}
	// The Suite is usually in TestSolution, and other tests may have other Suites.
	for _, tests := range []string{"^TestSolution$", "^Test"} {
		b.Args = []string{path, "-test.run", tests}
		err = b.describe()
		if !errors.Is(err, ErrNoSuite) {
			break
		}
	}
	return b, err
}

func (b *Binary) describe() error {
	answer, err := b.ask(Describe, "")
	if err != nil {
		return err
	}
	var description Description
	if err := json.Unmarshal([]byte(answer), &description); err != nil {
		return err
	}
	b.Rules = description.Rules
	if description.HasCheck {
		b.Rules.Check = b.check
	}
	if description.HasLargest {
		b.Rules.Largest = b.largest
	}
	return nil
}

func (b *Binary) check(input, want, got string) error {
	request, _ := json.Marshal(CheckRequest{Input: []byte(input), Want: []byte(want), Got: []byte(got)})
	complaint, err := b.ask(Check, string(request))
	if err == nil && complaint != "" {
		return errors.New(strings.TrimSuffix(complaint, "\n"))
	}
	return err
}

func (b *Binary) largest() (string, error) {
	path := filepath.Join(b.workspace.Dir, "largest.in")
	if _, err := b.ask(Largest, path); err != nil {
		return "", err
	}
	input, err := os.ReadFile(path)
	return string(input), err
}

func (b *Binary) ask(task Task, input string) (string, error) {
	job := process.Job{
		Command: process.Command{Args: b.Args, Dir: b.dir, Limit: answerTime},
		Env:     append(b.workspace.Env(), Request{Task: task}.Env()),
	}
	result, answered := Answer(job.Run(b.workspace.Context, input))
	if result.Err != nil {
		return "", fmt.Errorf("the tests of %s: %w", filepath.Base(b.dir), result.Err)
	}
	if !answered {
		return "", ErrNoSuite
	}
	return result.Stdout, nil
}
