package stress

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"psgo/internal/tools/verdict"
)

func neighbours(edges [][]int) map[int][]int {
	next := map[int][]int{}
	for _, e := range edges {
		next[e[0]] = append(next[e[0]], e[1])
		next[e[1]] = append(next[e[1]], e[0])
	}
	return next
}

// farthest returns the node that is farthest from start, the nodes on the way to it, and how many can be reached.
func farthest(edges [][]int, start int) (node, nodesOnWay, reached int) {
	next := neighbours(edges)
	depth := map[int]int{start: 1}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		node = queue[0]
		for _, v := range next[node] {
			if depth[v] == 0 {
				depth[v] = depth[node] + 1
				queue = append(queue, v)
			}
		}
	}
	return node, depth[node], len(depth)
}

func longestPath(tree [][]int) int {
	end, _, _ := farthest(tree, 1)
	_, nodes, _ := farthest(tree, end)
	return nodes
}

func mostEdges(edges [][]int) (most int) {
	for _, next := range neighbours(edges) {
		most = max(most, len(next))
	}
	return most
}

func checkGraph(t *testing.T, n, m int, edges [][]int) {
	t.Helper()
	distinct := map[[2]int]bool{}
	for _, e := range edges {
		if low, high := slices.Min(e), slices.Max(e); len(e) == 2 && 1 <= low && low < high && high <= n {
			distinct[[2]int{low, high}] = true
		}
	}
	if _, _, reached := farthest(edges, 1); len(edges) != m || len(distinct) != m || reached != n {
		t.Fatalf("not a connected graph with %d nodes and %d edges: %.200s", n, m, fmt.Sprint(edges))
	}
}

func TestShapesAreLegal(t *testing.T) {
	for i := range 1000 {
		d := newDice(FixedSeed, i)
		n := d.Int(1, 12)
		m := d.Int(n-1, n*(n-1)/2)
		checkGraph(t, n, n-1, d.Tree(n))
		checkGraph(t, n, m, d.Graph(n, m))
		perm, numbers, word := d.Perm(n), d.Ints(n, -2, 3), []rune(d.Word(n, "a뱀"))
		slices.Sort(perm)
		if len(slices.Compact(perm)) != n || perm[0] != 1 || perm[n-1] != n {
			t.Fatalf("Perm(%d) has %v", n, perm)
		}
		if len(numbers) != n || slices.Min(numbers) < -2 || slices.Max(numbers) > 3 {
			t.Fatalf("Ints(%d, -2, 3) is %v", n, numbers)
		}
		if len(word) != n || strings.Trim(string(word), "a뱀") != "" {
			t.Fatalf("Word(%d) is %q", n, word)
		}
	}
}

// Input 3 has the most edges, which would make a loop roll again and again.
func TestLargeShapesRollInProportion(t *testing.T) {
	for _, size := range [][2]int{{100_000, 99_999}, {100_000, 200_000}, {500, 500 * 499 / 2}} {
		d := newDice(FixedSeed, 3)
		n, m := size[0], size[1]
		checkGraph(t, n, m, d.Graph(n, m))
		if d.count > 3*(n+m) {
			t.Errorf("Graph(%d, %d) takes %d rolls", n, m, d.count)
		}
	}
}

func TestTreesVary(t *testing.T) {
	const n, trees = 20, 150
	seen := map[string]int{}
	for i := range trees {
		tree := newDice(FixedSeed, i).Tree(n)
		_, depth, _ := farthest(tree, 1)
		for kind, isIt := range map[string]bool{
			"path":             longestPath(tree) == n,
			"path from node 1": depth == n,
			"star":             mostEdges(tree) == n-1,
			"neither":          longestPath(tree) < n && mostEdges(tree) < n-1,
			"higher end first": slices.ContainsFunc(tree, func(e []int) bool { return e[0] > e[1] }),
			"edges apart":      len(neighbours(tree[:3])) == 6,
		} {
			if isIt {
				seen[kind]++
			}
		}
	}
	for kind, count := range seen {
		if count < trees/20 || len(seen) != 6 {
			t.Errorf("%s comes up %d times, in %v", kind, count, seen)
		}
	}
}

