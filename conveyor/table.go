package main

import (
	"fmt"
	"strconv"

	"psgo/internal/fastio"
)

// The room, in characters, for all durabilities, and for some with their robots.
const wholeBeltWidth, partWidth = 40, 60

// A table shows a machine's state, a row at a time.
type table struct {
	out                              *fastio.Writer
	m                                *machine
	stepWidth, cellWidth, robotWidth int
	head, tail                       int // it shows the first head positions, and the tail that ends at N
}

func newTable(out *fastio.Writer, m *machine, lastStep int) table {
	n := len(m.robot)
	t := table{
		out:        out,
		m:          m,
		stepWidth:  digits(1000, lastStep), // no narrower than the word "step"
		cellWidth:  digits(append([]int{2 * n}, m.durability...)...),
		robotWidth: digits(n),
	}
	fit := partWidth / (t.cellWidth + 1 + t.robotWidth + 1)
	switch {
	case 2*n*(t.cellWidth+1) <= wholeBeltWidth:
		t.head = 2 * n
	case fit >= n:
		t.head = min(fit, 2*n)
	default: // show the two places where robots get on and off
		t.head = fit / 2
		t.tail = fit / 2
	}
	return t
}

func (t table) writeHead() {
	t.out.String("Durabilities | robots (R) | dead cells, under their positions.\n")
	hidden := len(t.m.durability) - t.head - t.tail
	if hidden > 0 {
		fmt.Fprintf(t.out, "%d of the %d positions are left out (~).\n", hidden, len(t.m.durability))
	}
	t.out.Byte('\n')
	position := func(i int) string { return strconv.Itoa(i + 1) }
	t.write("step", "part", position, position, "dead")
}

func (t table) writeState(step, part string) {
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
	cells := t.columns(len(t.m.durability), t.cellWidth, cell)
	robots := t.columns(len(t.m.robot), t.robotWidth, robot)
	fmt.Fprintf(t.out, "%*s  %-5s %s |%s | %s\n", t.stepWidth, step, part, cells, robots, dead)
}

// columns returns text(i) for each shown index below count, and ~ for each gap.
func (t table) columns(count, width int, text func(i int) string) string {
	n := len(t.m.robot)
	shown := func(i int) bool { return i < t.head || n-t.tail <= i && i < n }
	row := ""
	for i := 0; i < count; i++ {
		if shown(i) {
			row += fmt.Sprintf(" %*s", width, text(i))
		} else if shown(i - 1) {
			row += " ~"
		}
	}
	return row
}

// digits returns the width of the widest value.
func digits(values ...int) int {
	largest := 0
	for _, v := range values {
		if v > largest {
			largest = v
		}
	}
	return len(strconv.Itoa(largest))
}
