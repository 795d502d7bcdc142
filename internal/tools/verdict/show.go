package verdict

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// How many lines of a text are shown.
const (
	FewLines        = 3
	outputLines     = 6
	InputLines      = 12
	shortInputLines = 24
	ScreenLines     = 40
)

const (
	bytesALine = 50 // on average, in a text that is shown whole
	lineWidth  = 80 // in characters, in a text that is not
)

// Show returns text in at most maxLines lines: all of it, or its start and its size.
// It quotes each line that has invisible characters.
func Show(text string, maxLines int) string {
	if text == "" {
		return "(nothing)"
	}
	lines := strings.SplitN(strings.TrimSuffix(text, "\n"), "\n", maxLines)
	if fits(text, maxLines) {
		return joinEach(lines, visible)
	}
	return joinEach(lines[:min(len(lines), maxLines-1)], clip) + "\n... (" + size(text) + " in all)"
}

// ShowOutput is [Show] without the CR of a CRLF, which is never an output's fault.
func ShowOutput(text string, maxLines int) string {
	return Show(strings.ReplaceAll(text, "\r\n", "\n"), maxLines)
}

// ShowStart quotes the start of an input's first line.
func ShowStart(input string) string {
	const enoughBytes = 200
	start := Case{Input: input[:min(len(input), enoughBytes)]}.CleanInput()
	line, _, _ := strings.Cut(start, "\n")
	return excerpt(line, 0)
}

// showAround returns the lines of an output near one line, with their numbers.
func showAround(output string, marked int) string {
	const linesOnEachSide = 2
	var shown []string
	for number := 1; number <= marked+linesOnEachSide; number++ {
		if output == "" {
			shown = append(shown, fmt.Sprintf("%7s | (the end)", ""))
			break
		}
		var line string
		line, output, _ = strings.Cut(output, "\n")
		if number < marked-linesOnEachSide {
			continue
		}
		mark := " "
		if number == marked {
			mark = ">"
		}
		shown = append(shown, fmt.Sprintf("%s%6d | %s", mark, number, clip(strings.TrimSuffix(line, "\r"))))
	}
	return strings.Join(shown, "\n")
}

func fits(text string, maxLines int) bool {
	return len(text) <= maxLines*bytesALine && lineCount(text) <= maxLines
}

func lineCount(text string) int { return 1 + strings.Count(strings.TrimSuffix(text, "\n"), "\n") }

func size(text string) string {
	return Count(lineCount(text), "line") + ", " + Count(len(text), "byte")
}

// Count returns a number with its noun, such as "1 case" or "2 cases".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func joinEach(lines []string, show func(string) string) string {
	var shown []string
	for _, line := range lines {
		shown = append(shown, show(line))
	}
	return strings.Join(shown, "\n")
}

// clip returns the start of a long line.
func clip(line string) string {
	start := fmt.Sprintf("%.*s", lineWidth, line)
	if start == line {
		return visible(line)
	}
	return visible(start) + "..."
}

func visible(line string) string {
	isInvisible := func(c rune) bool { return c != '\t' && !unicode.IsPrint(c) }
	if strings.ContainsFunc(line, isInvisible) || !utf8.ValidString(line) {
		return quote(line)
	}
	return line
}

// quote is strconv.Quote, but a tab stays a tab.
func quote(text string) string {
	parts := strings.Split(text, "\t")
	for i, part := range parts {
		quoted := strconv.Quote(part)
		parts[i] = quoted[1 : len(quoted)-1]
	}
	return `"` + strings.Join(parts, "\t") + `"`
}
