package verdict

import (
	"fmt"
	"strings"
	"testing"

	"psgo/internal/tools/process"
)

func TestARunThatWasCutOffIsNoPass(t *testing.T) {
	const (
		scanner  = "s := bufio.NewScanner(bufio.NewReader(os.Stdin)); fmt.Sscan(s.Text(), &n); "
		readLine = "line, _, _ := bufio.NewReader(os.Stdin).ReadLine(); "
	)
	input := "5\n" + strings.Repeat("1 ", 100_000) + "\n"
	for name, c := range map[string]struct {
		code string
		read int
		hint string
	}{
		"a Scanner":             {scanner, 2 + 64<<10, longToken},
		"in our template":       {"fastio; " + scanner + "out.Int(n); out.Ints(list)", 2 + 64<<10, longToken},
		"a method of one's own": {scanner + "n := sc.Int()", 2 + 64<<10, longToken},
		"all was read":          {scanner, len(input), ""},
		"only N is needed":      {scanner, 4096, ""},
		"short words":           {scanner + "s.Split(bufio.ScanWords)", 100_000, ""},
		"also Fscan":            {scanner + "fmt.Fscan(in, &n)", 100_000, ""},
		"also fastio":           {"fastio; " + scanner + "in.Word()", 100_000, ""},
		"also ReadLine":         {scanner + readLine, 100_000, ""},

		"ReadLine":             {readLine, 2 + 4096, longLine},
		"with a larger buffer": {"in := bufio.NewReaderSize(os.Stdin, 1<<20); line, _, _ := in.ReadLine()", 100_000, ""},
		"a loop on isPrefix":   {readLine + "for more { part, more, _ = in.ReadLine() }", 100_000, ""},
		"also ReadString":      {readLine + "in.ReadString('\\n')", 100_000, ""},
	} {
		err := Rules{Code: c.code}.CheckRead(Case{Input: input}, process.Result{Unread: len(input) - c.read})
		if (err != nil) != (c.hint != "") || !strings.Contains(fmt.Sprint(err), c.hint) || AsFailure(err) != nil {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
