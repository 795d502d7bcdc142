//go:build slow

package walk

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/process"
	"psgo/internal/tools/verdict"
)

var errNoProcess = errors.New("too many processes")

const (
	fromTheFile       = "The wanted answer is from " + referenceFile + "."
	fromTheBruteForce = "The wanted answer is from the Suite's Reference."
	differ            = "no verdict: " + referenceFile + " and the Suite's Reference differ"
	onlyTheFile       = "compared only with " + referenceFile + ", because the Suite's Reference "
)

var (
	doubtsTheAnswer = goFile(`if read(3) != read(1) { os.Exit(3) }; if read(2) != read(1) { println("not the input"); os.Exit(1) }`)
	wantsAtLeast    = verdict.Rules{Check: func(_, want, got string) error {
		var wanted, printed int
		fmt.Sscan(want+got, &wanted, &printed)
		if printed < wanted {
			return errors.New("too small")
		}
		return nil
	}}
)

var walksWithTwoReferences = map[string]walkCase{
	"the file refutes a misreading that the brute force shares": {
		suite: Suite{Solution: capped, Reference: capped, Generate: generate}, files: files{referenceFile: printsIt},
		shows: []string{"wrong answer", "input: 50 wanted: 50", fromTheFile, "the Suite's Reference agrees with the solution, so one"},
	},
	"where only the brute force refuses the output, the answer is not known": {
		suite: Suite{Solution: capped, Reference: right, Generate: generate}, files: files{referenceFile: printsCapped},
		shows: []string{differ, "input: 50 " + referenceFile + ": 49 the Suite's Reference: 50", "Mend the one"}, lacks: "wrong answer",
	},
	"so no .out is saved": {
		suite: Suite{Solution: right, Reference: capped, Generate: generate}, files: files{referenceFile: printsIt},
		options: searching, shows: []string{differ, "saved as _out/p.in. Its answer is not known"}, lacks: "p.out",
	},
	"with several answers, neither need be wrong": {
		suite: Suite{Solution: right, Reference: capped, Generate: generate},
		files: files{referenceFile: printsIt, metadataFile: "isSpecialJudge: true"}, shows: []string{differ, "may be right"}, lacks: "Mend",
	},
	"a checker that refuses the brute force's answer": {
		suite: Suite{Solution: right, Reference: capped, Generate: generate}, files: files{referenceFile: printsIt, checkerFile: doubtsTheAnswer},
		shows: []string{differ, "not the input", "about the output of the Suite's Reference"}, lacks: "at fault",
	},
	"a checker that sees the difference only one way round": {
		suite: Suite{Solution: capped, Reference: right, Generate: generate, Rules: wantsAtLeast}, files: files{referenceFile: printsCapped},
		shows: []string{differ, "too small", "about the output of " + referenceFile},
	},
	"a checker that only fails on the brute force's answer": {
		suite: Suite{Solution: right, Reference: capped, Generate: between(60, 69, "%d")},
		files: files{referenceFile: printsIt, checkerFile: goFile(`if read(2) != read(3) { os.Exit(3) }`)},
		shows: []string{"no verdict: with the answer of the Suite's Reference", "at fault"},
	},
	"two references that agree within Tolerance still judge the output": {
		suite: Suite{
			Solution: above(1, process.Result{Stdout: "100.9"}, right), Reference: above(1, process.Result{Stdout: "99.1"}, right),
			Generate: between(2, 3, "%d"), Rules: verdict.Rules{Tolerance: 0.01},
		},
		files: files{referenceFile: goFile(`if n > 1 { n = 100 }; fmt.Println(n)`)},
		shows: []string{"wrong answer", fromTheBruteForce, "agrees with the solution."},
	},
	"it is asked about a find whose saved answer is not the output": {
		suite: Suite{Solution: capped, Reference: right},
		files: files{referenceFile: printsCapped, "_out/p.in": "60", "_out/p.out": "60"}, shows: []string{"_out/p no verdict", differ},
	},
	"also behind the same find with no answer": {
		suite: Suite{Solution: capped, Reference: right},
		files: files{referenceFile: printsCapped, "_out/p.in": "60", "_out/p-1.in": "60", "_out/p-1.out": "60"}, shows: []string{differ},
	},
	"but about no other find, and about no .in": {
		suite: Suite{Solution: right, Reference: capped},
		files: files{
			referenceFile: printsIt, "testdata/p/mine.in": "70",
			"_out/p.in": "60", "_out/p-1.in": "61", "_out/p-1.out": "\ufeff61 \r\n",
		},
		passes: true, shows: []string{"4 cases passed"},
	},
	"a line break in the saved answer is no difference on BOJ": {
		suite: Suite{Solution: twice("\n"), Reference: above(9, process.Result{Stdout: "0"}, twice("\n"))},
		files: files{referenceFile: printsTwice, "testdata/p/sample.out": "1\n1", "_out/p.in": "60", "_out/p.out": "60 60"}, passes: true,
	},
	"nor about the inputs of the testdata's programs, or Largest": {
		suite:  Suite{Solution: right, Reference: above(9, process.Result{Stdout: "0"}, right), Generate: between(1, 9, "%d"), Largest: largest},
		files:  files{referenceFile: printsIt, generatorFile: growing, singleFile: printsMany, "testdata/p/testcase_1.txt": "70"},
		passes: true, shows: []string{"singlegen_1.go ok", "largest ok", "14 generated inputs passed"}, lacks: "because",
	},
	"not after a wrong answer either": {
		suite: Suite{Solution: capped, Reference: capped},
		files: files{referenceFile: printsIt, "testdata/p/testcase_1.txt": "70", "testdata/p/mine.in": "71", "_out/p.in": "72"},
		shows: []string{"_out/p wrong answer", fromTheFile}, lacks: "agrees",
	},
	"with a checker, its dissent proves nothing": {
		suite: Suite{Solution: capped, Reference: capped, Generate: generate, Rules: onlyCompares}, files: files{referenceFile: printsIt},
		shows: []string{"wrong answer", "the Suite's Reference agrees with the solution."}, lacks: "is wrong",
	},
	"nor with a special judge": {
		suite: Suite{Solution: capped, Reference: capped, Generate: generate},
		files: files{referenceFile: printsIt, metadataFile: "isSpecialJudge: true"}, shows: []string{"agrees with the solution."}, lacks: "is wrong",
	},
	"a second file may agree too": {
		suite: Suite{Solution: right, Largest: largest}, files: files{referenceFile: printsCapped, spareFile: printsIt},
		shows: []string{"wrong answer on largest", fromTheFile, spareFile + " agrees with the solution"},
	},
	"or with CMD": {
		suite: Suite{Solution: right, Reference: right}, files: files{referenceFile: printsCapped, "_out/p.in": "60", "_out/p.out": "49"},
		options: Options{Command: MakeStress, Shell: "cat"}, shows: []string{"agrees with CMD"},
	},
	"two references that agree need no such line": {
		suite: Suite{Solution: capped, Reference: right, Generate: generate}, files: files{referenceFile: printsIt},
		shows: []string{fromTheFile}, lacks: "agrees",
	},
	"nor does one that fails a stored case": {
		suite: Suite{Solution: capped, Reference: except("1\n", crashed, capped)},
		files: files{referenceFile: printsIt, "_out/p.in": "60", "_out/p.out": "60"}, shows: []string{fromTheFile}, lacks: "agrees",
	},
	"a brute force that crashes beside a file costs a note": {
		suite: Suite{Solution: right, Reference: above(9, crashed, right), Generate: between(5, 15, "%d")},
		files: files{referenceFile: printsIt}, passes: true, shows: []string{onlyTheFile + "crashes", "11 generated inputs passed"},
	},
	"so does one that fails a stored case": {
		suite: Suite{Solution: right, Reference: broken, Generate: between(5, 15, "%d")},
		files: files{referenceFile: printsIt}, passes: true, shows: []string{onlyTheFile + "fails a stored case"},
	},
	"and one that has printed half an answer and a stack trace": {
		suite: Suite{
			Solution: right, Reference: above(9, process.Result{Stdout: "0", Stderr: "goroutine 7 [running]:"}, right),
			Generate: between(5, 15, "%d"),
		},
		files: files{referenceFile: printsIt}, passes: true, shows: []string{onlyTheFile + "crashes"},
	},
	"also after a note that a file stands in": {
		suite: Suite{Solution: right, Reference: above(9, crashed, right), Generate: between(5, 15, "%d"), Largest: largest},
		files: files{referenceFile: crashesAbove99, spareFile: printsIt}, passes: true, shows: []string{"stands in", onlyTheFile + "crashes"},
	},
	"a brute force has the long time for the inputs of Generate": {
		suite: Suite{Solution: capped, Reference: needing(20 * time.Second), Generate: generate},
		files: files{referenceFile: printsCapped}, shows: []string{differ},
	},
	"but not one that cannot be started": {
		suite: Suite{Solution: right, Reference: above(9, process.Result{Err: errNoProcess}, right)},
		files: files{referenceFile: printsIt, "_out/p.in": "60", "_out/p.out": "0"}, shows: []string{"no verdict: " + errNoProcess.Error()},
	},
}

func TestAFindOnWhichTwoReferencesDifferGetsNoSecondChance(t *testing.T) {
	folder := withSample(t)
	write(t, folder.Root, files{referenceFile: printsCapped})
	suite := Suite{Solution: capped, Reference: right, Generate: generate}
	run(t, Walk{Folder: folder, Suite: suite, Options: searching})
	folder.SaveFind(verdict.Case{Input: "7\n"}) // which moves the first one aside
	suite.Generate = nil
	if report := run(t, Walk{Folder: folder, Suite: suite}); !strings.Contains(report.Cause(), differ) {
		t.Errorf("got %q", report.Cause())
	}
	suite.Reference = capped
	if report := run(t, Walk{Folder: folder, Suite: suite}); report.Cause() != "" {
		t.Errorf("when the two agree, got %q", report.Cause())
	}
}
