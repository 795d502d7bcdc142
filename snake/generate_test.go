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
	turnCount := d.Size(1, judgeCount)
	turnCount = min(judgeCount, turnCount*d.Int(1, 4)) // small boards need many turns too
	maxApples, longestLeg := d.Size(0, judgeCount)*d.Int(1, 4), d.Size(1, judgeSize)
	appleOdds := d.Int(1, 4)

	b, used := newBoard(g), map[cell]bool{{1, 1}: true}
	addApple := func(c cell) {
		if !used[c] && len(g.apples) < judgeCount {
			g.apples, b.apples[c] = append(g.apples, c), true
		}
		used[c] = true
	}
	for left := false; len(g.turns) < turnCount; {
		moves := d.Int(1, max(1, min(longestLeg, room(b))))
		if d.OneIn(8) {
			moves = room(b) + d.Int(0, 1) // right up to what is ahead, or into it
		}
		for range max(moves, 1) {
			if b.over {
				b.second++ // turns may come after the end
				continue
			}
			if next := b.ahead(1); d.OneIn(appleOdds) && *b.at(next) == empty && len(g.apples) < maxApples {
				addApple(next)
			}
			used[b.ahead(1)] = true
			b.play()
		}
		if left = left != d.OneIn(4); !b.over {
			if b.turn(left); room(b) == 0 && !d.OneIn(6) {
				left = !left
				b.turn(left)
				b.turn(left)
			}
		}
		g.turns = append(g.turns, turn{b.second, left})
	}
	for range d.Int(0, 2) {
		addApple(cell{d.Int(1, g.size), d.Int(1, g.size)})
	}
	if d.OneIn(2) {
		slices.Reverse(g.apples) // or they would always be listed in the order eaten
	}
	if d.OneIn(10) {
		g.turns[turnCount-1].second = judgeSecond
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
		fmt.Fprintln(&text, t.second, map[bool]string{true: "L", false: "D"}[t.left])
	}
	return text.String()
}

func reprint(in *fastio.Reader, out *fastio.Writer) {
	g, taken := read(in), map[cell]bool{{1, 1}: true}
	for _, c := range g.apples {
		taken[c] = true
	}
	if turns := len(g.turns); g.size <= judgeSize && len(g.apples) <= judgeCount && len(taken) == len(g.apples)+1 &&
		turns >= 1 && turns <= judgeCount && g.turns[turns-1].second <= judgeSecond {
		out.String(format(g))
	}
}
