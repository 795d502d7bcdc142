//go:build unix

package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode/utf8"
)

func TestEndlessOutputIsStopped(t *testing.T) {
	job := Job{Args: Shell("yes"), Limit: time.Minute}
	if err := job.Run(context.Background(), "").Err; !errors.Is(err, ErrEndlessOutput) {
		t.Errorf("got %v", err)
	}
}

func TestALargeOutputIsKept(t *testing.T) {
	const size = 70 << 20
	job := Job{Args: Shell(fmt.Sprint("head -c ", size, " /dev/zero")), Limit: time.Minute}
	if got := job.Run(context.Background(), ""); got.Err != nil || len(got.Stdout) != size {
		t.Errorf("got %d bytes, and %v", len(got.Stdout), got.Err)
	}
}

// The shell's child grows, and then waits to be stopped.
func TestARunawayIsStopped(t *testing.T) {
	t.Parallel()
	const maxMB = 20
	job := Job{Args: Shell(`sh -c 'text=$(cat); sleep 60; echo ${#text}'; true`), Limit: time.Minute, MaxMB: maxMB}
	got := job.Run(context.Background(), strings.Repeat("x", 2*maxMB<<20))
	if !errors.Is(got.Err, ErrTooMuchMemory) || got.PeakMB < maxMB {
		t.Errorf("got %v, and %v MB", got.Err, got.PeakMB)
	}

	job.Args = Shell("sleep 0.5") // this test's own process is larger than the limit
	if err := job.Run(context.Background(), "").Err; err != nil {
		t.Errorf("a small program: %v", err)
	}
}

func TestInputIsAFile(t *testing.T) {
	job := Job{Args: Shell("test -f /dev/stdin && cat"), Limit: time.Minute}
	if got := job.Run(context.Background(), "1 2"); got.Stdout != "1 2" || got.Err != nil {
		t.Errorf("got %+v", got)
	}
}

func TestEachRunStartsInAnEmptyFolder(t *testing.T) {
	job := Job{Args: Shell("ls; pwd >&2; touch mine"), Limit: time.Minute}
	for range 2 {
		got := job.Run(context.Background(), "")
		if _, err := os.Stat(strings.TrimSpace(got.Stderr)); got.Stdout != "" || got.Err != nil || err == nil {
			t.Errorf("got %+v; its folder is left: %v", got, err == nil)
		}
	}
}

func TestUnreadInputIsCounted(t *testing.T) {
	job := Job{Args: Shell("read line"), Limit: time.Minute}
	if got := job.Run(context.Background(), "1\n2 3\n"); got.Unread != len("2 3\n") {
		t.Errorf("got %+v", got)
	}
}

func TestLongStderrKeepsItsStartAndEnd(t *testing.T) {
	job := Job{Args: Shell("cat >&2"), Limit: time.Minute}
	got := job.Run(context.Background(), "one"+strings.Repeat("뱀", 50_000)+"two").Stderr
	if !strings.HasPrefix(got, "one") || !strings.HasSuffix(got, "two") {
		t.Errorf("got %q", got)
	}
	if len(got) > 3*clipSize || !utf8.ValidString(got) {
		t.Errorf("got %d bytes; whole characters: %v", len(got), utf8.ValidString(got))
	}
}

func TestWorkspaceTakesAChildsFilesWithIt(t *testing.T) {
	workspace, err := NewWorkspace()
	if err != nil {
		t.Fatal(err)
	}
	path, err := workspace.Output(workspace.Command("sh", "-c", `cd "$TMPDIR" && touch file && printf %s "$PWD"`), "")
	workspace.Close()
	if _, statErr := os.Stat(filepath.Join(path, "file")); err != nil || statErr == nil {
		t.Errorf("a file is left in %s; error %v", path, err)
	}
}

func TestMeterLeavesOutTheParent(t *testing.T) {
	t.Parallel()
	workspace, err := NewWorkspace()
	if err != nil {
		t.Fatal(err)
	}
	defer workspace.Close()
	meter, err := workspace.BuildMeter("../../..")
	if err != nil {
		t.Fatal(err)
	}
	const ballastMB = 40
	ballast := strings.Repeat("x", ballastMB<<20)
	run := func(line string) Result {
		job := Job{Args: Shell(line), Limit: time.Minute, Meter: meter}
		return job.Run(workspace.Context, ballast)
	}
	small := run("exit 3")
	if small.PeakMB == 0 || small.PeakMB > ballastMB/2 || fmt.Sprint(small.Err) != "it ended with exit status 3" {
		t.Errorf("a small program: %+v", small)
	}
	if large := run("text=$(cat)"); large.PeakMB < ballastMB || large.Err != nil {
		t.Errorf("a large program: %+v", large)
	}
	job := Job{Args: Shell("exec sleep 60"), Limit: 100 * time.Millisecond, Meter: meter}
	if endless := job.Run(workspace.Context, ""); !errors.Is(endless.Err, ErrTimeOut) || endless.PeakMB == 0 {
		t.Errorf("a program that never ends: %+v", endless)
	}
	if killed := run("kill -KILL $$"); !errors.Is(killed.Err, ErrCrash) {
		t.Errorf("a killed program: %+v", killed)
	}
}

// The child holds a named pipe open, so the pipe ends only when the child does.
func TestChildrenAreStopped(t *testing.T) {
	t.Parallel()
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
		line := "exec >fifo 2>&1; (sleep 20; echo survived) & " + ending
		job := Job{Args: Shell(line), Dir: filepath.Dir(fifo), Limit: time.Second}
		if err := job.Run(context.Background(), "").Err; !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", ending, err, want)
		}
		if text := <-said; len(text) > 0 {
			t.Errorf("%s: the child %s", ending, text)
		}
	}
}
