// The make commands give no pass while another test fails. So they first run all tests as go test
// -short does, in one process, but each test only as far as its Suite. Then they ask those that
// have come to one for a walk.

package testbinary

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

// ShortFlags are those that go test -short gives a test binary.
var ShortFlags = []string{"-test.short", "-test.paniconexit0"}

// leastTestTime is for all tests together, without their Suites.
var leastTestTime = 20 * time.Second

// A ShortRun is what the tests have done, without their Suites.
type ShortRun struct {
	WithSuite []string // the tests that have come to one
	Fault     error    // why go test -short would fail
	Limit     time.Duration
}

// RunShort runs the tests. The error says why none could run.
func (b Binary) RunShort() (ShortRun, error) {
	startTime, err := startLimit(b.Folder)
	if err == nil && !b.IsPlain {
		err = b.TryStart()
	}
	if err != nil {
		return ShortRun{}, err
	}
	limit := max(leastTestTime, startTime)
	run := func(pattern string) process.Result {
		args := append([]string{"-test.timeout", limit.String(), "-test.run", pattern}, ShortFlags...)
		return b.run(Skip, startTime+limit, args...)
	}
	all := run(".")
	short := ShortRun{WithSuite: suitesIn(all), Limit: limit}
	if all.Err == nil || b.Workspace.Err() != nil {
		return short, b.Workspace.Err()
	}

	// A test that ends the process hides the later ones, and may leave no name. So the others run once more, alone.
	failed := FailedTests(all)
	var failedAlone []string
	for _, test := range b.list(startTime) {
		if slices.Contains(failed, test) || slices.Contains(short.WithSuite, test) {
			continue
		}
		alone := run(Pattern([]string{test}))
		short.WithSuite = append(short.WithSuite, suitesIn(alone)...)
		if alone.Err != nil {
			failedAlone = append(failedAlone, test)
		}
	}
	if failed == nil {
		failed = failedAlone
	}
	short.Fault = b.Explain(all, failed)
	if hasTimedOut(all) {
		short.Fault = fmt.Errorf("the tests were stopped after %v, in %s. "+
			"If that is only slow, begin it with: if testing.Short() { t.Skip() }", limit, nameAll(failed))
	}
	return short, b.Workspace.Err()
}

// Pattern makes -test.run choose these tests.
func Pattern(tests []string) string { return "^(" + strings.Join(tests, "|") + ")$" }

// Explain names the tests that have failed in a run, and shows what they have printed.
func (b Binary) Explain(run process.Result, failed []string) error {
	text := fmt.Sprintf("go test -short ./%s fails in %s", b.Folder.Name, nameAll(failed))
	ours := regexp.MustCompile(`(?m)` + StartMarker + `|` + SuiteMarker + `.*\n|^FAIL\n`)
	if printed := ours.ReplaceAllString(run.Stdout, ""); printed != "" {
		text += "\n" + verdict.ShowEnds(printed, verdict.InputLines)
	}
	if run.Stderr != "" {
		text += "\n" + verdict.ShowStderr(run.Stderr, b.Folder.Root)
	}
	return errors.New(text)
}

func nameAll(tests []string) string {
	if tests == nil {
		return "TestMain or the start-up"
	}
	return strings.Join(tests, ", ")
}

const testName = `(?:Test|Fuzz|Example)[\pL\d_]*`

func (b Binary) list(limit time.Duration) []string {
	return namesIn(b.run(greet, limit, "-test.list", ".").Stdout, `(?m)(`+testName+`)$`)
}

func suitesIn(run process.Result) []string { return namesIn(run.Stdout, SuiteMarker+`(`+testName+`)`) }

// FailedTests returns the tests that have failed in a run or were stopped, as far as its output names them.
func FailedTests(run process.Result) []string {
	if !hasTimedOut(run) {
		return namesIn(run.Stdout, `--- FAIL: (`+testName+`)`)
	}
	if running := namesIn(run.Stderr, `\n\t\t(`+testName+`)`); running != nil {
		return running
	}
	return namesIn(run.Stderr, `\.((?:Fuzz|Example)[\pL\d_]+)[.(]`) // only the stack trace has these
}

func hasTimedOut(run process.Result) bool {
	return errors.Is(run.Err, process.ErrTimeOut) || strings.Contains(run.Stderr, "panic: test timed out after")
}

// namesIn returns what the group of a pattern has matched, each only once.
func namesIn(text, pattern string) (names []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		if !slices.Contains(names, match[1]) {
			names = append(names, match[1])
		}
	}
	return names
}
