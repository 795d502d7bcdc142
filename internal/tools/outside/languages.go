package outside

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
)

// A language has a line that builds a file, and one that runs it. In both, $SOURCE is
// the file, $BUILD a folder for the result, and $TESTDATA the top of testdata/.
type language struct {
	build, run string
	copyAs     string // if the file must have this name, a copy of it is put into $BUILD
	locate     string // a line that prints the real path of run's first word
}

// languages are by a file's ending. Python and JavaScript are only checked for syntax.
var languages = map[string]language{
	".cpp": cpp,
	".cc":  cpp,
	".py": {
		build: "python3 -X pycache_prefix=$BUILD -m py_compile $SOURCE",
		run:   "python3 -B -X utf8 $SOURCE",
		// pyenv's python3 is a script that takes several times as long to start.
		locate: "python3 -c print(__import__('sys').executable)",
	},
	".java": {
		build:  "javac -encoding UTF-8 $BUILD/Main.java",
		run:    "java -Xss64m -XX:+UseSerialGC -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -cp $BUILD Main",
		copyAs: "Main.java",
	},
	".js": {build: "node --check $SOURCE", run: "node $SOURCE"},
	".go": {build: "go build -buildmode=exe -buildvcs=false -o $BUILD/main.exe $SOURCE", run: "$BUILD/main.exe"},
}

// Endings follows a file's name in a message.
const Endings = ".cpp (or .py, .java, .js or .go)"

// gnu++2b is C++23, by a name that older compilers know too.
var cpp = language{
	build: "$CXX -std=gnu++2b -O2 -DONLINE_JUDGE -I $TESTDATA -o $BUILD/main.exe $SOURCE",
	run:   "$BUILD/main.exe",
}

// buildLine has the user's compiler in it, which may be several words.
func (l language) buildLine() string {
	return strings.Replace(l.build, "$CXX", cmp.Or(strings.TrimSpace(os.Getenv("CXX")), "g++"), 1)
}

// arguments fills in a line for s. No shell reads it, so a path stays one argument, whatever is in it.
func (s source) arguments(line, buildDir string) (args []string) {
	paths := strings.NewReplacer("$SOURCE", s.path, "$BUILD", buildDir, "$TESTDATA", filepath.Join(s.root, "testdata"))
	for _, word := range strings.Fields(line) {
		args = append(args, paths.Replace(word))
	}
	return args
}
