//go:build !submission
// +build !submission

package fastio_test

import (
	"fmt"
	"os"
	"strings"

	"psgo/internal/fastio"
)

func Example() {
	in := fastio.NewReader(strings.NewReader("3\n10 20 30\nfirst name\n1.5 2.25\n"))
	out := fastio.NewWriter(os.Stdout)
	defer out.Flush()

	n := in.IntIn("N", 1, 100)
	out.Ints(in.Ints(n))
	fmt.Fprintf(out, "\n%q\n", in.Line())
	sum := 0.0
	for in.More() {
		sum += in.Float()
	}
	out.Float(sum, 3)
	// Output:
	// 10 20 30
	// "first name"
	// 3.750
}

func ExampleArgs() {
	args := fastio.NewReader(strings.NewReader(`2, true, [[1, 2], [3]], [["a b"], []]`)).Args()
	out := fastio.NewWriter(os.Stdout)
	defer out.Flush()

	out.IntList([]int{args.Int("n")})
	out.Bool(args.Bool("sorted"))
	out.IntLists(args.IntLists("rows"))
	out.StringLists(args.StringLists("names"))
	// Output: [2]true[[1, 2], [3]][["a b"], []]
}

func ExampleReader_IntIn() {
	in := fastio.NewReader(strings.NewReader("3\n4 12\n"))
	defer func() { fmt.Println(recover()) }() // judge.Main does this for a problem
	in.Int()
	in.IntIn("apple row", 1, 10)
	in.IntIn("apple column", 1, 10)
	// Output: line 2, column 3: apple column is 12, want 1..10
}

func ExampleReader_fscan() {
	in := fastio.NewReader(strings.NewReader("2 18446744073709551615\nthe end\n"))
	var large uint64
	n := in.Int()
	fmt.Fscan(in, &large)
	fmt.Println(n, large, in.Line())
	// Output: 2 18446744073709551615 the end
}
