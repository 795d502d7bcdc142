package main

import (
	"fmt"
	"strings"

	"psgo/internal/fastio"
)

const (
	maxWholeSeconds  = 60 // a longer game is cut in the middle
	secondsAtEachEnd = 12
	windowSide       = 12 // a 10 by 10 board fits, walls and all
	pageWidth        = 80
)

// A frame is the picture of one second and a sentence about it.
type frame struct {
	lines   []string
	caption string
}

func trace(in *fastio.Reader, out *fastio.Writer) {
	g := read(in)
	b := newBoard(g)
	last := lastSecond(g)
	out.String("> v < ^ head   o body   * apple   # wall   X crash   cells are (row, column)\n")
	frames := []frame{b.draw(event{move: started})}
	for !b.over {
		e := b.play()
		nearAnEnd := b.second <= secondsAtEachEnd || b.second > last-secondsAtEachEnd
		if nearAnEnd || last <= maxWholeSeconds {
			frames = append(frames, b.draw(e))
		} else if b.second == last-secondsAtEachEnd {
			writeFrames(out, frames)
			fmt.Fprintf(out, "\n... seconds %d to %d left out ...\n", secondsAtEachEnd+1, b.second)
			frames = nil
		}
	}
	writeFrames(out, frames)
	fmt.Fprintf(out, "\n%d\n", b.second)
}

var moveWords = [...]string{
	started:   "starts at",
	moved:     "moves to",
	ate:       "eats the apple at",
	hitWall:   "hits the wall at",
	hitItself: "hits itself at",
}

func describe(e event, head cell) string {
	text := fmt.Sprintf("%s (%d, %d)", moveWords[e.move], head.row, head.column)
	switch {
	case e.turn == nil:
		return text
	case e.turn.left:
		return text + ", turns left"
	}
	return text + ", turns right"
}

func (b *board) draw(e event) frame {
	head := b.head()
	f := frame{
		lines:   []string{fmt.Sprint("t=", b.second)},
		caption: fmt.Sprintf("t=%d %s", b.second, describe(e, head)),
	}
	top, bottom := b.window(head.row)
	left, right := b.window(head.column)
	if b.size+2 > windowSide {
		f.caption += fmt.Sprintf("; only (%d, %d) to (%d, %d) shown", top, left, bottom, right)
	}
	for row := top; row <= bottom; row++ {
		var line []byte
		for column := left; column <= right; column++ {
			line = append(line, b.symbol(cell{row, column}), ' ')
		}
		f.lines = append(f.lines, string(line))
	}
	return f
}

// window returns the first and last row, or column, to show around the head's.
func (b *board) window(head int) (first, last int) {
	first = head - windowSide/2
	farWall := b.size + 1
	switch {
	case farWall < windowSide:
		return 0, farWall
	case first < 0:
		first = 0
	case first+windowSide > farWall:
		first = farWall + 1 - windowSide
	}
	return first, first + windowSide - 1
}

func (b *board) symbol(c cell) byte {
	switch {
	case c == b.head() && b.over:
		return 'X'
	case c == b.head():
		return headings[b.heading].arrow
	case *b.apple(c) && *b.at(c) == empty:
		return '*'
	}
	return *b.at(c)
}

// writeFrames sets the pictures side by side, as many as fit, with their captions below.
func writeFrames(out *fastio.Writer, frames []frame) {
	const gap = 2
	pictureWidth := len(frames[0].lines[1])
	labelWidth := len(frames[len(frames)-1].lines[0])
	width := pictureWidth + gap
	if labelWidth > pictureWidth {
		width = labelWidth + gap
	}
	for len(frames) > 0 {
		strip := frames
		if len(strip) > pageWidth/width {
			strip = strip[:pageWidth/width]
		}
		out.Byte('\n')
		for i := range strip[0].lines {
			line := ""
			for _, f := range strip {
				line += fmt.Sprintf("%-*s", width, f.lines[i])
			}
			fmt.Fprintln(out, strings.TrimRight(line, " "))
		}
		for _, f := range strip {
			fmt.Fprintln(out, f.caption)
		}
		frames = frames[len(strip):]
	}
}
