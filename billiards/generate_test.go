package main

import (
	"fmt"
	"strings"

	"psgo/internal/fastio"
	"psgo/internal/judgetest"
)

// The judge's limits.
const judgeSide, judgeBalls = 1000, 1000

// generate likes balls in line with the start, next to it, on its diagonals and
// against the cushions, where the longest and the blocked shots are.
func generate(d *judgetest.Dice) string {
	m, n := d.Size(3, judgeSide), d.Size(3, judgeSide)
	if d.OneIn(3) {
		m, n = max(m, n), max(m, n)
	}
	maxCount := 20
	if d.OneIn(10) {
		maxCount = judgeBalls
	}
	cushionOdds := d.Int(1, 4)
	place := func(side int) int {
		at := d.Int(1, side-1)
		if d.OneIn(cushionOdds) {
			return 1 + 2*at/(side+1)*(side-2) // against the nearer cushion
		}
		return at
	}
	x, y := place(m), place(n)
	var balls [][]int
	d.List(2, maxCount, func() {
		ball := point{place(m), place(n)}
		switch d.Int(0, 6) {
		case 3:
			ball.x = x
		case 4:
			ball.y = y
		case 5:
			ball.y = y + (ball.x-x)*(1-2*d.Int(0, 1))
		case 6:
			ball = point{x + d.Int(-1, 1), y + d.Int(-1, 1)}
		}
		ball.x = max(1, min(ball.x, m-1))
		ball.y = max(1, min(ball.y, n-1))
		if ball == (point{x, y}) {
			ball.x = x%(m-1) + 1
		}
		balls = append(balls, []int{ball.x, ball.y})
	})
	return format(m, n, x, y, balls)
}

func format(m, n, startX, startY int, balls [][]int) string {
	list := strings.ReplaceAll(fmt.Sprint(balls), " ", ", ")
	return fmt.Sprintf("%d, %d, %d, %d, %s\n", m, n, startX, startY, list)
}

func reprint(in *fastio.Reader, out *fastio.Writer) {
	m, n, x, y, balls := read(in)
	if max(m, n) <= judgeSide && len(balls) >= 2 && len(balls) <= judgeBalls {
		out.String(format(m, n, x, y, balls))
	}
}
