//go:build slow && unix

// In these flows a solution does something before main.

package e2e

import (
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

const printingTestMain = `package main
import ("fmt"; "testing")
func TestMain(m *testing.M) { fmt.Print(0); m.Run() }`

func printAtStartUp(t *testing.T, s scratch) {
	s.withCase(t, "early", boj1000, `import "fmt"; func init() { fmt.Print(1) }; func main() { fmt.Print(2) }`, "1", "12")
	s.run(t, "go", "test", "./early").expect(t, true)
	s.write(t, "early/other_test.go", printingTestMain)
	s.run(t, "go", "test", "./early").expect(t, false, "wrong answer", "before main, with:", " 10\n", "standard error")

	s.withCase(t, "byrun", boj1000, `import ("fmt"; "fork/internal/fastio")
		func init() { fmt.Print(1) }
		func main() { fastio.RunStdio(run) }
		func run(in *fastio.Reader, out *fastio.Writer) { out.Int(in.Int()) }`, "2", "2")
	s.edit(t, "byrun/main_test.go", "Main: main", "Run: run")
	s.allCommands(t, "byrun", false, "wrong answer on sample-1")

	s.withCase(t, "glued", lesson, `import "fmt"; `+glue+"func init() { fmt.Print(1) }\n"+placeholder, "3", "3")
	s.allCommands(t, "glued", true)
	s.make(t, "submit", "P=glued").expect(t, true, "the function has printed")
	s.write(t, "testdata/glued/sample-1.out", "13")
	s.allCommands(t, "glued", false, "wrong answer on sample-1")
}

func readAtStartUp(t *testing.T, s scratch) {
	// This start-up needs input, though the first pair is empty, and it ends one case by itself.
	s.withCase(t, "partly", boj1000, `import ("fmt"; "os")
		func init() { n := -1; fmt.Scan(&n); fmt.Print(make([]int, n)); if n == 0 { os.Exit(0) } }
		func main() {}`, "", "")
	for name, text := range map[string]string{"t.in": "1", "t.out": "[0]", "u.in": "0", "u.out": "[]"} {
		s.write(t, "testdata/partly/"+name, text)
	}
	s.run(t, "go", "test", "-v", "./partly").expect(t, true, "--- PASS: TestSolution/u")

	s.withCase(t, "firstline", boj1000, `import ("bufio"; "fmt"; "os"; "strconv")
		var n = func() int {
			line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
			n, err := strconv.Atoi(line[:len(line)-1])
			if err != nil { panic(err) }
			return n
		}()
		func main() { fmt.Println(n) }`, "7\r\n", "7")
	s.allCommands(t, "firstline", true)

	s.write(t, "internal/input/input.go", `package input; import ("os"; "fork/internal/fastio")
		var In = fastio.NewReader(os.Stdin)`)
	s.withCase(t, "shared", boj1000, `import ("fmt"; "fork/internal/input")
		var n = input.In.Int()
		func main() { fmt.Println(n) }`, "7\n", "7")
	s.edit(t, "shared/main_test.go", "Main: main", "Main: main, Check: func(_, want, got string) error { _ = want[len(got)-1]; return nil }")
	s.allCommands(t, "shared", true)
}

func exitAtStartUp(t *testing.T, s scratch) {
	s.withCase(t, "exits", boj1000, `import ("fmt"; "os"); func init() { fmt.Print("PASS\n"); os.Exit(0) }; func main() {}`, "1", "PASS")
	s.write(t, "exits/other_test.go", printingTestMain+"\nfunc init() {}")
	const cause = "calls os.Exit(0), so no test can run"
	s.allCommands(t, "exits", false, "no verdict", cause)
	s.make(t, "submit", "P=exits", "FORCE=1").expect(t, true, "func init", "NOT passed")

	s.edit(t, "exits/main.go", "os.Exit(0)", "panic(os.ErrClosed)")
	s.allCommands(t, "exits", false, "the start-up", "file already closed")
}

func slowStartUp(t *testing.T, s scratch) {
	s.withCase(t, "sieve", boj1000, `import ("fmt"; "os"; "time")
		var table = build()
		func build() int { os.WriteFile(os.Getenv("PID"), []byte(fmt.Sprint(os.Getpid())), 0o666); time.Sleep(time.Hour); return 1 }
		func main() { fmt.Println(table) }`, "1", "1")
	pidFile := string(s) + "/sieve.pid"
	for _, line := range []string{"go test ./sieve", "make test P=sieve", "make submit P=sieve", "make stress P=sieve"} {
		command := append([]string{"env", "LIMIT=1s", "PID=" + pidFile}, strings.Fields(line)...)
		s.run(t, command...).expect(t, false, "the start-up", "did not end", "judge-limits.txt")
		pid, err := strconv.Atoi(read(t, pidFile))
		if err != nil || syscall.Kill(pid, 0) == nil {
			t.Errorf("%s has left process %d running (%v)", line, pid, err)
		}
		os.Remove(pidFile)
	}
	s.make(t, "submit", "P=sieve", "LIMIT=1s", "FORCE=1").expect(t, true, "func build", "NOT passed")
	s.edit(t, "sieve/main.go", "time.Hour", "3 * time.Second")
	s.make(t, "test", "P=sieve", "LIMIT=20s").expect(t, true, "1 case passed")
}
