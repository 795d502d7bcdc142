//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// Shell returns the arguments that run line as if it had been typed.
func Shell(line string) []string { return []string{"sh", "-c", line} }

// WithLanguageFlags returns a shell line in which node and java get a large stack, and java a limit
// on its heap. The user's own flags come later, and so win.
func WithLanguageFlags(line string, javaHeapMB int) string {
	node := `node() { command node ` + NodeStack + ` "$@"; }; `
	java := `java() { command java ` + JavaFlags(javaHeapMB) + ` "$@"; }; `
	return node + java + line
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
