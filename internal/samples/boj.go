package samples

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	sampleHeading = regexp.MustCompile(`^\s*예제 ?(입력|출력)\s*(\d*)\s*(?:복사)?\s*$`)
	// What may follow the last sample on a page.
	laterHeading = regexp.MustCompile(`^(힌트|노트|출처|알고리즘 분류|비슷한 문제|채점 및 기타 정보|` +
		`시간 제한|메모리 제한|서브태스크 ?\d*|첨부|메모)\s*$`)
)

// A section is a sample's input or output: its heading, and the lines below it.
type section struct {
	heading string
	isInput bool
	number  string
	lines   []string
}

// parseHeadings reads the samples of a BOJ page.
func parseHeadings(lines []string) ([]Sample, error) {
	sections := splitSections(lines)
	if len(sections) == 0 {
		return nil, errors.New("no samples in the text: want the headings 예제 입력 and 예제 출력, as on a BOJ page")
	}
	last := &sections[len(sections)-1]
	end := slices.IndexFunc(last.lines, laterHeading.MatchString)
	if end >= 0 {
		last.lines = last.lines[:end]
	}

	var found []Sample
	for i := 0; i < len(sections); i += 2 {
		input := sections[i]
		if !input.isInput {
			return nil, fmt.Errorf("%s has no input above it: want the heading 예제 입력", input.heading)
		}
		if i+1 == len(sections) || sections[i+1].isInput || sections[i+1].number != input.number {
			return nil, fmt.Errorf("%s has no output below it", input.heading)
		}
		sample := Sample{Input: input.text(), Output: sections[i+1].text()}
		// An answer may be empty, but at the end of the text it was more likely cut off.
		isCutOff := i+2 == len(sections) && end < 0
		if sample.Output == "" && (sample.Input == "" || isCutOff) {
			return nil, fmt.Errorf("%s is empty: the input has no output", sections[i+1].heading)
		}
		found = append(found, sample)
	}
	return found, nil
}

func splitSections(lines []string) (sections []section) {
	for _, line := range lines {
		match := sampleHeading.FindStringSubmatch(line)
		if match != nil {
			kind, number := match[1], match[2]
			heading := strings.TrimSpace("예제 " + kind + " " + number)
			sections = append(sections, section{heading: heading, isInput: kind == "입력", number: cmp.Or(number, "1")})
		} else if len(sections) > 0 {
			current := &sections[len(sections)-1]
			current.lines = append(current.lines, line)
		}
	}
	return sections
}

// text returns the section as a file, without the blank lines that follow it on the page.
func (s section) text() string {
	lines := s.lines
	for len(lines) > 0 && isBlank(lines[len(lines)-1]) {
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
