//go:build slow

// This file walks every mix of the parts that a problem can have, and compares the verdicts.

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
	isFaulty  bool
}

// mixLimit is so long that no real program runs into it on a busy machine.
const mixLimit = time.Minute

// The wrong solution is capped. It is wrong from 50 on, and inputs over 99 are large.
var parts = [partCount]map[string]part{
	bruteForcePart: {
		"right brute force":    {reference: right},
		"capped brute force":   {reference: capped, isFaulty: true},
		"slow brute force":     {reference: above(99, timedOut, needing(mixLimit/5)), isFaulty: true},
		"crashing brute force": {reference: above(99, crashed, right), isFaulty: true},
		"misfit brute force":   {reference: except("1\n", process.Result{Stdout: "0"}, right), isFaulty: true},
	},
	filePart: {
		"right file":    {files: files{referenceFile: printsIt}},
		"capped file":   {files: files{referenceFile: printsCapped}, isFaulty: true},
		"crashing file": {files: files{referenceFile: crashesAbove99}, isFaulty: true},
		"misfit file":   {files: files{referenceFile: goFile(`if n == 1 { n = 0 }; fmt.Println(n)`)}, isFaulty: true},
		"unbuilt file":  {files: files{referenceFile: "not Go"}, isFaulty: true},
	},
	generatePart: {"Generate": {}},
	generatorPart: {
		"small generator": {files: files{generatorFile: goFile(`fmt.Println(48 + n%4)`)}},
		"large generator": {files: files{generatorFile: goFile(`fmt.Println(1000 + n%4)`)}},
	},
	singlePart: {"singlegen": {files: files{singleFile: goFile(`fmt.Println(5000)`)}}},
	findPart:   {"find": {files: files{"_out/p.in": "60", "_out/p.out": "60"}}},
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

func (m mix) hasFaultyPart() bool {
	for place, name := range m {
		if parts[place][name].isFaulty {
			return true
		}
	}
	return false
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

// mayPassWith reports whether m's refusal may become a pass if it gets one more part.
func (m mix) mayPassWith(added string, place int, refusal Report) bool {
	if !refusal.HasVerdict() { // a reference was at fault, and a second one may take its place
		return place == bruteForcePart || place == filePart
	}
	hasOnlyCopiedInputs := m[generatePart] == "" && m[findPart] == ""
	return added == "capped file" && hasOnlyCopiedInputs
}

func TestOneMorePartNeverTurnsARefusalIntoAPass(t *testing.T) {
	t.Setenv("LIMIT", "")
	reports := walkAll(t, allMixes(), capped)
	for m, report := range reports {
		hasInputs := m[generatePart]+m[generatorPart]+m[singlePart]+m[findPart] != ""
		if m[filePart] == "right file" && hasInputs && (report.Cause() == "" || !report.HasVerdict()) {
			t.Errorf("%q does not refute the solution. %s", m, report.Cause())
		}
		if report.Cause() != "" {
			continue
		}
		for place, added := range m {
			smaller := m
			smaller[place] = ""
			refusal := reports[smaller]
			if refusal.Cause() != "" && !smaller.mayPassWith(added, place, refusal) {
				t.Errorf("%q gives %q, but passes with the %s", smaller, refusal.Cause(), added)
			}
		}
	}
}

func TestARightSolutionPassesInEveryMixOfRightParts(t *testing.T) {
	t.Setenv("LIMIT", "")
	hasRightReference := func(m mix) bool { // beside one, the other may be faulty in any way that we can see
		return (m[bruteForcePart] == "right brute force" && m[filePart] != "capped file") ||
			(m[filePart] == "right file" && m[bruteForcePart] != "capped brute force")
	}
	mixes := slices.DeleteFunc(allMixes(), func(m mix) bool { return m.hasFaultyPart() && !hasRightReference(m) })
	for m, report := range walkAll(t, mixes, right) {
		if report.Cause() != "" {
			t.Errorf("%q gives %s", m, report.Cause())
		}
	}
}
