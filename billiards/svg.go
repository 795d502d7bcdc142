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
		image, _ := bestShot(m, n, start, ball)
		targets, images = append(targets, ball), append(images, image)
	}
	v, height := fit(m, n, images)
	if v.scaleX != v.scaleY {
		notes = append(notes, fmt.Sprintf("The short side is stretched %.3g times.", math.Max(v.scaleX/v.scaleY, v.scaleY/v.scaleX)))
	}

	// The picture brings its own background, so it reads the same on light and dark pages.
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" font-family="sans-serif" font-size="13" fill="#fff">
<rect width="100%%" height="100%%" rx="8" fill="#22272e"/>
<path d="M%s L%s L%s L%s Z" fill="#14593a" stroke="#b5835a" stroke-width="3"/>
`, longSide+2*margin, height+margin+lineHeight*float64(len(notes)+1),
		v.point(point{0, 0}), v.point(point{m, 0}), v.point(point{m, n}), v.point(point{0, n}))
	drawShots(out, v, start, targets, images)
	for i, note := range notes {
		fmt.Fprintf(out, "<text x=\"16\" y=\"%.0f\">%s</text>\n", height+margin+lineHeight*float64(i+1), note)
	}
	out.String("</svg>\n")
}

// fit returns a view that holds the table and the images, and its height in pixels.
func fit(m, n int, images []point) (v view, height float64) {
	left, right, bottom, top := 0.0, float64(m), 0.0, float64(n)
	for _, p := range images {
		left, right = math.Min(left, float64(p.x)), math.Max(right, float64(p.x))
		bottom, top = math.Min(bottom, float64(p.y)), math.Max(top, float64(p.y))
	}
	scale := longSide / math.Max(right-left, top-bottom)
	v = view{top: top, scaleX: math.Max(scale, shortSide/float64(m)), scaleY: math.Max(scale, shortSide/float64(n))}
	v.left = (left+right)/2 - longSide/2/v.scaleX
	return v, (top - bottom) * v.scaleY
}

func drawShots(out *fastio.Writer, v view, start point, balls, images []point) {
	// The more shots, the fainter each, so that a crowd shows as shading.
	weight := math.Min(1, math.Sqrt(maxLabelled/float64(len(balls))))
	fmt.Fprintf(out, "<g fill=\"none\" stroke=\"#ffd54a\" stroke-width=\"%.2f\" stroke-opacity=\"%.2f\">\n", 0.7+weight, 0.1+0.9*weight)
	for i, ball := range balls {
		bounce := v.at(bouncePoint(start, images[i], ball))
		fmt.Fprintf(out, "<path d=\"M%s L%s L%s\"/><path d=\"M%s L%[2]s\" stroke=\"#9ecbff\" stroke-dasharray=\"5 4\"/>\n",
			v.point(start), bounce, v.point(ball), v.point(images[i]))
	}
	out.String("</g>\n")

	// A label goes on the side that its line does not come from.
	mark := func(p, from point, radius float64, paint, text string) {
		fmt.Fprintf(out, "<g transform=\"translate(%s)\"><circle r=\"%.1f\" %s/>", v.point(p), radius, paint)
		if text != "" {
			offset := map[bool]int{true: 22, false: -12}[from.y > p.y]
			fmt.Fprintf(out, `<text y="%d" text-anchor="middle" stroke="#22272e" stroke-width="3" paint-order="stroke">%s</text>`, offset, text)
		}
		out.String("</g>\n")
	}
	marked := map[point]bool{}
	for i, ball := range balls {
		text := ""
		if len(balls) <= maxLabelled {
			text = fmt.Sprintf("#%d: %d", i+1, squaredDistance(images[i], ball))
		}
		mark(ball, images[i], 1+5*weight, `fill="#ffd54a"`, text)
		if !marked[images[i]] {
			marked[images[i]] = true
			mark(images[i], start, 6, `fill="#22272e" stroke="#9ecbff" stroke-width="2"`, label(images[i]))
		}
	}
	mark(start, start, 6, `stroke="#22272e"`, "")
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
