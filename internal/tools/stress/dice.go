package stress

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
)

// maxRolls ends a loop that cannot end, before it has taken much time or memory.
const maxRolls = 10_000_000

// Only so many rolls may be edges. Edges make a loop roll again more often, so they must not use up all rolls.
const edgeRolls = 1_000_000

// Dice make a generator's choices. Three inputs in five are plain random. In the
// others, Int and Size often give an edge: an end of the range, 0, or a number that
// was rolled before. One input may take 10,000,000 rolls.
//
// A failing input is shrunk by calling the generator again with fewer rolls, and
// with numbers nearer to 0. So it stays as legal as the generator.
//
// The zero Dice give plain random rolls, the same in each run.
type Dice struct {
	user      string // who rolls them, for a message
	random    *rand.Rand
	scale     float64 // 0 keeps each Size at its least, 1 allows all of it
	edgeShare float64 // of the rolls
	sizes     int     // how often Size has rolled
	numbers   []int   // the first edgeRolls of them
	count     int     // of all rolls
	limit     int     // on the rolls
	fault     error   // why the dice have stopped the generator

	// Only the shrinker's dice have these, because it is slow to find a roll's place.
	replay map[place][]int // what each place rolls first
	rolls  []roll
}

// A place is where a generator rolls: the innermost calls on the stack.
type place [4]uintptr

// A roll is one number that the generator has got.
type roll struct {
	place  place
	number int
	least  int // the number of its range that is nearest to 0

	shuffles bool // it has made a tree or a graph harder to read
}

// newDice returns the dice of the nth input of a run. The first few dozen
// grow from the smallest; after that most are small, and some are the largest.
func newDice(seed uint64, n int) *Dice {
	random := rand.New(rand.NewPCG(seed, uint64(n)))
	growing := float64(n+5) / 40
	mostlySmall := 0.25 + 0.9*math.Pow(random.Float64(), 1.5)
	edgeShares := []float64{0, 0.4, 0, 0.85, 0}
	return &Dice{
		user:      rolledName,
		random:    random,
		scale:     min(1, growing, mostlySmall),
		edgeShare: edgeShares[n%len(edgeShares)],
		limit:     maxRolls,
	}
}

// wake makes the zero Dice ready to roll.
func (d *Dice) wake() {
	if d.random == nil {
		*d = Dice{user: "it", random: rand.New(rand.NewPCG(FixedSeed, 0)), scale: 1, limit: maxRolls}
	}
}

// Int returns a number in lo..hi. In a plain random input, each is as likely.
func (d *Dice) Int(lo, hi int) int {
	return d.roll(lo, hi, func() int { return d.between(lo, hi) })
}

// Size returns a count or a magnitude in lo..hi: small in the first inputs, and
// often hi itself in the large ones.
func (d *Dice) Size(lo, hi int) int {
	return d.roll(lo, hi, func() int {
		// A loop may roll until it gets a new number, so the range opens by a tenth each 100 rolls.
		d.sizes++
		scale := d.scale + float64(d.sizes/100)/10
		width := float64(hi) - float64(lo)
		top := hi
		if reach := math.Pow(width+1, scale) - 1; reach < width {
			top = lo + int(uint64(reach))
		}
		if d.random.IntN(3) == 0 {
			return top
		}
		return d.between(lo, top)
	})
}

// List calls item a Size(lo, hi) number of times.
func (d *Dice) List(lo, hi int, item func()) {
	for range d.Size(lo, hi) {
		item()
	}
}

// OneIn is true one time in n. It shrinks toward false.
func (d *Dice) OneIn(n int) bool {
	rolled := d.roll(0, 1, func() int {
		if d.random.IntN(n) == 0 {
			return 1
		}
		return 0
	})
	return rolled == 1
}

// between returns a random number in lo..hi, which may be an edge.
func (d *Dice) between(lo, hi int) int {
	if d.count < edgeRolls && d.random.Float64() < d.edgeShare {
		edges := []int{lo, hi, 0}
		if len(d.numbers) > 0 {
			edges = append(edges, d.numbers[d.random.IntN(len(d.numbers))])
		}
		if edge := edges[d.random.IntN(len(edges))]; lo <= edge && edge <= hi {
			return edge
		}
	}
	width := uint64(hi - lo)
	return lo + int(d.random.Uint64N(max(width, width+1))) // for all of int, width+1 is 0
}

// roll returns a number in lo..hi: the next one of a replay, or else a fresh one.
func (d *Dice) roll(lo, hi int, fresh func() int) int {
	d.wake()
	if lo > hi {
		d.stop("has asked for a number in %d..%d, and there is none", lo, hi)
	}
	if d.count == d.limit {
		d.stop("has used up the %d rolls of one input. Does it have a loop that can never end?", d.limit)
	}
	r := roll{number: fresh(), least: max(lo, min(0, hi))}
	if d.replay != nil {
		const ownCalls = 2 // Callers and roll
		runtime.Callers(ownCalls, r.place[:])
		if next := d.replay[r.place]; len(next) > 0 {
			r.number = max(lo, min(next[0], hi))
			d.replay[r.place] = next[1:]
		}
		d.rolls = append(d.rolls, r)
	}
	if d.count < edgeRolls {
		d.numbers = append(d.numbers, r.number)
	}
	d.count++
	return r.number
}

// stop ends the generator's call.
func (d *Dice) stop(format string, args ...any) {
	d.fault = fmt.Errorf(d.user+" "+format, args...)
	panic(d.fault)
}
