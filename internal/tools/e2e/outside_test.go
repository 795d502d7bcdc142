//go:build slow && unix

// In these flows users copy somebody's programs into a problem's testdata.

package e2e

import (
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
)

// Each language has a reference that prints its input, a generator of numbers, and a checker.
var copied = map[string]struct{ command, reference, generator, checker string }{
	"cpp": {
		command: "g++",
		reference: `#include <iostream>
			#if defined(ONLINE_JUDGE) && defined(FOR_LINUX)
			int main() { int n; std::cin >> n; std::cout << n; }
			#endif`,
		generator: `#include <iostream>
			int main(int, char** argv) { std::cout << 1 + std::stoi(argv[1]) % 1000; }`,
		checker: `#include <fstream>
			#include <iostream>
			int main(int, char** argv) {
				int got, want; std::ifstream(argv[2]) >> got; std::ifstream(argv[3]) >> want;
				if (got != want) { std::cerr << "다른 수"; return 1; }
			}`,
	},
	"c": {
		command: "gcc",
		reference: `#include <math.h>
			#include <stdio.h>
			int main() { double n; scanf("%lf", &n); printf("%.0f", cbrt(n * n * n)); }`,
		generator: `#include <stdio.h>
			#include <stdlib.h>
			int main(int count, char** argv) { printf("%d", 1 + atoi(argv[1]) % 1000); }`,
		checker: `#include <stdio.h>
			int main(int count, char** argv) {
				if (fgetc(fopen(argv[2], "r")) != fgetc(fopen(argv[3], "r"))) { fputs("다른 수", stderr); return 1; }
			}`,
	},
	"rs": {
		command:   "rustc",
		reference: `fn main() { for line in std::io::stdin().lines() { println!("{}", u8::try_from(line.unwrap().parse::<i32>().unwrap()).unwrap()) } }`,
		generator: `fn main() { println!("{}", 1 + std::env::args().nth(1).unwrap().parse::<i32>().unwrap() % 1000) }`,
		checker: `fn main() {
			let read = |i| std::fs::read(std::env::args().nth(i).unwrap()).unwrap();
			if read(2) != read(3) { eprintln!("다른 수"); std::process::exit(1) }
		}`,
	},
	"py": {
		command:   "python3",
		reference: `print(int(open(0).read()))`,
		generator: `import sys; print(1 + int(sys.argv[1]) % 1000)`,
		checker:   `import sys; sys.exit(0 if open(sys.argv[2]).read() == open(sys.argv[3]).read() else "다른 수")`,
	},
	"js": {
		command:   "node",
		reference: `console.log(Number(require('fs').readFileSync('/dev/stdin')))`,
		generator: `console.log(1 + process.argv[2] % 1000)`,
		checker: `const read = i => require('fs').readFileSync(process.argv[i], 'utf8')
			if (read(3) != read(4)) { console.error('다른 수'); process.exit(1) }`,
	},
	"java": {
		command:   "javac",
		reference: "\ufeff" + javaMain + `System.out.println(new java.util.Scanner(System.in).nextInt()); } }`,
		generator: javaMain + `System.out.println(1 + Integer.parseInt(a[0]) % 1000); } }`,
		checker: javaMain + `if (new java.io.FileReader(a[1]).read() != new java.io.FileReader(a[2]).read()) {
			System.err.println("다른 수"); System.exit(1); } } }`,
	},
}

const javaMain = "public class Main { public static void main(String[] a) throws Exception { "

func copiedPrograms(t *testing.T, s scratch) {
	for ending, files := range copied {
		t.Run(ending, func(t *testing.T) {
			needs(t, files.command)
			name := "copied/" + ending
			s.withCase(t, name, boj1000, `import "fmt"; func main() { n := 0; fmt.Scan(&n); fmt.Println(min(n, 2)) }`, "1", "1")
			data := "testdata/" + name + "/"
			s.write(t, data+"correct (1)."+ending, files.reference)
			s.write(t, data+"generator."+ending, strings.Replace(files.generator, "1000", "3", 1))
			s.write(t, data+"checker."+ending, files.checker)
			s.make(t, "submit", "P="+name).expect(t, false, "wrong answer on a generated input", "input:\n3\n", "다른 수")

			s.write(t, data+"checker."+ending, "this is ( no program")
			s.make(t, "submit", "P="+name).expect(t, false, "no verdict: "+data+"checker."+ending+" does not build")
			if ending == "cpp" {
				s.write(t, data+"checker.cpp", `#include "testlib.h"`)
				s.allCommands(t, name, false, "no verdict", "save it as testdata/testlib.h")
			}
		})
	}
}

