// The arguments of a Programmers function can be written in several ways. This
// file gives them one form.

package problem

import (
	"slices"

	"psgo/internal/programmers"
	"psgo/internal/tools/verdict"
)

// Rewriter returns a function that spells what was copied from a page, such as 9,500,
// as programmers.Main prints it. What does not fit stays as it is.
func (p Folder) Rewriter() func(verdict.Case) verdict.Case {
	solution, isFunction := p.Solution()
	if !isFunction || !p.ReadsBySignature() {
		return func(c verdict.Case) verdict.Case { return c }
	}
	return func(c verdict.Case) verdict.Case {
		if input, err := solution.Signature.Rewrite(verdict.Tidy(c.Input)); err == nil {
			c.Input = input
		}
		if want, err := solution.Signature.RewriteResult(c.Want); err == nil && c.HasAnswer {
			c.Want = want
		}
		return c
	}
}

// columnNotes says what the headers in the cases' inputs have decided.
func (p Folder) columnNotes(cases []verdict.Case) (notes []string) {
	solution, isFunction := p.Solution()
	if !isFunction || !p.ReadsBySignature() {
		return nil
	}
	for _, c := range cases {
		note := solution.Signature.ColumnNote(verdict.Tidy(c.Input))
		if note != "" && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	return notes
}

// ForOtherLanguages returns a function that gives an input the form that other
// programs get. A function's arguments become JSON values separated by commas.
func (p Folder) ForOtherLanguages() func(input string) string {
	solution, isFunction := p.Solution()
	return func(input string) string {
		if !isFunction {
			return input
		}
		input = verdict.Tidy(input)
		rewritten, err := solution.Signature.Rewrite(input)
		if err != nil || solution.Placeholder {
			return programmers.WithoutHeader(input)
		}
		return rewritten
	}
}
