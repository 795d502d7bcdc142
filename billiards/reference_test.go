package main

import "psgo/internal/fastio"

// reference rolls the ball in many directions and keeps the shortest roll that
// obeys the rules. It shares nothing with shots, so it tests the argument that
// four images are enough.
func reference(in *fastio.Reader, out *fastio.Writer) {
	m, n, startX, startY, balls := read(in)
	out.List(len(balls), func(i int) {
		out.Int(shortestRoll(m, n, point{startX, startY}, point{balls[i][0], balls[i][1]}))
	})
	out.Byte('\n')
}

func shortestRoll(m, n int, start, ball point) int {
	best := 4 * (m*m + n*n) // twice the diagonal: longer than any shot off one cushion
	for _, dx := range aims(m, start.x, ball.x) {
		for _, dy := range aims(n, start.y, ball.y) {
			if dx == 0 && dy == 0 {
				continue
			}
			steps := gcd(abs(dx), abs(dy)) // so that each step ends on the next grid point
			x := axis{at: start.x, step: dx / steps, side: m}
			y := axis{at: start.y, step: dy / steps, side: n}
			best = roll(x, y, ball, best)
		}
	}
	return best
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

// roll moves the cue ball step by step until it meets the ball. It returns the
// squared length of that shot if it is legal and shorter than best, or else best.
func roll(x, y axis, ball point, best int) int {
	squaredStep := x.step*x.step + y.step*y.step
	for steps := 1; steps*steps*squaredStep < best; steps++ {
		x.move()
		y.move()
		if x.at != ball.x || y.at != ball.y {
			continue
		}
		if x.bounced || y.bounced {
			return steps * steps * squaredStep
		}
		break
	}
	return best
}

// An axis is the cue ball's motion in x or in y. A corner is a bounce on both.
type axis struct {
	at, step int
	side     int // the cushions are at 0 and at side
	bounced  bool
}

// move makes one step. What would go past a cushion comes back from it.
func (a *axis) move() {
	a.at += a.step
	for a.at < 0 || a.at > a.side {
		if a.at < 0 {
			a.at = -a.at
		} else {
			a.at = 2*a.side - a.at
		}
		a.step = -a.step
		a.bounced = true
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
