package main

import (
	"fmt"
	"math"
	"math/rand/v2"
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

func FuzzRun(f *testing.F) { puretest.Fuzz(f, run) }

func reference(in *fastio.Reader, out *fastio.Writer) { fmt.Fprintln(out, playSteps(read(in))) }

// playSteps returns the step in which k cells are dead, by the literal rules.
func playSteps(durability []int, k int) int {
	m := newMachine(durability)
	steps := 0
	for m.dead() < k {
		m.step()
		steps++
	}
	return steps
}

// Every belt with N up to 4 and durabilities up to 3, for every K.
func TestEverySmallBelt(t *testing.T) {
	for n := 2; n <= 4; n++ {
		for code := range power(3, 2*n) {
			belt := fill(n, func(i int) int { return 1 + code/power(3, i)%3 }) // code's digits in base 3
			for k := 1; k <= 2*n; k++ {
				if got, want := lastStep(belt, k), playSteps(belt, k); got != want {
					t.Fatalf("got %d, want %d for\n%s", got, want, format(belt, k))
				}
			}
		}
	}
}

func power(base, exponent int) int { return int(math.Pow(float64(base), float64(exponent))) }

func TestGoodInput(t *testing.T) {
	puretest.Accepts(t, run, "3 2\n1 2 1 2 1 2\n", "2")
	// With N = 2 nobody walks, so each step wears one cell by 1.
	puretest.Accepts(t, run, "2 4\n1000000000 1000000000 1000000000 1000000000\n", "4000000000")
	// Each of 2000 cells loses 500 a lap, so cell 0 dies in step 999 of lap 2,000,000.
	puretest.Accepts(t, run, format(fill(maxN, func(int) int { return maxDurability }), 1), "3999998999")
}

func TestBadInput(t *testing.T) {
	puretest.RefusesAnywhere(t, run, map[string]string{
		"1001 1":                    `line 1, column 1: N is 1001, want 2..1000`,
		"3 7":                       `line 1, column 3: K is 7, want 1..6`,
		"2 -":                       `line 1, column 3: K is "-", want 1..4 as a plain integer`,
		"2 1\n1 0 1 1":              `line 2, column 3: durability is 0, want 1..1000000000`,
		"2 1\n1 1.5 1 1":            `line 2, column 3: durability is "1.5", want 1..1000000000 as a plain integer`,
		"2 1\n18446744073709551617": `line 2, column 1: durability is "18446744073709551617", want 1..1000000000 as a plain integer`,
		"2 1\n1 1 1\n":              `line 3, column 1: durability is missing, want 1..1000000000 as a plain integer`,
		"2 1\n1 1 1 1 1\n":          `line 2, column 9: leftover input is 1, want nothing more (is a count too small?)`,
		"2 1\n1 1 1 1\x00":          `line 2, column 7: durability is "1\x00", which is not UTF-8 text (UTF-16?), want 1..1000000000 as a plain integer`,
	})
}

func TestTraceOfLongRun(t *testing.T) {
	for input, wants := range map[string][]string{
		format(fill(100, func(int) int { return 1000 }), 200):   {"positions are left out", "steps 13 to 4037 left out", "200 dead, K is 200: stop\n\n4049\n"},
		format(fill(2, func(int) int { return 1000000000 }), 4): {"4000000000 steps are too many", "go on\n\n4000000000\n"},
	} {
		got, err := puretest.Program(trace)(input)
		for _, want := range wants {
			if err != nil || !strings.Contains(got, want) {
				t.Errorf("%q is not in the trace (error %v):\n%s", want, err, got)
			}
		}
	}
}

func TestTraceIsWholeUpTo60Steps(t *testing.T) {
	for _, test := range []struct {
		input        string
		steps, shown int
	}{
		{"2 4  15 15 15 15", 60, 60},
		{"2 4  15 15 15 16", 61, 24},
	} {
		got, err := puretest.Program(trace)(test.input)
		shown := strings.Count(got, " check ")
		if err != nil || shown != test.shown || !strings.HasSuffix(got, fmt.Sprintf("\n%d\n", test.steps)) {
			t.Errorf("want %d of %d steps, got (error %v):\n%s", test.shown, test.steps, err, got)
		}
	}
}

// A belt that is too wide shows the two places where robots get on and off.
func TestTraceOfWideBelt(t *testing.T) {
	got, err := puretest.Program(trace)(format(fill(30, func(int) int { return 2 }), 1))
	const upper = " 1  2  3  4  5 ~ 26 27 28 29 30"
	if want := "step  part   " + upper + " ~ | " + upper + " | dead\n"; err != nil || !strings.Contains(got, want) {
		t.Errorf("%q is not in the trace (error %v):\n%s", want, err, got)
	}
}

func fill(n int, durability func(i int) int) []int {
	belt := make([]int, 2*n)
	for i := range belt {
		belt[i] = durability(i)
	}
	return belt
}

type shape struct {
	name string
	belt []int
}

// shapes returns belts with durabilities up to most.
func shapes(n, most int) []shape {
	random, gap := rand.New(rand.NewPCG(1, 1)), most/(2*n)
	return []shape{
		{"random", fill(n, func(int) int { return 1 + random.IntN(most) })},
		{"rising", fill(n, func(i int) int { return (i + 1) * gap })},
		{"falling", fill(n, func(i int) int { return most - i*gap })},
	}
}

func BenchmarkProcess(b *testing.B) {
	b.Run("most-steps", func(b *testing.B) { bench.Startup(b, bench.Case(b, "most-steps")) })
	for _, s := range shapes(judgeN, judgeDurability) {
		b.Run(s.name, func(b *testing.B) { bench.Startup(b, format(s.belt, len(s.belt))) })
	}
}

func BenchmarkLiteralRules(b *testing.B) {
	mostSteps, _ := read(fastio.NewReader(strings.NewReader(bench.Case(b, "most-steps"))))
	for _, s := range []shape{{"most-steps", mostSteps}, shapes(judgeN, judgeDurability)[0]} {
		b.Run(s.name, func(b *testing.B) {
			bench.Faster(b, func() { lastStep(s.belt, len(s.belt)) }, func() { playSteps(s.belt, len(s.belt)) })
		})
	}
}

// The job grows as N², so a tenth of it is N = 316.
func BenchmarkLimit(b *testing.B) {
	for i, s := range shapes(maxN, maxDurability) {
		tenth := shapes(316, maxDurability)[i].belt
		b.Run(s.name, func(b *testing.B) { bench.Growth(b, format(tenth, len(tenth)), format(s.belt, len(s.belt))) })
	}
}
