package main

import (
	"fmt"
	"strconv"

	"psgo/internal/fastio"
)

const (
	maxWholeSteps  = 60 // a longer run is cut in the middle
	stepsAtEachEnd = 12
	maxCellsPlayed = 200_000_000 // steps times N: ten times the judge's longest run
	stepCost       = 10          // a step takes about as long as this many more cells
)

func trace(in *fastio.Reader, out *fastio.Writer) {
	durability, k := read(in)
	m := newMachine(durability)
	last := lastStep(durability, k)
	toPlay := last
	if last > maxCellsPlayed/(len(m.robot)+stepCost) {
		fmt.Fprintf(out, "%d steps are too many to play one by one: ", last)
		fmt.Fprintf(out, "only the first %d are shown.\n", stepsAtEachEnd)
		toPlay = stepsAtEachEnd
	}
	t := newTable(out, m, last)
	t.writeHead()
	t.writeState("", "start")
	for step := 1; step <= toPlay; step++ {
		nearAnEnd := step <= stepsAtEachEnd || step > last-stepsAtEachEnd
		if nearAnEnd || last <= maxWholeSteps {
			traceStep(t, step, k)
			continue
		}
		m.step()
		if step == last-stepsAtEachEnd {
			fmt.Fprintf(out, "... steps %d to %d left out ...\n", stepsAtEachEnd+1, step)
		}
	}
	fmt.Fprintf(out, "\n%d\n", last)
}

// traceStep plays one step, and shows the belt after each of its parts.
func traceStep(t table, step, k int) {
	t.m.turn()
	t.writeState(strconv.Itoa(step), "turn")
	t.m.walk()
	t.writeState("", "walk")
	t.m.load()
	t.writeState("", "load")
	verdict := "go on"
	if t.m.dead() >= k {
		verdict = "stop"
	}
	fmt.Fprintf(t.out, "%*s  check  %d dead, K is %d: %s\n", t.stepWidth, "", t.m.dead(), k, verdict)
}
