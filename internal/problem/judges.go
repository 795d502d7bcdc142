package problem

import (
	"regexp"
	"strings"
)

// A Judge is a site that takes submissions.
type Judge struct {
	Name string
	Go   string // the newest version that it is known to build
}

var (
	BOJ         = Judge{"BOJ", "1.21"}
	Programmers = Judge{"Programmers", "1.16"}
	NoJudge     = Judge{"whole program", BOJ.Go}
)

// A Link is the address of a problem on a judge.
type Link struct {
	Judge  Judge
	Number string
}

const linkPattern = `(?:https?://)?(?:(?:(?:www\.)?acmicpc\.net/problem|boj\.kr)/(\d+)|(?:school\.|www\.)?programmers\.co\.kr/learn/courses/30/lessons/(\d+))`

var (
	linkInText = regexp.MustCompile(linkPattern)
	linkAlone  = regexp.MustCompile(`^` + linkPattern + `/?(?:[?#]\S*)?$`)
)

// FindLink returns the first problem link in text.
func FindLink(text string) (Link, bool) {
	match := linkInText.FindStringSubmatch(text)
	switch {
	case match == nil:
		return Link{}, false
	case match[1] != "":
		return Link{BOJ, match[1]}, true
	}
	return Link{Programmers, match[2]}, true
}

// ParseLink is FindLink for text that must be a link and nothing else.
func ParseLink(text string) (Link, bool) {
	return FindLink(linkAlone.FindString(strings.TrimSpace(text)))
}

func (l Link) String() string {
	if l.Judge == BOJ {
		return "https://www.acmicpc.net/problem/" + l.Number
	}
	return "https://school.programmers.co.kr/learn/courses/30/lessons/" + l.Number
}

var (
	lineEnds            = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	stringOrPunctuation = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\s*[\[\],]\s*`)
)

// Tidy undoes what an editor may do to a file: it returns text with LF line
// ends, a final newline and no byte order mark.
func Tidy(text string) string {
	return strings.TrimSuffix(lineEnds.Replace(strings.TrimPrefix(text, "\ufeff")), "\n") + "\n"
}

// essence returns an output without the white space that j does not mind.
func (j Judge) essence(output string) string {
	lines := strings.Split(Tidy(output), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\u00a0\u3000\u200b")
	}
	output = strings.TrimRight(strings.Join(lines, "\n"), "\n")
	if j == Programmers && strings.HasPrefix(strings.TrimSpace(output), "[") {
		output = stringOrPunctuation.ReplaceAllStringFunc(output, strings.TrimSpace)
	}
	return output
}