func TestARequestThatCannotBeMetIsNamed(t *testing.T) {
	for call, generate := range map[string]func(*Dice){
		"Ints(-1, 1, 2)":         func(d *Dice) { d.Ints(-1, 1, 2) },
		"Ints(1, 2, 1)":          func(d *Dice) { d.Ints(1, 2, 1) },
		"Perm(1000000000000)":    func(d *Dice) { d.Perm(1e12) },
		`Word(1, "")`:            func(d *Dice) { d.Word(1, "") },
		"Tree(0)":                func(d *Dice) { d.Tree(0) },
		"Tree(9000000)":          func(d *Dice) { d.Tree(9e6) },
		"Graph(4, 2)":            func(d *Dice) { d.Graph(4, 2) },
		"Graph(4, 7)":            func(d *Dice) { d.Graph(4, 7) },
		"Graph(100000, 5000000)": func(d *Dice) { d.Graph(1e5, 5e6) },
	} {
		s := rolling(func(d *Dice) (string, error) { generate(d); return "", nil }, nil)
		if err := s.Run(hundred); verdict.AsFailure(err) != nil || !strings.Contains(fmt.Sprint(err), "d."+call) {
			t.Errorf("%s gives %v", call, err)
		}
	}
}

func asEdges(numbers []int) (edges [][]int) {
	for i := 0; i < len(numbers); i += 2 {
		edges = append(edges, numbers[i:i+2])
	}
	return edges
}

func trees(most int) func(*Dice) []int {
	return func(d *Dice) []int { return slices.Concat(d.Tree(d.Size(2, most))...) }
}

func graphs(d *Dice) []int {
	n := d.Size(2, 30)
	return slices.Concat(d.Graph(n, d.Size(n-1, n*(n-1)/2))...)
}

func perms(d *Dice) []int { return d.Perm(d.Size(1, 200)) }

func longestFall(numbers []int) (longest int) {
	ending := make([]int, len(numbers))
	for i := range numbers {
		ending[i] = 1
		for j := range i {
			if numbers[j] > numbers[i] {
				ending[i] = max(ending[i], ending[j]+1)
			}
		}
		longest = max(longest, ending[i])
	}
	return longest
}

// Each bug has the count of numbers in its least input.
var shapeBugs = map[string]struct {
	habit
	numbers int
}{
	"a node with four edges": {habit{generate: trees(50), fails: func(e []int) bool { return mostEdges(asEdges(e)) >= 4 }}, 2 * 4},
	"a path of 30":           {habit{generate: trees(200), fails: func(e []int) bool { return longestPath(asEdges(e)) >= 30 }}, 2 * 29},
	"neither path nor star": {habit{generate: trees(50), fails: func(e []int) bool {
		return mostEdges(asEdges(e)) >= 4 && longestPath(asEdges(e)) >= 5
	}}, 2 * 6},
	"two cycles":     {habit{generate: graphs, fails: func(e []int) bool { return len(e)/2 > slices.Max(e) }}, 2 * 5},
	"a graph's star": {habit{generate: graphs, fails: func(e []int) bool { return mostEdges(asEdges(e)) >= 6 }}, 2 * 6},
	"eight falling":  {habit{generate: perms, fails: func(p []int) bool { return longestFall(p) >= 8 }}, 8},
	"two numbers":    {habit{generate: func(d *Dice) []int { return d.Ints(d.Size(1, 100), 1, 100) }, fails: has37And81}, 2},
	"a piece of a word": {habit{
		generate: func(d *Dice) []int {
			return numbersOf(strings.Join(strings.Split(d.Word(d.Size(1, 300), "12"), ""), " "))
		},
		fails: func(w []int) bool { return strings.Contains(fmt.Sprint(w), "2 1 2 2 1 1 2") },
	}, 7},
}

func TestShapesShrinkToTheLeastInput(t *testing.T) {
	for name, bug := range shapeBugs {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(3) {
				if shrunk, _ := bug.search(t, seed); len(shrunk) != bug.numbers {
					t.Errorf("seed %d shrinks to %v", seed, shrunk)
				}
			}
		})
	}
}

func TestAShrunkPathIsInOrder(t *testing.T) {
	shrunk, _ := shapeBugs["a path of 30"].search(t, FixedSeed)
	if !slices.IsSorted(shrunk) {
		t.Errorf("got %v", shrunk)
	}
}
