// Conveyor solves BOJ 20055, 컨베이어 벨트 위의 로봇: https://www.acmicpc.net/problem/20055
//
// A dead cell is a wall for good, and a stretch between walls wears the same way
// lap after lap until one of its cells dies. So skip from death to death, note
// the step of each, and take the K-th: O(N²), whatever the durabilities.
package main

import (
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

// Cells are numbered as they pass the loader, on through the laps. Cell c takes
// on robot c in step c+1, and drops its rider in step c+n. Robots walk from c to
// c-1, so the wear of cell c in a lap comes from robots c, c+1, c+2, ...
type belt struct {
	n       int
	maxWear int   // a walking robot gains two positions a step, so it treads on (n+1)/2 cells
	wear    []int // room for lapWear's result
	deaths  []int // the step in which each cell died
}

// lastStep returns the step in which k cells are dead.
func lastStep(durability []int, k int) int {
	n := len(durability) / 2
	b := belt{n: n, maxWear: (n + 1) / 2, wear: make([]int, 2*n)}
	first, cells := b.firstDeath(durability)
	b.wearOut(first, cells, b.maxWear)
	sort.Ints(b.deaths)
	return b.deaths[k-1]
}

// firstDeath cuts the ring at the first cell to die. It returns that cell's
// number, and what it and the cells behind it have left as that lap begins.
func (b *belt) firstDeath(durability []int) (first int, cells []int) {
	// Robot 0 walks as far as cell -reach. A cell c < 0 never meets robots c..-1,
	// so it gets that much extra durability, and all laps look alike.
	ring, reach := 2*b.n, b.maxWear-1
	fresh := func(c int) int { return durability[(ring-1-c)%ring] - min(c, 0) }
	killer := 2 * ring * maxDurability // the first robot to kill a cell; none is this late
	for c := -reach; c < ring-reach; c++ {
		cell := c + (fresh(c)-1)/b.maxWear*ring // c, after the laps that it survives
		if robot := cell + (fresh(c)-1)%b.maxWear; robot < killer || robot == killer && cell < first {
			first, killer = cell, robot
		}
	}
	for c := first; c < first+ring; c++ {
		// Each earlier lap took maxWear, but the latest had no robot after the killer.
		laps, latestWear := (c+reach)/ring, min(b.maxWear, killer-(c-ring)+1)
		cells = append(cells, fresh(c-laps*ring)-(laps-1)*b.maxWear-latestWear)
	}
	return first, cells
}

// wearOut plays a stretch, from cell first on, until all of its cells are dead.
// The cell ahead of it is worn by ahead robots a lap; a wall counts as 1.
func (b *belt) wearOut(first int, cells []int, ahead int) {
	wear, safeLaps := b.lapWear(cells, ahead), maxDurability
	for i, left := range cells {
		safeLaps = min(safeLaps, (left-1)/wear[i])
	}
	for i := range cells {
		cells[i] -= safeLaps * wear[i]
	}
	first, wear = first+safeLaps*2*b.n, b.lapWear(cells, ahead)
	for i := range cells {
		if cells[i] -= wear[i]; cells[i] == 0 {
			b.deaths = append(b.deaths, first+b.lastTread(wear[:i+1], ahead))
		}
	}
	for start, end := 0, 0; start < len(cells); start, end = end+1, end+1 { // split at the dead cells
		for end < len(cells) && cells[end] > 0 {
			end++
		}
		if start < end {
			b.wearOut(first+start+2*b.n, cells[start:end], 1)
		}
	}
}

// lapWear returns how many robots tread on each cell of a stretch in one lap.
func (b *belt) lapWear(cells []int, ahead int) []int {
	wear := b.wear[:len(cells)]
	for i, behind := len(cells)-1, 0; i >= 0; i, behind = i-1, wear[i] {
		// One robot is loaded here, and the others come from the cell behind.
		wear[i] = min(min(cells[i], b.maxWear), behind+1)
	}
	for i := 0; i < len(cells); i, ahead = i+1, wear[i] {
		// At most two get off here, and the others join the one loaded ahead.
		wear[i] = min(wear[i], ahead+1)
	}
	return wear
}

// lastTread returns the step of the last tread on the last cell of wear, for a
// stretch that begins with cell 0. That robot may queue behind all cells worn as much.
func (b *belt) lastTread(wear []int, ahead int) int {
	c, front := len(wear)-1, len(wear)-1
	free := c + 2*wear[c] - 1 // robot c+wear-1 is loaded, and walks wear-1 cells
	for front > 0 && wear[front-1] >= wear[c] {
		front--
	}
	if queues := front > 0 || ahead < wear[c]; queues && front+b.n > free {
		return front + b.n // the whole queue moves up as its front cell drops its rider
	}
	return free
}

func read(in *fastio.Reader) (durability []int, k int) {
	n := in.IntIn("N", 2, maxN)
	k, durability = in.IntIn("K", 1, 2*n), make([]int, 2*n)
	for i := range durability {
		durability[i] = in.IntIn("durability", 1, maxDurability)
	}
	return durability, k
}

// min is built in only from Go 1.21 on.
func min(a, b int) int {
	if a < b {
		return a
	}
	return b
}
