package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/puretest"
)

// Each mistake changes one of the rules that rightRules has.
var mistakes = []puretest.Mistake{
	reported("tail-moved-first", func(r *rules) {
		r.obstacles = func(body []cell, eats bool) []cell {
			if eats {
				return body
			}
			return body[1:]
		}
	}),
	reported("apple-not-removed", func(r *rules) {
		r.eat = func(map[cell]bool, cell) {}
	}),
	reported("start-not-marked", func(r *rules) {
		r.firstBodyCell = cell{-9, -9}
	}),
	reported("relative-turn-time", func(r *rules) {
		r.misread = func(g *game) {
			for i := 1; i < len(g.turns); i++ {
				g.turns[i].second += g.turns[i-1].second
			}
		}
	}),
	reported("past-last-turn", func(r *rules) {
		r.turnIsDue = func(turns []turn, second int) bool { return turns[0].second == second }
	}),
	reported("row-for-column", func(r *rules) {
		r.misread = func(g *game) {
			for i, c := range g.apples {
				g.apples[i] = cell{c.column, c.row}
			}
		}
	}),

	other("turn-before-move", func(r *rules) {
		r.misread = func(g *game) {
			for i := range g.turns {
				g.turns[i].second--
			}
		}
	}),
	other("board-of-99", func(r *rules) {
		r.misread = func(g *game) { g.size = min(g.size, 99) }
	}),
	other("no-top-wall", func(r *rules) {
		r.topRow = 0
	}),
	other("tail-never-leaves", func(r *rules) {
		r.tailLeaves = func(int, bool) bool { return false }
	}),
	other("body-of-16", func(r *rules) {
		r.tailLeaves = func(length int, eats bool) bool { return !eats || length > 16 }
	}),
	other("no-turn-if-eating", func(r *rules) {
		r.turns = func(_ int, eats bool) bool { return !eats }
	}),
	other("clock-of-255", func(r *rules) {
		r.turns = func(second int, _ bool) bool { return second <= 255 }
	}),
}

// reported returns a mistake that people make. A case of its name in testdata shows it.
func reported(name string, change func(*rules)) puretest.Mistake {
	return puretest.Mistake{Name: name, Reported: true, MaxWords: 17, Solver: solverWith(change)}
}

// other returns a mistake that only the generator has to catch.
func other(name string, change func(*rules)) puretest.Mistake {
	return puretest.Mistake{Name: name, MaxWords: 51, Solver: solverWith(change)}
}

func TestMistakes(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	oracle.TestStored(t, puretest.Program(solverWith(func(*rules) {})))
	oracle.Catches(t, mistakes)
}

// Generated inputs end their lines as the judge does, so this mistake shows
// only once they have been saved on Windows.
func TestCarriageReturnMistake(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	takesLForD := func(input string) (string, error) {
		return puretest.Program(run)(strings.ReplaceAll(input, "L\r", "D\r"))
	}
	puretest.CaseCatches(t, "left-turn-crlf", takesLForD)
	oracle.GeneratorCatches(t, func(input string) (string, error) {
		return takesLForD(strings.ReplaceAll(input, "\n", "\r\n"))
	}, 5)
}

// rules are the parts of the game that can be got wrong.
type rules struct {
	misread       func(g *game)
	firstBodyCell cell
	topRow        int
	obstacles     func(body []cell, eats bool) []cell
	eat           func(apples map[cell]bool, head cell)
	tailLeaves    func(length int, eats bool) bool
	turnIsDue     func(turns []turn, second int) bool
	turns         func(second int, eats bool) bool // whether a turn that is due is made
}

func rightRules() rules {
	return rules{
		misread:       func(*game) {},
		firstBodyCell: cell{1, 1},
		topRow:        1,
		obstacles:     func(body []cell, _ bool) []cell { return body },
		eat:           func(apples map[cell]bool, head cell) { delete(apples, head) },
		tailLeaves:    func(_ int, eats bool) bool { return !eats },
		turnIsDue:     func(turns []turn, second int) bool { return len(turns) > 0 && turns[0].second == second },
		turns:         func(int, bool) bool { return true },
	}
}

func solverWith(change func(*rules)) judge.Solver {
	r := rightRules()
	change(&r)
	return func(in *fastio.Reader, out *fastio.Writer) { fmt.Fprintln(out, r.play(read(in))) }
}

func (r rules) play(g game) int {
	r.misread(&g)
	apples := map[cell]bool{}
	for _, c := range g.apples {
		apples[c] = true
	}
	body := []cell{r.firstBodyCell}
	head := cell{1, 1}
	heading := 0
	for second := 1; ; second++ {
		step := headings[heading].step
		head = cell{head.row + step.row, head.column + step.column}
		eats := apples[head]
		hitsWall := head.row < r.topRow || head.row > g.size || head.column < 1 || head.column > g.size
		if hitsWall || slices.Contains(r.obstacles(body, eats), head) {
			return second
		}
		body = append(body, head)
		r.eat(apples, head)
		if r.tailLeaves(len(body), eats) {
			body = body[1:]
		}
		if r.turnIsDue(g.turns, second) {
			if r.turns(second, eats) {
				heading = turned(heading, g.turns[0].left)
			}
			g.turns = g.turns[1:]
		}
	}
}