// These references count down from their input by recursion, which the usual stack is too small for.
var deep = map[string]string{
	"cpp": `#include <iostream>
		int down(int n) { volatile char pad[100]; pad[0] = 1; return n ? down(n - 1) + pad[0] : 0; }
		int main() { volatile char local[16 << 20]; local[0] = 0; int n; std::cin >> n; std::cout << down(n) + local[0]; }`,
	"js": `const down = n => n ? down(n - 1) + 1 : 0
		console.log(down(Number(require('fs').readFileSync(0))))`,
	"java": `public class Main { static int down(int n) { return n > 0 ? down(n - 1) + 1 : 0; }
		public static void main(String[] a) { System.out.println(down(new java.util.Scanner(System.in).nextInt())); } }`,
}

func judgesStack(t *testing.T, s scratch) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems may not allow so large a stack")
	}
	for ending, command := range map[string]string{
		"cpp": "test -x deep.exe || g++ -o deep.exe $SOURCE; ./deep.exe", "js": "node $SOURCE", "java": "java $SOURCE",
	} {
		t.Run(ending, func(t *testing.T) {
			needs(t, copied[ending].command)
			name := "deep/" + ending
			s.withCase(t, name, boj1000, printsOne, "1", "1")
			s.write(t, "testdata/"+name+"/deep.in", "1000000")
			s.write(t, "testdata/"+name+"/reference."+ending, deep[ending])
			s.make(t, "submit", "P="+name).expect(t, false, "wrong answer on deep")

			s.write(t, "testdata/"+name+"/deep.out", "1000000")
			s.run(t, "mv", "testdata/"+name+"/reference."+ending, name+"."+ending).expect(t, true)
			command = "CMD=" + strings.ReplaceAll(command, "$SOURCE", name+"."+ending)
			s.make(t, "stress", "P="+name, command, "LIMIT=1m").expect(t, false, "2 cases passed")
		})
	}
}

// With no limit on its heap, Java keeps this garbage until it is stopped.
func javasGarbage(t *testing.T, s scratch) {
	needs(t, "javac")
	s.withCase(t, "garbage", boj1000, printsOne, "1", "1")
	s.write(t, "garbage.java", javaMain+`var queue = new int[20000][];
		for (int i = 0; i < 20000000; i++) queue[i % queue.length] = new int[100];
		System.out.println(Runtime.getRuntime().maxMemory() <= Long.parseLong(a[0]) << 20 ? 1 : 0); } }`)
	s.make(t, "stress", "P=garbage", "CMD=true && java garbage.java 1536", "LIMIT=2m").expect(t, false, "1 case passed, but")
	s.edit(t, "garbage/main_test.go", "Main: main", "Main: main, MemoryMB: 512")
	s.make(t, "stress", "P=garbage", "CMD=java garbage.java 512", "LIMIT=2m").expect(t, false, "1 case passed, but")
}

func slowPython(t *testing.T, s scratch) {
	s.withCase(t, "script", boj1000, printsOne, "1", "1")
	s.write(t, "testdata/script/reference.py", "")
	s.write(t, ".slow/python3", "#!/bin/sh\ncase $* in *py_compile*) sleep 2;; *reference.py) echo 1;; esac")
	s.run(t, "chmod", "+x", ".slow/python3").expect(t, true)
	path := "PATH=" + string(s) + "/.slow:" + os.Getenv("PATH")
	s.make(t, "test", "P=script", path).expect(t, true).lacks(t, "Building")
}

