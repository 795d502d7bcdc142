package process

import (
	"os/exec"
	"strconv"
	"syscall"
)

// Shell returns the arguments that run line as if it had been typed.
func Shell(line string) []string { return []string{"cmd", "/C", line} }

// runGroup runs cmd, and kills its children with it when it is stopped.
func runGroup(cmd *exec.Cmd) error {
	if cmd.Args[0] == "cmd" { // which does not understand Go's quoting of arguments
		cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /S /C "` + cmd.Args[2] + `"`}
	}
	cmd.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
	}
	return cmd.Run()
}
