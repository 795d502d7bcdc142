//go:build slow && unix

// In these flows the make commands give no pass while another test fails.

package e2e

import (
	"strings"
	"testing"
)

const testFile = `package main
import ("fmt"; "log"; "os"; "syscall"; "testing"; "time"; "fork/internal/judgetest")
var _, _, _, _, _, _ = fmt.Sprint, log.Fatal, os.Exit, syscall.Exit, testing.Short, time.Sleep
var suite = judgetest.Suite{Main: main}
`

func failingTests(t *testing.T, s scratch) {
	s.withCase(t, "others", boj1000, printsOne, "1", "1")
	for test, texts := range map[string][]string{
		`func TestFails(t *testing.T) { t.Fatal("my reason") }`:                                  {"fails in TestFails", "my reason"},
		`func TestExits(t *testing.T) { os.Exit(0) }`:                                            {"fails in TestExits"},
		`func TestQuits(t *testing.T) { log.Fatal("my reason") }`:                                {"fails in TestQuits", "my reason"},
		`func TestEarly(t *testing.T) { t.Fatal(); suite.Test(t) }`:                              {"fails in TestEarly"},
		`func TestLate(t *testing.T) { suite.Test(t); os.Exit(0) }`:                              {"fails in TestLate"},
		"func Example() { fmt.Println(1)\n// Output: 2\n}":                                       {"fails in Example"},
		`func FuzzIt(f *testing.F) { f.Add(1); f.Fuzz(func(t *testing.T, _ int) { t.Fail() }) }`: {"fails in FuzzIt"},
		`var runs int
		func TestFirst(t *testing.T) { runs++ }
		func TestSecond(t *testing.T) { if runs > 0 { t.Fail() } }`: {"fails in TestSecond"},
		`func TestEnds(t *testing.T) {
			suite.Largest = func() string { syscall.Exit(0); return "" }
			suite.Test(t)
		}`: {"TestEnds has ended"},
	} {
		s.write(t, "others/a_test.go", testFile+test)
		s.make(t, "submit", "P=others").expect(t, false, append(texts, "no verdict")...).lacks(t, "func main", "A Check must")
	}

	s.write(t, "others/a_test.go", testFile+`func TestPanics(t *testing.T) { panic("my reason") }`)
	s.allCommands(t, "others", false, "TestPanics", "my reason")
	s.edit(t, "others/main_test.go", "// Generate:", `Reference: func() { var n int; fmt.Scan(&n); fmt.Println(n) }, Generate:`)
	s.edit(t, "others/main_test.go", `"testing"`, `"fmt"; "testing"`)
	got := s.make(t, "stress", "P=others").expect(t, false, "saved as", "Error 1")
	if _, rest, _ := strings.Cut(got.stdout, "wrong answer on a generated input"); !strings.Contains(rest, "TestPanics") {
		t.Errorf("want the Suite's failure, and then the test's:\n%s", got.stdout)
	}
}

func testsWithNoSuiteAtAll(t *testing.T, s scratch) {
	s.withCase(t, "alone", boj1000, printsOne, "1", "1")
	s.write(t, "alone/main_test.go", `package main; import ("os"; "testing")
		func TestMine(t *testing.T) { if _, err := os.Stat("main.go"); err != nil { t.Fatal(err) } }`)
	s.make(t, "submit", "P=alone").expect(t, true, "default rules")
	s.edit(t, "alone/main_test.go", "main.go", "other.go")
	s.make(t, "submit", "P=alone").expect(t, false, "no verdict", "fails in TestMine")
	s.edit(t, "alone/main_test.go", "package main", "//go:build slow\n\npackage main")
	s.make(t, "submit", "P=alone").expect(t, true, "default rules")
}

func slowTests(t *testing.T, s scratch) {
	s.withCase(t, "slowly", boj1000, printsOne, "1", "1")
	s.write(t, "slowly/a_test.go", testFile+`func TestSlow(t *testing.T) {
		if testing.Short() { suite.Test(t); return }
		time.Sleep(time.Hour)
	}
	func TestAfter(t *testing.T) {
		checks := 0
		judgetest.Suite{Main: main, Check: func(_, _, _ string) error { checks++; return nil }}.Test(t)
		if checks == 0 { t.Fail() }
	}`)
	s.make(t, "submit", "P=slowly").expect(t, true, "1 case passed")
	s.make(t, "stress", "P=slowly").expect(t, false, "1 case passed") // here each run replays the test
	s.edit(t, "slowly/a_test.go", "return }", "}")
	s.make(t, "submit", "P=slowly").expect(t, false, "no verdict: TestSlow was still running 20s after its Suite")
}
