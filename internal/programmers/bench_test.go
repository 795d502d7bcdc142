package programmers_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"psgo/internal/bench"
	"psgo/internal/programmers"
)

// BenchmarkMain times all of Main, around a solution that does nothing.
func BenchmarkMain(b *testing.B) {
	race[string](b, "strings", `"abc"`)
	race[string](b, "korean", `"가나다"`)
	race[int](b, "ints", "12345")
	race[int](b, "digits", "1")
	race[float64](b, "floats", "7.0")
	race[bool](b, "bools", "true")
	race[[]int](b, "pairs", "[12, 345]")
}

func race[T string | int | float64 | bool | []int](b *testing.B, name, item string) {
	const count = 1_000_000
	text := []byte("[" + strings.Repeat(item+", ", count-1) + item + "]\n")
	input := filepath.Join(b.TempDir(), "input")
	if err := os.WriteFile(input, text, 0o666); err != nil {
		b.Fatal(err)
	}
	b.Run(name+"/json.Unmarshal", func(b *testing.B) {
		var got, want []T
		bench.Faster(b, func() {
			withInput(input, func() { programmers.Main(func(list []T) bool { got = list; return true }) })
		}, func() {
			want = nil
			json.Unmarshal(text, &want)
		})
		if len(got) != count || len(want) != count {
			b.Fatalf("read %d and %d items", len(got), len(want))
		}
	})
}

// withInput calls main as a process of its own would be, and drops its output.
func withInput(path string, main func()) {
	stdin, stdout, args := os.Stdin, os.Stdout, os.Args
	defer func() { os.Stdin, os.Stdout, os.Args = stdin, stdout, args }()
	os.Stdin, _ = os.Open(path)
	defer os.Stdin.Close()
	os.Stdout, _ = os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	defer os.Stdout.Close()
	os.Args = args[:1]
	main()
}
