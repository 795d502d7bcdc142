package main

import (
	"math"
	"testing"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/puretest"
)

// Each mistake changes one of the rules that rightRules has.
var mistakes = []puretest.Mistake{
	reported("wall-behind-cue-ball", func(r *rules) {
		r.leavesOut = func(s, opposite shot, _ point) bool { return s.blocked || opposite.blocked }
	}),
	reported("wrong-cushion-left-out", func(r *rules) {
		r.leavesOut = func(_, opposite shot, _ point) bool { return opposite.blocked }
	}),
	reported("over-a-million", func(r *rules) {
		r.firstMinimum = 1_000_000
	}),

	other("minimum-of-1990000", func(r *rules) {
		r.firstMinimum = 1_990_000
	}),
	other("never-blocked", func(r *rules) {
		r.leavesOut = func(_, _ shot, _ point) bool { return false }
	}),
	other("diagonal-blocks", func(r *rules) {
		r.leavesOut = func(s, _ shot, toBall point) bool {
			isLeftOrBottom := s.image.x < 0 || s.image.y < 0
			return s.blocked || isLeftOrBottom && toBall.x < 0 && toBall.x == toBall.y
		}
	}),
	other("width-for-height", func(r *rules) {
		r.height = func(m, _ int) int { return m }
	}),
}

const maxWords = 8 // the table, the start and two balls

// reported returns a mistake that people make. A case of its name in testdata shows it.
func reported(name string, change func(*rules)) puretest.Mistake {
	return puretest.Mistake{Name: name, Reported: true, MaxWords: maxWords, Solver: solverWith(change)}
}

// other returns a mistake that only the generator has to catch.
func other(name string, change func(*rules)) puretest.Mistake {
	return puretest.Mistake{Name: name, MaxWords: maxWords, Solver: solverWith(change)}
}

func TestMistakes(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	oracle.TestStored(t, puretest.Program(solverWith(func(*rules) {})))
	oracle.Catches(t, mistakes)
}

// rules are the parts of the solution that can be got wrong.
type rules struct {
	height       func(m, n int) int
	firstMinimum int
	leavesOut    func(s, opposite shot, toBall point) bool
}

func rightRules() rules {
	return rules{
		height:       func(_, n int) int { return n },
		firstMinimum: math.MaxInt,
		leavesOut:    func(s, _ shot, _ point) bool { return s.blocked },
	}
}

func solverWith(change func(*rules)) judge.Solver {
	r := rightRules()
	change(&r)
	return func(in *fastio.Reader, out *fastio.Writer) {
		m, n, x, y, balls := read(in)
		out.List(len(balls), func(i int) {
			out.Int(r.shortest(m, n, point{x, y}, point{balls[i][0], balls[i][1]}))
		})
	}
}

func (r rules) shortest(m, n int, start, ball point) int {
	opposite := [4]int{1, 0, 3, 2}
	toBall := point{ball.x - start.x, ball.y - start.y}
	all := shots(m, r.height(m, n), start, ball)
	best := r.firstMinimum
	for i, s := range all {
		if !r.leavesOut(s, all[opposite[i]], toBall) {
			best = min(best, squaredDistance(s.image, ball))
		}
	}
	return best
}
