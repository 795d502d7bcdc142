package stress

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func printing(name string, number func(seed int) int) Generator {
	return Generator{Name: name, Print: func(seed int) (string, error) { return fmt.Sprint(number(seed)), nil }}
}

var bySeed = printing("seeded.py", func(seed int) int { return seed })

func seeded(generators ...Generator) Search {
	passes := func(Input) error { return nil }
	return Search{Sources: []Source{Seeded(generators)}, Check: passes, Fixed: 150, Seed: 7, ShrinkTime: 10 * time.Millisecond}
}

func TestTheSeedDecidesTheLaterInputsOfAProgram(t *testing.T) {
	t.Parallel()
	inputsOf := func(seed uint64) (inputs []string) {
		s := seeded(bySeed)
		s.Fixed = 2
		s.Seed = seed
		s.Check = func(input Input) error { inputs = append(inputs, input.Text); return nil }
		s.Run(hundred)
		return inputs
	}
	seven, eight := inputsOf(7), inputsOf(8)
	if !slices.Equal(seven, inputsOf(7)) || !slices.Equal(seven[:2], []string{"1", "2"}) || seven[2] == eight[2] {
		t.Errorf("got %q and %q", seven, eight)
	}
}

func TestAGeneratorMayRunDry(t *testing.T) {
	t.Parallel()
	calls := 0
	for _, generator := range []Generator{
		printing("late.py", func(seed int) int { return min(seed/40, 1) }),
		printing("unseeded.py", func(int) int { calls++; return calls / 3 % 2 }),
	} {
		if err := seeded(generator).Run(nil); err != nil {
			t.Error(err)
		}
	}
}

func TestRepeatsDoNotKeepASearchFromItsTime(t *testing.T) {
	t.Parallel()
	calls := 0
	rarelyNew := printing("rare.py", func(seed int) int { calls++; return seed / 40 })
	if err := seeded(rarelyNew).Run(func(int) bool { return false }); err != nil || calls > 700 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}

func TestLargeInputsEndAtABudget(t *testing.T) {
	t.Parallel()
	ofSize := func(bytes int) Generator {
		padding := strings.Repeat(" ", bytes)
		return Generator{Name: "large.py", Print: func(seed int) (string, error) { return fmt.Sprint(seed) + padding, nil }}
	}
	third := ofSize(fixedBytes/3 + 1)
	inGo := seeded()
	inGo.Sources = []Source{Rolled(func(d *Dice) (string, error) { return third.Print(d.Int(0, 1e9)) })}
	for name, c := range map[string]struct {
		search       Search
		goOn         func(done int) bool
		large, small int
	}{
		"alone":              {search: seeded(third), large: 3},
		"in Go":              {search: inGo, large: 3},
		"beside a small one": {search: seeded(third, bySeed), large: 3, small: 147},
		"after a small one":  {search: seeded(bySeed, third), large: 3, small: 147},
		"over it at once":    {search: seeded(ofSize(fixedBytes)), large: 2},
		"make stress":        {search: seeded(third), goOn: func(done int) bool { return done < 5 }, large: 5},
	} {
		counts := map[bool]int{}
		c.search.Check = func(input Input) error { counts[input.Generator == bySeed.Name]++; return nil }
		if err := c.search.Run(c.goOn); err != nil || counts[false] != c.large || counts[true] != c.small {
			t.Errorf("%s: got %v after %d large inputs and %d small ones", name, err, counts[false], counts[true])
		}
	}
}
