package walk

import (
	"fmt"
	"os"
	"time"

	"psgo/internal/judge"
)

const (
	progressWidth    = 50
	progressInterval = 200 * time.Millisecond
)

// progress is a line that rewrites itself, at a terminal only.
type progress struct {
	terminal     bool
	start, shown time.Time
}

func newProgress() *progress {
	return &progress{terminal: judge.IsTerminal(os.Stderr), start: time.Now()}
}

func (p *progress) show(tried int) {
	if p.terminal && time.Since(p.shown) > progressInterval {
		p.shown = time.Now()
		line := fmt.Sprintf("generated inputs: %d tried in %v", tried, time.Since(p.start).Round(time.Second))
		fmt.Fprintf(os.Stderr, "\r%-*s", progressWidth, line)
	}
}

func (p *progress) clear() {
	if p.terminal {
		fmt.Fprintf(os.Stderr, "\r%*s\r", progressWidth, "")
	}
}
