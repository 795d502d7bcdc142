package judgetest

import (
	"fmt"
	"os"
	"time"
)

// progress is a line that rewrites itself, at a terminal only.
type progress struct {
	terminal bool
	shown    time.Time
}

func newProgress() *progress {
	info, err := os.Stderr.Stat()
	return &progress{terminal: err == nil && info.Mode()&os.ModeCharDevice != 0}
}

func (p *progress) show(done int, left time.Duration) {
	if p.terminal && time.Since(p.shown) > 200*time.Millisecond {
		p.shown = time.Now()
		fmt.Fprintf(os.Stderr, "\r%-50s", fmt.Sprintf("%d inputs agree, %v left", done, left.Round(time.Second)))
	}
}

func (p *progress) clear() {
	if p.terminal {
		fmt.Fprintf(os.Stderr, "\r%50s\r", "")
	}
}
