package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"psgo/internal/fastio"
	"psgo/internal/puretest"
)

func readFile(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// The page's Go block is a whole program, and it answers the testdata.
func TestLiteralSolutionOnThePage(t *testing.T) {
	puretest.HasNoSuite(t)
	_, block, _ := strings.Cut(readFile(t, "README.md"), "```go\n")
	source, _, _ := strings.Cut(block, "```")
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", "literal.exe", "main.go")
	build.Dir = dir
	if complaints, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, complaints)
	}
	oracle.TestStored(t, func(input string) (string, error) {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		literal := exec.CommandContext(ctx, filepath.Join(dir, "literal.exe"))
		literal.Stdin = strings.NewReader(input)
		output, err := literal.Output()
		return string(output), err
	})
}

// The figures of the worked example come from the code.
func TestWorkedExampleOnThePage(t *testing.T) {
	input := readFile(t, "../testdata/conveyor/worked-example.in")
	durability, _ := read(fastio.NewReader(strings.NewReader(input)))
	b := newBelt(durability)
	page := readFile(t, "README.md")
	for _, table := range []string{firstDeathTable(b), stretchTables(b)} {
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
		if text := strings.Trim(fmt.Sprint(figures), "[]"); !strings.Contains(readFile(t, "README.md"), "`"+text+"`") {
			t.Errorf("the page should show %s", text)
		}
	}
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
