package samples

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"psgo/internal/tools/problem"
)

const (
	timeLimit   = `(` + problem.TimePattern + `)`
	memoryLimit = `(` + problem.MemoryPattern + `)`
	bojTable    = `시간 제한\s+메모리 제한`
)

// limitForms has a row for each judge.
var limitForms = []struct{ time, memory string }{
	{ // BOJ has a table, in which a value may have a remark
		time:   bojTable + `.*\s+(` + problem.TimePattern + `(?: *\([^()\t\n]*\))*)`,
		memory: bojTable + `.*\s+\d.*?\s` + memoryLimit,
	},
	{ // Codeforces
		time:   `time limit per test:?\s*` + timeLimit,
		memory: `memory limit per test:?\s*` + memoryLimit,
	},
	{ // Jungol
		time:   `timer\s*` + timeLimit + `\s*memory`,
		memory: `timer\s*\d.*\s*memory\s*` + memoryLimit,
	},
	{ // Codetree
		time:   `Time Limit ?:\s*` + timeLimit,
		memory: `Memory Limit ?:\s*` + memoryLimit,
	},
	{ // older pages of Codetree and Jungol
		time:   `(?:시간 ?제한|제한 ?시간) ?:\s*` + timeLimit,
		memory: `메모리 ?제한 ?:\s*` + memoryLimit,
	},
}

// FindLimits returns the limits on a page.
func FindLimits(p problem.Folder, page string) problem.Limits {
	if p.Judge == problem.Programmers { // it has none, but a statement may speak of some
		return problem.Limits{}
	}
	page = plainText(page)
	find := func(pattern string) string {
		if match := regexp.MustCompile(pattern).FindStringSubmatch(page); match != nil {
			return match[1]
		}
		return ""
	}
	for _, form := range limitForms {
		if limits := problem.ParseLimits(find(form.time), find(form.memory)); limits != (problem.Limits{}) {
			limits.HasSpecialJudge = hasSpecialJudge(page)
			return limits
		}
	}
	return problem.Limits{}
}

// hasSpecialJudge looks at a BOJ page's title, which is the last line with text above its table.
func hasSpecialJudge(page string) bool {
	return regexp.MustCompile(problem.SpecialJudge + `.*\s*` + bojTable).MatchString(page)
}

// SaveLimits writes limits to the problem's testdata unless it has some, and tells the user what it did.
func SaveLimits(p problem.Folder, limits problem.Limits, report io.Writer) error {
	if limits == (problem.Limits{}) {
		if !p.IsFunction() {
			fmt.Fprintf(report, "found no limits in the text: copy the whole page, "+
				"or write \"time: 1 s\" and \"memory: 256 MB\" as two lines of %s\n", p.LimitsFile())
		}
		return nil
	}
	shown := strings.ReplaceAll(strings.TrimSpace(limits.String()), "\n", ", ")
	file, err := os.OpenFile(filepath.Join(p.Root, p.LimitsFile()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		did := "kept %s, which differs from the page's limits (%s)\n"
		if stored, _ := p.Limits(); stored == limits {
			did = "%s has the page's limits already (%s)\n"
		}
		fmt.Fprintf(report, did, p.LimitsFile(), shown)
		return nil
	}
	if err != nil {
		return err
	}
	_, err = file.WriteString(limits.String())
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	fmt.Fprintf(report, "saved %s (%s)\n", p.LimitsFile(), shown)
	return nil
}
