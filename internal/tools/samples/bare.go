// Most judges head a sample with only "Input" and "Output", and their statements
// have the same headings. So it takes one more sign to tell a sample from prose.

package samples

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// Its groups are the word for an input, and the text of a copy button.
	bareHeading = regexp.MustCompile(`(?i)^\s*(?:(입력|input)|출력|output)\s*:?\s*(copy|복사)?\s*:?\s*$`)
	// A browser may put the button on a line of its own.
	copyBelow    = regexp.MustCompile(`(?im)^(입력|input|출력|output)\s+(copy|복사) *$`)
	samplesStart = regexp.MustCompile(`(?i)^\s*((예제|예시) ?#?\d*|examples?)\s*$`)
	outputEnd    = regexp.MustCompile(`^(Note|예제 설명|제한):?\s*$|^\s*Codeforces \(c\) Copyright|` +
		laterHeading.String() + "|" + samplesStart.String())
)

// bareSections returns the sections whose headings have a copy button. If none has,
// it returns those from a line that starts the samples to a heading such as Note.
func bareSections(lines []string) (sections []section) {
	lines = strings.Split(copyBelow.ReplaceAllString(strings.Join(lines, "\n"), "$1$2"), "\n")
	needsButton := slices.ContainsFunc(lines, hasButton)
	inSamples := false
	for i, line := range lines {
		match := bareHeading.FindStringSubmatch(line)
		isHeading := match != nil && (hasButton(line) || inSamples && !needsButton)
		if isHeading {
			sections = append(sections, section{heading: strings.TrimSpace(line), isInput: match[1] != ""})
			inSamples = true
			continue
		}
		if inSamples && len(sections) > 0 {
			inSamples = sections[len(sections)-1].take(line)
		}
		if needsButton || !samplesStart.MatchString(line) {
			continue
		}
		below := firstText(lines[i+1:])
		inSamples = inSamples || bareHeading.MatchString(below)
		if below == "출력" { // Jungol shows no 입력 for a problem that has no input
			sections = append(sections, section{heading: strings.TrimSpace(line), isInput: true, lines: []string{""}})
		}
	}
	return sections
}

// take adds line to s if it belongs there, and reports whether the samples go on.
func (s *section) take(line string) bool {
	if !s.isInput && outputEnd.MatchString(line) {
		s.isEnded = true
		return false
	}
	if !s.isEnded {
		s.lines = append(s.lines, line)
	}
	return true
}

func hasButton(line string) bool {
	match := bareHeading.FindStringSubmatch(line)
	return match != nil && match[2] != ""
}

// firstText returns the first line that is not blank, or "".
func firstText(lines []string) string {
	first := slices.IndexFunc(lines, func(line string) bool { return !hasNoCells(line) })
	if first < 0 {
		return ""
	}
	return strings.TrimSpace(lines[first])
}
