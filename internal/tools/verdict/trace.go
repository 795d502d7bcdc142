// This file cuts a program's standard error down to what its author needs.

package verdict

import (
	"fmt"
	"go/build"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// These are compiled when needed, because each case of go test starts a process that has no use for them.
const (
	traceStart = `(?m)^(goroutine \d+ .*|runtime stack):$`
	frameLines = `(?m)^(.+)\(.*\)\n\t(.+:\d+)` // a function, and below it its file and line
	ourFiles   = `/internal/(fastio|judge|judgetest|programmers)/`
)

// ShowStderr returns the two ends of what a program has said. Of a stack trace it
// keeps only the user's own frames.
func ShowStderr(stderr, root string) string {
	const maxLines, maxFrames = 10, 5
	said, frames := cutTrace(stderr, root)
	shown := ShowEnds(said, maxLines)
	for _, frame := range frames[:min(len(frames), maxFrames)] {
		shown += "\n    " + frame
	}
	return shown
}

// ShowEnds returns the first and the last lines of a standard error. It gives no size,
// because a long one has lost its middle already.
func ShowEnds(stderr string, maxLines int) string {
	const maxWidth = 200
	lines := strings.Split(strings.TrimRight(stderr, "\r\n"), "\n")
	if extra := len(lines) - maxLines; extra > 0 {
		lines = slices.Replace(lines, maxLines/2, maxLines/2+extra+1, "... lines left out ...")
	}
	return joinEach(lines, func(line string) string { return fmt.Sprintf("%.*s", maxWidth, line) })
}

// cutTrace returns what stands above a stack trace, and the user's frames in it,
// innermost first. If there is no such frame, it returns all of stderr.
func cutTrace(stderr, root string) (said string, frames []string) {
	goroutines := regexp.MustCompile(traceStart).Split(stderr, -1)
	for _, goroutine := range goroutines[1:] {
		frames = usersFrames(goroutine, root)
		if frames != nil {
			return goroutines[0], frames
		}
	}
	return stderr, nil
}

func usersFrames(goroutine, root string) (frames []string) {
	library := filepath.ToSlash(build.Default.GOROOT) + "/src/"
	ours := regexp.MustCompile(ourFiles)
	for _, match := range regexp.MustCompile(frameLines).FindAllStringSubmatch(goroutine, -1) {
		_, function, _ := strings.Cut(path.Base(match[1]), ".")
		place := match[2]
		if !strings.HasPrefix(place, library) && !ours.MatchString(place) {
			frames = append(frames, strings.TrimPrefix(place, filepath.ToSlash(root)+"/")+", in "+function)
		}
	}
	return slices.Compact(frames) // a recursion has the same one many times
}
