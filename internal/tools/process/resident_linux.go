package process

import (
	"fmt"
	"os"
	"strconv"
	"syscall"
	"time"
)

const lookInterval = 20 * time.Millisecond

// largestResidentKiB returns the memory of the largest process in a group, as the meter counts it too.
func largestResidentKiB(group int) (largest int) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if itsGroup, _ := syscall.Getpgid(pid); itsGroup != group {
			continue
		}
		sizes, _ := os.ReadFile("/proc/" + entry.Name() + "/statm") // it may have ended by now
		var reservedPages, residentPages int
		fmt.Sscan(string(sizes), &reservedPages, &residentPages)
		largest = max(largest, residentPages*os.Getpagesize()/1024)
	}
	return largest
}
