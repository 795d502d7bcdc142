package main

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"psgo/internal/bench"
	"psgo/internal/judgetest"
	"psgo/internal/puretest"
)

var oracle = puretest.Oracle{Reference: reference, Generate: generate, Reprint: reprint}

func largest() string { return crowded(judgeSide, judgeBalls) }

func TestSolution(t *testing.T) {
	judgetest.Suite{Run: run, Largest: largest, Reference: reference, Generate: generate, Reprint: reprint}.Test(t)
}

func TestManyInputs(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	oracle.TestMany(t, run)
}

func FuzzRun(f *testing.F) { puretest.Fuzz(f, run, trace, drawSVG) }

func TestGoodInput(t *testing.T) {
	for _, input := range []string{
		"10, 10, 3, 7, [[7, 7], [2, 7], [7, 3]]\n",
		"10,10,3,7,[[7,7],[2,7],[7,3]]\n",
		"10 10 3 7 [[7, 7], [2, 7], [7, 3]]\n",
		"10 , 10, 3, 7,\n[\n  [7, 7],\n  [2, 7],\n  [7, 3],\n]\n",
		"10 10 3 7\n7 7\n2 7\n7 3\n",
		"10, 10, 3, 7, 7, 7, 2, 7, 7, 3\n",
		"10\t10\t3\t7\t[[7, 7], [2, 7], [7, 3]]\t[52, 37, 116]\n",
		"m\tn\tstartX\tstartY\tballs\tresult\n10\t10\t3\t7\t[[7, 7], [2, 7], [7, 3]]\t[52, 37, 116]\n",
	} {
		puretest.Accepts(t, run, input, "[52, 37, 116]")
	}
	puretest.Accepts(t, run, "10, 10, 3, 7, []\n", "[]")
	puretest.Accepts(t, run, "1000000000 1000000000 1 1 999999999 999999999\n", "[1999999996000000004]")
}

func TestBadInput(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	puretest.RefusesAnywhere(t, run, map[string]string{
		"1,000, 1,000, 3, 7, []":      `line 1, column 1: m is "1,000", want 3..1000000000 as a plain integer`,
		"10,, 10, 3, 7, []":           `line 1, column 4: n is ",", want 3..1000000000 as a plain integer`,
		"10, 1000000001":              `line 1, column 5: n is 1000000001, want 3..1000000000`,
		"10, 10, 10, 7, []":           `line 1, column 9: startX is 10, want 1..9`,
		"10, 10, 3, 7":                `line 1, column 13: balls is missing, want "["`,
		"10, 10, 3, 7, [[0, 7]]":      `line 1, column 17: ball x is 0, want 1..9`,
		"10, 10, 3, 7, [[3, 7]]":      `line 1, column 20: ball y is 7, want a ball that is not on the start (3, 7)`,
		"10, 10, 3, 7, [[1,2,3],[4]]": `line 1, column 21: end of ball is 3, want "]"`,
		"10, 10, 3, 7, [[4]]":         `line 1, column 18: ball y is "]", want 1..9 as a plain integer`,
		"10, 10, 3, 7, [1, 2]":        `line 1, column 16: ball is 1, want "["`,
		"10, 10, 3, 7, [[1, 2]":       `line 1, column 22: end of balls is missing, want "]"`,
		"10, 10, 3, 7, [[1, 2]] [52]": `line 1, column 24: leftover input is "[52]", want nothing more`,
		"9\t9\t3\t7\t[]\t[]\t[]":      `line 1, column 15: leftover input is "[]", want nothing more`,
		"9\t9\t3\t7\t[]\t5":           `line 1, column 12: leftover input is 5, want nothing more`,
		"m\tn\tstartY\tstartX":        `line 1, column 5: header is "startY", want startX`,
		"10 10 3 7\n1 2\n4\n":         `line 4, column 1: ball y is missing, want 1..9 as a plain integer`,

		"9 9 1 1\n" + strings.Repeat("2 2\n", maxBalls+1): `line 1000002, column 1: ball x is 2, want no more than 1000000 balls`,
		// The answer is far longer than what judge.Run holds back, and still none of it is printed.
		"9 9 1 1 [" + strings.Repeat("[2 2]", 100_000) + "]\n!": `line 2, column 1: leftover input is "!", want nothing more`,
	})
}

func TestTraceOfManyBalls(t *testing.T) {
	input := crowded(judgeSide, 100)
	answer, _ := puretest.Program(run)(input)
	got, err := puretest.Program(trace)(input)
	if err != nil || !strings.Contains(got, "balls 11 to 90 left out") || !strings.HasSuffix(got, "\n"+answer) {
		t.Errorf("error %v, trace:\n%s", err, got)
	}
	for ball := 1; ball <= 100; ball++ {
		if isShown := strings.Contains(got, fmt.Sprintf("\nball %d at ", ball)); isShown != (ball <= 10 || ball > 90) {
			t.Errorf("ball %d is shown: %v", ball, isShown)
		}
	}
}

func TestSVG(t *testing.T) {
	for input, shots := range map[string]int{"3 3 1 1 []": 0, "1000000000 3 1 1 [[5, 2]]": 1, crowded(maxSide, 1500): maxDrawn} {
		got, err := puretest.Program(drawSVG)(input)
		if err == nil {
			err = xml.Unmarshal([]byte(got), new(struct{}))
		}
		if err != nil || strings.Count(got, "dasharray") != shots || strings.Contains(got, "NaN") || strings.Contains(got, "Inf") {
			t.Errorf("want %d shots for %.40q; error %v, picture:\n%.2000s", shots, input, err, got)
		}
	}
}

// crowded returns a square table with balls all over it.
func crowded(side, count int) string {
	balls := make([][]int, count)
	for i := range balls {
		balls[i] = []int{2 + i*i*7919%(side-2), 2 + i*104729%(side-2)}
	}
	return format(side, side, side/3, 1, balls)
}

func BenchmarkProcess(b *testing.B) { bench.Startup(b, largest()) }

func BenchmarkLimit(b *testing.B) {
	bench.Growth(b, crowded(maxSide, maxBalls/10), crowded(maxSide, maxBalls))
}
