package process

import (
	"bytes"
	"fmt"
	"strings"
)

// cappedOutput keeps up to maxOutput bytes, and calls overflow if more come.
type cappedOutput struct {
	kept     bytes.Buffer
	overflow func()
}

func (c *cappedOutput) Write(p []byte) (int, error) {
	room := maxOutput - c.kept.Len()
	if len(p) > room {
		c.overflow()
	}
	c.kept.Write(p[:min(len(p), room)])
	return len(p), nil
}

// ClippedOutput keeps the start and the end of what is written to it. A panic's
// message comes first in a long stack trace, but last after many debug lines.
type ClippedOutput struct {
	start, end []byte
	leftOut    int
}

const clipSize = 32 << 10 // a whole stack trace fits

func (c *ClippedOutput) Write(p []byte) (int, error) {
	taken := min(len(p), clipSize-len(c.start))
	c.start = append(c.start, p[:taken]...)
	c.end = append(c.end, p[taken:]...)
	extra := len(c.end) - clipSize
	if extra > 0 {
		c.end = c.end[extra:]
		c.leftOut += extra
	}
	return len(p), nil
}

func (c *ClippedOutput) String() string {
	if c.leftOut == 0 {
		return string(c.start) + string(c.end)
	}
	text := fmt.Sprintf("%s\n... %d bytes left out ...\n%s", c.start, c.leftOut, c.end)
	return strings.ToValidUTF8(text, "") // a cut may fall within a character
}
