// The shapes roll with Int, so they shrink as a loop of the user's own does. Only the roll that
// shuffles a tree or a graph is marked, so that the shrinker can take the shuffle away.
// A roll of 0 gives the plainest result.

package stress

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// A node of a tree, or an edge of a graph, takes at most so many rolls.
const rollsAnEdge = 4

// Ints returns n numbers in lo..hi.
func (d *Dice) Ints(n, lo, hi int) []int {
	call := fmt.Sprintf("Ints(%d, %d, %d)", n, lo, hi)
	d.checkCount(call, n, 0, 1)
	if n > 0 && lo > hi {
		d.stop("has called d.%s, and there is no such number", call)
	}
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = d.Int(lo, hi)
	}
	return numbers
}

// Perm returns 1..n in some order.
func (d *Dice) Perm(n int) []int {
	d.checkCount(fmt.Sprintf("Perm(%d)", n), n, 0, 1)
	// Each place rolls a key, and gets that key's rank. So if the shrinker drops
	// a roll, the other numbers keep their order.
	const maxKey = 1 << 30
	type keyed struct{ key, place int }
	byKey := make([]keyed, n)
	for i := range byKey {
		byKey[i] = keyed{key: d.Int(0, maxKey), place: i}
	}
	slices.SortFunc(byKey, func(a, b keyed) int { return cmp.Or(a.key-b.key, a.place-b.place) })
	perm := make([]int, n)
	for i, k := range byKey {
		perm[k.place] = i + 1
	}
	return perm
}

// Word returns n of those letters, which may be Korean.
func (d *Dice) Word(n int, letters string) string {
	call := fmt.Sprintf("Word(%d, %q)", n, letters)
	d.checkCount(call, n, 0, 1)
	if n > 0 && letters == "" {
		d.stop("has called d.%s, which has no letter to choose from", call)
	}
	choices := []rune(letters)
	word := make([]rune, n)
	for i := range word {
		word[i] = choices[d.Int(0, len(choices)-1)]
	}
	return string(word)
}

// Tree returns the edges of a tree on 1..n. Paths and stars come up often, and so do
// labels and edges in any order.
func (d *Dice) Tree(n int) [][]int {
	d.checkCount(fmt.Sprintf("Tree(%d)", n), n, 1, rollsAnEdge)
	return d.disorder(n, d.plainTree(n))
}

// Graph returns m edges on 1..n: connected, with no loop and no edge twice.
func (d *Dice) Graph(n, m int) [][]int {
	call := fmt.Sprintf("Graph(%d, %d)", n, m)
	d.checkCount(call, n, 1, rollsAnEdge)
	pairs := n * (n - 1) / 2
	if m < n-1 || m > pairs {
		d.stop("has called d.%s, but a connected graph of that size has %d..%d edges", call, n-1, pairs)
	}
	d.checkCount(call, m, 0, rollsAnEdge)

	tree := d.plainTree(n)
	edges := slices.Grow(tree, m-len(tree))
	// This shuffles the numbers of all pairs, but only as far as it needs them. So no
	// pair is rolled twice. A number that has not moved is not stored.
	moved := map[int]int{}
	at := func(i int) int {
		if number, hasMoved := moved[i]; hasMoved {
			return number
		}
		return i
	}
	for i := 0; len(edges) < m; i++ {
		j := i + d.Int(0, pairs-1-i)
		low, high := pairNumbered(at(j))
		moved[j] = at(i)
		if isInTree := tree[high-2][0] == low; !isInTree {
			edges = append(edges, []int{low, high})
		}
	}
	return d.disorder(n, edges)
}

// pairNumbered counts from 0 through the pairs (1, 2), (1, 3), (2, 3), (1, 4) and so on.
func pairNumbered(number int) (low, high int) {
	below := int((1 + math.Sqrt(float64(1+8*number))) / 2) // the nodes below high
	return number - below*(below-1)/2 + 1, below + 1
}

// plainTree returns an edge {parent, child} for each child from 2 to n. Its parent is a lower node.
func (d *Dice) plainTree(n int) [][]int {
	const star, path, shapes = 0, 1, 4 // the other two have random parents
	shape := d.Int(0, shapes-1)
	edges := make([][]int, 0, n-1)
	for child := 2; child <= n; child++ {
		parent := d.Int(1, child-1)
		switch shape {
		case star:
			parent = 1
		case path:
			parent = child - 1
		}
		edges = append(edges, []int{parent, child})
	}
	return edges
}

// disorder often gives the nodes other labels, and often puts the edges and their ends in another order.
func (d *Dice) disorder(n int, edges [][]int) [][]int {
	if d.shuffles() {
		labels := d.Perm(n)
		for _, edge := range edges {
			edge[0] = labels[edge[0]-1]
			edge[1] = labels[edge[1]-1]
		}
	}
	if !d.shuffles() {
		return edges
	}
	shuffled := make([][]int, len(edges))
	for i, place := range d.Perm(len(edges)) {
		if d.Int(0, 1) == 1 {
			slices.Reverse(edges[i])
		}
		shuffled[place-1] = edges[i]
	}
	return shuffled
}

// shuffles is true two times in three. The shrinker takes a shuffle away if it can, even
// where that makes the text a few bytes longer.
func (d *Dice) shuffles() bool {
	doesShuffle := d.Int(0, 2) > 0
	if d.replay != nil {
		d.rolls[len(d.rolls)-1].shuffles = doesShuffle
	}
	return doesShuffle
}

// checkCount stops the generator if a call asks for too few items, or for more than one input has rolls for.
func (d *Dice) checkCount(call string, count, least, rollsEach int) {
	d.wake()
	if count < least {
		d.stop("has called d.%s, and the count must be at least %d", call, least)
	}
	if count > min(maxRolls/rollsEach, d.limit-d.count) {
		d.stop("has called d.%s, which is too much for the %d rolls of one input", call, d.limit)
	}
}
