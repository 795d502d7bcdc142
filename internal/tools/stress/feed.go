package stress

import (
	"crypto/sha256"
	"errors"
	"slices"
)

// After so many old inputs in a row, a source is taken to have no new one.
const maxRepeats = 300

// fixedBytes ends the fixed inputs of a generator whose inputs are large, so that a pass stays quick.
// Each generator has its own, or a large one would take the place of a small one beside it.
const fixedBytes = 16 << 20

// patience says when a source that repeats itself has given all of its fixed inputs.
// It counts no time, so those inputs are the same for each command and on each machine.
type patience struct {
	inARow int // old inputs
	calls  int // in all
}

// A feed is one source in a search. It has each different input checked once.
type feed struct {
	Search
	Source
	isThorough bool // the user has asked for a search, and will wait for it

	calls     int
	last      Input                      // that was checked
	lastErr   error                      // of that check
	tried     map[[sha256.Size]byte]bool // hashes, because inputs may be large
	bytes     []int                      // of those inputs, for each generator in its turn
	histories map[string]*history        // by generator
}

func newFeed(s Search, source Source, isThorough bool) *feed {
	return &feed{
		Search:     s,
		Source:     source,
		isThorough: isThorough,
		tried:      map[[sha256.Size]byte]bool{},
		bytes:      make([]int, source.generators()),
		histories:  map[string]*history{},
	}
}

func (f *feed) tryFixed() error {
	p := f.patience()
	for len(f.tried) < f.Fixed && f.repeats() < p.inARow && f.calls < p.calls {
		if f.isEnough(slices.Min(f.bytes)) {
			break
		}
		if f.isEnough(f.bytes[f.calls%len(f.bytes)]) {
			f.calls++ // the next generator's turn
			continue
		}
		if err := f.tryNext(draw{seed: FixedSeed, n: f.calls, isFixed: true}); err != nil {
			return err
		}
	}
	return nil
}

// isEnough waits for a second input, which shows that the source has more than one.
func (f *feed) isEnough(bytes int) bool { return bytes >= fixedBytes && len(f.tried) > 1 }

func (f *feed) tryNext(d draw) error {
	f.calls++
	next, err := f.input(d)
	if err == nil {
		err = f.watch(next)
	}
	if errors.Is(err, errLostSeed) {
		return nil
	}
	if err != nil {
		return err
	}
	if !f.markAsTried(next.Text) {
		return nil
	}
	f.bytes[d.n%len(f.bytes)] += len(next.Text)
	f.last = next
	f.lastErr = f.Check(next)
	return f.lastErr
}

func (f *feed) repeats() int { return f.calls - f.last.n }

func (f *feed) isDry() bool { return f.repeats() >= maxRepeats }

// markAsTried reports whether input is new.
func (f *feed) markAsTried(input string) bool {
	hash := sha256.Sum256([]byte(input))
	isNew := !f.tried[hash]
	f.tried[hash] = true
	return isNew
}
