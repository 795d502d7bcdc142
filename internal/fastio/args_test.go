//go:build !submission
// +build !submission

package fastio_test

import (
	"fmt"
	"testing"

	"psgo/internal/fastio"
)

func argument[T bool | float64 | string | []int | [][]int | [][]string](read func(*fastio.Args, string) T) script {
	return func(in *fastio.Reader) string { return fmt.Sprint(read(in.Args(), "arg")) }
}

func TestArgs(t *testing.T) {
	list, text := argument((*fastio.Args).Ints), argument((*fastio.Args).String)
	digit := func(in *fastio.Reader) string { return fmt.Sprint(in.Args().IntIn("arg", 1, 9)) }
	for _, c := range []struct {
		read        script
		input, want string
	}{
		{list, "[1,0, -2\u00a0,\r\n3,]", "[1 0 -2 3]"},
		{digit, "10, 1", "line 1, column 1: arg is 10, want 1..9"},
		{digit, "0, 1", "line 1, column 1: arg is 0, want 1..9"},
		{list, "[18446744073709551617]", `line 1, column 2: arg is "18446744073709551617"` + anyInt},
		{list, "[,1]", `line 1, column 2: arg is ","` + anyInt},
		{list, "[1, ,2]", `line 1, column 5: arg is ","` + anyInt},
		{list, "[1,000]", `line 1, column 2: arg is "1,000"` + anyInt},
		{list, "[-12,000]", `line 1, column 2: arg is "-12,000"` + anyInt},
		{list, "[1.5]", `line 1, column 2: arg is "1.5"` + anyInt},
		{list, "[1, 2", `line 1, column 6: end of arg is missing, want "]"`},
		{argument((*fastio.Args).IntLists), "[[], [1], [2, 3]]", "[[] [1] [2 3]]"},
		{argument((*fastio.Args).StringLists), `[["a, b]", ""], ["뱀"]]`, "[[a, b] ] [뱀]]"},
		{text, `"a\"b\\" c`, `a"b\`},
		{text, "\"open\n\"", `line 1, column 1: arg is "\"open", want a string in double quotes`},
		{text, "“curly”", `line 1, column 1: arg is "“curly”", want a string in double quotes`},
		{argument((*fastio.Args).Float), "0.25, 1", "0.25"},
		{argument((*fastio.Args).Bool), "true]", "true"},
		{argument((*fastio.Args).Bool), "1", "line 1, column 1: arg is 1, want true or false"},
	} {
		check(t, c.input, c.read, c.want)
	}
}
