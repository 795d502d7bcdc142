package process

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"
)

// ErrInterrupted says that a signal has asked this process to end.
var ErrInterrupted = errors.New("interrupted")

// A Workspace is a temporary folder, and a context that ends at a signal such
// as Ctrl-C. So a command can stop its children and clean up before it exits.
type Workspace struct {
	Dir     string
	Context context.Context
	signals chan os.Signal
}

// CleanUpTime is how long a process may go on after a signal.
const CleanUpTime = 4 * time.Second

// NewWorkspace returns a Workspace, which the caller must close.
func NewWorkspace() (*Workspace, error) {
	ctx, cancel := context.WithCancelCause(context.Background())
	w := &Workspace{Context: ctx, signals: make(chan os.Signal, 1)}
	signal.Notify(w.signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(w.signals, syscall.SIGHUP)
	}
	var err error
	w.Dir, err = os.MkdirTemp("", "psgo")
	go func() {
		_, signalled := <-w.signals
		if !signalled {
			cancel(nil) // it was closed
			return
		}
		cancel(ErrInterrupted)
		time.Sleep(CleanUpTime) // the process may be stuck, in a Check for example
		os.RemoveAll(w.Dir)
		os.Exit(2)
	}()
	if err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Err returns ErrInterrupted after a signal, and else nil.
func (w *Workspace) Err() error { return context.Cause(w.Context) }

// Close removes the folder, and gives the signals their usual effect again.
func (w *Workspace) Close() {
	os.RemoveAll(w.Dir)
	signal.Stop(w.signals)
	close(w.signals)
}

// EmptyFolder returns a new folder in the workspace.
func (w *Workspace) EmptyFolder() (string, error) { return os.MkdirTemp(w.Dir, "empty") }

// Env makes a child put its own temporary files into the workspace.
func (w *Workspace) Env() []string { return []string{"TMPDIR=" + w.Dir, "GOTMPDIR=" + w.Dir} }

// Go is the package's [Go], but it stops at a signal and leaves nothing behind.
func (w *Workspace) Go(dir string, args ...string) (string, error) {
	return w.Output(w.Command("go", args...), dir)
}

// Command prepares a trusted tool for Output.
func (w *Workspace) Command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(w.Context, name, args...)
	cmd.Env = append(os.Environ(), w.Env()...)
	// go's tools are quicker if they collect only when they must.
	cmd.Env = append(cmd.Env, "GOGC=off", "GOMEMLIMIT=1GiB")
	inGroup(cmd)
	return cmd
}

// Output runs cmd in dir and returns its output. The error holds its complaints, or
// says only that a signal has come.
func (w *Workspace) Output(cmd *exec.Cmd, dir string) (string, error) {
	printed, err := output(cmd, dir)
	if w.Err() != nil {
		return "", w.Err()
	}
	return printed, err
}
