package main

import (
	"fmt"
	"testing"

	"psgo/internal/fastio"
	"psgo/internal/judge"
	"psgo/internal/judgetest"
)

type mistake string

// Those that people report. Each has a case of its name in testdata.
const (
	loadBeforeTurn    mistake = "load-before-turn"
	partsAsSteps      mistake = "parts-as-steps"
	ridingPastN       mistake = "riding-past-n"
	noUnloadAfterWalk mistake = "no-unload-after-walk"
	exactlyK          mistake = "exactly-k"
)

// Others, which only the generator has to catch.
const (
	youngestFirst   mistake = "youngest-first"
	noUnloadOnTurn  mistake = "no-unload-on-turn"
	walksOnDead     mistake = "walks-on-dead"
	robotsPileUp    mistake = "robots-pile-up"
	atMost1000Steps mistake = "at-most-1000-steps"
)

func TestMistakes(t *testing.T) {
	judgetest.Mistakes[mistake]{
		Solver:        wrong,
		Reported:      []mistake{loadBeforeTurn, partsAsSteps, ridingPastN, noUnloadAfterWalk, exactlyK},
		Others:        []mistake{youngestFirst, noUnloadOnTurn, walksOnDead, robotsPileUp, atMost1000Steps},
		ReportedWords: 10,
		OtherWords:    40,
	}.Test(t, suite)
}

func wrong(m mistake) judge.Solver {
	return func(in *fastio.Reader, out *fastio.Writer) {
		durability, k := read(in)
		fmt.Fprintln(out, playWrongly(durability, k, m))
	}
}

// playWrongly returns -1 where the mistake would never stop.
func playWrongly(durability []int, k int, m mistake) int {
	n := len(durability) / 2
	belt := machine{durability, make([]bool, 2*n)} // with room for robots that miss the exit
	unloadUnless := func(skip bool) { belt.robot[n-1] = belt.robot[n-1] && (skip || m == ridingPastN) }
	for step := 1; belt.dead() < 2*n; step++ {
		if m == loadBeforeTurn {
			belt.load()
		}
		belt.turn()
		unloadUnless(m == noUnloadOnTurn)
		for j := range 2*n - 1 {
			i := 2*n - 2 - j
			if m == youngestFirst {
				i = j
			}
			if belt.robot[i] && (!belt.robot[i+1] || m == robotsPileUp) && (durability[i+1] > 0 || m == walksOnDead) {
				belt.robot[i], belt.robot[i+1], durability[i+1] = false, true, max(0, durability[i+1]-1)
				unloadUnless(m == noUnloadAfterWalk)
			}
		}
		if m != loadBeforeTurn {
			belt.load()
		}
		if dead := belt.dead(); dead >= k && m == partsAsSteps {
			return 4 * step
		} else if dead == k || dead > k && m != exactlyK || m == atMost1000Steps && step == 1000 {
			return step
		}
	}
	return -1
}
