package stress

import (
	"math"
	"math/rand/v2"
)

// Dice make a generator's choices and remember them. A failing input is shrunk
// by replaying fewer and lower rolls, so it stays as legal as the generator.
type Dice struct {
	random *rand.Rand // nil in a replay
	scale  float64    // 0 keeps each Size at its least, 1 allows all of it
	replay []int
	rolls  []int   // each counted from the low end of its range
	lists  [][]int // for each List, where in rolls its items start and the last one ends
}

// newDice returns the dice of the nth input of a run. The first few dozen
// grow from the smallest; after that most are small, and some are the largest.
func newDice(seed uint64, n int) *Dice {
	random := rand.New(rand.NewPCG(seed, uint64(n)))
	growing := float64(n+5) / 40
	mostlySmall := 0.25 + 0.9*math.Pow(random.Float64(), 1.5)
	return &Dice{random: random, scale: min(1, growing, mostlySmall)}
}

// Int returns a number in lo..hi, each as likely. It shrinks toward lo.
func (d *Dice) Int(lo, hi int) int {
	return lo + d.roll(hi-lo, func() int { return d.random.IntN(hi - lo + 1) })
}

// Size returns a count or a magnitude in lo..hi: small in the first inputs, and
// often hi itself in the large ones. It shrinks toward lo.
func (d *Dice) Size(lo, hi int) int {
	return lo + d.roll(hi-lo, func() int {
		most := int(math.Pow(float64(hi-lo+1), d.scale)) - 1
		if d.random.IntN(3) == 0 {
			return most
		}
		return d.random.IntN(most + 1)
	})
}

// List calls item a Size(lo, hi) number of times. Unlike a plain loop, it lets
// the shrinker drop any item, not only the last.
func (d *Dice) List(lo, hi int, item func()) {
	count := d.Size(lo, hi)
	bounds := []int{len(d.rolls)}
	for range count {
		item()
		bounds = append(bounds, len(d.rolls))
	}
	d.lists = append(d.lists, bounds)
}

// OneIn is true one time in n. It shrinks toward false.
func (d *Dice) OneIn(n int) bool {
	rolled := d.roll(1, func() int {
		if d.random.IntN(n) == 0 {
			return 1
		}
		return 0
	})
	return rolled == 1
}

// roll returns a number in 0..most: a fresh one, or the next of a replay.
func (d *Dice) roll(most int, fresh func() int) int {
	v := 0
	if d.random != nil {
		v = fresh()
	} else if len(d.rolls) < len(d.replay) {
		v = d.replay[len(d.rolls)]
	}
	v = min(v, most)
	d.rolls = append(d.rolls, v)
	return v
}
