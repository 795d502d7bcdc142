// This file reads the four lines that we need from the metadata of a testcase.ac folder.

package problem

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"psgo/internal/tools/verdict"
)

const metadataFile = "metadata.yaml"

// HasMetadata reports whether the testdata is a copy of such a folder.
func (p Folder) HasMetadata() bool { return p.has(p.CasesName() + "/" + metadataFile) }

func (p Folder) metadataLimits() Limits {
	number := func(key string) string { return cmp.Or(p.metadata(key, `\d{1,8}`), "0") }
	return ParseLimits(number("timeLimitMs")+" ms", number("memoryLimitMb")+" MB")
}

// HasNoInput reports whether the problem's only input is empty.
func (p Folder) HasNoInput() bool { return p.metadata("outputOnly", `(?i:true)`) != "" }

func (p Folder) answers() verdict.Answers {
	if page, _ := p.Limits(); page.HasSpecialJudge { // the walk reports an error
		return verdict.SeveralAnswers
	}
	switch strings.ToLower(p.metadata("isSpecialJudge", `\w+`)) {
	case "true":
		return verdict.SeveralAnswers
	case "false":
		return verdict.OneAnswer
	}
	return verdict.UnknownAnswers
}

// metadata returns a key's value if that matches pattern, and else "".
func (p Folder) metadata(key, pattern string) string {
	saved, _ := os.ReadFile(filepath.Join(p.CasesDir(), metadataFile))
	line := regexp.MustCompile(`(?m)^` + key + `:[ \t"]*(` + pattern + `)[ \t"]*(#.*)?$`)
	match := line.FindStringSubmatch(verdict.Tidy(string(saved)))
	if match == nil {
		return ""
	}
	return match[1]
}
