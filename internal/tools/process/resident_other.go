//go:build !linux

package process

import (
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// lookInterval is long, because each look starts a process.
const lookInterval = 200 * time.Millisecond

// largestResidentKiB returns the memory of the largest process in a group, as the meter counts it too.
func largestResidentKiB(group int) (largest int) {
	table, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "rss=").Output()
	for _, row := range strings.Split(string(table), "\n") {
		var itsGroup, residentKiB int
		fmt.Sscan(row, &itsGroup, &residentKiB)
		if itsGroup == group {
			largest = max(largest, residentKiB)
		}
	}
	return largest
}
