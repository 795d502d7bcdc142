// Billiards solves Programmers 169198, 당구 연습:
// https://school.programmers.co.kr/learn/courses/30/lessons/169198
//
// A shot off a cushion is as long as the straight line from the start's mirror
// image in that cushion. Corners and several cushions are never shorter, so the
// best of four images wins: O(1) a ball.
package main

import (
	"math"

	"psgo/internal/fastio"
	"psgo/internal/judge"
)

const help = `Prints, for each ball, the squared length of the shortest shot that touches a
cushion first (Programmers 169198).

input     m, n, startX, startY, [[x, y], ...]
example   10, 10, 3, 7, [[7, 7], [2, 7], [7, 3]]

White space may stand for the commas, and bare x y pairs up to the end of the
input may stand for the list. A row of the page's table is fine too, with its
result and with the header above it.
`

func main() {
	judge.Main(judge.Problem{Name: "billiards", Help: help, Run: run, Trace: trace, SVG: drawSVG})
}

func run(in *fastio.Reader, out *fastio.Writer) {
	out.Hold() // the answer may be long, and none of it is printed for bad input
	out.IntList(solution(read(in)))
	out.Byte('\n')
}

func solution(m int, n int, startX int, startY int, balls [][]int) []int {
	start := point{startX, startY}
	answer := make([]int, len(balls))
	for i, xy := range balls {
		ball := point{xy[0], xy[1]}
		answer[i] = squaredDistance(bestImage(m, n, start, ball), ball)
	}
	return answer
}

type point struct{ x, y int }

// A shot goes from the start off one cushion to the ball.
type shot struct {
	image   point // the start, mirrored in the cushion
	blocked bool  // the ball lies on the straight way to the cushion
}

// shots returns the shots off the left, right, bottom and top cushion.
func shots(m, n int, start, ball point) [4]shot {
	sameRow := ball.y == start.y
	sameColumn := ball.x == start.x
	return [4]shot{
		{image: point{-start.x, start.y}, blocked: sameRow && ball.x < start.x},
		{image: point{2*m - start.x, start.y}, blocked: sameRow && ball.x > start.x},
		{image: point{start.x, -start.y}, blocked: sameColumn && ball.y < start.y},
		{image: point{start.x, 2*n - start.y}, blocked: sameColumn && ball.y > start.y},
	}
}

// bestImage returns the image of the shortest shot that is not blocked.
func bestImage(m, n int, start, ball point) point {
	var best point
	shortest := math.MaxInt64
	for _, s := range shots(m, n, start, ball) {
		length := squaredDistance(s.image, ball)
		if !s.blocked && length < shortest {
			best = s.image
			shortest = length
		}
	}
	return best
}

func squaredDistance(a, b point) int {
	dx := a.x - b.x
	dy := a.y - b.y
	return dx*dx + dy*dy
}
