package judge

import (
	"io"
	"os"
	"strings"
	"testing"

	"psgo/internal/fastio"
)

// Like a terminal, /dev/zero is a character device whose input does not end.
func TestRunDoesNotWaitForATerminal(t *testing.T) {
	device, err := os.Open("/dev/zero")
	if err != nil {
		t.Skip(err)
	}
	defer device.Close()
	if err := Run(func(*fastio.Reader, *fastio.Writer) {}, device, io.Discard); err != nil {
		t.Error(err)
	}
}

func TestRunLetsABugPanic(t *testing.T) {
	defer func() {
		if got := recover(); got != "bug" {
			t.Errorf("recovered %v", got)
		}
	}()
	Run(func(*fastio.Reader, *fastio.Writer) { panic("bug") }, strings.NewReader(""), io.Discard)
}
