// A generator that is a program may crash, print nothing or never end for a seed.
// That seed is then lost, and the search goes on with the next. But most seeds must give an input.

package stress

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

var errLostSeed = errors.New("the seed gives no input")

// After so many seeds that never end, a generator gets no new one. Each costs the whole time limit.
const maxHangs = 2

// A Generator prints one input for a seed.
type Generator struct {
	Name  string
	Print func(seed int) (string, error)

	goodSeeds map[int]bool
	lostSeeds []int // also those that it was not called for
	hangs     int
	firstLoss error
}

// print returns an input, errLostSeed, or the error of a signal.
func (g *Generator) print(seed int) (string, error) {
	if slices.Contains(g.lostSeeds, seed) {
		return "", errLostSeed
	}
	if g.hangs >= maxHangs && !g.goodSeeds[seed] { // a good seed is called again before it is named
		g.lostSeeds = append(g.lostSeeds, seed)
		return "", errLostSeed
	}
	text, err := g.Print(seed)
	if err == nil {
		if g.goodSeeds == nil {
			g.goodSeeds = map[int]bool{}
		}
		g.goodSeeds[seed] = true
		return text, nil
	}
	if errors.Is(err, process.ErrInterrupted) {
		return "", err
	}
	if errors.Is(err, process.ErrTimeOut) || errors.Is(err, process.ErrEndlessOutput) {
		g.hangs++
	}
	g.firstLoss = cmp.Or(g.firstLoss, err)
	g.lostSeeds = append(g.lostSeeds, seed)
	return "", errLostSeed
}

// checkLosses refuses a generator that has lost most of its seeds.
func (s Seeded) checkLosses() error {
	for _, g := range s {
		lost, good := len(g.lostSeeds), len(g.goodSeeds)
		if lost > good {
			return fmt.Errorf("%w\nIt has given no input for %d of %d seeds. Mend it, or delete it", g.firstLoss, lost, lost+good)
		}
	}
	return nil
}

// losses returns a note for each generator that has lost seeds.
func (s Seeded) losses() (notes []string) {
	for _, g := range s {
		if g.lostSeeds == nil {
			continue
		}
		note := fmt.Sprintf("Skipped %s for which %s gave no input (the first is %d).",
			verdict.Count(len(g.lostSeeds), "seed"), g.Name, g.lostSeeds[0])
		if g.hangs >= maxHangs {
			note += fmt.Sprintf(" It did not end for %d of them, so it got no more.", g.hangs)
		}
		notes = append(notes, note)
	}
	return notes
}
