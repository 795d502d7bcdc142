// Snake solves BOJ 3190, 뱀: https://www.acmicpc.net/problem/3190
//
// The body is the cells that the head entered last. So stamp each cell as the
// head enters it, and a collision is one comparison with the tail's stamp.
// Each second costs O(1), however long the snake.
package main

import (
	"strconv"

	"psgo/internal/fastio"
	"psgo/internal/judge"
)

const help = `Prints the second in which the snake hits a wall or itself (BOJ 3190).

input                                     example
  N, the side of the board                  6
  K, the number of apples                   2
  K times: row column                       3 4
                                            2 5
  L, the number of turns                    1
  L times: second, L (left) or D (right)    3 D
`

const (
	maxSize   = 1000
	maxCount  = 1_000_000 // of apples, and of turns
	maxSecond = 10_000_000
)

// A cell is a place on the board, counted from 1, or a step in one direction.
type cell struct{ row, column int }

type turn struct {
	second int // counted from the start of the game
	left   bool
}

type game struct {
	size   int
	apples []cell
	turns  []turn // in order of time
}

func main() { judge.Main(judge.Problem{Name: "snake", Help: help, Run: run, Trace: trace}) }

func run(in *fastio.Reader, out *fastio.Writer) {
	out.Int(lastSecond(read(in)))
	out.Byte('\n')
}

// lastSecond returns the second in which the game ends.
func lastSecond(g game) int {
	index := func(c cell) int { return (c.row-1)*g.size + c.column - 1 }
	apple := make([]bool, g.size*g.size)
	for _, c := range g.apples {
		apple[index(c)] = true
	}

	// A cell's stamp is the second in which the head last entered it, or -1.
	// The body is the cells stamped tail or later.
	stamp := make([]int32, g.size*g.size)
	for i := range stamp {
		stamp[i] = -1
	}
	head := cell{1, 1}
	stamp[index(head)] = 0
	tail := int32(0)
	heading := cell{0, 1} // to the right
	turns := g.turns

	for second := 1; ; second++ {
		head = cell{head.row + heading.row, head.column + heading.column}
		hitsWall := head.row < 1 || head.row > g.size || head.column < 1 || head.column > g.size
		if hitsWall || stamp[index(head)] >= tail { // the tail has not moved yet, so it counts
			return second
		}
		stamp[index(head)] = int32(second)

		if apple[index(head)] {
			apple[index(head)] = false
		} else {
			tail++
		}

		if len(turns) > 0 && turns[0].second == second {
			if turns[0].left {
				heading = cell{-heading.column, heading.row}
			} else {
				heading = cell{heading.column, -heading.row}
			}
			turns = turns[1:]
		}
	}
}

func read(in *fastio.Reader) game {
	size := in.IntIn("board size N", 2, maxSize)
	apples := make([]cell, in.IntIn("apple count K", 0, maxCount))
	for i := range apples {
		apples[i].row = in.IntIn("apple row", 1, size)
		apples[i].column = in.IntIn("apple column", 1, size)
	}
	turns := make([]turn, in.IntIn("turn count L", 0, maxCount))
	for i := range turns {
		second := in.IntIn("turn time X", 1, maxSecond)
		if i > 0 && second <= turns[i-1].second {
			in.Reject("turn time X", "later than the turn before, at "+strconv.Itoa(turns[i-1].second))
		}
		direction := in.Choice("turn direction C", "L", "D")
		turns[i] = turn{second: second, left: direction == "L"}
	}
	return game{size: size, apples: apples, turns: turns}
}
