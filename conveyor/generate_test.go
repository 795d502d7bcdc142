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
	n := d.Size(2, judgeN)
	spread := d.Size(1, judgeDurability)
	if d.OneIn(6) {
		spread = min(spread*d.Int(1, 2*n), judgeDurability)
	}
	least := 1
	if d.OneIn(3) {
		least = d.Size(1, judgeDurability)
	}
	k, weakCells := d.Int(1, 2*n), d.OneIn(3)
	if d.OneIn(5) {
		k = 2 * n
	}
	return format(fill(n, func(int) int {
		if weakCells && d.OneIn(n) {
			return d.Int(1, 3)
		}
		return min(least+d.Int(0, spread), judgeDurability)
	}), k)
}

func fill(n int, durability func(i int) int) []int {
	belt := make([]int, 2*n)
	for i := range belt {
		belt[i] = durability(i)
	}
	return belt
}

func format(durability []int, k int) string {
	return fmt.Sprintf("%d %d\n%s\n", len(durability)/2, k, strings.Trim(fmt.Sprint(durability), "[]"))
}

func reprint(in *fastio.Reader, out *fastio.Writer) {
	if durability, k := read(in); len(durability) <= 2*judgeN && slices.Max(durability) <= judgeDurability {
		out.String(format(durability, k))
	}
}
