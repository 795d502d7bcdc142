// These tests hold for both builds. .ci/run runs them with -tags submission too.

package fastio_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"psgo/internal/fastio"
)

// sumToTheEnd reads until a read fails, and recovers from that.
func sumToTheEnd(in *fastio.Reader) (sum int) {
	defer func() { recover() }()
	for {
		sum += in.Int()
	}
}

// Each program gets the input 1 2.
var programs = map[string]struct {
	run            func(*fastio.Reader, *fastio.Writer)
	status         int
	stdout, stderr string // stderr is a pattern
}{
	"recovers": {
		run:    func(in *fastio.Reader, out *fastio.Writer) { out.Int(sumToTheEnd(in)) },
		stdout: "3", stderr: `^$`,
	},
	"does not recover": {
		run: func(in *fastio.Reader, out *fastio.Writer) {
			for {
				out.Int(in.Int())
			}
		},
		status: 1, stderr: `^(a number|line 1, column 4: value) is missing.*\n$`,
	},
	"recovers, and has a bug": {
		run:    func(in *fastio.Reader, out *fastio.Writer) { out.Int(1 / (sumToTheEnd(in) - 3)) },
		status: 1, stderr: `divide by zero`,
	},
	"has a bug": {
		run: func(in *fastio.Reader, out *fastio.Writer) {
			out.Int(in.Int())
			out.Int(1 / (in.Int() - 2))
		},
		status: 2, stdout: "1", stderr: `(?s)divide by zero.*stdio_test.go`,
	},
}

// The test starts itself again for each program.
func TestRunStdio(t *testing.T) {
	if name := os.Getenv("PROGRAM"); name != "" {
		fastio.RunStdio(programs[name].run)
		os.Exit(0)
	}
	for name, want := range programs {
		var stderr strings.Builder
		cmd := exec.Command(os.Args[0], "-test.run=^TestRunStdio$")
		cmd.Env = append(cmd.Environ(), "PROGRAM="+name)
		cmd.Stdin = strings.NewReader("1 2")
		cmd.Stderr = &stderr
		output, _ := cmd.Output()
		stdout, _, _ := strings.Cut(string(output), "--- FAIL") // package testing adds that to a panic
		status := cmd.ProcessState.ExitCode()
		if status != want.status || stdout != want.stdout || !regexp.MustCompile(want.stderr).MatchString(stderr.String()) {
			t.Errorf("%s: status %d, output %q, and on standard error:\n%s", name, status, stdout, &stderr)
		}
	}
}
