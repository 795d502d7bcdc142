//go:build slow

package walk

import (
	"errors"

	"psgo/internal/tools/process"
)

var errNoProcess = errors.New("too many processes")

const (
	fromTheFile       = "The wanted answer is from " + referenceFile + "."
	fromTheBruteForce = "The wanted answer is from the Suite's Reference."
	onlyTheFile       = "compared only with " + referenceFile + ", because the Suite's Reference "
)

var walksWithTwoReferences = map[string]walkCase{
	"the file refutes a misreading that the brute force shares": {
		suite: Suite{Solution: capped, Reference: capped, Generate: generate}, files: files{referenceFile: printsIt},
		shows: []string{"wrong answer", "input: 50 wanted: 50", fromTheFile, "the Suite's Reference agrees with the solution"},
	},
	"the brute force refutes one that the file shares": {
		suite: Suite{Solution: capped, Reference: right, Generate: generate}, files: files{referenceFile: printsCapped},
		shows: []string{"wrong answer", "input: 50 wanted: 50", fromTheBruteForce, referenceFile + " agrees with the solution"},
	},
	"also on a find, and on an .in": {
		suite: Suite{Solution: capped, Reference: right},
		files: files{referenceFile: printsCapped, "_out/p.in": "60", "testdata/p/mine.in": "70"},
		shows: []string{"mine wrong answer", "_out/p wrong answer"},
	},
	"it is not asked about copied inputs or Largest": {
		suite:  Suite{Solution: right, Reference: above(9, process.Result{Stdout: "0"}, right), Generate: between(1, 9, "%d"), Largest: largest},
		files:  files{referenceFile: printsIt, generatorFile: growing, singleFile: printsMany, "testdata/p/testcase_1.txt": "70"},
		passes: true, shows: []string{"singlegen_1.go ok", "largest ok", "14 generated inputs passed"}, lacks: "because",
	},
	"unless the file has refuted the solution": {
		suite: Suite{Solution: right, Reference: right}, files: files{referenceFile: printsCapped, generatorFile: countsDown},
		shows: []string{"wanted: 49 got: 50", fromTheFile, "the Suite's Reference agrees with the solution"},
	},
	"a second file may agree too": {
		suite: Suite{Solution: right, Largest: largest}, files: files{referenceFile: printsCapped, spareFile: printsIt},
		shows: []string{"wrong answer on largest", fromTheFile, spareFile + " agrees with the solution"},
	},
	"or with CMD": {
		suite: Suite{Solution: right, Reference: right}, files: files{referenceFile: printsCapped, "_out/p.in": "60"},
		options: Options{Command: MakeStress, Shell: "cat"}, shows: []string{"agrees with CMD"},
	},
	"two references that agree need no such line": {
		suite: Suite{Solution: capped, Reference: right, Generate: generate}, files: files{referenceFile: printsIt},
		shows: []string{fromTheFile}, lacks: "agrees",
	},
	"nor does one that fails a stored case": {
		suite: Suite{Solution: capped, Reference: except("1\n", crashed, capped)},
		files: files{referenceFile: printsIt, "_out/p.in": "60"}, shows: []string{fromTheFile}, lacks: "agrees",
	},
	"a brute force that crashes beside a file costs a note": {
		suite: Suite{Solution: right, Reference: above(9, crashed, right), Generate: between(5, 15, "%d")},
		files: files{referenceFile: printsIt}, passes: true, shows: []string{onlyTheFile + "crashes", "11 generated inputs passed"},
	},
	"so does one that fails a stored case": {
		suite: Suite{Solution: right, Reference: broken, Generate: between(5, 15, "%d")},
		files: files{referenceFile: printsIt}, passes: true, shows: []string{onlyTheFile + "fails a stored case"},
	},
	"but not one that cannot be started": {
		suite: Suite{Solution: right, Reference: above(9, process.Result{Err: errNoProcess}, right)},
		files: files{referenceFile: printsIt, "_out/p.in": "60"}, shows: []string{"no verdict: " + errNoProcess.Error()},
	},
}
