package process

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"
)

// A Meter is the path of the built program in ./meter. The empty Meter measures
// only time.
type Meter string

// BuildMeter builds the meter of the repository in root, unless make has just
// done that. Windows does not report memory in this way, and gets the empty Meter.
func (w *Workspace) BuildMeter(root string) (Meter, error) {
	if runtime.GOOS == "windows" {
		return "", nil
	}
	if built := os.Getenv("PSGO_METER"); built != "" {
		return Meter(built), nil
	}
	// go test runs a test again only if something that the test has read changes.
	os.ReadDir(filepath.Join(root, "internal", "tools", "process", "meter"))
	path := filepath.Join(w.Dir, "meter")
	_, err := w.Go(root, "build", "-race=false", "-buildvcs=false", "-ldflags=-w",
		"-o", path, "./internal/tools/process/meter")
	return Meter(path), err
}

// run runs cmd, and fills in Time, PeakMB and Err.
func (m Meter) run(cmd *exec.Cmd, limit time.Duration, started func(group int)) Result {
	if m == "" {
		start := time.Now()
		err := runGroup(cmd, started)
		return Result{Time: time.Since(start), Err: err}
	}
	report, reportEnd, err := os.Pipe()
	if err != nil {
		return Result{Err: err}
	}
	defer report.Close()
	cmd.Args = append([]string{string(m), limit.String(), cmd.Path}, cmd.Args[1:]...)
	cmd.Path = string(m)
	cmd.ExtraFiles = []*os.File{reportEnd}
	result := Meter("").run(cmd, limit, started)
	reportEnd.Close()

	// A meter that was stopped reports nothing, and our own time stands.
	var peakKiB float64
	fmt.Fscan(report, &peakKiB, &result.Time)
	result.PeakMB = peakKiB / 1024
	return result
}
