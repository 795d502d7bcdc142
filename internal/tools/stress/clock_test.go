//go:build slow

// These tests wait for the clock's next second, again and again.

package stress

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/verdict"
)

var (
	byChance = printing("random.py", func(int) int { return rand.Int() })
	byClock  = printing("clock.cpp", func(int) int { return int(time.Now().Unix()) })
	byBoth   = printing("both.cpp", func(seed int) int { return int(time.Now().Unix()) + seed })
)

func TestAGeneratorThatGoesByTheClockIsNamed(t *testing.T) {
	t.Parallel()
	inGo := seeded()
	inGo.Sources = []Source{Rolled(func(*Dice) (string, error) { return byClock.Print(0) })}
	for want, s := range map[string]Search{
		"clock.cpp goes by the clock, so":     seeded(byClock),
		"clock.cpp goes by the clock":         seeded(bySeed, byClock),
		"Generate goes by the clock":          inGo,
		"one.py prints the same input for ea": seeded(printing("one.py", func(int) int { return 1 })),
	} {
		if err := s.Run(nil); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOnlyASeedThatRepeatsIsSaidTo(t *testing.T) {
	t.Parallel()
	trouble := errors.New("trouble")
	for _, generator := range []Generator{bySeed, byChance, byClock, byBoth} {
		t.Run(generator.Name, func(t *testing.T) {
			t.Parallel()
			follows := generator.Name == bySeed.Name
			notes := ""
			s := seeded(generator)
			s.Say = func(note string) { notes += note }
			s.Check = func(input Input) error { return fail(verdict.Crash, input.Text) }
			found := fmt.Sprint(s.Run(hundred))
			s.Check = func(Input) error { return trouble }
			for _, shown := range []string{found, fmt.Sprint(s.Run(nil))} {
				if !strings.Contains(shown, "is from "+generator.Name) || strings.Contains(shown, "the seed 1") != follows {
					t.Errorf("got %s", shown)
				}
			}
			if strings.Contains(notes, "SEED=7 repeats") != follows || strings.Contains(notes, generator.Name) == follows {
				t.Errorf("got the notes %q", notes)
			}
		})
	}
}
