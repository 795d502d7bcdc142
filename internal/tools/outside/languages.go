package outside

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"psgo/internal/tools/process"
)

// A language has a line that builds a file, and one that runs it. In both, $SOURCE is
// the file, $BUILD a folder for the result, and $TESTDATA the top of testdata/.
type language struct {
	build, run string
	makes      string // the file in $BUILD that run needs, if any
	copyAs     string // if the file must have this name, a copy of it is put into $BUILD
	locate     string // a line that prints the real path of run's first word
	preference int    // of several references, the one with the highest is tried first
}

// languages are by a file's ending. Python and JavaScript are only checked for syntax.
var languages = map[string]language{
	".cpp": cpp,
	".cc":  cpp,
	".py": {
		build: python + " -X pycache_prefix=$BUILD -m py_compile $SOURCE",
		run:   python + " -B -X utf8 $SOURCE",
		// pyenv's python3 is a script that takes several times as long to start.
		locate: python + " -c print(__import__('sys').executable)",
	},
	".java": java,
	".js":   {build: "node --check $SOURCE", run: "node " + process.NodeStack + " $SOURCE"},
	".go":   native(common, "go build -buildmode=exe -buildvcs=false -o $BUILD/main.exe $SOURCE"),
	".c":    native(rare, "gcc -std=gnu11 -O2 -DONLINE_JUDGE -o $BUILD/main.exe $SOURCE -lm"+largeStack),
	".rs":   native(rare, "rustc --edition 2021 -O --crate-name main -o $BUILD/main.exe $SOURCE"),
}

// Endings follows a file's name in a message.
const Endings = ".cpp (or .c, .rs, .py, .java, .js or .go)"

// Without FOR_LINUX, a validator of testlib wants CRLF on Windows.
var cpp = native(common, "$CXX -DONLINE_JUDGE -DFOR_LINUX -I $TESTDATA -o $BUILD/main.exe $SOURCE"+largeStack)

var (
	python     = onWindows("python", "python3")
	largeStack = onWindows(" -Wl,--stack,536870912", "") // elsewhere, process.RaiseStack gives those 512 MB
)

func onWindows(there, elsewhere string) string {
	if runtime.GOOS == "windows" {
		return there
	}
	return elsewhere
}

// javaHeapMB is more than nearly all pages allow. It leaves Java a quarter of the 2 GB at which a reference is stopped.
const javaHeapMB = 1536

var java = language{
	build:  "javac -encoding UTF-8 -d $BUILD $BUILD/Main.java",
	run:    "java " + process.JavaFlags(javaHeapMB) + " -XX:+UseSerialGC -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -cp $BUILD Main",
	makes:  "Main.class",
	copyAs: "Main.java",
}

// A native program starts much sooner than the others. A rare one is less sure to build here.
const rare, common = 1, 2

// native returns a language whose build is a program that runs by itself.
func native(preference int, build string) language {
	return language{build: build, run: "$BUILD/main.exe", makes: "main.exe", preference: preference}
}

func (l language) buildLine() string { return strings.Replace(l.build, "$CXX", cppCompiler(), 1) }

// usersCompiler may be several words.
func usersCompiler() string { return cmp.Or(strings.TrimSpace(os.Getenv("CXX")), "g++") }

// cppCompiler returns the user's compiler, and those of our flags that it does not set.
func cppCompiler() string {
	compiler := usersCompiler()
	if !strings.Contains(compiler, "-std=") {
		compiler += " -std=gnu++2b" // C++23, by a name that older compilers know too
	}
	if !strings.Contains(compiler, " -O") {
		compiler += " -O2"
	}
	return compiler
}

// arguments fills in a line for s. No shell reads it, so a path stays one argument, whatever is in it.
func (s source) arguments(line, buildDir string) (args []string) {
	paths := strings.NewReplacer("$SOURCE", s.path, "$BUILD", buildDir, "$TESTDATA", filepath.Join(s.root, "testdata"))
	for _, word := range strings.Fields(line) {
		args = append(args, paths.Replace(word))
	}
	return args
}
