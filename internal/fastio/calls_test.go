//go:build slow
// +build slow

package fastio_test

import (
	"flag"
	"fmt"
	"io"
	"math/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"psgo/internal/fastio"
	"psgo/internal/tools/process"
)

var transcriptFile = flag.String("transcript", "", "write this build's transcript to a `file`, and compare nothing")

var spaces = []string{" ", " ", " ", "\n", "\n", "\r\n", "\r", "\t", "  \n", "\n\n ", "\v", "\f", ""}

// A call reads something, and is usually given one of its texts to read.
type call struct {
	texts []string
	read  script
}

func show[T bool | int | float64 | string | []int | [][]int](value T) string {
	return fmt.Sprintf("%#v", value)
}

var integers = []string{
	"0", "7", "9", "10", "-3", "+5", "007", "1234", "-987654321", "999999999999999999",
	"9223372036854775807", "-9223372036854775808", strings.Repeat("0", 64),
}

var oddTexts = []string{
	"-", "--1", "1-", "12x", ":", "/", "\x01", "9223372036854775808", "18446744073709551617",
	strings.Repeat("0", 65), "1e999", "NaN", "0x10", "1,000", "[1", `"open`,
}

var calls = []call{
	{integers, func(in *fastio.Reader) string { return show(in.Int()) }},
	{[]string{"0 1", "5 -5"}, func(in *fastio.Reader) string { return show(in.Ints(2)) }},
	{[]string{"1", "8", "9", "0"}, func(in *fastio.Reader) string { return show(in.IntIn("n", 1, 8)) }},
	{[]string{"1", "-.5", "2.5e3", "-0.0", "7.", "12.25", "0.1234567890123456", "1.2.3"}, func(in *fastio.Reader) string { return show(in.Float()) }},
	{[]string{"a", "뱀", "a,b"}, func(in *fastio.Reader) string { return show(in.Word()) }},
	{[]string{"l", "D"}, func(in *fastio.Reader) string { return show(in.Choice("turn", "L", "D")) }},
	{[]string{"\n a\t뱀 \n", "\r\n", "a b\r"}, func(in *fastio.Reader) string { return show(in.Line()) }},
	{[]string{""}, func(in *fastio.Reader) string { return show(in.More()) }},
	{[]string{""}, func(in *fastio.Reader) string { return show(in.MoreLines()) }},
	{integers, func(in *fastio.Reader) string { return show(in.Args().Int("n")) }},
	{[]string{"[[1,2], [30 ],[]]", "[]"}, func(in *fastio.Reader) string { return show(in.Args().IntLists("l")) }},
	{[]string{`"a \" b"`, `""`}, func(in *fastio.Reader) string { return show(in.Args().String("s")) }},
	{[]string{"true", "false"}, func(in *fastio.Reader) string { return show(in.Args().Bool("b")) }},
	{[]string{""}, func(in *fastio.Reader) string { return show(in.Args().AtWord("a")) }},
	{[]string{""}, func(in *fastio.Reader) string { return show(in.Args().AtListCell()) }},
	{[]string{"1 2", "-3\n4"}, scan[int](fmt.Fscan, 2)},
	{[]string{"18446744073709551615"}, scan[uint64](fmt.Fscan, 1)},
	{[]string{"a", "뱀", "😀"}, scan[string](fmt.Fscan, 1)},
	{[]string{"", "1\n", "2 \r\n"}, scan[int](fmt.Fscanln, 1)},
	{[]string{"", "뱀"}, scan[rune](scanCharacter, 1)},
	{[]string{"", "ab"}, readBytes},
	{[]string{"", "a", "가"}, readRune},
	{[]string{"", "a", "가"}, func(in *fastio.Reader) string { return readRune(in) + unreadRune(in) + unreadRune(in) }},
	{[]string{"a가", "가a"}, func(in *fastio.Reader) string { return readRune(in) + readBytes(in) + unreadRune(in) }},
}

// scan reads count values with one of fmt's functions.
func scan[T int | uint64 | string | rune](fscan func(io.Reader, ...any) (int, error), count int) script {
	return func(in *fastio.Reader) string {
		values := make([]T, count)
		var pointers []any
		for i := range values {
			pointers = append(pointers, &values[i])
		}
		_, err := fscan(in, pointers...)
		return fmt.Sprintf("%#v %v", values, err == nil)
	}
}

func scanCharacter(in io.Reader, to ...any) (int, error) { return fmt.Fscanf(in, "%c", to...) }

// The test starts itself again with the tag submission, and with other cuts between the reads.
func TestBothBuildsReadTheSame(t *testing.T) {
	if *transcriptFile != "" {
		os.WriteFile(*transcriptFile, []byte(transcript(1)), 0o666)
		return
	}
	os.ReadDir(".") // so go test runs this again when only the other build's files change
	file := filepath.Join(t.TempDir(), "transcript")
	_, err := process.Go(".", "test", "-vet=off", "-tags=submission,slow", "-run", t.Name(), "-transcript", file)
	written, readErr := os.ReadFile(file)
	if err != nil || readErr != nil {
		t.Fatal(err, readErr)
	}
	ours := transcript(2)
	submission := strings.Split(string(written), "\n")
	for i, line := range strings.Split(ours, "\n") {
		if line != submission[i] {
			t.Fatalf("the builds differ:\nthis one   %s\nsubmission %s", line, submission[i])
		}
	}
	if ended := strings.Count(ours, " ended\n"); ended < len(submission)/4 {
		t.Errorf("only %d of %d inputs were read to their end", ended, len(submission))
	}
}

// transcript makes the same random calls each time, and has a line for each input.
func transcript(cutSeed int64) string {
	const inputs = 30_000
	cuts := rand.New(rand.NewSource(cutSeed))
	random := rand.New(rand.NewSource(1))
	var lines strings.Builder
	for range inputs {
		input, chosen := chooseCalls(random)
		fmt.Fprintf(&lines, "%q:", input)
		play(&lines, fastio.NewReader(pieces{text: strings.NewReader(input), random: cuts}), chosen)
	}
	return lines.String()
}

func chooseCalls(random *rand.Rand) (input string, chosen []call) {
	for range random.Intn(12) {
		c := calls[random.Intn(len(calls))]
		chosen = append(chosen, c)
		texts := c.texts
		if random.Intn(30) == 0 {
			texts = oddTexts
		}
		input += texts[random.Intn(len(texts))] + spaces[random.Intn(len(spaces))]
	}
	return input, chosen
}

func play(out io.Writer, in *fastio.Reader, chosen []call) {
	defer func() {
		if in.Err() != nil {
			recover()
			fmt.Fprintln(out, " refused")
		}
	}()
	for _, c := range chosen {
		fmt.Fprint(out, " ", c.read(in))
	}
	in.End()
	fmt.Fprintln(out, " ended")
}
