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
	for _, name := range []string{"program", "function", "generated", "cpp", "py", "folder"} {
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
		if name == "folder" {
			s.wholeFolder(b, name)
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

// wholeFolder writes one file of each kind that a folder of testcase.ac has, in the usual languages.
func (s scratch) wholeFolder(b *testing.B, name string) {
	cpp := copied["cpp"]
	for file, text := range map[string]string{
		"correct_1.cpp":  cpp.reference,
		"correct_2.cpp":  cpp.reference,
		"generator.cpp":  cpp.generator,
		"checker.cpp":    cpp.checker,
		"validator.cpp":  "int main() {}",
		"rejected.py":    "print(0)",
		"singlegen.py":   "print(200000); print(*range(200000))",
		"testcase_1.txt": "7",
		"metadata.yaml":  "timeLimitMs: 1000\nmemoryLimitMb: 128",
	} {
		s.write(b, "testdata/"+name+"/"+file, text)
	}
}
