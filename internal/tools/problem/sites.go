package problem

import "time"

// A Site is an online judge. Its facts come from its users' posts, and not from
// the judge itself. One that is not known is left out.
type Site struct {
	Name         string
	Go           string        // the newest version that it is known to build
	MaxKB        int           // of a source file
	CRLF         bool          // its inputs end their lines so
	MindsPadding bool          // it allows only one extra space at the end of a line
	JoinsLines   bool          // it takes a space for a line break, and the other way round
	ExtraTime    time.Duration // that Go gets on top of a page's limit

	host, path string // patterns for a problem's link; any host below it counts too, such as www.
	address    string // the usual form of a link, up to its path
}

// sites has a row for each judge.
var sites = []Site{
	BOJ,
	Programmers,
	{
		Name: "Codeforces", Go: "1.22", MaxKB: 64, CRLF: true,
		host: `codeforces\.com`, path: `/.*(problem|contest|gym).*`, // and no blog
	},
	{Name: "Jungol", Go: "1.18", host: `jungol\.co\.kr`, path: `/.+`},
	{Name: "Codetree", host: `codetree\.ai`, path: `/.+`},
}

var (
	BOJ = Site{
		Name: "BOJ", Go: "1.21", MaxKB: 512, MindsPadding: true, JoinsLines: true, ExtraTime: 2 * time.Second,
		host: `acmicpc\.net|boj\.kr|icpc\.me`, path: `(/problem|/contest/problem/\d+)?/\d+`,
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
