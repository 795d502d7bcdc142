package main

import (
	"fmt"
	"strconv"

	"psgo/internal/fastio"
)

const (
	stepsAtEachEnd  = 12
	durabilityWidth = 40
	maxCellsPlayed  = 200_000_000 // steps times N: ten times the judge's longest run
)

func trace(in *fastio.Reader, out *fastio.Writer) {
	durability, k := read(in)
	m, last := newMachine(durability), lastStep(durability, k)
	t, toPlay := newTable(out, m, last), last
	if last > maxCellsPlayed/(len(m.robot)+10) { // a step has a cost of its own, about ten cells'
		fmt.Fprintf(out, "%d steps are too many to play one by one: only the first %d are shown.\n", last, stepsAtEachEnd)
		toPlay = stepsAtEachEnd
	}
	t.writeHead()
	t.writeRow("", "start")
	for step := 1; step <= toPlay; step++ {
		if step > stepsAtEachEnd && step <= last-stepsAtEachEnd {
			m.step()
			if step == last-stepsAtEachEnd {
				fmt.Fprintf(out, "... steps %d to %d left out ...\n", stepsAtEachEnd+1, step)
			}
			continue
		}
		m.turn()
		t.writeRow(strconv.Itoa(step), "turn")
		m.walk()
		t.writeRow("", "walk")
		m.load()
		t.writeRow("", "load")
		verdict := "go on"
		if m.dead() >= k {
			verdict = "stop"
		}
		fmt.Fprintf(out, "%*s  check  %d dead, K is %d: %s\n", t.stepWidth, "", m.dead(), k, verdict)
	}
	fmt.Fprintf(out, "\n%d\n", last)
}

// A table shows a machine's state, a row at a time.
type table struct {
	out                              *fastio.Writer
	m                                *machine
	shown                            []int // indexes of the positions that fit
	stepWidth, cellWidth, robotWidth int
}

func newTable(out *fastio.Writer, m *machine, lastStep int) table {
	n := len(m.robot)
	t := table{out: out, m: m, stepWidth: digits(1000, lastStep), robotWidth: digits(n)}
	t.cellWidth = digits(append([]int{2 * n}, m.durability...)...)
	// Where not all fit, show the two places where robots get on and off.
	fit := min(durabilityWidth/(t.cellWidth+1), 2*n)
	if fit < 2*n {
		fit = (durabilityWidth + 20) / (t.cellWidth + t.robotWidth + 2)
	}
	for i := range m.durability {
		if fit >= n && i < fit || i < fit/2 || i < n && i >= n-fit/2 {
			t.shown = append(t.shown, i)
		}
	}
	return t
}

func (t table) writeHead() {
	fmt.Fprint(t.out, "Durabilities | robots (R) | dead cells, under their positions.")
	if hidden := len(t.m.durability) - len(t.shown); hidden > 0 {
		fmt.Fprintf(t.out, "\n%d of the %d positions are left out (~).", hidden, len(t.m.durability))
	}
	position := func(i int) string { return strconv.Itoa(i + 1) }
	t.out.String("\n\n")
	t.write("step", "part", position, position, "dead")
}

func (t table) writeRow(step, part string) {
	durability := func(i int) string { return strconv.Itoa(t.m.durability[i]) }
	robot := func(i int) string {
		if t.m.robot[i] {
			return "R"
		}
		return "."
	}
	t.write(step, part, durability, robot, strconv.Itoa(t.m.dead()))
}

func (t table) write(step, part string, cell, robot func(i int) string, dead string) {
	fmt.Fprintf(t.out, "%*s  %-5s %s |%s | %s\n", t.stepWidth, step, part,
		t.columns(len(t.m.durability), t.cellWidth, cell), t.columns(len(t.m.robot), t.robotWidth, robot), dead)
}

// columns returns text(i) for each shown index below count, and ~ for each gap.
func (t table) columns(count, width int, text func(i int) string) (row string) {
	next := 0
	for _, i := range t.shown {
		if i >= count {
			break
		}
		if i > next {
			row += " ~"
		}
		row, next = row+fmt.Sprintf(" %*s", width, text(i)), i+1
	}
	if next < count {
		row += " ~"
	}
	return row
}

// digits returns the width of the widest value.
func digits(values ...int) (width int) {
	for _, v := range values {
		if n := len(strconv.Itoa(v)); n > width {
			width = n
		}
	}
	return width
}
