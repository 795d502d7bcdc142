package problem

import (
	"regexp"
	"strings"
	"sync"
)

// A Site is an online judge that takes submissions.
type Site struct {
	Name string
	Go   string // the newest version that it is known to build; for NoJudge, a guess
}

var (
	BOJ         = Site{Name: "BOJ", Go: "1.21"}
	Programmers = Site{Name: "Programmers", Go: "1.16"}
	NoJudge     = Site{Name: "whole program", Go: BOJ.Go}
)

// A Link is the address of a problem on a site.
type Link struct {
	Judge  Site
	Number string
}

const (
	bojPattern         = `(?:(?:www\.)?acmicpc\.net/problem|boj\.kr|icpc\.me)/(\d+)`
	programmersPattern = `(?:school\.|www\.)?programmers\.co\.kr/learn/courses/30/lessons/(\d+)`
	linkPattern        = `(?:https?://)?(?:` + bojPattern + `|` + programmersPattern + `)`
)

// It is compiled on first use, because each case of go test starts a process that has no use for it.
var linkInText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(linkPattern) })

// FindLink returns the first problem link in text.
func FindLink(text string) (Link, bool) {
	match := linkInText().FindStringSubmatch(text)
	switch {
	case match == nil:
		return Link{}, false
	case match[1] != "":
		return Link{Judge: BOJ, Number: match[1]}, true
	}
	return Link{Judge: Programmers, Number: match[2]}, true
}

// ParseLink is FindLink for text that must be a link and nothing else.
func ParseLink(text string) (Link, bool) {
	linkAlone := regexp.MustCompile(`^` + linkPattern + `/?(?:[?#]\S*)?$`)
	return FindLink(linkAlone.FindString(strings.TrimSpace(text)))
}

func (l Link) String() string {
	if l.Judge == BOJ {
		return "https://www.acmicpc.net/problem/" + l.Number
	}
	return "https://school.programmers.co.kr/learn/courses/30/lessons/" + l.Number
}
