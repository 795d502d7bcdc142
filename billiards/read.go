package main

import (
	"fmt"

	"psgo/internal/fastio"
)

const (
	maxSide  = 1_000_000_000 // a squared length is then below 5e18, and fits in 64 bits
	maxBalls = 1_000_000
)

func read(in *fastio.Reader) (m, n, startX, startY int, balls [][]int) {
	args := in.Args()
	skipHeader(in, args)
	m = args.IntIn("m", 3, maxSide)
	n = args.IntIn("n", 3, maxSide)
	startX = args.IntIn("startX", 1, m-1)
	startY = args.IntIn("startY", 1, n-1)

	const usualBalls = 1000
	xys := make([]int, 0, 2*usualBalls) // one array for all balls takes far less memory than one each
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
	if args.AtListCell() { // the page's row ends with the answer
		args.Ints("result")
	}

	balls = make([][]int, len(xys)/2)
	for i := range balls {
		balls[i] = xys[2*i : 2*i+2]
	}
	return m, n, startX, startY, balls
}

// skipHeader reads the header of the page's table, if the input begins with it.
func skipHeader(in *fastio.Reader, args *fastio.Args) {
	if !args.AtWord("m") {
		return
	}
	for _, name := range []string{"m", "n", "startX", "startY", "balls"} {
		in.Choice("header", name)
	}
	if args.AtWord("result") {
		in.Word()
	}
}
