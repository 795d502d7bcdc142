package problem

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Site is an online judge. Its facts come from its users' posts, and not from
// the judge itself. One that is not known is left out.
type Site struct {
	Name         string
	Go           string // the newest version that it is known to build
	MaxKB        int    // of a source file
	CRLF         bool   // its inputs end their lines so
	MindsPadding bool   // it allows only one extra space at the end of a line

	host, path string // patterns for a problem's link, with no group that captures
	address    string // the usual form of a link, up to its path
}

// sites has a row for each judge.
var sites = []Site{
	BOJ,
	Programmers,
	{
		Name: "Codeforces", Go: "1.22", MaxKB: 64, CRLF: true,
		host: `codeforces\.com`, path: `/[\w/]*(?:problem|contest|gym)[\w/]*`, // and no blog
	},
	{Name: "Jungol", Go: "1.18", host: `jungol\.co\.kr`, path: `/[\w/%-]+`},
	{Name: "Codetree", host: `codetree\.ai`, path: `/[\w/%-]+`},
}

var (
	BOJ = Site{
		Name: "BOJ", Go: "1.21", MaxKB: 512, MindsPadding: true,
		host: `acmicpc\.net|boj\.kr|icpc\.me`, path: `(?:/problem|/contest/problem/\d+)?/\d+`,
		address: "https://www.acmicpc.net",
	}
	Programmers = Site{
		Name: "Programmers", Go: "1.16",
		host: `programmers\.co\.kr`, path: `/learn/courses/\d+/lessons/\d+`,
		address: "https://school.programmers.co.kr",
	}
	NoJudge = Site{Name: "whole program"}

	// Assumed stands in where a site's Go or MaxKB is not known.
	Assumed = BOJ
)

// A Link is the address of a problem on a site.
type Link struct {
	Judge Site
	Text  string
	path  string
}

// linkInText has a group for each site's path. It is compiled on first use, because each
// case of go test starts a process that has no use for it.
var linkInText = sync.OnceValue(func() *regexp.Regexp {
	var groups []string
	for _, site := range sites {
		groups = append(groups, "(?i:"+site.host+")("+site.path+")")
	}
	return regexp.MustCompile(`(?:https?://)?(?:\w+\.)?(?:` + strings.Join(groups, "|") + `)`)
})

// FindLink returns the first problem link in text.
func FindLink(text string) (Link, bool) {
	match := linkInText().FindStringSubmatch(text)
	for i, site := range sites {
		if match != nil && match[i+1] != "" {
			return Link{Judge: site, Text: match[0], path: match[i+1]}, true
		}
	}
	return Link{}, false
}

// ParseLink is FindLink for text that must be a link and nothing else.
func ParseLink(text string) (Link, bool) {
	linkAlone := regexp.MustCompile(`^` + linkInText().String() + `/?(?:[?#]\S*)?$`)
	return FindLink(linkAlone.FindString(strings.TrimSpace(text)))
}

// HasJudgesHost reports whether text has the host of a site that we know.
func HasJudgesHost(text string) bool {
	return slices.ContainsFunc(sites, func(site Site) bool {
		return regexp.MustCompile(`(?i)` + site.host).MatchString(text)
	})
}

// Title names the problem, and has its link.
func (l Link) Title() string {
	if l.Judge.address == "" {
		return l.Text
	}
	number := path.Base(l.path)
	if l.path == "/"+number { // one of BOJ's short links
		l.path = "/problem/" + number
	}
	return fmt.Sprintf("%s %s: %s%s", l.Judge.Name, number, l.Judge.address, l.path)
}
