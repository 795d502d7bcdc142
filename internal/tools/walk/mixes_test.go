//go:build slow

// This file walks every mix of the parts that a problem can have. expected_test.go says what must come of each.

package walk

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/process"
)

// The places in a mix.
const (
	bruteForcePart = iota
	filePart
	generatePart
	generatorPart
	singlePart
	findPart
	partCount
)

// A mix has the name of a part in each place, or "".
type mix [partCount]string

// A part is what it adds to the Suite and to the folder.
type part struct {
	reference Runnable
	files     files
}

// mixLimit is the short time. It is so long that no real program runs into it on a busy machine.
const mixLimit = time.Minute

// The wrong solution is capped. It is wrong from 50 on, and inputs over 99 are large.
var parts = [partCount]map[string]part{
	bruteForcePart: {
		"right brute force":    {reference: right},
		"capped brute force":   {reference: capped},
		"slow brute force":     {reference: above(99, timedOut, slowFrom50)},
		"masked brute force":   {reference: above(99, process.Result{Stdout: "0"}, right)},
		"crashing brute force": {reference: above(99, crashed, right)},
		"misfit brute force":   {reference: except("1\n", process.Result{Stdout: "0"}, capped)},
	},
	filePart: {
		"right file":    {files: files{referenceFile: printsIt}},
		"capped file":   {files: files{referenceFile: printsCapped}},
		"crashing file": {files: files{referenceFile: crashesAbove99}},
		"misfit file":   {files: files{referenceFile: goFile(`if n == 1 { n = 0 }; fmt.Println(n)`)}},
		"unbuilt file":  {files: files{referenceFile: "not Go"}},
	},
	generatePart: {"Generate": {}},
	generatorPart: {
		"small generator": {files: files{generatorFile: goFile(`fmt.Println(48 + n%4)`)}},
		"large generator": {files: files{generatorFile: goFile(`fmt.Println(1000 + n%4)`)}},
	},
	singlePart: {"singlegen": {files: files{singleFile: goFile(`fmt.Println(5000)`)}}},
	findPart:   {"find": {files: files{"_out/p.in": "60", "_out/p.out": "60"}}},
}

// slowFrom50 needs the long time just where the wrong solution is wrong.
func slowFrom50(ctx context.Context, job process.Job, input string) process.Result {
	if job.Limit <= mixLimit {
		return above(49, timedOut, right)(ctx, job, input)
	}
	return right(ctx, job, input)
}

func allMixes() []mix {
	mixes := []mix{{}}
	for place := range parts {
		for _, m := range slices.Clone(mixes) {
			for name := range parts[place] {
				m[place] = name
				mixes = append(mixes, m)
			}
		}
	}
	return mixes
}

// walk returns m's walk in a folder of its own. All folders share their builds.
func (m mix) walk(t *testing.T, solution Runnable, builds string) Walk {
	all := files{}
	for place, name := range m {
		maps.Copy(all, parts[place][name].files)
	}
	root := withSample(t).Root
	write(t, root, all)
	if err := os.Symlink(builds, filepath.Join(root, ".bin")); err != nil {
		t.Skip(err)
	}
	suite := Suite{Solution: solution, TimeLimit: mixLimit}
	suite.Reference = parts[bruteForcePart][m[bruteForcePart]].reference
	if m[generatePart] != "" {
		suite.Generate = between(47, 52, "%d")
	}
	return Walk{Context: context.Background(), Folder: problem.At(root, "p"), Suite: suite}
}

func walkAll(t *testing.T, mixes []mix, solution Runnable) map[mix]Report {
	const atOnce = 16 // a walk that names a seed sleeps for up to a second
	builds := t.TempDir()
	reports := map[mix]Report{}
	var guard sync.Mutex
	var all sync.WaitGroup
	turns := make(chan bool, atOnce)
	for _, m := range mixes {
		walk := m.walk(t, solution, builds)
		turns <- true
		all.Add(1)
		go func() {
			defer all.Done()
			report := run(t, walk)
			<-turns
			guard.Lock()
			defer guard.Unlock()
			reports[m] = report
		}()
	}
	all.Wait()
	return reports
}

func resultOf(report Report) result {
	switch {
	case report.Cause() == "":
		return passes
	case report.HasVerdict():
		return isRefuted
	}
	return isUnknown
}

// checkAll walks each mix with a solution, and holds the result against the page's rule.
func checkAll(t *testing.T, solve func(n int) int) map[mix]Report {
	t.Setenv("LIMIT", "")
	reports := walkAll(t, allMixes(), answering(solve))
	for m, report := range reports {
		if got, want := resultOf(report), m.expected(solve); got != want {
			t.Errorf("%q: it %s, want that it %s. %s", m, got, want, report.Cause())
		}
	}
	return reports
}

// mayPassWith reports whether a refusal may become a pass if the part in one place is added, to give m.
// internal/README.md states these two exceptions.
func (m mix) mayPassWith(place int, refusal Report) bool {
	sharesTheBug := place == filePart && m[place] == "capped file"
	if refusal.HasVerdict() {
		return sharesTheBug && m[generatePart] == "" && m[findPart] == ""
	}
	// No reference could answer, and the new one takes their place. It must then miss the bug, as it would alone.
	if place != filePart && place != bruteForcePart {
		return false
	}
	var alone mix
	copy(alone[generatePart:], m[generatePart:])
	alone[place] = m[place]
	return alone.expected(wrongly) == passes
}

func TestOneMorePartNeverTurnsARefusalIntoAPass(t *testing.T) {
	reports := checkAll(t, wrongly)
	for m, report := range reports {
		for place, added := range m {
			smaller := m
			smaller[place] = ""
			refusal := reports[smaller]
			if report.Cause() == "" && refusal.Cause() != "" && !m.mayPassWith(place, refusal) {
				t.Errorf("%q gives %q, but passes with the %s", smaller, refusal.Cause(), added)
			}
		}
	}
}

func TestARightSolutionPassesBesideARightFile(t *testing.T) {
	for m, report := range checkAll(t, rightly) {
		isDisputed := m[bruteForcePart] == "capped brute force" && m[generatePart] != ""
		if m[filePart] == "right file" && !isDisputed && report.Cause() != "" {
			t.Errorf("%q gives %s", m, report.Cause())
		}
	}
}
