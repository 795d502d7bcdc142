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
		"also fmt.Scanln":       {scanner + "fmt.Scanln(&n)", 2 + 64<<10, longToken},
		"also ReadLine":         {scanner + readLine, 2 + 4096, longLine},
		"no such call":          {"fmt.Fscan(in, &n)", 100_000, ""},

		"a Buffer that is too small": {scanner + "s.Buffer(nil, 100000)", 2 + 100_000, longToken},
		"even below the default":     {scanner + "s.Buffer(nil, 1000)", 2 + 1000, longToken},
		"a large one, and only N":    {scanner + "s.Buffer(make([]byte, 64<<10), 1<<30)", 64 << 10, ""},
		"N by fmt.Scan, and no more": {scanner + "s.Buffer(nil, 1<<30); fmt.Scan(&n)", 2, ""},
		"only the first words":       {scanner + "s.Buffer(nil, 1<<30); s.Split(bufio.ScanWords)", 70_001, ""},

		"ReadLine":                 {readLine, 2 + 4096, longLine},
		"only N by ReadLine":       {readLine, 4096, ""},
		"a size that is too small": {"in := bufio.NewReaderSize(os.Stdin, 1e5); line, _, _ := in.ReadLine()", 2 + 100_000, longLine},
		"a loop on isPrefix":       {readLine + "for more { part, more, _ = in.ReadLine() }", 100_000, ""},
		"also Fscanln":             {readLine + "fmt.Fscanln(in, &n)", 2 + 4096, longLine},
	} {
		err := Rules{Code: c.code}.CheckRead(Case{Input: input}, process.Result{Unread: len(input) - c.read})
		if (err != nil) != (c.hint != "") || !strings.Contains(fmt.Sprint(err), c.hint) || AsFailure(err) != nil {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
