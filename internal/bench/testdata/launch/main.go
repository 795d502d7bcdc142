//go:build unix

// Launch runs a program and prints its peak resident memory in KiB. The kernel
// counts a parent's memory towards its child's peak, so the parent must be small.
package main

import (
	"os"
	"runtime"
	"syscall"
)

func main() {
	pid, err := syscall.ForkExec(os.Args[1], os.Args[1:], &syscall.ProcAttr{Files: []uintptr{0, 1}})
	if err != nil {
		panic(err)
	}
	var usage syscall.Rusage
	if _, err := syscall.Wait4(pid, nil, 0, &usage); err != nil {
		panic(err)
	}
	if runtime.GOOS == "darwin" {
		usage.Maxrss /= 1024
	}
	println(usage.Maxrss)
}
