package verdict

import (
	"strings"
	"unicode"

	"psgo/internal/fastio"
)

// Tidy undoes what an editor may do to a file: it returns text with LF line
// ends, a final newline and no byte order mark.
func Tidy(text string) string {
	text = strings.TrimPrefix(text, "\ufeff")
	text = strings.ReplaceAll(text, "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text
}

// Clean returns c as a program gets it in [Rules.JudgeStored].
func (c Case) Clean() Case { return c.tidy().withPlainSpaces() }

func (c Case) withPlainSpaces() Case {
	return Case{Name: c.Name, Input: plainSpaces(c.Input), Want: plainSpaces(c.Want)}
}

// tidy returns c with the line ends that a judge would store, and no byte order
// mark. A case with "crlf" in its name is about its line ends, and keeps them.
func (c Case) tidy() Case {
	c.Input = strings.TrimLeft(c.Input, "\ufeff")
	if c.Input != "" && !strings.Contains(strings.ToLower(c.Name), "crlf") {
		c.Input = Tidy(c.Input)
	}
	if c.Want != NoAnswer {
		c.Want = Tidy(c.Want)
	}
	return c
}

// plainSpaces returns text with a plain space for each no-break, wide or zero-width one.
func plainSpaces(text string) string {
	return strings.Map(func(c rune) rune {
		if isWideSpace(c) {
			return ' '
		}
		return c
	}, text)
}

func isWideSpace(c rune) bool { return c > unicode.MaxASCII && fastio.IsSpace(c) }
