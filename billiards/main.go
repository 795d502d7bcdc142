// Billiards solves Programmers 169198, 당구 연습:
// https://school.programmers.co.kr/learn/courses/30/lessons/169198
//
// A shot off a cushion is as long as the straight line from the start's mirror
// image in that cushion. Corners and several cushions are never shorter, so the
// best of four images wins: O(1) a ball.
package main

import (
	"fmt"

	"psgo/internal/fastio"
	"psgo/internal/judge"
)

const help = `Prints, for each ball, the squared length of the shortest shot that touches a
cushion first (Programmers 169198).

input     m, n, startX, startY, [[x, y], ...]
example   10, 10, 3, 7, [[7, 7], [2, 7], [7, 3]]

White space may stand for the commas, and bare x y pairs up to the end of the
input may stand for the list.
`

const (
	maxSide  = 1_000_000_000 // a squared length is then below 5e18, and fits in 64 bits
	maxBalls = 1_000_000
)

func main() {
	judge.Main(judge.Problem{Name: "billiards", Help: help, Run: run, Trace: trace, SVG: drawSVG})
}

func run(in *fastio.Reader, out *fastio.Writer) {
	out.Hold() // the answer may be long, and none of it is printed for bad input
	out.IntList(solution(read(in)))
	out.Byte('\n')
}

func solution(m int, n int, startX int, startY int, balls [][]int) []int {
	answer := make([]int, len(balls))
	for i, ball := range balls {
		_, answer[i] = bestShot(m, n, point{startX, startY}, point{ball[0], ball[1]})
	}
	return answer
}

type point struct{ x, y int }

// bestShot returns the image that the shortest shot comes from, and its squared length.
func bestShot(m, n int, start, ball point) (best point, length int) {
	images, blocked := shots(m, n, start, ball)
	for i := range images {
		if d := squaredDistance(images[i], ball); !blocked[i] && (length == 0 || d < length) {
			best, length = images[i], d
		}
	}
	return best, length
}

// shots returns the start's image in the left, right, bottom and top cushion. A
// cushion is blocked if the ball lies on the straight way to it.
func shots(m, n int, start, ball point) (images [4]point, blocked [4]bool) {
	images[0], blocked[0] = point{-start.x, start.y}, ball.y == start.y && ball.x < start.x
	images[1], blocked[1] = point{2*m - start.x, start.y}, ball.y == start.y && ball.x > start.x
	images[2], blocked[2] = point{start.x, -start.y}, ball.x == start.x && ball.y < start.y
	images[3], blocked[3] = point{start.x, 2*n - start.y}, ball.x == start.x && ball.y > start.y
	return images, blocked
}

func squaredDistance(a, b point) int { return (a.x-b.x)*(a.x-b.x) + (a.y-b.y)*(a.y-b.y) }

func read(in *fastio.Reader) (m, n, startX, startY int, balls [][]int) {
	args := in.Args()
	m, n = args.IntIn("m", 3, maxSide), args.IntIn("n", 3, maxSide)
	startX, startY = args.IntIn("startX", 1, m-1), args.IntIn("startY", 1, n-1)

	xys := make([]int, 0, 2048) // one array for all balls takes far less memory than one each
	readBall := func() {
		x := args.IntIn("ball x", 1, m-1)
		if len(xys) == 2*maxBalls {
			in.Reject("ball x", fmt.Sprintf("no more than %d balls", maxBalls))
		}
		y := args.IntIn("ball y", 1, n-1)
		if x == startX && y == startY {
			in.Reject("ball y", fmt.Sprintf("a ball that is not on the start (%d, %d)", x, y))
		}
		xys = append(xys, x, y)
	}
	if args.AtNumber() {
		for in.More() {
			readBall()
		}
	} else {
		args.List("balls", func() { args.Tuple("ball", readBall) })
	}

	balls = make([][]int, len(xys)/2)
	for i := range balls {
		balls[i] = xys[2*i : 2*i+2]
	}
	return m, n, startX, startY, balls
}
