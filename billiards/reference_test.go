package main

import (
	"math"

	"psgo/internal/fastio"
)

// reference rolls the ball in many directions and keeps the shortest roll that
// obeys the rules. It shares nothing with shots, so it tests the argument that
// four images are enough.
func reference(in *fastio.Reader, out *fastio.Writer) {
	m, n, startX, startY, balls := read(in)
	out.List(len(balls), func(i int) {
		start, ball, best := point{startX, startY}, point{balls[i][0], balls[i][1]}, math.MaxInt
		for _, dx := range aims(m, start.x, ball.x) {
			for _, dy := range aims(n, start.y, ball.y) {
				if g := gcd(abs(dx), abs(dy)); g > 0 {
					best = roll(m, n, start, ball, point{dx / g, dy / g}, best)
				}
			}
		}
		out.Int(best)
	})
	out.Byte('\n')
}

// aims returns the distances along one axis to try: all of them on a small
// table, and else those that end level with the ball after up to three bounces.
func aims(side, from, to int) (distances []int) {
	if side <= 8 {
		for d := -3 * side; d <= 3*side; d++ {
			distances = append(distances, d)
		}
		return distances
	}
	for lap := -1; lap <= 2; lap++ {
		distances = append(distances, 2*side*lap+to-from, 2*side*lap-to-from)
	}
	return distances
}

// roll moves the cue ball from one grid point on its way to the next. It returns
// the squared length of a legal shot shorter than best, or else best.
func roll(m, n int, at, ball, step point, best int) int {
	longest, touched := min(best, 4*(m*m+n*n)), false
	for steps := 1; steps*steps*(step.x*step.x+step.y*step.y) < longest; steps++ {
		touchedX, touchedY := bounce(&at.x, &step.x, m), bounce(&at.y, &step.y, n)
		if touched = touched || touchedX || touchedY; at == ball && touched {
			return steps * steps * (step.x*step.x + step.y*step.y)
		} else if at == ball {
			break
		}
	}
	return best
}

// bounce makes one step along an axis. A corner is a bounce on both axes.
func bounce(at, step *int, side int) (touched bool) {
	for *at += *step; *at < 0 || *at > side; *step, touched = -*step, true {
		if *at < 0 {
			*at = -*at
		} else {
			*at = 2*side - *at
		}
	}
	return touched
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
