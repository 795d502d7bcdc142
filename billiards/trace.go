package main

import (
	"fmt"

	"psgo/internal/fastio"
)

const ballsAtEachEnd = 10

var cushions = [4]string{"left", "right", "bottom", "top"}

func trace(in *fastio.Reader, out *fastio.Writer) {
	out.Hold() // as in run
	m, n, startX, startY, balls := read(in)
	start := point{startX, startY}
	fmt.Fprintf(out, "table %d wide and %d high, start at %s\n", m, n, label(start))
	for i, xy := range balls {
		if i < ballsAtEachEnd || i >= len(balls)-ballsAtEachEnd {
			ball := point{xy[0], xy[1]}
			fmt.Fprintf(out, "\nball %d at %s\n", i+1, label(ball))
			writeShots(out, m, n, start, ball)
		} else if i == ballsAtEachEnd {
			fmt.Fprintf(out, "\n... balls %d to %d left out ...\n", i+1, len(balls)-ballsAtEachEnd)
		}
	}
	out.Byte('\n')
	out.IntList(solution(m, n, startX, startY, balls))
	out.Byte('\n')
}

func writeShots(out *fastio.Writer, m, n int, start, ball point) {
	imageWidth := len(label(point{2 * m, 2 * n})) + 1 // and a minus sign
	best := bestImage(m, n, start, ball)
	for i, s := range shots(m, n, start, ball) {
		dx := abs(s.image.x - ball.x)
		dy := abs(s.image.y - ball.y)
		result := fmt.Sprintf("%d^2 + %d^2 = %d", dx, dy, squaredDistance(s.image, ball))
		if s.blocked {
			result = "blocked: the ball is on the way to the cushion"
		} else if s.image == best {
			result += "  <- shortest"
		}
		fmt.Fprintf(out, "  %-6s  image %-*s %s\n", cushions[i], imageWidth, label(s.image), result)
	}
}

func label(p point) string { return fmt.Sprintf("(%d, %d)", p.x, p.y) }

func abs(v int) int {
	if v < 0 {
		return -v
	}
	return v
}
