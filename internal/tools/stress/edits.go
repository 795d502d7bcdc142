// This file has the shrinker's planned edits. Each works on the roll with index i.

package stress

import (
	"maps"
	"slices"
)

func (s *shrinker) tryEdits() {
	for _, edit := range []func(i int){s.dropItems, s.dropTurn, s.lowerEquals, s.lowerAlone} {
		for i := 0; i < len(s.rolls) && s.hasTime(); i++ {
			edit(i)
		}
	}
}

// A mark is a point in a generator's run: how many rolls each place has made by then.
type mark map[place]int

func markAfter(rolls []roll) mark {
	m := mark{}
	for _, r := range rolls {
		m[r.place]++
	}
	return m
}

// without deletes the rolls between two marks.
func without(rolls []roll, from, to mark) []roll {
	now := mark{}
	return slices.DeleteFunc(rolls, func(r roll) bool {
		now[r.place]++
		return from[r.place] < now[r.place] && now[r.place] <= to[r.place]
	})
}

// dropItems takes a roll for a loop's count, if the generator rolls less when it is lower.
// It drops runs of the loop's items: halves, then quarters, and so on.
func (s *shrinker) dropItems(i int) {
	count := s.rolls[i]
	mayBeCount := count.least < count.number && count.number <= len(s.rolls)
	if !mayBeCount || maps.Equal(s.afterLoop(i, count.least), s.afterLoop(i, count.number)) {
		return
	}
	for length := count.number - count.least; length > 0; length /= 2 {
		for end := count.number; end >= length && count.number-length >= count.least && s.hasTime(); end -= length {
			rolls := slices.Clone(s.rolls)
			rolls[i].number -= length
			if s.try(without(rolls, s.afterItems(i, end-length), s.afterItems(i, end))) {
				count.number -= length
			}
			if i >= len(s.rolls) { // the generator has other randomness too
				return
			}
		}
	}
}

// afterLoop returns the mark that the generator reaches with another count, before it rolls the next such count.
func (s *shrinker) afterLoop(i, count int) mark {
	rolls := slices.Clone(s.rolls)
	rolls[i].number = count
	_, made, _ := s.play(rolls)
	return markAfter(made[:nextAtPlace(made, i)])
}

// afterItems returns the mark after a loop's first items. A count cannot go below its
// range, so the items up to there are taken to be of equal length.
func (s *shrinker) afterItems(i, items int) mark {
	count := s.rolls[i]
	if items >= count.least {
		return s.afterLoop(i, items)
	}
	before, after, all := markAfter(s.rolls[:i]), s.afterLoop(i, count.least), s.afterLoop(i, count.number)
	for p := range after {
		if after[p] != all[p] { // this place is in the loop
			after[p] = before[p] + (after[p]-before[p])*items/count.least
		}
	}
	return after
}

// dropTurn drops one turn of a loop that has no count, such as a number that was rolled again.
func (s *shrinker) dropTurn(i int) {
	for i < len(s.rolls) && s.hasTime() {
		rolls := slices.Delete(slices.Clone(s.rolls), i, nextAtPlace(s.rolls, i))
		if _, made, _ := s.play(rolls); len(made) > len(rolls) || !s.try(rolls) {
			return
		}
	}
}

// lowerEquals lowers the later rolls of the same number too, because a bug may need them equal.
func (s *shrinker) lowerEquals(i int) { s.lower(i, len(s.rolls)) }

func (s *shrinker) lowerAlone(i int) { s.lower(i, i+1) }

// lower bisects for the number nearest to 0 that still fails. It sets the equal rolls in i..end-1.
func (s *shrinker) lower(i, end int) {
	start := s.rolls
	stillFails := func(number int) bool {
		rolls := slices.Clone(start)
		for j := i; j < end; j++ {
			if start[j].number == start[i].number {
				rolls[j].number = number
			}
		}
		return s.try(rolls)
	}
	passes, fails := start[i].least, start[i].number
	if passes == fails || stillFails(passes) {
		return
	}
	for (fails-passes)/2 != 0 && s.hasTime() {
		middle := passes + (fails-passes)/2
		if stillFails(middle) {
			fails = middle
		} else {
			passes = middle
		}
	}
}

// nextAtPlace returns the index of the next roll that has the same place, or else len(rolls).
func nextAtPlace(rolls []roll, i int) int {
	for next := i + 1; next < len(rolls); next++ {
		if rolls[next].place == rolls[i].place {
			return next
		}
	}
	return len(rolls)
}
