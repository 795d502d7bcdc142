package main

import (
	"fmt"
	"slices"
	"strings"

	"psgo/internal/fastio"
	"psgo/internal/judgetest"
)

// The judge's limits.
const judgeSize, judgeCount, judgeSecond = 100, 100, 10_000

// generate steers a live snake, because one that turns at random hits a wall in
// three seconds. It feeds it on the way and likes to coil, so that bodies are
// long and cells are visited again.
func generate(d *judgetest.Dice) string {
	g := game{size: d.Size(2, judgeSize)}
	longestLeg := d.Size(1, judgeSize)
	appleOdds := d.Int(1, 4)
	b := newBoard(g)
	used := map[cell]bool{{1, 1}: true}
	left := false
	visit := func(c cell, withApple bool) {
		if withApple && !used[c] && *b.at(c) != wall && len(g.apples) < judgeCount {
			g.apples = append(g.apples, c)
			*b.apple(c) = true
		}
		used[c] = true
	}
	// A leg is a straight run and the turn after it. Every leg makes the same
	// rolls, so that shrinking one leaves the others as they were.
	leg := func() {
		moves := d.Int(1, max(1, min(longestLeg, room(b))))
		reckless := d.OneIn(10)
		crashes := d.Int(0, 1)
		fed := d.OneIn(appleOdds)
		gaps := d.Int(0, appleOdds-1)
		changesSide := d.OneIn(4)
		dodges := !d.OneIn(6)
		if len(g.turns) == judgeCount {
			return
		}
		if reckless {
			moves = max(1, room(b)+crashes) // right up to what is ahead, or into it
		}
		for i := range moves {
			if b.over {
				b.second++ // turns may come after the end
			} else {
				visit(b.ahead(1), fed && (gaps < 2 || i%2 == gaps%2))
				b.play()
			}
		}
		left = left != changesSide
		b.turn(left)
		if dodges && !b.over && room(b) == 0 {
			left = !left
			b.turn(left)
			b.turn(left)
		}
		g.turns = append(g.turns, turn{second: b.second, left: left})
	}
	d.List(1, judgeCount, leg)
	for range 3 { // small boards need many turns too
		d.List(0, judgeCount/2, leg)
	}
	d.List(0, 5, func() { visit(cell{d.Int(1, g.size), d.Int(1, g.size)}, true) })
	if d.OneIn(2) {
		slices.Reverse(g.apples) // or they would always be listed in the order eaten
	}
	if d.OneIn(10) {
		g.turns[len(g.turns)-1].second = judgeSecond
	}
	return format(g)
}

// largest has as many apples and turns as the judge allows. The snake sweeps the board, row by row.
func largest() string {
	g := game{size: judgeSize}
	for column := 1; column <= judgeCount; column++ {
		g.apples = append(g.apples, cell{judgeSize / 2, column})
	}
	for row := 1; row <= judgeCount/2; row++ {
		left := row%2 == 0
		atTheEnd := row*judgeSize - 1
		g.turns = append(g.turns, turn{second: atTheEnd, left: left}, turn{second: atTheEnd + 1, left: left})
	}
	return format(g)
}

// room returns the number of empty cells in front of the head.
func room(b *board) (moves int) {
	for !b.over && *b.at(b.ahead(moves + 1)) == empty {
		moves++
	}
	return moves
}

func format(g game) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d\n%d\n", g.size, len(g.apples))
	for _, c := range g.apples {
		fmt.Fprintln(&text, c.row, c.column)
	}
	fmt.Fprintln(&text, len(g.turns))
	for _, t := range g.turns {
		direction := "D"
		if t.left {
			direction = "L"
		}
		fmt.Fprintln(&text, t.second, direction)
	}
	return text.String()
}

func reprint(in *fastio.Reader, out *fastio.Writer) {
	g := read(in)
	taken := map[cell]bool{{1, 1}: true}
	for _, c := range g.apples {
		taken[c] = true
	}
	turns := len(g.turns)
	applesFit := len(g.apples) <= judgeCount && len(taken) == len(g.apples)+1
	turnsFit := turns >= 1 && turns <= judgeCount && g.turns[turns-1].second <= judgeSecond
	if g.size <= judgeSize && applesFit && turnsFit {
		out.String(format(g))
	}
}
