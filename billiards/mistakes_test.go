package main

import (
	"math"
	"testing"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/judgetest"
)

type mistake string

// Those that people report. Each has a case of its name in testdata.
const (
	noCushionBehind mistake = "wall-behind-cue-ball"
	wrongCushionOut mistake = "wrong-cushion-left-out"
	minimumAMillion mistake = "over-a-million"
)

// Others, which only the generator has to catch.
const (
	neverBlocked   mistake = "never-blocked"
	widthForHeight mistake = "width-for-height"
	diagonalBlocks mistake = "diagonal-blocks"
	minimumTooLow  mistake = "minimum-of-1990000"
)

func TestMistakes(t *testing.T) {
	judgetest.Mistakes[mistake]{
		Solver:        wrong,
		Reported:      []mistake{noCushionBehind, wrongCushionOut, minimumAMillion},
		Others:        []mistake{neverBlocked, widthForHeight, diagonalBlocks, minimumTooLow},
		ReportedWords: 8,
		OtherWords:    8,
	}.Test(t, suite)
}

func wrong(m mistake) judge.Solver {
	return func(in *fastio.Reader, out *fastio.Writer) {
		width, height, x, y, balls := read(in)
		if m == widthForHeight {
			height = width
		}
		out.List(len(balls), func(i int) {
			out.Int(playWrongly(width, height, point{x, y}, point{balls[i][0], balls[i][1]}, m))
		})
	}
}

func playWrongly(width, height int, start, ball point, m mistake) int {
	best := math.MaxInt
	if low, ok := map[mistake]int{minimumAMillion: 1_000_000, minimumTooLow: 1_990_000}[m]; ok {
		best = low
	}
	images, blocked := shots(width, height, start, ball)
	for i, leftOut := range blocked {
		switch opposite := i ^ 1; m {
		case noCushionBehind:
			leftOut = leftOut || blocked[opposite]
		case wrongCushionOut:
			leftOut = blocked[opposite]
		case neverBlocked:
			leftOut = false
		case diagonalBlocks:
			leftOut = leftOut || i%2 == 0 && ball.x < start.x && start.x-ball.x == start.y-ball.y
		}
		if !leftOut {
			best = min(best, squaredDistance(images[i], ball))
		}
	}
	return best
}
