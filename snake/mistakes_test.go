package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/judgetest"
)

type mistake string

// Those that people report. Each has a case of its name in testdata.
const (
	tailMovedFirst   mistake = "tail-moved-first"
	appleNotRemoved  mistake = "apple-not-removed"
	startNotMarked   mistake = "start-not-marked"
	relativeTurnTime mistake = "relative-turn-time"
	pastLastTurn     mistake = "past-last-turn"
)

// Others, which only the generator has to catch.
const (
	rowForColumn    mistake = "row-for-column"
	turnBeforeMove  mistake = "turn-before-move"
	noTurnIfEating  mistake = "no-turn-if-eating"
	tailNeverLeaves mistake = "tail-never-leaves"
	noTopWall       mistake = "no-top-wall"
	boardOf99       mistake = "board-of-99"
	bodyOf16        mistake = "body-of-16"
	clockOf255      mistake = "clock-of-255"
)

func TestMistakes(t *testing.T) {
	judgetest.Mistakes[mistake]{
		Solver:        wrong,
		Reported:      []mistake{tailMovedFirst, appleNotRemoved, startNotMarked, relativeTurnTime, pastLastTurn},
		Others:        []mistake{rowForColumn, turnBeforeMove, noTurnIfEating, tailNeverLeaves, noTopWall, boardOf99, bodyOf16, clockOf255},
		ReportedWords: 17,
		OtherWords:    51,
	}.Test(t, suite)
}

// Generated inputs end their lines as the judge does, so this mistake shows
// only once they have been saved on Windows.
func TestCarriageReturnMistake(t *testing.T) {
	takesLForD := func(input string) (string, error) {
		return judgetest.Program(run)(strings.ReplaceAll(input, "L\r", "D\r"))
	}
	suite.CaseCatches(t, "left-turn-crlf", takesLForD)
	suite.GeneratorCatches(t, func(input string) (string, error) {
		return takesLForD(strings.ReplaceAll(input, "\n", "\r\n"))
	}, 5)
}

func wrong(m mistake) judge.Solver {
	return func(in *fastio.Reader, out *fastio.Writer) { fmt.Fprintln(out, playWrongly(read(in), m)) }
}

func playWrongly(g game, m mistake) int {
	apples := map[cell]bool{}
	for _, c := range g.apples {
		if m == rowForColumn {
			c = cell{c.column, c.row}
		}
		apples[c] = true
	}
	if m == boardOf99 {
		g.size = min(g.size, 99)
	}
	for i := range g.turns {
		if m == relativeTurnTime && i > 0 {
			g.turns[i].second += g.turns[i-1].second
		} else if m == turnBeforeMove {
			g.turns[i].second--
		}
	}
	body, heading := []cell{{1, 1}}, 0
	if m == startNotMarked {
		body[0] = cell{-9, -9}
	}
	for second, head := 1, (cell{1, 1}); ; second++ {
		head = cell{head.row + headings[heading].step.row, head.column + headings[heading].step.column}
		eats, obstacles := apples[head], body
		if m == tailMovedFirst && !eats {
			obstacles = body[1:]
		}
		if head.row < 1 && m != noTopWall || head.row < 0 || head.row > g.size || head.column < 1 || head.column > g.size || slices.Contains(obstacles, head) {
			return second
		}
		if body = append(body, head); !eats && m != tailNeverLeaves || m == bodyOf16 && len(body) > 16 {
			body = body[1:]
		}
		apples[head] = eats && m == appleNotRemoved
		if (len(g.turns) > 0 || m == pastLastTurn) && g.turns[0].second == second && !(m == clockOf255 && second > 255) {
			if m != noTurnIfEating || !eats {
				heading = (heading + map[bool]int{true: 3, false: 1}[g.turns[0].left]) % 4
			}
			g.turns = g.turns[1:]
		}
	}
}
