package main

import (
	"fmt"
	"strings"
	"testing"

	"psgo/internal/bench"
	"psgo/internal/fastio"
	"psgo/internal/judgetest"
	"psgo/internal/puretest"
)

var oracle = puretest.Oracle{Reference: reference, Generate: generate, Reprint: reprint}

func TestSolution(t *testing.T) {
	judgetest.Suite{Run: run, Largest: largest, Reference: reference, Generate: generate, Reprint: reprint}.Test(t)
}

func TestManyInputs(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	oracle.TestMany(t, run)
}

func FuzzRun(f *testing.F) { puretest.Fuzz(f, run, trace) }

func reference(in *fastio.Reader, out *fastio.Writer) {
	b := newBoard(read(in))
	for !b.over {
		b.play()
	}
	fmt.Fprintln(out, b.second)
}

func TestGoodInput(t *testing.T) {
	puretest.Accepts(t, run, "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n", "9")
	puretest.Accepts(t, run, "5\n0\n2\n1 d\n2 l\n", "6")
	puretest.Accepts(t, run, "1000\n0\n0\n", "1000")
	// Two laps of a 2 by 2 board take a snake of three cells at most.
	const laps = "7\n1 D\n2 D\n3 D\n4 D\n5 D\n6 D\n7 D\n"
	puretest.Accepts(t, run, "2\n3\n1 2\n1 2\n2 2\n"+laps, "9") // a repeated apple counts once
	puretest.Accepts(t, run, "2\n3\n1 1\n1 2\n2 2\n"+laps, "5") // an apple on (1, 1) waits there
}

func TestBadInput(t *testing.T) {
	puretest.RefusesAnywhere(t, run, map[string]string{
		"":                          `line 1, column 1: board size N is missing, want 2..1000 as a plain integer`,
		"1001":                      `line 1, column 1: board size N is 1001, want 2..1000`,
		"1,000 0 0":                 `line 1, column 1: board size N is "1,000", want 2..1000 as a plain integer`,
		"10\n1\n3 12\n0\n":          `line 3, column 3: apple column is 12, want 1..10`,
		"10\r1\r\n12x 3":            `line 3, column 1: apple row is "12x", want 1..10 as a plain integer`,
		"10 1000001":                `line 1, column 4: apple count K is 1000001, want 0..1000000`,
		"10 0 999999999999":         `line 1, column 6: turn count L is 999999999999, want 0..1000000`,
		"10 0 1 10000001 L":         `line 1, column 8: turn time X is 10000001, want 1..10000000`,
		"10\n0\n1\n3 R\n":           `line 4, column 3: turn direction C is "R", want L or D`,
		"10\n0\n1\n3":               `line 4, column 2: turn direction C is missing, want L or D`,
		"10\n0\n2\n3 L\n3 D\n":      `line 5, column 1: turn time X is 3, want later than the turn before, at 3`,
		"10\n0\n1\n3 L\n4 D\n":      `line 5, column 1: leftover input is 4, want nothing more (is a count too small?)`,
		"\xff\xfe6\x00\r\x00\n\x00": `line 1, column 1: board size N is "\xff\xfe6\x00", which is not UTF-8 text (UTF-16?), want 2..1000 as a plain integer`,
	})
}

func TestTraceOfLongGame(t *testing.T) {
	got, err := puretest.Program(trace)(format(circling(100)))
	for _, want := range []string{"t=12 ", "seconds 13 to 1988 left out", "t=1989 ", "only (0, 990) to (11, 1001) shown\n\n2000\n"} {
		if err != nil || !strings.Contains(got, want) {
			t.Fatalf("%q is not in the trace (error %v):\n%s", want, err, got)
		}
	}
}

// With no turn, a game on a board of size N takes N seconds.
func TestTraceIsWholeUpTo60Seconds(t *testing.T) {
	for size, wantShown := range map[int]int{60: 60, 61: 24} {
		got, err := puretest.Program(trace)(format(game{size: size}))
		shown := strings.Count(got, " moves to ") + strings.Count(got, " hits the wall ")
		if err != nil || shown != wantShown {
			t.Errorf("%d of %d seconds are shown, want %d (error %v)", shown, size, wantShown, err)
		}
	}
}

// circling returns a game on the largest board, with count apples and count
// turns, in which the snake turns right every ten seconds.
func circling(count int) game {
	g := game{size: maxSize}
	for i := range count {
		g.apples = append(g.apples, cell{12 + i%(maxSize-11), 1 + i/maxSize})
		g.turns = append(g.turns, turn{second: (i + 1) * 10})
	}
	return g
}

func BenchmarkProcess(b *testing.B) { bench.Startup(b, bench.Case(b, "longest-game")) }

func BenchmarkLimit(b *testing.B) {
	bench.Growth(b, format(circling(maxCount/10)), format(circling(maxCount)))
}
