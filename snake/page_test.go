package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"psgo/internal/fastio"
	"psgo/internal/judgetest"
)

// withQueue is the usual solution, of which the page shows one second.
func withQueue(g game) int {
	isWall := func(c cell) bool { return min(c.row, c.column) < 1 || max(c.row, c.column) > g.size }
	apple := map[cell]bool{}
	for _, c := range g.apples {
		apple[c] = true
	}
	head := cell{1, 1}
	body := []cell{head}
	onBody := map[cell]bool{head: true}
	heading := cell{0, 1}
	turns := map[int]string{}
	for _, t := range g.turns {
		turns[t.second] = map[bool]string{true: "L", false: "D"}[t.left]
	}
	for second := 1; ; second++ {
		head = cell{head.row + heading.row, head.column + heading.column}
		if isWall(head) || onBody[head] { // before the tail moves
			return second
		}
		body = append(body, head)
		onBody[head] = true
		if apple[head] {
			delete(apple, head)
		} else {
			delete(onBody, body[0])
			body = body[1:]
		}
		switch turns[second] { // after the move, and counted from the start of the game
		case "L":
			heading = cell{-heading.column, heading.row}
		case "D":
			heading = cell{heading.column, -heading.row}
		}
	}
}

func TestUsualSolutionOnThePage(t *testing.T) {
	solver := func(in *fastio.Reader, out *fastio.Writer) { fmt.Fprintln(out, withQueue(read(in))) }
	judgetest.Suite{Run: solver, Largest: largest}.Test(t)

	withoutTabs := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return strings.ReplaceAll(string(text), "\t", "")
	}
	_, block, _ := strings.Cut(withoutTabs("README.md"), "```go\n")
	block, _, found := strings.Cut(block, "```")
	if !found || !strings.Contains(withoutTabs("page_test.go"), block) {
		t.Errorf("the page's code is not that of withQueue:\n%s", block)
	}
}
