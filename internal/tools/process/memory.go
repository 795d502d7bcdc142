// A program is stopped before it fills the machine. The system's own limits count what a program has
// reserved, and Go and Java reserve far more than they touch. So we look at the resident memory again and again.

package process

import (
	"context"
	"fmt"
	"time"
)

// A memoryError is ErrTooMuchMemory, with the amount.
type memoryError struct{ usedMB float64 }

func (e memoryError) Error() string { return fmt.Sprintf("it was stopped at %.1f MB", e.usedMB) }

func (memoryError) Unwrap() error { return ErrTooMuchMemory }

// watchMemory calls stop if a process in a group is over maxMB. A short run has ended before the first look.
func watchMemory(ctx context.Context, group, maxMB int, stop context.CancelCauseFunc) {
	ticker := time.NewTicker(lookInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if usedMB := float64(largestResidentKiB(group)) / 1024; usedMB > float64(maxMB) {
			stop(memoryError{usedMB})
			return
		}
	}
}
