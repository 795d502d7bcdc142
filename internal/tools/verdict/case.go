package verdict

import (
	"strings"
	"unicode"

	"psgo/internal/fastio"
)

// A Case is an input, and the output wanted for it if that is known.
type Case struct {
	Name      string
	Source    Source
	Input     string
	Want      string
	HasAnswer bool // without one, only a Check can refuse the output

	Origin     string // the file that has the input, or what has made it
	IsRolled   bool   // the Suite's Generate has made it
	AnswerFile string // if Want is from one
	AnsweredBy string // or else the reference that it is from

	HadAnswer   bool   // it is a find that was saved with an .out
	SavedAnswer string // the text of that, which no output is judged by
}

// A Source is the kind of a case's origin.
type Source int

const (
	Stored    Source = iota // a file in testdata
	Single                  // a program in testdata that prints one input
	Largest                 // the Suite's Largest
	Find                    // make stress has saved it in _out
	Generated               // a generator
)

// IsLarge reports whether such an input is most often far too large to read.
func (s Source) IsLarge() bool { return s == Single || s == Largest }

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

// IsBlank reports whether text has only white space.
func IsBlank(text string) bool { return strings.TrimFunc(text, fastio.IsSpace) == "" }

// CleanInput returns the input as a judge would store it.
func (c Case) CleanInput() string { return plainSpaces(c.tidy().Input) }

// tidy returns c with the line ends that a judge would store, and no byte order
// mark. A stored case with "crlf" in its name is about its line ends, and keeps them.
func (c Case) tidy() Case {
	c.Input = strings.TrimLeft(c.Input, "\ufeff")
	keepsLineEnds := c.Source == Stored && strings.Contains(strings.ToLower(c.Name), "crlf")
	if c.Input != "" && !keepsLineEnds {
		c.Input = Tidy(c.Input)
	}
	if c.Want != "" {
		c.Want = Tidy(c.Want)
	}
	return c
}

func (c Case) withPlainSpaces() Case {
	c.Input = plainSpaces(c.Input)
	c.Want = plainSpaces(c.Want)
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
