package main

import (
	"fmt"
	"slices"
	"strings"

	"psgo/internal/fastio"
	"psgo/internal/judgetest"
)

// The judge's limits.
const judgeN, judgeDurability = 100, 1000

// generate likes durabilities that are close together, so that cells die in the
// same step, and a few weak cells among strong ones, so that robots queue.
func generate(d *judgetest.Dice) string {
	least := d.Size(1, judgeDurability)
	spread := d.Size(1, judgeDurability)
	weakOdds := d.Size(2, 100)
	if !d.OneIn(3) {
		least = 1
	}
	if !d.OneIn(5) { // long runs are slow to play, and seldom show more
		least = min(least, 60)
		spread = min(spread, 30)
	}
	var belt []int
	cell := func() int {
		strong := min(least+d.Int(0, spread), judgeDurability)
		weak := d.Int(1, 2)
		if d.OneIn(4 * weakOdds) {
			return weak
		}
		return strong
	}
	d.List(2, judgeN, func() { belt = append(belt, cell(), cell()) })
	k := d.Int(1, len(belt))
	if d.OneIn(5) {
		k = len(belt)
	}
	return format(belt, k)
}

// largest is the longest input that the judge allows. The one that takes the most steps is in testdata.
func largest() string {
	belt := make([]int, 2*judgeN)
	for i := range belt {
		belt[i] = judgeDurability
	}
	return format(belt, len(belt))
}

func format(durability []int, k int) string {
	return fmt.Sprintf("%d %d\n%s\n", len(durability)/2, k, strings.Trim(fmt.Sprint(durability), "[]"))
}

func reprint(in *fastio.Reader, out *fastio.Writer) {
	durability, k := read(in)
	if len(durability) <= 2*judgeN && slices.Max(durability) <= judgeDurability {
		out.String(format(durability, k))
	}
}
