// The Reader has two cores: home.go with home_values.go, and submission.go. The
// other files serve both, and rely on this contract. calls_test.go holds them to it.
//
//   - buf[pos:] has arrived and is not read yet. The byte after buf's end is 0.
//     buf may end anywhere, also in the middle of a word.
//   - Int, IntIn and token read the white space before a value, and the value.
//     They wait for the byte after it, and leave that byte unread.
//   - extend waits for more input and adds it to buf. It keeps buf[pos:] and the
//     byte before it, but may move them: only distances from pos stay good.
//     It empties block and sets nextCR to 0, because both are about buf as it was.
//   - take reads bytes that have arrived. They, and a token, are good until the next
//     extend. At home, a message shows the latest of them.
//   - isSpaceAt, wordLength and plainRune read nothing and do not wait.
//   - parseIntIn, parseFloat and checkText check a token that has just been read.
//   - refuse, Reject and a failed check set err and panic with it.

// Package fastio reads and writes the plain text of programming problems,
// quickly and with every value checked.
//
// A read that fails does not return. It panics with an error that gives the
// line, the column, what was found and what was wanted, and [Reader.Err]
// reports the same error. If nothing recovers from it, [RunStdio] turns it into one
// line on standard error and status 1. With a Reader from [NewReader], it stays
// a panic, with status 2.
//
// fmt.Fscan can read from a Reader too, in any order with its methods. It returns
// an error for a bad or missing value, as it always does. An I/O error panics
// there too, so that it cannot pass for the end of the input.
//
// White space is Unicode's, the zero-width spaces and the byte order mark.
// Under the build tag "submission" it is ASCII's only, and errors are shorter.
//
// The strings from Word and Line never change. Most are pieces of a block of up to
// 64 KB, which stays in memory while one of its pieces is kept. So a program that
// keeps none needs little memory, and kept strings hold at most the input's size,
// but for Go's rounding of each allocation.
//
// The package ends up in submissions, so it builds on Go 1.16. It needs a
// 64-bit int.
package fastio

import "unicode"

const (
	maxNumber  = 64       // bytes in a number; small, so that endless garbage is refused at once
	safeDigits = 18       // so many digits always fit in 64 bits
	bufferSize = 64 << 10 // bytes that are read or written at a time
	pastEnd    = 2        // bytes after buf that may be looked at: its 0, and one more for the grid shortcut
)

var isSpace = [256]bool{' ': true, '\n': true, '\r': true, '\t': true, '\v': true, '\f': true}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsSpace reports whether c is white space in a file that a person has saved or pasted.
func IsSpace(c rune) bool {
	const lastSpace = '\u3000' // Korean comes after it, and so takes one comparison
	if c > lastSpace {
		return c == '\ufeff'
	}
	return unicode.IsSpace(c) || c == '\u200b' || c == '\u2060'
}

// has reports whether the input has a byte at pos+ahead. Those before it must have arrived.
func (r *Reader) has(ahead int) bool { return r.pos+ahead < len(r.buf) || r.extend() }

// More reports whether anything but white space is left. It reads none of that
// white space, unless it is longer than MaxText.
func (r *Reader) More() bool {
	// What an earlier call has found saves the search.
	if r.pos < r.textAt && r.textAt < len(r.buf) && !r.isSpaceAt(r.textAt-r.pos) {
		return true
	}
	for ahead := 0; r.has(ahead); ahead++ {
		if !r.isSpaceAt(ahead) {
			r.textAt = len(r.buf) - 1 // the last text in buf serves the most calls
			for r.isSpaceAt(r.textAt - r.pos) {
				r.textAt--
			}
			return true
		}
		if ahead == MaxText {
			r.take(ahead)
			ahead = 0
		}
	}
	return false
}

// End fails unless only white space is left.
func (r *Reader) End() {
	want := "nothing more (is a count too small?)"
	if r.hasArguments { // their lists have brackets, not counts
		want = "nothing more"
	}
	if token := r.token(); len(token) > 0 {
		r.refuse(token, "leftover input", want)
	}
}

// Err returns the error of the read that failed, or nil.
func (r *Reader) Err() error { return r.err }
