//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// Shell returns the arguments that run line as if it had been typed. But node and java get a large stack.
func Shell(line string) []string {
	const functions = `node() { command node ` + NodeStack + ` "$@"; }; java() { command java ` + JavaStack + ` "$@"; }; `
	return []string{"sh", "-c", functions + line}
}

// inGroup gives cmd a process group of its own, so that stopping it stops its children.
func inGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}

// runGroup runs cmd, and then kills the children that it left. It calls started with the group's number.
func runGroup(cmd *exec.Cmd, started func(group int)) error {
	inGroup(cmd)
	if err := cmd.Start(); err != nil {
		return err
	}
	defer cmd.Cancel()
	started(cmd.Process.Pid)
	return cmd.Wait()
}
