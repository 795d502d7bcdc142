package verdict

import (
	"strings"
	"unicode"
)

// zeroWidth are the spaces that cannot be seen, and that Unicode does not count as white space.
const zeroWidth = "\u200b\u2060\ufeff"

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

// clean returns c as a judge would store it. A case with "crlf" in its name is
// about its line ends, and keeps them.
func (c Case) clean() Case {
	input := strings.TrimPrefix(c.Input, "\ufeff")
	if input != "" && !strings.Contains(strings.ToLower(c.Name), "crlf") {
		input = Tidy(input)
	}
	return Case{Name: c.Name, Input: plainSpaces(input), Want: plainSpaces(Tidy(c.Want))}
}

func plainSpaces(text string) string {
	return strings.Map(func(c rune) rune {
		if isWideSpace(c) {
			return ' '
		}
		return c
	}, text)
}

func isWideSpace(c rune) bool {
	return c > unicode.MaxASCII && (unicode.IsSpace(c) || strings.ContainsRune(zeroWidth, c))
}