func longLines(t *testing.T, s scratch) {
	for name, c := range map[string]struct{ reads, hint, mended string }{
		"scanner": {"in := bufio.NewScanner(os.Stdin); in.Scan(); line := in.Text()", "scanner.Buffer",
			"in := bufio.NewScanner(os.Stdin); in.Buffer(nil, 1<<30); in.Scan(); line := in.Text()"},
		"small-buffer": {"in := bufio.NewScanner(os.Stdin); in.Buffer(nil, 1e5); in.Scan(); line := in.Text(); _ = fmt.Scan", "scanner.Buffer",
			"in := bufio.NewScanner(os.Stdin); in.Buffer(nil, 1<<30); in.Scan(); line := in.Text()"},
		"readline": {"line, _, _ := bufio.NewReader(os.Stdin).ReadLine()", "NewReaderSize",
			"line, _, _ := bufio.NewReaderSize(os.Stdin, 1<<24).ReadLine()"},
	} {
		s.withCase(t, name, boj1000, `import ("bufio"; "fmt"; "os"); func main() { `+c.reads+`; fmt.Println(len(line)) }`, "1", "1")
		s.edit(t, name+"/main_test.go", "Main: main", `Main: main,
			Largest: func() string { return judgetest.Lines(make([]int, 100000)) }`)
		s.allCommands(t, name, false, "no verdict", c.hint, "_out/"+name+"/largest-")
		s.edit(t, name+"/main.go", c.reads, c.mended)
		s.make(t, "submit", "P="+name).expect(t, true, `(the longest input has 195 KB and begins "0 0 0`)
	}
}

func oddReferences(t *testing.T, s scratch) {
	for _, tool := range []string{"g++", "javac", "python3"} {
		needs(t, tool)
	}
	s.withCase(t, "odd", boj1000, printsOne, "1", "1")
	s.write(t, "_out/odd.in", "2")
	s.write(t, "testdata/odd/reference.java", "package boj;\n"+strings.TrimPrefix(copied["java"].reference, "\ufeff"))
	s.make(t, "test", "P=odd").expect(t, false, `Delete its line "package boj;"`)
	s.write(t, "testdata/odd/reference.java", "public class Solution {}")
	s.make(t, "test", "P=odd").expect(t, false, "has no class Main")

	s.write(t, "testdata/odd/reference.py", "import threading\nthreading.Thread(target=lambda: print(1 // (2 - int(input())))).start()")
	s.allCommands(t, "odd", false, "reference.py gives no answer", "ZeroDivisionError", "No other reference can answer")

	s.write(t, "testdata/odd/reference_old.cpp", "#include <cstdio>\nstatic_assert(__cplusplus == 201402, \"\"); int main() { puts(\"1\"); }")
	s.make(t, "test", "P=odd", "CXX=g++ -std=c++14").expect(t, true, "2 cases passed").lacks(t, "stands in")
}

func olderCPP(t *testing.T, s scratch) {
	needs(t, "g++")
	s.withCase(t, "older", boj1000, printsOne, "1", "1")
	s.write(t, "testdata/older/correct.cpp", "#include <boost/no_such_header.hpp>")
	s.make(t, "test", "P=older").expect(t, false, "no_such_header", "It needs Boost").lacks(t, "C++14")
	s.write(t, "testdata/older/correct.cpp", "this is ( no program")
	s.make(t, "test", "P=older").expect(t, false, "does not build").lacks(t, "C++14")
	s.write(t, "testdata/older/correct.cpp", "int missing(); int main() { return missing(); }")
	s.make(t, "test", "P=older").expect(t, false, "does not build").lacks(t, "C++14")
	s.write(t, "testdata/older/correct.cpp", "#include <cstdio>\nint main() throw(int) { puts(\"1\"); }")
	s.make(t, "test", "P=older", "CXX=g++").expect(t, false, "error:", "CXX='g++ -std=c++14'")
	s.make(t, "test", "P=older", "CXX=g++ -std=c++14").expect(t, true)
}

func noInput(t *testing.T, s scratch) {
	s.withCase(t, "hello", boj1000, printsOne, "", "")
	s.write(t, "testdata/hello/metadata.yaml", "outputOnly: true")
	s.write(t, "testdata/hello/correct.go", "package main; "+printsOne)
	s.make(t, "stress", "P=hello").expect(t, true, "no counterexample: 1 case passed")
	s.edit(t, "hello/main.go", "(1)", "(2)")
	s.allCommands(t, "hello", false, "wrong answer on no-input")
}

