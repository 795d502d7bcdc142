//go:build unix

package process

import "syscall"

// RaiseStack gives each program that is started from now on a stack as a judge would,
// or as much as the system allows. The usual 8 MB are too few for a deep recursion.
func RaiseStack() {
	const stackSize = 512 << 20
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) != nil || limit.Cur >= stackSize {
		return
	}
	limit.Cur = min(stackSize, limit.Max)
	syscall.Setrlimit(syscall.RLIMIT_STACK, &limit) // if the system refuses, the usual stack stays
}
