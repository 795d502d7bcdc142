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
}{
	{step: cell{0, 1}, arrow: '>'},
	{step: cell{1, 0}, arrow: 'v'},
	{step: cell{0, -1}, arrow: '<'},
	{step: cell{-1, 0}, arrow: '^'},
}

// A move is what the head did in one second.
type move int

const (
	started move = iota
	moved
	ate
	hitWall
	hitItself
)

// An event is what happened in one second.
type event struct {
	move move
	turn *turn // nil if the snake did not turn
}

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

// play plays one second.
func (b *board) play() event {
	b.second++
	e := event{move: b.moveHead()}
	if e.move == hitWall || e.move == hitItself {
		b.over = true
		return e
	}
	if e.move == moved {
		b.moveTail()
	}
	if len(b.turns) > 0 && b.turns[0].second == b.second {
		e.turn = &b.turns[0]
		b.turn(e.turn.left)
		b.turns = b.turns[1:]
	}
	return e
}

func (b *board) moveHead() move {
	next := b.ahead(1)
	b.body = append(b.body, next)
	switch *b.at(next) {
	case wall:
		return hitWall
	case snake:
		return hitItself
	}
	*b.at(next) = snake
	if *b.apple(next) {
		*b.apple(next) = false
		return ate
	}
	return moved
}

func (b *board) moveTail() {
	*b.at(b.body[0]) = empty
	b.body = b.body[1:]
}

func (b *board) turn(left bool) { b.heading = turned(b.heading, left) }

// turned returns the index into headings after a turn.
func turned(heading int, left bool) int {
	if left {
		return (heading + 3) % 4 // three right turns make a left turn
	}
	return (heading + 1) % 4
}