// The brute force never ends on the folder's inputs.
func bothRecipes(t *testing.T, s scratch) {
	needs(t, "python3")
	s.withCase(t, "both", boj1000, `import ("fmt"; "time")
		func main() { var n int64; fmt.Scan(&n); fmt.Println(n * n) }
		func brute() { var n int; fmt.Scan(&n); if n > 100 { time.Sleep(time.Hour) }; fmt.Println(n * n) }`, "1", "1")
	s.edit(t, "both/main_test.go", "Main: main", `Main: main, Reference: brute,
		Generate: func(d *judgetest.Dice) string { return judgetest.Lines(d.Int(1, 5)) }`)
	s.write(t, "testdata/both/generator.py", "import sys; print(10**5 + int(sys.argv[1]) % 2)")
	s.make(t, "submit", "P=both").expect(t, true, "5 generated inputs passed and 2 not compared")
	s.write(t, "testdata/both/correct.py", "print(int(input()) ** 2)")
	s.allCommands(t, "both", true, "7 generated inputs passed")
	s.edit(t, "both/main.go", "int64", "int32")
	s.make(t, "submit", "P=both").expect(t, false, "wanted:\n10000000000", "is from testdata/both/correct.py")
}

// The folder's generator makes only small inputs, and the sum overflows on large ones.
func largeInputs(t *testing.T, s scratch) {
	needs(t, "python3")
	s.withCase(t, "sum", boj1000, `import "fmt"
		func main() { var n, x, sum int32; for fmt.Scan(&n); n > 0; n-- { fmt.Scan(&x); sum += x }; fmt.Println(sum) }`, "1\n1", "1")
	s.write(t, "testdata/sum/correct.py", "input(); print(sum(map(int, input().split())))")
	s.write(t, "testdata/sum/singlegen_most.py", "print(5000); print(*[10**6] * 5000)")
	s.allCommands(t, "sum", false, "wrong answer on singlegen_most.py", "from testdata/sum/singlegen_most.py")

	s.run(t, "rm", "testdata/sum/singlegen_most.py").expect(t, true)
	s.edit(t, "sum/main_test.go", "Main: main", `Main: main,
		Largest: func() string { var d judgetest.Dice; return judgetest.Lines(5000, d.Ints(5000, 1, 1e6)) }`)
	s.allCommands(t, "sum", false, "wrong answer on largest")
	s.edit(t, "sum/main.go", "int32", "int64")
	s.allCommands(t, "sum", true, "2 cases passed")
}

func copiedFunction(t *testing.T, s scratch) {
	needs(t, "python3")
	s.withCase(t, "twice", lesson, glue+`func solution(word string, n int) []string { return []string{word, word}[:min2(n)] }
		func min2(n int) int { if n > 2 { return 2 }; return n }`, "수\t1", `["수"]`)
	const function = "def solution(word, n):\n    print('debug')\n    return [word] * n\n"
	s.write(t, "testdata/twice/reference.py", function)
	s.make(t, "test", "P=twice").expect(t, false, "reference.py fails a stored case", "one more line")

	_, line, _ := strings.Cut(read(t, root, "testdata/README.md"), "```python\n")
	line, _, _ = strings.Cut(line, "```")
	s.write(t, "testdata/twice/reference.py", function+line)
	s.write(t, "testdata/twice/two.in", "뱀\t2")
	s.allCommands(t, "twice", true)
	s.make(t, "submit", "P=twice").expect(t, true, "2 cases passed")
	s.write(t, "testdata/twice/two.in", "뱀\t3")
	s.allCommands(t, "twice", false, "wrong answer on two")
}

func wayToAReference(t *testing.T, s scratch) {
	const program = `package main; import "fmt"; func main() { n := 0; fmt.Scan(&n); fmt.Println(n) }`
	s.withCase(t, "led", boj1000, printsOne, "1", "1")
	s.make(t, "stress", "P=led").expect(t, false, "testdata/led/generator.cpp", "set Generate", "set Reference")
	s.write(t, "led/ac.cpp", "int main() {}")
	if got := s.make(t, "test", "P=led"); got.status != 0 { // without cgo, go takes no notice of the file
		got.expect(t, false, "As testdata/led/reference.cpp")
	}
	s.run(t, "rm", "led/ac.cpp").expect(t, true)

	s.write(t, "testdata/led/reference.go", program)
	s.make(t, "stress", "P=led").expect(t, false, "set Generate").lacks(t, "set Reference")
	time.Sleep(3 * time.Second) // go test does not trust a file that has just changed
	s.run(t, "go", "test", "./led").expect(t, true)
	s.run(t, "go", "test", "./led").expect(t, true, "(cached)")
	s.edit(t, "testdata/led/reference.go", "Println(n)", "Println(2)")
	s.allCommands(t, "led", false, "no verdict", "testdata/led/reference.go fails a stored case")
}
