// These tests keep fast-method.md true.

package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"psgo/internal/fastio"
)

// The figures of the worked example come from the code.
func TestWorkedExampleOnThePage(t *testing.T) {
	input := readFile(t, "../testdata/conveyor/worked-example.in")
	durability, _ := read(fastio.NewReader(strings.NewReader(input)))
	b := newBelt(durability)
	page := readFile(t, "fast-method.md")
	queue, noQueue := robotPicture(durability, 24, 28, 26, 29), robotPicture(durability, 7, 9, 9, 11)
	for _, table := range []string{wearTable(b), queue, noQueue, firstDeathTable(b), stretchTables(b)} {
		if !strings.Contains(page, "```\n"+table+"```") {
			t.Errorf("the page should show:\n%s", table)
		}
	}
	slices.Sort(b.deaths)
	if steps := strings.Trim(fmt.Sprint(b.deaths), "[]"); !strings.Contains(page, "`"+steps+"`") {
		t.Errorf("the page should show the steps %s", steps)
	}
}

func TestSecondBeltOnThePage(t *testing.T) {
	input := readFile(t, "../testdata/conveyor/two-off-at-a-cell.in")
	durability, _ := read(fastio.NewReader(strings.NewReader(input)))
	var deaths []int
	for k := 1; k <= len(durability); k++ {
		deaths = append(deaths, lastStep(durability, k))
	}
	b := newBelt(durability)
	first := b.cut(b.findFirstDeath())
	for _, figures := range [][]int{durability, first.durability, b.lapWear(first), deaths} {
		if text := strings.Trim(fmt.Sprint(figures), "[]"); !strings.Contains(readFile(t, "fast-method.md"), "`"+text+"`") {
			t.Errorf("the page should show %s", text)
		}
	}
}

func wearTable(b *belt) string {
	s := b.cut(b.findFirstDeath())
	wear := b.lapWear(s)
	var cells, lastRobots []int
	for i := range wear {
		cells = append(cells, s.first+i)
		lastRobots = append(lastRobots, s.first+i+wear[i]-1)
	}
	robots := row("first robot", cells) + row("last robot", lastRobots)
	return row("cell", cells) + row("durability", s.durability) + robots + row("wear", wear)
}

// robotPicture plays the literal rules, and shows which robot stands on each of some cells.
func robotPicture(durability []int, firstCell, lastCell, firstStep, lastStep int) string {
	picture := fmt.Sprintf("%-14s", "cell")
	for c := firstCell; c <= lastCell; c++ {
		picture += fmt.Sprintf("%4d", c)
	}
	m := newMachine(durability)
	var loaded []int
	for step := 1; step <= lastStep; step++ {
		m.step()
		if m.robot[0] {
			loaded = append(loaded, step-1)
		}
		if step < firstStep {
			continue
		}
		marks := cellMarks(m, step, loaded)
		picture += fmt.Sprintf("\nafter step %-3d", step)
		for c := firstCell; c <= lastCell; c++ {
			picture += fmt.Sprintf("%4s", cmp.Or(marks[c], "."))
		}
	}
	return picture + "\n"
}

// cellMarks returns a robot's number or # for each cell that has a robot or is dead.
func cellMarks(m *machine, step int, loaded []int) map[int]string {
	marks := map[int]string{}
	for i, left := range m.durability {
		cell := step - 1 - i
		if i < len(m.robot) && m.robot[i] { // robots never overtake, so the newest comes first
			marks[cell] = fmt.Sprint(loaded[len(loaded)-1])
			loaded = loaded[:len(loaded)-1]
		} else if left == 0 {
			marks[cell] = "#"
		}
	}
	return marks
}

func firstDeathTable(b *belt) string {
	var cells, durability, dying, killers []int
	for c := b.lowestCell(); c < b.lowestCell()+b.lap; c++ {
		cell, killer := b.deathWithoutWalls(c)
		cells = append(cells, c)
		durability = append(durability, b.startDurability(c))
		dying = append(dying, cell)
		killers = append(killers, killer)
	}
	return row("cell", cells) + row("durability", durability) + row("dies as cell", dying) + row("under robot", killers)
}

func stretchTables(b *belt) string {
	var tables []string
	todo := []stretch{b.cut(b.findFirstDeath())}
	for len(todo) > 0 {
		s := todo[0]
		table := stretchRows(b, s)
		first := s.first
		b.skip(&s)
		if s.first > first {
			table += fmt.Sprintf("  skip %d lap\n", (s.first-first)/b.lap) + stretchRows(b, s)
		}
		wear := slices.Clone(b.lapWear(s))
		b.play(s)
		steps := make([]int, len(wear))
		for i, left := range s.durability {
			if left == 0 {
				steps[i] = b.deathStep(s, wear, i)
			}
		}
		tables = append(tables, table+strings.ReplaceAll(row("dies in step", steps), " 0", " ."))
		todo = b.split(s, todo[1:])
	}
	return strings.Join(tables, "\n")
}

func stretchRows(b *belt, s stretch) string {
	var cells []int
	for i := range s.durability {
		cells = append(cells, s.first+i)
	}
	return row("cell", cells) + row("durability", s.durability) + row("wear", b.lapWear(s))
}

func row(label string, values []int) string {
	text := fmt.Sprintf("%-12s", label)
	for _, v := range values {
		text += fmt.Sprintf("%4d", v)
	}
	return text + "\n"
}
