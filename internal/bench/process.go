package bench

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
)

// Case returns an input from the testdata of the problem under test.
func Case(b *testing.B, name string) string {
	input, err := os.ReadFile(filepath.Join(current(b).CasesDir(), name+".in"))
	check(b, err)
	return string(input)
}

// Startup reports the time of the problem's whole process over that of an empty
// Go program, and its peak memory. It has the reader that a submission has.
func Startup(b *testing.B, input string) {
	solver := build(b, "-tags=submission", ".")
	empty := build(b, filepath.Join(current(b).Root, "internal/bench/testdata/empty"))
	ratio := timeRatio(b, timedRun(b, solver, input), timedRun(b, empty, input))
	b.ReportMetric(ratio, "x-empty-program")
	reportPeak(b, solver, input)
}

// Growth reports the process's time on the largest job over its time on a tenth
// of that job, and its peak memory on the largest.
func Growth(b *testing.B, tenth, largest string) {
	solver := build(b, ".")
	ratio := timeRatio(b, timedRun(b, solver, largest), timedRun(b, solver, tenth))
	b.ReportMetric(ratio, "x-tenth-of-job")
	reportPeak(b, solver, largest)
}

// Processes reports how many times as fast as baseline ours is, in the CPU time of a whole process.
// Each is a command line. They read input from a file, and must print the same.
func Processes(b *testing.B, input []byte, ours, baseline []string) {
	dir := b.TempDir()
	run := runnerOn(b, input)
	cpuTime := func(args []string, outputFile string) func() time.Duration {
		return func() time.Duration {
			stdout, err := os.Create(filepath.Join(dir, outputFile))
			check(b, err)
			defer stdout.Close()
			cmd := exec.Command(args[0], args[1:]...)
			cmd.Stdout = stdout
			run(cmd)
			return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		}
	}
	b.ReportMetric(1/timeRatio(b, cpuTime(ours, "ours"), cpuTime(baseline, "baseline")), "x-as-fast")

	got, gotErr := os.ReadFile(filepath.Join(dir, "ours"))
	want, wantErr := os.ReadFile(filepath.Join(dir, "baseline"))
	check(b, errors.Join(gotErr, wantErr))
	if !bytes.Equal(got, want) {
		b.Fatalf("ours prints %.80q, want %.80q", got, want)
	}
}

func build(b *testing.B, arguments ...string) (program string) {
	program = filepath.Join(b.TempDir(), "program")
	_, err := process.Go(".", append([]string{"build", "-buildvcs=false", "-o", program}, arguments...)...)
	check(b, err)
	return program
}

func timedRun(b *testing.B, program, input string) func() time.Duration {
	run := runnerOn(b, []byte(input))
	return func() time.Duration { return run(exec.Command(program)) }
}

// runnerOn returns a function that runs a command on input, and gives its time by the clock.
// It uses no pipes and no limits, which would add to that time.
func runnerOn(b *testing.B, input []byte) func(*exec.Cmd) time.Duration {
	inputFile := filepath.Join(b.TempDir(), "input")
	check(b, os.WriteFile(inputFile, input, 0o666))
	return func(cmd *exec.Cmd) time.Duration {
		stdin, err := os.Open(inputFile)
		check(b, err)
		defer stdin.Close()
		cmd.Stdin = stdin
		return timed(func() { check(b, cmd.Run()) })()
	}
}

func reportPeak(b *testing.B, program, input string) {
	workspace, err := process.NewWorkspace()
	check(b, err)
	defer workspace.Close()
	meter, err := workspace.BuildMeter(current(b).Root)
	check(b, err)
	job := process.Job{Args: []string{program}, Limit: time.Minute, Meter: meter}
	result := job.Run(workspace.Context, input)
	check(b, result.Err)
	b.ReportMetric(result.PeakMB, "peak-MB")
}

func current(b *testing.B) problem.Folder {
	folder, err := problem.Current()
	check(b, err)
	return folder
}

func check(b *testing.B, err error) {
	if err != nil {
		b.Helper()
		b.Fatal(err)
	}
}
