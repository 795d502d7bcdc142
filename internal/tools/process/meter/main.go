//go:build unix

// Meter runs a program and exits with its status. It writes the program's peak
// resident memory in KiB, and its time in nanoseconds, to file descriptor 3.
// Its first argument is the time after which it kills the program.
//
// Linux counts a parent's memory towards its child's peak. That is why this is
// a program of its own, and why it imports so little.
package main

import (
	"os"
	"runtime"
	"strconv"
	"syscall"
	"time"
)

const (
	reportFile   = 3
	cannotStart  = 127 // a shell's status for that
	signalStatus = 128 // a shell adds the signal's number to this
)

func main() {
	syscall.CloseOnExec(reportFile)
	start := time.Now()
	attributes := syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{0, 1, 2}}
	pid, err := syscall.ForkExec(os.Args[2], os.Args[2:], &attributes)
	if err != nil {
		stop(err.Error(), cannotStart)
	}
	limit, _ := time.ParseDuration(os.Args[1])
	time.AfterFunc(limit, func() { syscall.Kill(pid, syscall.SIGKILL) })
	var status syscall.WaitStatus
	var usage syscall.Rusage
	if _, err := syscall.Wait4(pid, &status, 0, &usage); err != nil {
		stop(err.Error(), cannotStart)
	}
	elapsed := time.Since(start)
	peakKiB := int(usage.Maxrss)
	if runtime.GOOS == "darwin" {
		peakKiB /= 1024
	}
	syscall.Write(reportFile, []byte(strconv.Itoa(peakKiB)+" "+strconv.Itoa(int(elapsed))))
	if status.Signaled() && elapsed < limit {
		stop("signal: "+status.Signal().String(), signalStatus+int(status.Signal()))
	}
	os.Exit(status.ExitStatus())
}

func stop(message string, status int) {
	os.Stderr.WriteString(message + "\n")
	os.Exit(status)
}
