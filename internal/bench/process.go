package bench

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"psgo/internal/process"
)

// Case returns an input from the testdata of the problem under test.
func Case(b *testing.B, name string) string {
	dir, err := os.Getwd()
	check(b, err)
	input, err := os.ReadFile(filepath.Join("..", "testdata", filepath.Base(dir), name+".in"))
	check(b, err)
	return string(input)
}

// Startup reports the time of the problem's whole process over that of an empty
// Go program, and its peak memory.
func Startup(b *testing.B, input string) {
	bin, file := build(b), save(b, input)
	b.ReportMetric(timeRatio(b, timedRun(b, bin.solver, file), timedRun(b, bin.empty, file)), "x-empty-program")
	reportPeak(b, bin, file)
}

// Growth reports the process's time on the largest job over its time on a tenth
// of that job, and its peak memory on the largest.
func Growth(b *testing.B, tenth, largest string) {
	bin, file := build(b), save(b, largest)
	b.ReportMetric(timeRatio(b, timedRun(b, bin.solver, file), timedRun(b, bin.solver, save(b, tenth))), "x-tenth-of-job")
	reportPeak(b, bin, file)
}

type programs struct{ solver, empty, launch string }

func build(b *testing.B) programs {
	dir := b.TempDir()
	one := func(name, source string) string {
		_, err := process.Go(".", "build", "-o", filepath.Join(dir, name), source)
		check(b, err)
		return filepath.Join(dir, name)
	}
	const helpers = "../internal/bench/testdata/"
	return programs{one("solver", "."), one("empty", helpers+"empty"), one("launch", helpers+"launch")}
}

func save(b *testing.B, input string) string {
	path := filepath.Join(b.TempDir(), "input")
	check(b, os.WriteFile(path, []byte(input), 0o666))
	return path
}

func timedRun(b *testing.B, program, inputFile string) func() time.Duration {
	return func() time.Duration {
		cmd := command(b, inputFile, program)
		defer cmd.Stdin.(*os.File).Close()
		return timed(func() { check(b, cmd.Run()) })()
	}
}

func reportPeak(b *testing.B, bin programs, inputFile string) {
	var report strings.Builder
	cmd := command(b, inputFile, bin.launch, bin.solver)
	defer cmd.Stdin.(*os.File).Close()
	cmd.Stderr = &report
	check(b, cmd.Run())
	kib, err := strconv.Atoi(strings.TrimSpace(report.String()))
	check(b, err)
	b.ReportMetric(float64(kib)*1024/1e6, "peak-MB")
}

func command(b *testing.B, inputFile, program string, args ...string) *exec.Cmd {
	stdin, err := os.Open(inputFile)
	check(b, err)
	cmd := exec.Command(program, args...)
	cmd.Stdin = stdin
	return cmd
}

func check(b *testing.B, err error) {
	if err != nil {
		b.Helper()
		b.Fatal(err)
	}
}
