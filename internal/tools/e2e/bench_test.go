//go:build slow && unix

package e2e

import (
	"fmt"
	"testing"
	"time"

	"psgo/internal/bench"
)

// BenchmarkEditToVerdict holds make test against go build and one run, each after a one-line edit.
func BenchmarkEditToVerdict(b *testing.B) {
	s := newScratch(b)
	for _, name := range []string{"program", "function", "generated", "cpp", "py"} {
		url := boj1000
		if name == "function" {
			url = lesson
		}
		s.make(b, "new", "P="+name, url).expect(b, true)
		s.write(b, "testdata/"+name+"/sample-1.in", "1")
		s.write(b, "testdata/"+name+"/sample-1.out", "1")
		if name == "generated" {
			s.edit(b, name+"/main_test.go", "// Generate:", "Reference: run, Generate:")
			s.edit(b, name+"/main_test.go", "d.Int(1, 100)", "d.Int(1, 1000)")
		}
		if files, isCopied := copied[name]; isCopied {
			needs(b, files.command)
			s.write(b, "testdata/"+name+"/reference."+name, files.reference)
			s.write(b, "testdata/"+name+"/generator."+name, files.generator)
		}
		s.make(b, "test", "P="+name).expect(b, true)
		source := read(b, string(s), name, "main.go")
		b.Run(name, func(b *testing.B) {
			afterEdit := func(line string) func() {
				return func() {
					// An init is in the submission too, and the time makes it new to go's cache.
					s.write(b, name+"/main.go", fmt.Sprintf("%sfunc init() { println(%d) }\n", source, time.Now().UnixNano()))
					s.run(b, "sh", "-c", line).expect(b, true)
				}
			}
			byHand := fmt.Sprintf("go build -o main ./%s && ./main < testdata/%[1]s/sample-1.in", name)
			b.ReportMetric(1/bench.Faster(b, afterEdit("make test P="+name), afterEdit(byHand)), "x-go-build")
		})
	}
}
