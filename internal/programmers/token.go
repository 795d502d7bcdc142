package programmers

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"psgo/internal/fastio"
)

// CutToken returns the first string, word, bracket or comma of a value, and the text after it.
// It is for a program's output, where an invisible mark is no white space.
func CutToken(text string) (token, rest string) { return cutToken(text, unicode.IsSpace) }

func cutToken(text string, isSpace func(rune) bool) (token, rest string) {
	text = strings.TrimPrefix(text, " ") // the usual case
	if text != "" && !isVisible(rune(text[0])) {
		text = strings.TrimLeftFunc(text, isSpace)
	}
	if text == "" {
		return "", ""
	}
	end := 1
	switch text[0] {
	case '[', ']', ',':
	case '"':
		for end < len(text) && text[end] != '"' {
			if text[end] == '\\' {
				end++
			}
			end++
		}
		end++
	default:
		end = strings.IndexFunc(text, func(c rune) bool {
			return c == ',' || c == '[' || c == ']' || !isVisible(c) && isSpace(c)
		})
	}
	if end < 0 || end > len(text) {
		return text, ""
	}
	return text[:end], text[end:]
}

// cutValue returns the first value in text as plain JSON, and the text after it.
func cutValue(text string) (plain []byte, rest string) {
	plain = make([]byte, 0, len(text))
	for depth := 0; text != "" && (depth > 0 || len(plain) == 0 || !startsWithSeparator(text)); {
		var token string
		token, text = cutToken(text, isSpace)
		switch token {
		case "[":
			depth++
		case "]":
			depth--
		case "null": // JSON would silently read it as zero
			token = "?"
		}
		plain = append(plain, withoutPointZero(token)...)
		plain = append(plain, ' ')
	}
	return plain, text
}

// withoutPointZero turns 7.0 into 7. It leaves 1.000, which may be a thousand.
func withoutPointZero(token string) string {
	whole := strings.TrimSuffix(token, ".0")
	if whole == token || whole == "" || strings.Trim(whole, "-0123456789") != "" {
		return token
	}
	return whole
}

func startsWithSeparator(text string) bool {
	c, _ := utf8.DecodeRuneInString(text)
	return c == ',' || isSpace(c)
}

func trim(text string) string { return strings.TrimFunc(text, isSpace) }

// isSpace also passes over the invisible marks that a copied cell may have
// around it. fastio cannot, because inside a word they belong to the text.
func isSpace(c rune) bool { return fastio.IsSpace(c) || unicode.Is(unicode.Cf, c) }

// isVisible is a quick way to rule out white space.
func isVisible(c rune) bool { return '!' <= c && c <= '~' }
