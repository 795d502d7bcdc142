package process

import (
	"os/exec"
	"strconv"
	"syscall"
)

// Shell returns the arguments that run line as if it had been typed.
func Shell(line string) []string { return []string{"cmd", "/C", line} }

// WithLanguageFlags adds none, because cmd has no functions to put them in.
func WithLanguageFlags(line string, _ int) string { return line }

// inGroup makes stopping cmd stop its children too.
func inGroup(cmd *exec.Cmd) {
	cmd.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
	}
}

// runGroup runs cmd, and kills its children with it when it is stopped.
// Windows has no such group to watch, so started is not called.
func runGroup(cmd *exec.Cmd, started func(group int)) error {
	inGroup(cmd)
	if cmd.Args[0] == "cmd" { // which does not understand Go's quoting of arguments
		cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /S /C "` + cmd.Args[2] + `"`}
	}
	return cmd.Run()
}
