package programmers

import (
	"reflect"
	"strings"
	"testing"
)

func TestArguments(t *testing.T) {
	for _, c := range []struct{ parameters, input, want string }{
		{"a, b int", "10, 2\n", "10, 2"},
		{"a, b int", "\ufeff10\u00a02,\r\n\r\n", "10, 2"},
		{"a, b int", "10\n2", "10, 2"},
		{"a, b int", "12,000\t5,500", "12000, 5500"},
		{"a int", "5,500", "5500"},
		{"a int", "-7.0", "-7"},
		{"a int64, b float64, c bool", "9007199254740993 7.0 true", "9007199254740993, 7, true"},
		{"a int, b []float64", "7.0\t[1.05,\u00a02.0]", "7, [1.05, 2]"},
		{"a [][][]int", "[[[1,2],\n\t[]],\n[]]", "[[[1, 2], []], []]"},
		{"a, b string", "two words\tX+Y", `"two words", "X+Y"`},
		{"a, b string", `"a, \"]\\" "<7.0 null \uc218\/>"`, `"a, \"]\\", "<7.0 null 수/>"`},
		{"n int, works []int", "works\tN\n[4, 3]\t2", "2, [4, 3]"},
		{"n int, roads []int", "N\troad\tresult\n2\t[4]\t9", "2, [4]"},
		{"n, limit int", "lim\tn\n1\t2", "2, 1"},
		{"N, n int", "n\tx\n1\t2", "2, 1"},
		{"a, b int", "\u200e1,\u200e 2\u00ad", "1, 2"},
		{"", "result\n5", ""},
		{"word string", "no\tword\n1\tx", `"x"`},
		{"a, b int", "no\tb\ta\tresult\n예1\t2\t3\t4", "3, 2"},

		{"a, b int", "", "a is missing, want int"},
		{"a, b int", "1,000", "b is 000, want int"},
		{"a, b int", "1,,2", "b is ,2, want int"},
		{"a, b []int", "[1][2]", "a is [1][2], want []int"},
		{"a, b int", "1 2 3", "leftover input is 3, want nothing after (a int, b int)"},
		{"a, b int", "1\t2\t3", "the arguments take 3 cells, want 2 for solution(a int, b int)"},
		{"a, b, c int", "5,500\t3", "c is missing, want int"},
		{"a int", "1.000", "a is 1.000, want int"},
		{"a float64", "1.5.0", "a is 1.5.0, want float64"},
		{"a float64", "1e2.0", "a is 1e2.0, want float64"},
		{"a bool", "true.0", "a is true.0, want bool"},
		{"a string", `"x".0`, `a is "x".0, want string in double quotes`},
		{"a []int", "[1].0", "a is [1].0, want []int"},
		{"a int", "1 5", "a is 1 5, want int"},
		{"a []int", "[0 0]", "a is [0 0], want []int (the items of a list need commas between them, and fmt.Sprint leaves them out)"},
		{"a int", "1.5", "a is 1.5, want int"},
		{"a int", "99999999999999999999", "a is 99999999999999999999, want int"},
		{"a []int", "[1, null]", "a is [1, null], want []int"},
		{"a []int", `[1, "x"]`, `a is [1, "x"], want []int (it has a JSON string in place of int)`},
		{"a string", "“curly”", "a is “curly”, want string in double quotes"},
		{"a string", "[1]", "a is [1], want string in double quotes"},
		{"a string", "no\ts\n1\tx", "the arguments take 2 cells, want 1 for solution(a string)"},
		{"a []byte", "[1]", "a has the type []byte, want int, int64, float64, bool, string, or slices of them"},
	} {
		solution, _ := parseSolution("package main\nfunc solution(" + c.parameters + ") int { return 0 }")
		got, err := solution.Signature.Rewrite(c.input)
		if err != nil {
			got = err.Error()
		}
		if strings.TrimSuffix(got, "\n") != c.want {
			t.Errorf("(%s) on %q gives\n     %s\nwant %s", c.parameters, c.input, got, c.want)
		}
	}
}

func TestColumnNote(t *testing.T) {
	s := Signature{Parameters: []Parameter{{Name: "n"}, {Name: "limit"}}}
	for header, want := range map[string]string{
		"":                   "",
		"N\tlim\n":           "",
		"no\tn\tlimit\n":     `The column "no" was left out`,
		"n\tlimit\tresult\n": "",
		"a\tb\n":             "",
		"limit\tn\n":         "n gets column 2 (n), limit gets column 1 (limit).",
		"lim\tn\tresult\n":   "n gets column 2 (n), limit gets column 1 (lim).",
	} {
		if got := s.ColumnNote(header + "1\t2\n"); (got == "") != (want == "") || !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", header, got, want)
		}
	}
}

func TestNilSliceIsEmptyList(t *testing.T) {
	values := []reflect.Value{reflect.ValueOf([][]string{nil}), reflect.ValueOf([]int(nil))}
	if got := formatValues(values); got != "[[]], []\n" {
		t.Errorf("got %q", got)
	}
}

func TestSignatureWithoutSource(t *testing.T) {
	s, err := signatureOf(reflect.TypeOf(strings.Repeat), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if got, err := s.Rewrite("ab\t2"); got != "\"ab\", 2\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := s.Rewrite("count\ts\n2\t3"); err == nil {
		t.Error("a header was matched without the names")
	}
	for _, function := range []reflect.Type{reflect.TypeOf(strings.Cut), reflect.TypeOf(strings.IndexRune)} {
		if _, err := signatureOf(function, t.TempDir()); err == nil {
			t.Errorf("%v was accepted", function)
		}
	}
}

func FuzzParseSolution(f *testing.F) {
	const source = "package main\n\nfunc solution(a []int, b string) []int64 {\n\treturn nil\n}\n"
	for end := range source {
		f.Add(source[:end], "[1]\tb")
	}
	f.Fuzz(func(t *testing.T, source, input string) {
		solution, _ := parseSolution(source)
		first, err := solution.Signature.Rewrite(input)
		if err != nil {
			return
		}
		if second, err := solution.Signature.Rewrite(first); second != first || err != nil {
			t.Errorf("%q is rewritten as %q, %v", first, second, err)
		}
	})
}
