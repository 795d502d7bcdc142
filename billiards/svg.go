package main

import (
	"fmt"
	"math"

	"psgo/internal/fastio"
)

const (
	maxDrawn    = 1000
	maxLabelled = 10
	longSide    = 560.0 // pixels for the table and the images
	shortSide   = 140.0 // the least that a thin table is stretched to
	margin      = 90.0
	lineHeight  = 18.0
)

// The parts of the picture. It brings its own background, so it reads the same
// on light and dark pages.
const (
	svgTag = `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f"` +
		` viewBox="0 0 %.0[1]f %.0[2]f" font-family="sans-serif" font-size="13" fill="#fff">` + "\n"
	background = `<rect width="100%" height="100%" rx="8" fill="#22272e"/>` + "\n"
	tableTag   = `<path d="M%s L%s L%s L%s Z" fill="#14593a" stroke="#b5835a" stroke-width="3"/>` + "\n"
	shotsTag   = `<g fill="none" stroke="#ffd54a" stroke-width="%.2f" stroke-opacity="%.2f">` + "\n"
	shotTag    = `<path d="M%s L%s L%s"/><path d="M%s L%[2]s" stroke="#9ecbff" stroke-dasharray="5 4"/>` + "\n"
	labelTag   = `<text y="%d" text-anchor="middle" stroke="#22272e" stroke-width="3" paint-order="stroke">%s</text>`
)

// A view maps the table, whose y goes up, to pixels, whose y goes down.
// Stretching one axis keeps the angle in equal to the angle out.
type view struct{ left, top, scaleX, scaleY float64 }

func (v view) at(x, y float64) string {
	return fmt.Sprintf("%.1f %.1f", margin+(x-v.left)*v.scaleX, margin/2+(v.top-y)*v.scaleY)
}

func (v view) point(p point) string { return v.at(float64(p.x), float64(p.y)) }

func drawSVG(in *fastio.Reader, out *fastio.Writer) {
	out.Hold() // as in run
	m, n, startX, startY, balls := read(in)
	start := point{startX, startY}
	notes := []string{
		fmt.Sprintf("Table %d by %d. White: the start. Rings: its mirror images.", m, n),
		"Yellow: each ball and its shortest shot. Dashes: the same shot, unfolded.",
	}
	if len(balls) > maxDrawn {
		notes = append(notes, fmt.Sprintf("Only the first %d of %d balls are drawn.", maxDrawn, len(balls)))
		balls = balls[:maxDrawn]
	}
	var targets, images []point
	for _, xy := range balls {
		ball := point{xy[0], xy[1]}
		targets = append(targets, ball)
		images = append(images, bestImage(m, n, start, ball))
	}
	v, height := fit(m, n, images)
	if v.scaleX != v.scaleY {
		stretch := math.Max(v.scaleX/v.scaleY, v.scaleY/v.scaleX)
		notes = append(notes, fmt.Sprintf("The short side is stretched %.3g times.", stretch))
	}

	fmt.Fprintf(out, svgTag, longSide+2*margin, height+margin+lineHeight*float64(len(notes)+1))
	out.String(background)
	fmt.Fprintf(out, tableTag, v.point(point{0, 0}), v.point(point{m, 0}), v.point(point{m, n}), v.point(point{0, n}))
	drawShots(out, v, start, targets, images)
	drawBalls(out, v, start, targets, images)
	for i, note := range notes {
		fmt.Fprintf(out, "<text x=\"16\" y=\"%.0f\">%s</text>\n", height+margin+lineHeight*float64(i+1), note)
	}
	out.String("</svg>\n")
}

// fit returns a view that holds the table and the images, and its height in pixels.
func fit(m, n int, images []point) (v view, height float64) {
	left, right := 0.0, float64(m)
	bottom, top := 0.0, float64(n)
	for _, p := range images {
		left = math.Min(left, float64(p.x))
		right = math.Max(right, float64(p.x))
		bottom = math.Min(bottom, float64(p.y))
		top = math.Max(top, float64(p.y))
	}
	scale := longSide / math.Max(right-left, top-bottom)
	v.scaleX = math.Max(scale, shortSide/float64(m))
	v.scaleY = math.Max(scale, shortSide/float64(n))
	v.left = (left+right)/2 - longSide/2/v.scaleX
	v.top = top
	return v, (top - bottom) * v.scaleY
}

// weightOf returns 1 for a few balls, and less for more, so that a crowd shows as shading.
func weightOf(balls []point) float64 {
	return math.Min(1, math.Sqrt(maxLabelled/float64(len(balls))))
}

func drawShots(out *fastio.Writer, v view, start point, balls, images []point) {
	width := 0.7 + weightOf(balls)
	opacity := 0.1 + 0.9*weightOf(balls)
	fmt.Fprintf(out, shotsTag, width, opacity)
	for i, ball := range balls {
		bounce := v.at(bouncePoint(start, images[i], ball))
		fmt.Fprintf(out, shotTag, v.point(start), bounce, v.point(ball), v.point(images[i]))
	}
	out.String("</g>\n")
}

func drawBalls(out *fastio.Writer, v view, start point, balls, images []point) {
	const fullRadius, labelAbove, labelBelow = 6, -12, 22
	// A label goes on the side that its line does not come from.
	mark := func(p, from point, radius float64, paint, text string) {
		fmt.Fprintf(out, `<g transform="translate(%s)"><circle r="%.1f" %s/>`, v.point(p), radius, paint)
		offset := labelAbove
		if from.y > p.y {
			offset = labelBelow
		}
		if text != "" {
			fmt.Fprintf(out, labelTag, offset, text)
		}
		out.String("</g>\n")
	}
	marked := map[point]bool{}
	for i, ball := range balls {
		text := ""
		if len(balls) <= maxLabelled {
			text = fmt.Sprintf("#%d: %d", i+1, squaredDistance(images[i], ball))
		}
		mark(ball, images[i], 1+(fullRadius-1)*weightOf(balls), `fill="#ffd54a"`, text)
		if !marked[images[i]] {
			marked[images[i]] = true
			mark(images[i], start, fullRadius, `fill="#22272e" stroke="#9ecbff" stroke-width="2"`, label(images[i]))
		}
	}
	mark(start, start, fullRadius, `stroke="#22272e"`, "")
}

// bouncePoint returns where the line from image to ball crosses the cushion,
// which lies halfway between the start and its image.
func bouncePoint(start, image, ball point) (x, y float64) {
	share := float64(start.y-image.y) / 2 / float64(ball.y-image.y)
	if image.x != start.x {
		share = float64(start.x-image.x) / 2 / float64(ball.x-image.x)
	}
	return float64(image.x) + share*float64(ball.x-image.x), float64(image.y) + share*float64(ball.y-image.y)
}
