package samples

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	sampleHeading = regexp.MustCompile(`^\s*예제 ?(입력|출력)\s*(\d*)\s*(?:복사)?\s*$`)
	lessonHeading = regexp.MustCompile(`^\s*(입력|출력) ?#(\d+)\s*$`)
	// What may follow the last sample on a page.
	laterHeading = regexp.MustCompile(`^(힌트|노트|출처|알고리즘 분류|비슷한 문제|채점 및 기타 정보|` +
		`시간 제한|메모리 제한|서브태스크 ?\d*|첨부|메모|입출력 예 설명)\s*$`)
	// A code fence, or a sample that stands in backticks.
	markdown = regexp.MustCompile("(?m)^\\s*```\\w*\\s*$|\\A\\s*`[^`]+`\\s*$|\\A\\s*``[^\n]*``\\s*$")
)

// A section is a sample's input or output: its heading, and the lines below it.
type section struct {
	heading string
	isInput bool
	number  string
	lines   []string
	isEnded bool // by a heading that is no sample's
}

// numberedSections returns the sections of a BOJ page or a Programmers lesson.
func numberedSections(lines []string, heading *regexp.Regexp) (sections []section) {
	for _, line := range lines {
		match := heading.FindStringSubmatch(line)
		if match != nil {
			kind, number := match[1], match[2]
			title := strings.TrimSpace(strings.Replace(line, "복사", "", 1))
			sections = append(sections, section{heading: title, isInput: kind == "입력", number: cmp.Or(number, "1")})
		} else if len(sections) > 0 {
			current := &sections[len(sections)-1]
			current.lines = append(current.lines, line)
		}
	}
	if len(sections) == 0 {
		return nil
	}
	last := &sections[len(sections)-1]
	if end := slices.IndexFunc(last.lines, laterHeading.MatchString); end >= 0 {
		last.lines = last.lines[:end]
		last.isEnded = true
	}
	return sections
}

// pairUp makes a whole program's samples of their sections.
func pairUp(sections []section) ([]Sample, error) {
	note := dropBlankFirstLines(sections)

	var found []Sample
	for i := 0; i < len(sections); i += 2 {
		input := sections[i]
		if !input.isInput {
			return nil, fmt.Errorf("%s has no input above it", input.heading)
		}
		if i+1 == len(sections) || sections[i+1].isInput || sections[i+1].number != input.number {
			return nil, fmt.Errorf("%s has no output below it", input.heading)
		}
		output, leftOut := sections[i+1].cutNote()
		sample := Sample{Input: input.text(), Output: output.text(), note: note + leftOut}
		note = ""
		// An answer may be empty, but at the end of the text it was more likely cut off.
		isCutOff := i+2 == len(sections) && !output.isEnded
		if sample.Output == "" && (sample.Input == "" || isCutOff) {
			return nil, fmt.Errorf("%s is empty: the input has no output", sections[i+1].heading)
		}
		if markdown.MatchString(sample.Input) || markdown.MatchString(sample.Output) {
			return nil, fmt.Errorf("the sample below %s has backticks, so the text looks like Markdown: "+
				"copy it from the page in a browser, or delete the backticks", input.heading)
		}
		found = append(found, sample)
	}
	return found, nil
}

// dropBlankFirstLines undoes the blank line that Firefox, and any copy of a lesson, has
// under every heading. Under only some of them it is real, unless they end in a colon.
func dropBlankFirstLines(sections []section) (note string) {
	beginsWithText := func(s section) bool { return len(s.lines) == 0 || !hasNoCells(s.lines[0]) }
	isUnderAll := !slices.ContainsFunc(sections, beginsWithText)
	for i, s := range sections {
		if isUnderAll || strings.HasSuffix(s.heading, ":") && !beginsWithText(s) {
			sections[i].lines = s.lines[1:]
			note = "left out the blank line under the headings, which a browser adds\n"
		}
	}
	return note
}

// cutNote returns an output without the Korean note that may follow it, and what
// it has left out. An output that is Korean from its first line stays, but for a lesson's ※.
func (s section) cutNote() (output section, leftOut string) {
	isKorean := func(line string) bool {
		return strings.ContainsFunc(line, func(c rune) bool { return unicode.Is(unicode.Hangul, c) })
	}
	first := slices.IndexFunc(s.lines, func(line string) bool { return !hasNoCells(line) })
	start := slices.IndexFunc(s.lines, func(line string) bool {
		isLessonNote := strings.HasPrefix(line, "※") && !sampleHeading.MatchString(s.heading)
		return isKorean(line) && (!isKorean(s.lines[first]) || isLessonNote)
	})
	if start <= first {
		return s, ""
	}
	note := section{lines: s.lines[start:]}
	s.lines = s.lines[:start]
	return s, "left out what looks like a note below " + s.heading + ":\n" + preview("", note.text())
}

// text returns the section as a file, without the blank lines that follow it on the page.
func (s section) text() string {
	lines := s.lines
	for len(lines) > 0 && hasNoCells(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	if len(lines) == 0 && s.isInput && len(s.lines) > 0 && strings.HasPrefix(s.lines[0], " ") {
		lines = s.lines[:1] // an input of only spaces is a real sample
	}
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}
