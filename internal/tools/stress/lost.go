// A generator that is a program may crash, print nothing or never end for a seed.
// That seed is then lost, and the search goes on with the next.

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

// A Generator prints one input for a seed.
type Generator struct {
	Name  string
	Print func(seed int) (string, error)

	hasGivenInput bool
	hasHung       bool
	lostSeeds     []int // the one that has hung is the last
	firstLoss     error
}

// print returns an input, errLostSeed, or the error of a signal.
func (g *Generator) print(seed int) (string, error) {
	if g.hasHung { // each call may cost the whole time limit
		return "", errLostSeed
	}
	text, err := g.Print(seed)
	if err == nil {
		g.hasGivenInput = true
		return text, nil
	}
	if errors.Is(err, process.ErrInterrupted) {
		return "", err
	}
	g.hasHung = errors.Is(err, process.ErrTimeOut) || errors.Is(err, process.ErrEndlessOutput)
	g.firstLoss = cmp.Or(g.firstLoss, err)
	if !slices.Contains(g.lostSeeds, seed) {
		g.lostSeeds = append(g.lostSeeds, seed)
	}
	return "", errLostSeed
}

// checkEachGivesInput refuses a generator that has lost all of its seeds.
func (s Seeded) checkEachGivesInput() error {
	for _, g := range s {
		if g.firstLoss != nil && !g.hasGivenInput {
			return fmt.Errorf("%w\nIt has given no input for any seed. Mend it, or delete it", g.firstLoss)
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
		if g.hasHung {
			note += fmt.Sprintf(" It did not end for the seed %d, so it was not called again.",
				g.lostSeeds[len(g.lostSeeds)-1])
		}
		notes = append(notes, note)
	}
	return notes
}
