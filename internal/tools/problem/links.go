package problem

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"
)

// These are compiled when needed, because each case of go test starts a process that has no use for them.
const (
	linkStart = `(?i:https?://)?[\w-]+(\.[\w-]+)+(:\d+)?`
	// In a comment, the path ends at a bracket, a quote or the like.
	linkInText = linkStart + `/[^\s*?#()\[\]<>"',;]*([?#][^\s*]*)?`
	// A link has no white space and no control character, so it stays within its comment.
	linkAlone = `^` + linkStart + `([/?#][^\pZ\pC\x{fffd}]*)?$`
)

// A Link is the address of a problem on a site.
type Link struct {
	Judge Site
	Text  string
	path  string // as far as it names the problem
}

// FindLink returns the first link in text to a problem of a judge that we know.
func FindLink(text string) (Link, bool) {
	for _, candidate := range regexp.MustCompile(linkInText).FindAllString(text, -1) {
		if link, _ := readLink(candidate); link.path != "" {
			return link, true
		}
	}
	return Link{}, false
}

// ParseLink reads text that must be a link and nothing else. On a judge that we know, it must be a problem's.
func ParseLink(text string) (Link, bool) {
	text = strings.TrimSpace(text)
	link, restOfPath := readLink(text)
	isProblem := link.path != "" && strings.Trim(restOfPath, "/") == ""
	return link, regexp.MustCompile(linkAlone).MatchString(text) && (isProblem || link.Judge == NoJudge)
}

func readLink(text string) (link Link, restOfPath string) {
	link = Link{Judge: NoJudge, Text: text}
	address, err := url.Parse("//" + regexp.MustCompile(`(?i)^https?://`).ReplaceAllString(text, ""))
	if err != nil {
		return link, ""
	}
	for _, site := range sites {
		if regexp.MustCompile(`(?i)(^|\.)(` + site.host + `)$`).MatchString(address.Hostname()) {
			link.Judge = site
			link.path = regexp.MustCompile(`^` + site.path).FindString(address.Path)
		}
	}
	return link, strings.TrimPrefix(address.Path, link.path)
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
