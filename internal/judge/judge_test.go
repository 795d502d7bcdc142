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

func TestRunLetsABugPanicAndKeepsTheOutput(t *testing.T) {
	var output strings.Builder
	defer func() {
		if got := recover(); got != "bug" || output.String() != "so far" {
			t.Errorf("recovered %v, with the output %q", got, output.String())
		}
	}()
	Run(func(_ *fastio.Reader, out *fastio.Writer) {
		out.String("so far")
		panic("bug")
	}, strings.NewReader(""), &output)
}

func TestRunLetsASolverRecoverFromAFailedRead(t *testing.T) {
	var output strings.Builder
	err := Run(func(in *fastio.Reader, out *fastio.Writer) {
		defer func() { recover() }()
		for {
			out.Int(in.Int())
		}
	}, strings.NewReader("1 2"), &output)
	if err != nil || output.String() != "12" {
		t.Errorf("got %q, %v", &output, err)
	}
}

func TestRunDoesNotTakeABugForAnEarlierFailedRead(t *testing.T) {
	defer func() {
		if got := recover(); got != "bug" {
			t.Errorf("recovered %v", got)
		}
	}()
	Run(func(in *fastio.Reader, _ *fastio.Writer) {
		defer func() { recover(); panic("bug") }()
		in.Int()
	}, strings.NewReader(""), io.Discard)
}

func TestRunHoldsBackOnlyShortOutput(t *testing.T) {
	for length, held := range map[int]bool{200_000: true, 1_000_000: false} {
		var output strings.Builder
		err := Run(func(_ *fastio.Reader, out *fastio.Writer) {
			out.String(strings.Repeat("x", length))
		}, strings.NewReader("left over"), &output)
		if err == nil || (output.Len() == 0) != held {
			t.Errorf("of %d bytes, %d were written; error %v", length, output.Len(), err)
		}
	}
}
