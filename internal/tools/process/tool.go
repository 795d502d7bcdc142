package process

import (
	"errors"
	"os/exec"
	"strings"
)

// Go runs the go command in dir and returns its output. The error holds its complaints.
func Go(dir string, args ...string) (string, error) {
	return output(exec.Command("go", args...), dir)
}

// output runs a trusted tool in dir and returns its output. The error holds its complaints.
func output(cmd *exec.Cmd, dir string) (string, error) {
	cmd.Dir = dir
	printed, err := cmd.Output()
	var exit *exec.ExitError
	if errors.As(err, &exit) && len(exit.Stderr) > 0 {
		err = errors.New(strings.TrimSpace(string(exit.Stderr)))
	}
	return string(printed), err
}
