package judgetest

import (
	"fmt"
	"strings"
	"testing"
)

func TestLinesAndArgs(t *testing.T) {
	for got, want := range map[string]string{
		Lines(3, []int{1, -2}, [][]int{{1, 2}, {3}}, "뱀 a", []string{"a", "", "b"}): "3\n1 -2\n1 2\n3\n뱀 a\na\n\nb\n",
		Lines(1, [][]int{}, []string(nil), []int{}, 2):                              "1\n\n2\n",
		Lines([]float64{1e6, 0.1}, int64(1e18), [][2]int{{4, 5}}, Lines(6)):         "1000000 0.1\n1000000000000000000\n4 5\n6\n",
		Lines([]any{7, "L"}, [][]byte{[]byte("#.")}, [][]string{{"a", "b"}}):        "7 L\n#.\na b\n",

		Args(1, int64(1e18), 2.5, true, "<뱀\"\x01>"):            `1, 1000000000000000000, 2.5, true, "<뱀\"\u0001>"` + "\n",
		Args([]int(nil), [][]string{{"a", "b"}, nil}, []bool{}): `[], [["a", "b"], []], []` + "\n",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatCannotBeWrittenIsNamed(t *testing.T) {
	for want, write := range map[string]func(){
		"Lines cannot write a struct":          func() { Lines([]struct{}{{}}) },
		"Args: argument 2 has the type [2]int": func() { Args(1, [2]int{}) },
		"Args: argument 1 has the type <nil>":  func() { Args(nil) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s", got)
				}
			}()
			write()
		})
	}
}
