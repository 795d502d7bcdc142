package stress

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"psgo/internal/tools/verdict"
)

// A habit is a way in which people write a generator, with a bug planted in the solution.
type habit struct {
	generate func(d *Dice) []int
	fails    func(numbers []int) bool
	least    []int // the smallest input that fails, in any order
}

func has37And81(numbers []int) bool {
	return slices.Contains(numbers, 37) && slices.Contains(numbers, 81)
}

func plainLoop(d *Dice, leastCount int) (numbers []int) {
	for range d.Int(leastCount, 50) {
		numbers = append(numbers, d.Int(1, 100))
	}
	return numbers
}

func filledSet(count int, roll func(lo, hi int) int) (numbers []int) {
	for len(numbers) < count {
		if v := roll(1, 100); !slices.Contains(numbers, v) {
			numbers = append(numbers, v)
		}
	}
	return numbers
}

var habits = map[string]habit{
	"0 inside a range": {
		generate: func(d *Dice) []int { return []int{d.Int(-1e9, 1e9), d.Int(-1e9, 1e9)} },
		fails:    func(n []int) bool { return n[0] < -5 && n[1] == 0 },
		least:    []int{-6, 0},
	},
	"both ends": {
		generate: func(d *Dice) []int { return []int{d.Int(7, 100_000), d.Int(7, 100_000)} },
		fails:    func(n []int) bool { return n[0] == 100_000 && n[1] == 7 },
		least:    []int{100_000, 7},
	},
	"the top of a Size": {
		generate: func(d *Dice) []int { return []int{d.Size(0, 1e18)} },
		fails:    func(n []int) bool { return n[0] == 1e18 },
		least:    []int{1e18},
	},
	"two equal numbers": {
		generate: func(d *Dice) []int { return []int{d.Int(1, 1e9), d.Int(5, 2e9)} },
		fails:    func(n []int) bool { return n[0] == n[1] && 1000 <= n[0] && n[0] < 1e9 },
		least:    []int{1000, 1000},
	},
	"a plain loop": {
		generate: func(d *Dice) []int { return plainLoop(d, 2) },
		fails:    has37And81,
		least:    []int{37, 81},
	},
	"a List": {
		generate: func(d *Dice) (numbers []int) {
			d.List(0, 100, func() { numbers = append(numbers, d.Int(30, 90)) })
			return numbers
		},
		fails: has37And81,
		least: []int{37, 81},
	},
	"loops in a loop": {
		generate: func(d *Dice) (numbers []int) {
			for range d.Int(1, 5) {
				numbers = append(numbers, plainLoop(d, 1)...)
			}
			return numbers
		},
		fails: has37And81,
		least: []int{37, 81},
	},
	"items of one or two rolls": {
		generate: func(d *Dice) (numbers []int) {
			for range d.Int(1, 80) {
				if d.OneIn(2) {
					numbers = append(numbers, d.Int(30, 50))
				} else {
					numbers = append(numbers, d.Int(1, 9), d.Int(70, 90))
				}
			}
			return numbers
		},
		fails: has37And81,
		least: []int{37, 1, 81},
	},
	"a loop with no count": {
		generate: func(d *Dice) (numbers []int) {
			for !d.OneIn(40) {
				numbers = append(numbers, d.Int(1, 100))
			}
			return numbers
		},
		fails: has37And81,
		least: []int{37, 81},
	},
	"a grid": {
		generate: func(d *Dice) (numbers []int) {
			rows, columns := d.Int(1, 10), d.Int(1, 10)
			for range rows * columns {
				numbers = append(numbers, d.Int(1, 100))
			}
			return numbers
		},
		fails: has37And81,
		least: []int{37, 81},
	},
	"rolling again": {
		generate: func(d *Dice) []int {
			u, v := d.Size(1, 1000), d.Size(1, 1000)
			for u == v {
				v = d.Size(1, 1000)
			}
			return []int{u, v}
		},
		fails: func(n []int) bool { return n[0] >= 500 },
		least: []int{500, 1},
	},
	"a set": {
		generate: func(d *Dice) []int { return filledSet(d.Int(1, 50), d.Int) },
		fails:    has37And81,
		least:    []int{37, 81},
	},
	"a set of Sizes": {
		generate: func(d *Dice) []int { return filledSet(d.Int(1, 50), d.Size) },
		fails:    func(n []int) bool { return slices.Contains(n, 17) && slices.Contains(n, 31) },
		least:    []int{17, 31},
	},
}

func numbersOf(input string) (numbers []int) {
	for _, word := range strings.Fields(input) {
		number, _ := strconv.Atoi(word)
		numbers = append(numbers, number)
	}
	return numbers
}

// search returns the shrunk input, and how often the program has run to shrink it.
func (h habit) search(t *testing.T, seed uint64) (shrunk []int, runs int) {
	generate := func(d *Dice) (string, error) { return strings.Trim(fmt.Sprint(h.generate(d)), "[]"), nil }
	s := rolling(generate, func(input string) error {
		runs++
		if h.fails(numbersOf(input)) {
			return fail(verdict.WrongAnswer, input)
		}
		return nil
	})
	s.Seed = seed
	s.OnFound = func(*verdict.Failure, string) { runs = 0 }
	err := s.Run(func(done int) bool { return done < 150 })
	if verdict.AsFailure(err) == nil {
		t.Fatalf("seed %d finds nothing: %v", seed, err)
	}
	return numbersOf(verdict.AsFailure(err).Input), runs
}

func TestHabits(t *testing.T) {
	const seeds, maxMeanRuns = 3, 200
	allRuns := 0
	for name, h := range habits {
		t.Run(name, func(t *testing.T) {
			slices.Sort(h.least)
			for seed := range uint64(seeds) {
				shrunk, runs := h.search(t, seed)
				allRuns += runs
				slices.Sort(shrunk)
				if !slices.Equal(shrunk, h.least) {
					t.Errorf("seed %d shrinks to %v, want %v", seed, shrunk, h.least)
				}
			}
		})
	}
	if mean := allRuns / (seeds * len(habits)); mean >= maxMeanRuns {
		t.Errorf("shrinking takes %d runs of the program on average", mean)
	}
}
