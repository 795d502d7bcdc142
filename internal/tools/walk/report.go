package walk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"psgo/internal/tools/verdict"
)

// A Report is what a walk has seen.
type Report struct {
	Outcomes []Outcome
	Notes    []string // a line for each thing that was assumed or left out
	Overrun  string   // a warning, if a run was over the page's limits
	Trouble  string   // why there is no pass, besides the outcomes

	LongestInput   int    // in bytes, of all that were run
	LongestStart   string // N is usually there
	MayNeedLargest bool   // the problem has input, and the Suite no Largest

	CanCompare    bool // something can judge an input that has no .out
	HasCheck      bool // the Suite has one
	IsInterrupted bool // by a signal
}

// NoVerdict returns the report of a walk that could not be made.
func NoVerdict(cause error) Report { return Report{Trouble: "no verdict: " + cause.Error()} }

func (r Report) count(matches func(Outcome) bool) (n int) {
	for _, o := range r.Outcomes {
		if matches(o) {
			n++
		}
	}
	return n
}

// Failure returns the first failure in full, as whole lines. It is empty if there is none.
func (r Report) Failure() string {
	i := slices.IndexFunc(r.Outcomes, Outcome.Failed)
	if i < 0 {
		return ""
	}
	return r.Outcomes[i].Details + "\n"
}

// Cause says in one line why the program has not passed. It is empty after a pass.
func (r Report) Cause() string {
	cause, _, _ := strings.Cut(cmp.Or(r.Failure(), r.Trouble), "\n")
	return cause
}

// HasVerdict reports whether all that was to be judged could be.
func (r Report) HasVerdict() bool {
	return r.Trouble == "" && r.count(func(o Outcome) bool { return o.Verdict == noVerdict }) == 0
}

// Summary returns the counts, and for a pass also how far it goes.
func (r Report) Summary() string {
	if r.Cause() != "" {
		return r.Counts()
	}
	reach := "the longest input has " + showSize(r.LongestInput)
	if r.LongestInput > 0 {
		reach += " and begins " + r.LongestStart
	}
	if r.MayNeedLargest {
		reach += "; if the page allows longer ones, add Largest"
	}
	return fmt.Sprintf("%s (%s)", r.Counts(), reach)
}

// Counts says how many cases have passed.
func (r Report) Counts() string {
	cases := map[Standing]int{}
	generated := ""
	for _, o := range r.Outcomes {
		if o.Failed() {
			continue
		}
		if o.Source == verdict.Generated {
			generated = o.countInputs()
		} else {
			cases[o.Standing]++
		}
	}
	var counts []string
	if failed := r.count(Outcome.Failed); failed > 0 {
		counts = append(counts, fmt.Sprint(cases[Passed], " of ", verdict.Count(cases[Passed]+failed, "case"), " passed"))
	} else if cases[Passed] > 0 || generated == "" {
		counts = append(counts, verdict.Count(cases[Passed], "case")+" passed")
	}
	for _, standing := range []Standing{checked, notCompared} {
		if cases[standing] == 0 {
			continue
		}
		number := fmt.Sprint(cases[standing])
		if counts == nil {
			number = verdict.Count(cases[standing], "case")
		}
		counts = append(counts, number+" "+string(standing))
	}
	if generated != "" {
		counts = append(counts, generated)
	}
	return strings.Join(counts, ", ")
}

func (o Outcome) countInputs() string {
	counts := fmt.Sprint(verdict.Count(o.Inputs-o.Unanswered, "generated input"), " ", o.Standing)
	if o.Unanswered > 0 {
		counts += fmt.Sprint(" and ", o.Unanswered, " ", notCompared)
	}
	return counts
}

func showSize(bytes int) string {
	const kilobyte, megabyte = 1 << 10, 1 << 20
	switch {
	case bytes < 10*kilobyte:
		return verdict.Count(bytes, "byte")
	case bytes < megabyte:
		return fmt.Sprint(bytes/kilobyte, " KB")
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/megabyte)
}

// Table returns a row for each outcome, with its time and memory.
func Table(outcomes []Outcome) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, o := range outcomes {
		result := string(o.Standing)
		if o.Standing == Passed {
			result = "ok"
		}
		row := fmt.Sprintf("%s\t%s\t%4.0f ms", o.Name, cmp.Or(string(o.Verdict), result), o.Time.Seconds()*1000)
		if o.PeakMB > 0 {
			row += fmt.Sprintf("\t%5.1f MB", o.PeakMB)
		}
		if o.Inputs > 0 && !o.Failed() {
			row += fmt.Sprintf("\t(the highest of %d)", o.Inputs)
		}
		fmt.Fprintln(table, row)
	}
	table.Flush()
	return text.String()
}

// Details returns the failures that fit on a screen, and what else fits. Each has a blank line above it.
func (r Report) Details() (text string) {
	// A shrunk input is the easiest to follow, and any failure matters more than a pass.
	rank := func(o Outcome) int {
		switch {
		case !o.Failed():
			return 2
		case o.Source != verdict.Generated:
			return 1
		}
		return 0
	}
	outcomes := slices.Clone(r.Outcomes)
	slices.SortStableFunc(outcomes, func(a, b Outcome) int { return rank(a) - rank(b) })
	var screen Screen
	for _, o := range outcomes {
		if details := screen.Add(o); details != "" {
			text += "\n" + details + "\n"
		}
	}
	return text
}

// Remarks returns the notes, the warning and the trouble, as whole lines.
func (r Report) Remarks() (text string) {
	for _, line := range append(slices.Clone(r.Notes), r.Overrun, r.Trouble) {
		if line != "" {
			text += line + "\n"
		}
	}
	return text
}

// A Screen chooses the outcomes whose details are shown, so that a usual failure
// takes 40 lines or fewer.
type Screen struct {
	lines  int
	causes []string
}

// Add puts o's details on the screen and returns them, or returns "" if they are left out.
func (s *Screen) Add(o Outcome) string {
	const room = 20 // the rows and notes need the other half
	if o.Details == "" || (!o.Failed() && len(s.causes) == 0) {
		return o.Details // a pass takes no room from a later failure
	}
	lines := 2 + strings.Count(o.Details, "\n")
	isNewCause := o.Failed() && !slices.Contains(s.causes, o.Cause)
	// The same crash again would not, and nor would the start of a large output.
	mayShowMore := o.Verdict.IsMismatch() || (!o.Failed() && !o.Source.IsLarge())
	if isNewCause { // it is always shown
		s.causes = append(s.causes, o.Cause)
	} else if !mayShowMore || s.lines+lines > room {
		return ""
	}
	s.lines += lines
	return o.Details
}
