package problem

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"psgo/internal/fastio"
	"psgo/internal/tools/verdict"
)

const limitsFile = "judge-limits.txt"

// Limits are those on a problem's page. One that is not known is 0.
type Limits struct {
	Time            time.Duration
	MemoryMB        int
	HasNoExtraTime  bool // no language gets more than Time
	HasSpecialJudge bool // several answers are right, or an error is allowed
}

// These are BOJ's words for the last two, and the file has them too.
const (
	noExtraTime  = "추가 시간 없음"
	SpecialJudge = "스페셜 저지"
)

// These match a limit as a page or a person writes it.
const (
	amount        = `(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,8})(?:\.\d+)?`
	TimePattern   = amount + `\s*(?:초|(?i:milliseconds?|ms|seconds?|sec|s))`
	MemoryPattern = amount + `\s*(?i:(?:kilo|mega|giga)bytes?|[KMG]i?B)`
)

// ParseLimits reads what TimePattern and MemoryPattern have matched. Either may be empty,
// and the time may have its remarks after it.
func ParseLimits(timeText, memoryText string) Limits {
	number := func(text string) float64 {
		digits := strings.ReplaceAll(regexp.MustCompile(amount).FindString(text), ",", "")
		value, _ := strconv.ParseFloat(digits, 64)
		return value
	}
	timeText, remarks, _ := strings.Cut(timeText, "(")
	milliseconds := number(timeText)
	if !strings.ContainsAny(timeText, "mM") {
		milliseconds *= 1000
	}
	megabytes := number(memoryText)
	switch unit := strings.ToLower(strings.TrimLeft(memoryText, "0123456789,. \t\n")); {
	case strings.HasPrefix(unit, "k"):
		megabytes /= 1024
	case strings.HasPrefix(unit, "g"):
		megabytes *= 1024
	}
	return Limits{
		Time:           time.Duration(math.Round(milliseconds)) * time.Millisecond,
		MemoryMB:       int(math.Ceil(megabytes)),
		HasNoExtraTime: milliseconds > 0 && strings.Contains(withoutSpaces(remarks), withoutSpaces(noExtraTime)),
	}
}

func withoutSpaces(text string) string { return strings.ReplaceAll(text, " ", "") }

// String returns l as the text of its file.
func (l Limits) String() (text string) {
	remark := ""
	if l.HasNoExtraTime {
		remark = " (" + noExtraTime + ")"
	}
	if l.Time > 0 {
		text += fmt.Sprintf("time: %g s%s\n", l.Time.Seconds(), remark)
	}
	if l.MemoryMB > 0 {
		text += fmt.Sprintf("memory: %d MB\n", l.MemoryMB)
	}
	if l.HasSpecialJudge {
		text += SpecialJudge + "\n"
	}
	return text
}

// LimitsFile returns the name of the file that has the page's limits, from the repository's top.
func (p Folder) LimitsFile() string { return p.CasesName() + "/" + limitsFile }

// Limits reads that file, or else metadata.yaml. Neither need be there.
func (p Folder) Limits() (Limits, error) {
	text, err := p.readText(p.LimitsFile())
	if errors.Is(err, fs.ErrNotExist) {
		return p.metadataLimits(), nil
	}
	if err != nil {
		return Limits{}, err
	}
	const (
		remark     = `\.? ?(?:\(.*\))?` // as on a page: 1 초 (추가 시간 없음)
		timeLine   = `(?:time ?: ?)?(` + TimePattern + remark + `)`
		memoryLine = `(?:memory ?: ?)?(` + MemoryPattern + `)` + remark
	)
	limitLine := regexp.MustCompile(`(?i)^(?:` + timeLine + `|` + memoryLine + `)$`)
	var timeText, memoryText string
	hasSpecialJudge := false
	for i, line := range strings.Split(verdict.Tidy(text), "\n") {
		line = strings.Join(strings.FieldsFunc(line, fastio.IsSpace), " ")
		match := limitLine.FindStringSubmatch(line)
		switch {
		case line == "":
		case withoutSpaces(line) == withoutSpaces(SpecialJudge):
			hasSpecialJudge = true
		case match != nil && match[1] != "" && timeText == "":
			timeText = match[1]
		case match != nil && match[2] != "" && memoryText == "":
			memoryText = match[2]
		default:
			const want = `one line such as "time: 1.5 s" or "time: 1 s (` + noExtraTime + `)", ` +
				`one such as "memory: 256 MB", and perhaps "` + SpecialJudge + `"`
			return Limits{}, fmt.Errorf("line %d of %s is %.40q, want %s", i+1, p.LimitsFile(), line, want)
		}
	}
	limits := ParseLimits(timeText, memoryText)
	limits.HasSpecialJudge = hasSpecialJudge
	return limits, nil
}
