// The Suite's Reprint keeps the cases that are past the judge's limits away from the references and from CMD.

package walk

import "psgo/internal/tools/verdict"

// reprint returns c's input in the judge's exact format, and whether it is within the problem's limits.
func (w *walker) reprint(c verdict.Case) (input string, isWithin bool) {
	if w.Suite.Reprint == nil || verdict.IsBlank(c.Input) {
		return c.Input, true
	}
	reprint, _ := w.helper(w.Suite.Reprint, w.longTime())
	result := reprint(c.CleanInput())
	return result.Stdout, result.Err == nil && result.Stdout != ""
}

// isPastLimits reports whether c is too much for a reference. A generated input has been checked already.
func (w *walker) isPastLimits(c verdict.Case) bool {
	return c.Source != verdict.Generated && w.withinLimits([]verdict.Case{c}) == nil
}

// withinLimits returns the cases that are within the problem's limits, in the judge's exact format.
func (w *walker) withinLimits(cases []verdict.Case) (within []verdict.Case) {
	for _, c := range cases {
		input, isWithin := w.reprint(c)
		if isWithin {
			c.Input = input
			within = append(within, c)
		}
	}
	return within
}
