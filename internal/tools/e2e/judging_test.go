//go:build slow && unix

package e2e

import (
	"bufio"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

// start makes a problem whose main.go is source, and which has the samples of bojPage.
func (s scratch) start(t *testing.T, name, url, source string) {
	t.Helper()
	s.make(t, "new", "P="+name, url).expect(t, true)
	s.write(t, name+"/main.go", source)
	s.paste(t, name, bojPage).expect(t, true)
}

func oneVerdict(t *testing.T, s scratch) {
	s.start(t, "divide", boj1000, contestGo)
	s.edit(t, "divide/main_test.go", `"testing"`, `"errors"; "fmt"; "strings"; "testing"; "fork/internal/fastio"`)
	s.edit(t, "divide/main_test.go", "Main: main", `Main: main, MemoryMB: 100,
		Generate:  func(d *judgetest.Dice) string { return fmt.Sprintln(d.Size(1, 9), d.Size(1, 9)) },
		Reference: func(in *fastio.Reader, out *fastio.Writer) { out.Float(in.Float()/in.Float(), 7) },
		Check: func(input, want, got string) error {
			if strings.TrimSpace(got)[0] != want[0] { return errors.New("another first digit") }
			return nil
		}`)
	s.allCommands(t, "divide", true, "divide")
	s.edit(t, "divide/main.go", "runs++", "runs += 9")
	s.allCommands(t, "divide", false, "another first digit")
	s.edit(t, "divide/main.go", "runs += 9", "for i := range ballast { ballast[i] = 1 }; runs++")
	s.edit(t, "divide/main.go", "var runs", "var ballast [200 << 20]byte\nvar runs")
	s.allCommands(t, "divide", false, "too much memory")
	s.edit(t, "divide/main.go", "runs++", "for runs < 1 { }")
	s.edit(t, "divide/main_test.go", "Main: main", "Main: main, TimeLimit: 2e9")
	s.make(t, "test", "P=divide").expect(t, false, "too much memory")
}

func failures(t *testing.T, s scratch) {
	s.make(t, "new", "P=plain").expect(t, true, "whole program")
	s.make(t, "submit", "P=plain").expect(t, false, "paste a sample", "FORCE=1")
	s.paste(t, "plain", bojPage).expect(t, true)
	s.edit(t, "plain/main.go", "out.Byte('\\n')", `println("n is", n); out.Int(1 / (n - 4))`)

	got := s.make(t, "test", "P=plain").expect(t, false,
		"got:\n10\nstderr:\nn is 1\n", "output so far:\n4\nstderr:\nn is 4\n", "plain/main.go:14", "0 of 2 cases passed")
	if !regexp.MustCompile(`^sample-1 +wrong answer +\d+ ms +\d\.\d MB\nsample-2 +crash `).MatchString(got.stdout) {
		t.Errorf("got:\n%s", got.stdout)
	}
	got = s.make(t, "submit", "P=plain", "FORCE=1").expect(t, true)
	if !strings.Contains(got.stdout, "func main") || !strings.Contains(got.stderr, "NOT passed") {
		t.Errorf("got %+v", got)
	}
	if got := s.make(t, "submit", "P=$(shell echo plain)").expect(t, false, "there is no problem"); got.stdout != "" {
		t.Errorf("a refusal printed %q", got.stdout)
	}
	s.make(t, "stress", "P=plain", "CMD=sh no-such-file").expect(t, false, "cannot start", "no-such-file", "Error 2")
	s.make(t, "stress", "P=plain", "CMD=sleep 9", "LIMIT=50ms").expect(t, false, "after 50ms", "Error 1")
	s.make(t, "test", "plain").expect(t, false, "P=plain").lacks(t, "go test")
}

func otherLanguages(t *testing.T, s scratch) {
	s.make(t, "new", "P=words", lesson).expect(t, true)
	s.edit(t, "words/main.go", placeholder, `func solution(word string, n int) string { return word }`)
	s.write(t, "testdata/words/sample-1.in", "수\t1,000\n")
	s.write(t, "testdata/words/sample-1.out", "수\n")
	page := read(t, root, "testdata/README.md")
	for _, language := range []struct{ name, command, solution string }{
		{name: "js", command: "node", solution: "function solution(word, n) { return n == 1000 && word }\n"},
		{name: "python", command: "python3", solution: "def solution(word, n): return n == 1000 and word\n"},
	} {
		t.Run(language.name, func(t *testing.T) {
			needs(t, language.command)
			_, line, _ := strings.Cut(page, "```"+language.name+"\n")
			line, _, _ = strings.Cut(line, "```")
			s.write(t, "my program."+language.name, language.solution+line)
			command := "CMD=name='my program'; " + language.command + ` "$name.` + language.name + `"`
			s.make(t, "stress", "P=words", command).expect(t, false, "1 case passed", "set Generate")
		})
	}
}

// The solution holds a named pipe open, so the pipe ends only when the solution does.
func signals(t *testing.T, s scratch) {
	// A child inherits a signal that is ignored, as under nohup, but not one that is caught.
	caught := make(chan os.Signal, 1)
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(caught, syscall.SIGHUP)
		defer signal.Ignore(syscall.SIGHUP)
	}
	s.start(t, "loops", boj1000, `package main

import (
	"os"
	"time"
)

func main() {
	pipe, _ := os.OpenFile(os.Getenv("FIFO"), os.O_WRONLY, 0)
	pipe.WriteString("started\n")
	time.Sleep(20 * time.Second)
	pipe.WriteString("survived\n")
}
`)
	tests := filepath.Join(t.TempDir(), "tests")
	s.run(t, "go", "test", "-c", "-o", tests, "./loops").expect(t, true)
	const noSignal syscall.Signal = 0
	for stop, line := range map[syscall.Signal]string{
		syscall.SIGINT:  "make stress P=loops",
		syscall.SIGHUP:  "make submit P=loops",
		syscall.SIGTERM: "make test P=loops",
		syscall.SIGQUIT: "cd loops && exec " + tests,
		noSignal:        "cd loops && exec " + tests + " -test.timeout 4s",
	} {
		temporary := t.TempDir()
		fifo := filepath.Join(t.TempDir(), "fifo")
		if err := syscall.Mkfifo(fifo, 0o600); err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command("sh", "-c", line)
		cmd.Dir = string(s)
		cmd.Env = append(cmd.Environ(), "TMPDIR="+temporary, "FIFO="+fifo, "LIMIT=1m")
		cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		cmd.Stderr = new(strings.Builder) // so that Wait waits for all that hold it open
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		// If the solution never starts, this ends the wait for it.
		giveUp := time.AfterFunc(2*time.Minute, func() { os.WriteFile(fifo, nil, 0) })
		pipe, _ := os.Open(fifo)
		giveUp.Stop()
		said := bufio.NewScanner(pipe)
		started := said.Scan()
		syscall.Kill(-cmd.Process.Pid, stop) // as a terminal does
		cmd.Wait()
		if left, _ := os.ReadDir(temporary); !started || said.Scan() || len(left) > 0 {
			t.Errorf("%s, %v: the solution said %q, and left %v\n%s", line, stop, said.Text(), left, cmd.Stderr)
		}
		pipe.Close()
	}
}

