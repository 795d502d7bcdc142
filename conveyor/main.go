// Conveyor solves BOJ 20055, 컨베이어 벨트 위의 로봇: https://www.acmicpc.net/problem/20055
//
// A dead cell stays a wall. A stretch between walls wears in the same way in
// every lap, until one of its cells dies. So skip from death to death, note the
// step of each, and take the K-th: O(N²), whatever the durabilities.
package main

import (
	"math"
	"sort"

	"psgo/internal/fastio"
	"psgo/internal/judge"
)

const help = `Prints the step in which K cells of the belt are worn out (BOJ 20055).

input                                   example
  N K                                     3 2
  2N durabilities, from position 1 on     1 2 1 2 1 2
`

const maxN, maxDurability = 1000, 1_000_000_000

func main() { judge.Main(judge.Problem{Name: "conveyor", Help: help, Run: run, Trace: trace}) }

func run(in *fastio.Reader, out *fastio.Writer) {
	out.Int(lastStep(read(in)))
	out.Byte('\n')
}

// A belt numbers its cells as they pass position 1, and goes on counting through
// the laps. Cell c takes on robot c in step c+1, and drops its rider in step c+n.
// Robots walk ahead, from c to c-1. A cell's wear is how many step on it in a lap.
type belt struct {
	n       int
	lap     int   // 2n: the cells of the ring, and the steps of one lap
	maxWear int   // a walking robot gains two positions a step, so it steps on (n+1)/2 cells
	start   []int // the durabilities at the start, by position
	wear    []int // room for lapWear's result
	deaths  []int // the step in which each cell died
}

// A stretch is a row of living cells, with a wall behind the last.
type stretch struct {
	first      int   // the number of its first cell, in the lap that comes next
	durability []int // what each cell has left when that lap begins
	wearAhead  int   // the wear of the cell ahead of the first
}

// wallWear is the wear that a wall counts as, for the cell behind it. Two robots
// may get off at that cell, as if the wall had a wear of 1.
const wallWear = 1

func newBelt(durability []int) *belt {
	lap := len(durability)
	n := lap / 2
	return &belt{n: n, lap: lap, maxWear: (n + 1) / 2, start: durability, wear: make([]int, lap)}
}

// lastStep returns the step in which k cells are dead.
func lastStep(durability []int, k int) int {
	b := newBelt(durability)
	cell, robot := b.findFirstDeath()
	todo := []stretch{b.cut(cell, robot)}
	for len(todo) > 0 {
		s := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		b.skip(&s)
		b.play(s)
		todo = b.split(s, todo)
	}
	sort.Ints(b.deaths)
	return b.deaths[k-1]
}

// findFirstDeath returns the first robot that kills a cell, and that cell.
func (b *belt) findFirstDeath() (cell, robot int) {
	robot = math.MaxInt64
	for c := b.lowestCell(); c < b.lowestCell()+b.lap; c++ {
		dying, killer := b.deathWithoutWalls(c)
		if killer < robot || killer == robot && dying < cell {
			cell = dying
			robot = killer
		}
	}
	return cell, robot
}

// deathWithoutWalls returns the number that cell c has when it dies, and its
// killer, if no robot waits. Then it meets robots c to c+maxWear-1 in every lap.
func (b *belt) deathWithoutWalls(c int) (dying, killer int) {
	survived := b.startDurability(c) - 1 // this many robots step on it before its killer
	dying = c + survived/b.maxWear*b.lap
	return dying, dying + survived%b.maxWear
}

// lowestCell returns the last cell that robot 0 steps on.
func (b *belt) lowestCell() int { return 1 - b.maxWear }

// startDurability returns the durability of cell c in its first lap. A cell c < 0
// never meets robots c to -1. It gets that much extra, so that all laps look alike.
func (b *belt) startDurability(c int) int {
	index := (b.lap - 1 - c) % b.lap // cell 0 starts at the last position
	return b.start[index] - min(c, 0)
}

