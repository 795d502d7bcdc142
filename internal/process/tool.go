package process

import (
	"errors"
	"os/exec"
	"strings"
)

// Go runs the go command in dir and returns its output. The error holds its complaints.
func Go(dir string, args ...string) (string, error) {
	return Output(exec.Command("go", args...), dir)
}

// Output runs a trusted tool in dir and returns its output. The error holds its complaints.
func Output(cmd *exec.Cmd, dir string) (string, error) {
	cmd.Dir = dir
	output, err := cmd.Output()
	var exit *exec.ExitError
	if errors.As(err, &exit) && len(exit.Stderr) > 0 {
		err = errors.New(strings.TrimSpace(string(exit.Stderr)))
	}
	return string(output), err
}
