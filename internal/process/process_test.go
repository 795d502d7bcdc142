//go:build unix

package process

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func TestEndlessOutputIsStopped(t *testing.T) {
	if _, err := (Command{Args: Shell("yes"), Limit: time.Minute}).Run(context.Background(), ""); !errors.Is(err, ErrEndlessOutput) {
		t.Errorf("got %v", err)
	}
}

// The child holds a named pipe open, so the pipe ends only when the child does.
func TestChildrenAreStopped(t *testing.T) {
	for ending, want := range map[string]error{"wait": ErrTimeOut, "exit": nil} {
		fifo := filepath.Join(t.TempDir(), "fifo")
		if err := syscall.Mkfifo(fifo, 0o600); err != nil {
			t.Fatal(err)
		}
		said := make(chan []byte)
		go func() {
			pipe, _ := os.Open(fifo)
			defer pipe.Close()
			text, _ := io.ReadAll(pipe)
			said <- text
		}()
		command := Command{Shell("exec >fifo 2>&1; (sleep 20; echo survived) & " + ending), filepath.Dir(fifo), time.Second}
		if _, err := command.Run(context.Background(), ""); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", ending, err, want)
		}
		if text := <-said; len(text) > 0 {
			t.Errorf("%s: the child %s", ending, text)
		}
	}
}