// cut opens the ring at the first cell to die. That cell begins the stretch, and
// one lap later it is the wall behind it.
func (b *belt) cut(cell, killer int) stretch {
	durability := make([]int, b.lap)
	for i := range durability {
		c := cell + i
		laps := (c - b.lowestCell()) / b.lap
		// Each earlier lap took maxWear, but in the latest no robot came after the killer.
		latestWear := min(b.maxWear, killer-(c-b.lap)+1)
		durability[i] = b.startDurability(c-laps*b.lap) - (laps-1)*b.maxWear - latestWear
	}
	return stretch{first: cell, durability: durability, wearAhead: b.maxWear}
}

// skip passes over the laps in which no cell of s dies.
func (b *belt) skip(s *stretch) {
	wear := b.lapWear(*s)
	laps := maxDurability
	for i, left := range s.durability {
		laps = min(laps, (left-1)/wear[i])
	}
	for i := range s.durability {
		s.durability[i] -= laps * wear[i]
	}
	s.first += laps * b.lap
}

// play plays one lap, and notes the step of each death.
func (b *belt) play(s stretch) {
	wear := b.lapWear(s)
	for i := range s.durability {
		s.durability[i] -= wear[i]
		if s.durability[i] == 0 {
			b.deaths = append(b.deaths, b.deathStep(s, wear, i))
		}
	}
}

// split appends to todo the stretches between the dead cells of s, for the next lap.
func (b *belt) split(s stretch, todo []stretch) []stretch {
	start := 0
	for start < len(s.durability) {
		end := start
		for end < len(s.durability) && s.durability[end] > 0 {
			end++
		}
		if start < end {
			living := s.durability[start:end]
			todo = append(todo, stretch{first: s.first + start + b.lap, durability: living, wearAhead: wallWear})
		}
		start = end + 1
	}
	return todo
}

// lapWear returns the wear of each cell of s in its next lap.
func (b *belt) lapWear(s stretch) []int {
	wear := b.wear[:len(s.durability)]
	wearBehind := 0 // no robot comes over a wall
	for i := len(wear) - 1; i >= 0; i-- {
		limit := min(s.durability[i], b.maxWear)
		// One robot is loaded here, and the others come from the cell behind.
		wear[i] = min(limit, wearBehind+1)
		wearBehind = wear[i]
	}
	wearAhead := s.wearAhead
	for i := range wear {
		// At most two get off here, and the others join the one that is loaded ahead.
		wear[i] = min(wear[i], wearAhead+1)
		wearAhead = wear[i]
	}
	return wear
}

// deathStep returns the step in which the lap's last robot steps on cell i of s.
func (b *belt) deathStep(s stretch, wear []int, i int) int {
	// That robot is loaded wear-1 cells behind, in step c+wear, and walks from there.
	c := s.first + i
	freeStep := c + 2*wear[i] - 1

	// It may wait in a queue, over the cells ahead that wear at least as much.
	front := i
	for front > 0 && wear[front-1] >= wear[i] {
		front--
	}
	if front == 0 && s.wearAhead >= wear[i] {
		return freeStep // no queue: the cell ahead of the stretch holds no robot up
	}
	queueStep := s.first + front + b.n // the queue moves up when its front cell drops its rider
	if queueStep > freeStep {
		return queueStep
	}
	return freeStep
}

func read(in *fastio.Reader) (durability []int, k int) {
	n := in.IntIn("N", 2, maxN)
	k = in.IntIn("K", 1, 2*n)
	durability = make([]int, 2*n)
	for i := range durability {
		durability[i] = in.IntIn("durability", 1, maxDurability)
	}
	return durability, k
}

// min is built in from Go 1.21 on, but BOJ's gccgo is only at the level of Go 1.16.
func min(a, b int) int {
	if a < b {
		return a
	}
	return b
}
