package samples

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"psgo/internal/tools/problem"
	"psgo/internal/tools/verdict"
)

// Save writes the samples that are new to the problem's testdata, and tells the
// user what it did. It overwrites only a pair of empty files.
func Save(p problem.Folder, found []Sample, report io.Writer) error {
	dir := p.CasesDir()
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	keyOf := sampleKey(p)
	names, err := storedSamples(dir, keyOf)
	if err != nil {
		return err
	}
	number := 1
	lastNote := ""
	for _, sample := range found {
		if sample.note != lastNote {
			fmt.Fprint(report, sample.note)
		}
		lastNote = sample.note
		key := keyOf(sample)
		if name, ok := names[key]; ok {
			fmt.Fprintf(report, "skipped a sample that is already there as %s\n", name)
			continue
		}
		for !isFree(filepath.Join(dir, sampleName(number))) {
			number++
		}
		name := sampleName(number)
		err := errors.Join(
			os.WriteFile(filepath.Join(dir, name+".in"), []byte(sample.Input), 0o666),
			os.WriteFile(filepath.Join(dir, name+".out"), []byte(sample.Output), 0o666))
		if err != nil {
			return err
		}
		names[key] = name
		fmt.Fprintf(report, "saved testdata/%s/%s.in and .out\n", p.Name, name)
		fmt.Fprint(report, preview("in", sample.Input), preview("out", sample.Output))
	}
	return nil
}

func sampleName(number int) string { return fmt.Sprint("sample-", number) }

// sampleKey returns a function that gives all spellings of a sample the same value.
func sampleKey(p problem.Folder) func(Sample) Sample {
	rewrite := p.ForOtherLanguages()
	solution, _ := p.Solution()
	return func(s Sample) Sample {
		if output, err := solution.Signature.RewriteResult(s.Output); err == nil {
			s.Output = output
		}
		return Sample{Input: trimLines(rewrite(s.Input)), Output: trimLines(s.Output)}
	}
}

func trimLines(text string) string { return verdict.TrimLines(verdict.Tidy(text)) }

// storedSamples returns the names of the whole pairs in dir, by their keys.
func storedSamples(dir string, keyOf func(Sample) Sample) (map[Sample]string, error) {
	entries, err := os.ReadDir(dir)
	names := map[Sample]string{}
	for _, entry := range entries {
		name, isInput := strings.CutSuffix(entry.Name(), ".in")
		if !isInput {
			continue
		}
		input, inErr := os.ReadFile(filepath.Join(dir, name+".in"))
		output, outErr := os.ReadFile(filepath.Join(dir, name+".out"))
		if inErr == nil && outErr == nil {
			names[keyOf(Sample{Input: string(input), Output: string(output)})] = name
		}
	}
	return names, err
}

// isFree reports whether both files of a pair are missing or empty.
func isFree(stem string) bool {
	for _, ext := range []string{".in", ".out"} {
		info, err := os.Lstat(stem + ext)
		if err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) {
			return false
		}
	}
	return true
}

// preview shows the first and the last lines of a file. The last matter, because
// a note that follows an output on the page cannot always be told from it.
func preview(label, text string) string {
	const linesAtEachEnd, width = 3, 70
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	leftOut := len(lines) - 2*linesAtEachEnd
	if leftOut > 1 {
		gap := fmt.Sprintf("... %d more lines ...", leftOut)
		lines = slices.Replace(lines, linesAtEachEnd, linesAtEachEnd+leftOut, gap)
	}
	var shown strings.Builder
	for _, line := range lines {
		if utf8.RuneCountInString(line) > width {
			line = fmt.Sprintf("%.*s...", width, line)
		}
		fmt.Fprintf(&shown, "  %-3s | %s\n", label, line)
		label = ""
	}
	return shown.String()
}
