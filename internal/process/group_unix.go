//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// Shell returns the arguments that run line as if it had been typed.
func Shell(line string) []string { return []string{"sh", "-c", line} }

// runGroup runs cmd in a process group of its own, and kills the whole group.
func runGroup(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	if err := cmd.Start(); err != nil {
		return err
	}
	defer cmd.Cancel()
	return cmd.Wait()
}
