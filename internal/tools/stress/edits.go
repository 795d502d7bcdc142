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
//
// Say that a generator rolls a count in 2..50, and then so many numbers. The rolls are
// 4, a, b, c, d. The count can fall by 2, so it first tries 2, a, b and then 2, c, d.
// If neither fails, it goes on with runs of one item: 3, a, b, c, then 3, a, b, d, and so on.
func (s *shrinker) dropItems(i int) {
	if !s.isCount(i) {
		return
	}
	count, least := s.rolls[i].number, s.rolls[i].least
	for length := count - least; length > 0; length /= 2 {
		for end := count; end >= length && s.hasTime(); end -= length {
			leavesEnough := count-length >= least
			if !leavesEnough {
				break
			}
			if s.try(s.withoutItems(i, end-length, end)) {
				count -= length
			}
			hasLostTheCount := i >= len(s.rolls) // the generator has other randomness too
			if hasLostTheCount {
				return
			}
		}
	}
}

func (s *shrinker) isCount(i int) bool {
	r := s.rolls[i]
	canFall := r.least < r.number
	hasRollsEnough := r.number <= len(s.rolls) // each item takes one or more
	return canFall && hasRollsEnough && !maps.Equal(s.afterLoop(i, r.least), s.afterLoop(i, r.number))
}

// withoutItems returns the rolls without a loop's items from..to-1, and with its count lowered to fit.
func (s *shrinker) withoutItems(i, from, to int) []roll {
	rolls := slices.Clone(s.rolls)
	rolls[i].number -= to - from
	return without(rolls, s.afterItems(i, from), s.afterItems(i, to))
}

// afterLoop returns the mark that the generator reaches with another count, before it rolls the next such count.
func (s *shrinker) afterLoop(i, count int) mark {
	rolls := slices.Clone(s.rolls)
	rolls[i].number = count
	_, made, _ := s.play(rolls)
	return markAfter(made[:nextAtPlace(made, i)])
}

// afterItems returns the mark after a loop's first items. A count cannot go below its
// range, so the items up to there are taken to be of equal length. In the example above,
// the generator cannot stop after a. But it has rolled twice there after b, so a is one roll.
func (s *shrinker) afterItems(i, items int) mark {
	count := s.rolls[i]
	canStopThere := items >= count.least
	if canStopThere {
		return s.afterLoop(i, items)
	}
	beforeLoop := markAfter(s.rolls[:i])
	afterLeast := s.afterLoop(i, count.least)
	afterAll := s.afterLoop(i, count.number)
	after := maps.Clone(afterLeast)
	for p := range afterLeast {
		isInLoop := afterLeast[p] != afterAll[p]
		if isInLoop {
			rollsOfLeast := afterLeast[p] - beforeLoop[p]
			after[p] = beforeLoop[p] + rollsOfLeast*items/count.least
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