func testCache(t *testing.T, s scratch) {
	s.start(t, "group/kept", boj1000, contestGo)
	s.edit(t, "group/kept/main_test.go", "Main: main", "Main: main, Tolerance: 1e-6")
	s.start(t, "group/edited", boj1000, contestGo)
	time.Sleep(3 * time.Second) // go test does not trust a file that has just changed
	s.run(t, "go", "test", "./group/kept").expect(t, true)
	s.edit(t, "group/edited/main.go", "runs++", "runs += 1")
	s.make(t, "new", "P=group/added").expect(t, true)
	s.run(t, "go", "test", "./group/kept").expect(t, true, "(cached)")
}

func pageLimits(t *testing.T, s scratch) {
	s.withCase(t, "heavy", codeforces, `import "fmt"; var table [40 << 20]byte
		func main() { for i := range table { table[i] = 1 }; fmt.Println(table[7]) }`, "", "")
	const page = "time limit per test9 seconds\nmemory limit per test16 megabytes\nInputCopy\n1\nOutputCopy\n1\n"
	s.paste(t, "heavy", page).expect(t, true, "saved testdata/heavy/judge-limits.txt (time: 9 s, memory: 16 MB)")
	s.allCommands(t, "heavy", true)
	for _, target := range []string{"test", "submit"} {
		s.make(t, target, "P=heavy").expect(t, true, "Warning: sample-1 used 4", "the page allows 16 MB")
	}
}

// The first Suite's own limit takes the place of the page's, so only the second one warns.
func secondSuitesWarning(t *testing.T, s scratch) {
	s.withCase(t, "warned", boj1000, `import ("fmt"; "time"); func main() { time.Sleep(1e7); fmt.Println(1) }`, "1", "1")
	s.write(t, "testdata/warned/judge-limits.txt", "time: 1 ms")
	s.edit(t, "warned/main_test.go", "Main: main", "Main: main, TimeLimit: 9e9")
	s.write(t, "warned/z_test.go", testFile+`func TestSecond(t *testing.T) { suite.Test(t) }`)
	s.make(t, "submit", "P=warned").expect(t, true, "the page allows 1 ms")
}

// The program counts to a thousand million, which no machine does in 30 ms.
func noExtraTime(t *testing.T, s scratch) {
	s.withCase(t, "strict", boj1000, `import "fmt"
		func main() { x := 1; for i := 0; i < 1e9; i++ { x ^= i }; fmt.Println(x) }`, "", "")
	const page = "세기 스페셜 저지\n시간 제한\t메모리 제한\n0.01 초 (추가 시간 없음)\t128 MB\n예제 입력 1\n1\n예제 출력 1\n1\n"
	s.paste(t, "strict", page).expect(t, true, "(time: 0.01 s (추가 시간 없음), memory: 128 MB, 스페셜 저지)")
	s.allCommands(t, "strict", false, "time-out on sample-1", "of CPU time", "gives Go 10 ms")
	s.make(t, "submit", "P=strict", "LIMIT=1m").expect(t, true, "Warning").lacks(t, "give Go more")
}
