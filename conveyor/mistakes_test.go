package main

import (
	"fmt"
	"testing"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/puretest"
)

// Each mistake changes one of the rules that rightRules has.
var mistakes = []puretest.Mistake{
	reported("load-before-turn", func(r *rules) {
		r.parts = []part{rules.load, rules.turn, rules.walk}
	}),
	reported("parts-as-steps", func(r *rules) {
		r.countsPerStep = 4
	}),
	reported("riding-past-n", func(r *rules) {
		r.unloadsAfterTurn = false
		r.unloadsAfterWalk = false
	}),
	reported("no-unload-after-walk", func(r *rules) {
		r.unloadsAfterWalk = false
	}),
	reported("exactly-k", func(r *rules) {
		r.stops = func(_, dead, k int) bool { return dead == k }
	}),

	other("no-unload-on-turn", func(r *rules) {
		r.unloadsAfterTurn = false
	}),
	other("youngest-first", func(r *rules) {
		r.walker = func(turn, _ int) int { return turn }
	}),
	other("walks-on-dead", func(r *rules) {
		r.isFree = func(m machine, i int) bool { return !m.robot[i] }
	}),
	other("robots-pile-up", func(r *rules) {
		r.isFree = func(m machine, i int) bool { return m.durability[i] > 0 }
	}),
	other("at-most-1000-steps", func(r *rules) {
		r.stops = func(step, dead, k int) bool { return dead >= k || step == 1000 }
	}),
}

// reported returns a mistake that people make. A case of its name in testdata shows it.
func reported(name string, change func(*rules)) puretest.Mistake {
	return puretest.Mistake{Name: name, Reported: true, MaxWords: 10, Solver: solverWith(change)}
}

// other returns a mistake that only the generator has to catch.
func other(name string, change func(*rules)) puretest.Mistake {
	return puretest.Mistake{Name: name, MaxWords: 40, Solver: solverWith(change)}
}

func TestMistakes(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	oracle.TestStored(t, puretest.Program(solverWith(func(*rules) {})))
	oracle.Catches(t, mistakes)
}

// rules are the parts of a step that can be got wrong.
type rules struct {
	parts            []part
	unloadsAfterTurn bool
	unloadsAfterWalk bool
	walker           func(turn, last int) int // the index of the robot whose turn it is to walk
	isFree           func(m machine, i int) bool
	stops            func(step, dead, k int) bool
	countsPerStep    int
}

type part func(rules, machine)

func rightRules() rules {
	return rules{
		parts:            []part{rules.turn, rules.walk, rules.load},
		unloadsAfterTurn: true,
		unloadsAfterWalk: true,
		walker:           func(turn, last int) int { return last - turn },
		isFree:           func(m machine, i int) bool { return !m.robot[i] && m.durability[i] > 0 },
		stops:            func(_, dead, k int) bool { return dead >= k },
		countsPerStep:    1,
	}
}

func solverWith(change func(*rules)) judge.Solver {
	r := rightRules()
	change(&r)
	return func(in *fastio.Reader, out *fastio.Writer) { fmt.Fprintln(out, r.play(read(in))) }
}

// play returns -1 where a mistake would never stop.
func (r rules) play(durability []int, k int) int {
	// All 2N cells have room for a robot, because a mistake may miss the exit.
	m := machine{durability: durability, robot: make([]bool, len(durability))}
	for step := 1; m.dead() < len(durability); step++ {
		for _, part := range r.parts {
			part(r, m)
		}
		if r.stops(step, m.dead(), k) {
			return step * r.countsPerStep
		}
	}
	return -1
}

func (r rules) turn(m machine) {
	m.turn()
	if r.unloadsAfterTurn {
		m.robot[exit(m)] = false
	}
}

func (r rules) walk(m machine) {
	last := len(m.robot) - 2
	for turn := range last + 1 {
		i := r.walker(turn, last)
		if !m.robot[i] || !r.isFree(m, i+1) {
			continue
		}
		m.robot[i] = false
		m.robot[i+1] = true
		m.durability[i+1] = max(0, m.durability[i+1]-1)
		if r.unloadsAfterWalk {
			m.robot[exit(m)] = false
		}
	}
}

func (rules) load(m machine) { m.load() }

// exit returns the index of position N.
func exit(m machine) int { return len(m.durability)/2 - 1 }
