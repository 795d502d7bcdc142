// Package stress generates inputs until one fails, and then shrinks that one.
package stress

import (
	"errors"
	"slices"
	"time"

	"psgo/internal/tools/verdict"
)

// FixedSeed is the seed of a search that must give the same verdict each time.
const FixedSeed = 1

// A Search looks for a small input that fails.
type Search struct {
	Sources []Source
	Check   func(Input) error // nil, a *verdict.Failure, or why there is no verdict
	Fixed   int               // up to so many inputs of each source come from FixedSeed, and the rest from Seed
	Seed    uint64

	// CheckFixed, if set, says why the fixed inputs give no verdict, though none has failed.
	// So a longer search ends as a short one does.
	CheckFixed func() error

	OnFound func(f *verdict.Failure, nextStep string) // called before it is made smaller, if set
	Say     func(note string)                         // may be nil

	ShrinkTime time.Duration // 0 sets no limit
}

// A Source makes inputs. It is [Rolled] or [Seeded].
type Source interface {
	input(draw) (Input, error)
	generators() int // how many take turns
	patience() patience
	losses() (notes []string) // about the draws that gave no input
	checkLosses() error       // refuses a source that has too many of those

	// conclude is told what has ended a feed, which may be nil. It makes a failure
	// smaller, and refuses a source that has only one input.
	conclude(f *feed, err error) error
}

// A draw asks a source for the nth input of a seed.
type draw struct {
	seed    uint64
	n       int
	isFixed bool
}

// An Input is a source's text, with its origin.
type Input struct {
	Text      string
	Generator string // its name, for a message
	IsRolled  bool   // its source is [Rolled]

	draw
	usesDice bool
	madeAt   time.Time
}

// Run tries the fixed inputs of each source. Then the sources take turns, for as long as goOn says and
// they have new inputs. goOn may be nil. Run returns nil, a shrunk *verdict.Failure, or an error that stopped it.
func (s Search) Run(goOn func(done int) bool) error {
	var feeds []*feed
	for _, source := range s.Sources {
		feeds = append(feeds, newFeed(s, source, goOn != nil))
	}
	ended, err := s.tryInputs(feeds, goOn)
	if ended != nil {
		err = ended.conclude(ended, err)
	}
	for _, f := range feeds {
		if err == nil {
			err = f.conclude(f, nil)
		}
		for _, note := range f.losses() {
			s.say(note)
		}
	}
	if goOn != nil && s.Say != nil && (err == nil || verdict.AsFailure(err) != nil) {
		s.sayWhetherSeedRepeats(feeds)
	}
	return err
}

// AnyInput reports whether one of the sources' fixed inputs matches.
func AnyInput(sources []Source, fixed int, matches func(input string) bool) bool {
	found := errors.New("found")
	s := Search{Fixed: fixed}
	s.Check = func(input Input) error {
		if matches(input.Text) {
			return found
		}
		return nil
	}
	return slices.ContainsFunc(sources, func(source Source) bool {
		return errors.Is(newFeed(s, source, false).tryFixed(), found)
	})
}

// tryInputs returns the first error, and the feed that it has come from, if any.
func (s Search) tryInputs(feeds []*feed, goOn func(done int) bool) (*feed, error) {
	for _, f := range feeds {
		if err := f.tryFixed(); err != nil {
			return f, err
		}
		if err := f.checkLosses(); err != nil {
			return nil, err
		}
	}
	if s.CheckFixed != nil {
		if err := s.CheckFixed(); err != nil {
			return nil, err
		}
	}
	live := slices.Clone(feeds)
	for turn := 0; goOn != nil; turn++ {
		live = slices.DeleteFunc(live, (*feed).isDry)
		if len(live) == 0 || !goOn(countTried(feeds)) {
			break
		}
		f := live[turn%len(live)]
		if err := f.tryNext(draw{seed: f.Seed, n: f.calls}); err != nil {
			return f, err
		}
	}
	return nil, nil
}

func countTried(feeds []*feed) (count int) {
	for _, f := range feeds {
		count += len(f.tried)
	}
	return count
}

func (s Search) say(note string) {
	if s.Say != nil {
		s.Say(note)
	}
}

func (s Search) announce(failure *verdict.Failure, nextStep string) {
	if s.OnFound != nil {
		s.OnFound(failure, nextStep)
	}
}

func (s Search) hasTimeSince(start time.Time) bool {
	return s.ShrinkTime == 0 || time.Since(start) < s.ShrinkTime
}
