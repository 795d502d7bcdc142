package main

import "strings"

// A board plays the rules literally, with the body as a queue of cells. It is
// what -trace shows, and the reference that lastSecond is tested against.
type board struct {
	size    int
	grid    [][]byte // with the walls, so rows and columns count from 1
	apples  [][]bool
	body    []cell // from tail to head
	heading int    // an index into headings
	turns   []turn
	second  int
	over    bool
}

const (
	empty = '.'
	wall  = '#'
	snake = 'o'
)

// headings go clockwise.
var headings = [4]struct {
	step  cell
	arrow byte
}{{cell{0, 1}, '>'}, {cell{1, 0}, 'v'}, {cell{0, -1}, '<'}, {cell{-1, 0}, '^'}}

func newBoard(g game) *board {
	b := &board{size: g.size, body: []cell{{1, 1}}, turns: g.turns}
	for row := 0; row <= g.size+1; row++ {
		inside := string(empty)
		if row == 0 || row == g.size+1 {
			inside = string(wall)
		}
		b.grid = append(b.grid, []byte(string(wall)+strings.Repeat(inside, g.size)+string(wall)))
		b.apples = append(b.apples, make([]bool, g.size+2))
	}
	b.grid[1][1] = snake
	for _, c := range g.apples {
		*b.apple(c) = true
	}
	return b
}

func (b *board) head() cell { return b.body[len(b.body)-1] }

func (b *board) at(c cell) *byte { return &b.grid[c.row][c.column] }

func (b *board) apple(c cell) *bool { return &b.apples[c.row][c.column] }

// ahead returns the cell that is the given number of moves in front of the head.
func (b *board) ahead(moves int) cell {
	step := headings[b.heading].step
	return cell{b.head().row + moves*step.row, b.head().column + moves*step.column}
}

// play plays one second, and says what the head did and how it turned then.
func (b *board) play() (move, then string) {
	b.second++
	next := b.ahead(1)
	b.body = append(b.body, next)
	if b.over = *b.at(next) != empty; b.over {
		if *b.at(next) == wall {
			return "hits the wall at", ""
		}
		return "hits itself at", ""
	}
	*b.at(next) = snake

	if *b.apple(next) {
		*b.apple(next) = false
		move = "eats the apple at"
	} else {
		*b.at(b.body[0]), b.body = empty, b.body[1:]
		move = "moves to"
	}

	if len(b.turns) > 0 && b.turns[0].second == b.second {
		then, b.turns = b.turn(b.turns[0].left), b.turns[1:]
	}
	return move, then
}

func (b *board) turn(left bool) (said string) {
	if left {
		b.heading = (b.heading + 3) % 4
		return ", turns left"
	}
	b.heading = (b.heading + 1) % 4
	return ", turns right"
}
