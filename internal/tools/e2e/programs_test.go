package e2e

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// A console block is one go run command with its whole output.
	consoleBlock = regexp.MustCompile("(?s)```console\n\\$ go run \\./(\\w+)([^<\n]*)< (\\S+)\n(.*?)```")
	relativeLink = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]+))?\)`)
)

// ours returns those of our three problems that the user has not deleted.
func ours() []string {
	return slices.DeleteFunc([]string{"snake", "conveyor", "billiards"}, func(name string) bool {
		_, err := os.Stat(filepath.Join(root, name, "main.go"))
		return err != nil
	})
}

func needsProblem(t *testing.T, name string) {
	if !slices.Contains(ours(), name) {
		t.Skip(name, "has been deleted")
	}
}

// anchors returns the names by which links reach a page's headings.
func anchors(page string) (names []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\pL\d _-]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

func TestPrograms(t *testing.T) {
	t.Parallel()
	readSources(t, append(ours(), "internal")...)
	bin := t.TempDir()
	program := func(name, stdin string, args ...string) result {
		return run(t, bin, stdin, append([]string{filepath.Join(bin, name)}, args...)...)
	}

	for _, name := range ours() {
		run(t, root, "", "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", bin, "./"+name).expect(t, true)
		input := read(t, root, "testdata", name, "sample-1.in")
		want := read(t, root, "testdata", name, "sample-1.out")
		if got := program(name, input); got != (result{stdout: want}) {
			t.Errorf("%s: got %+v, want %q", name, got, want)
		}
		if got := program(name, input, "-trace"); !strings.HasSuffix(got.stdout, "\n"+want) {
			t.Errorf("%s -trace does not end with %q: %+v", name, want, got)
		}
		oneLine := regexp.MustCompile(`^` + name + `: line \d+, column 1: .*\n$`)
		if got := program(name, input+"x"); got.status != 1 || got.stdout != "" || !oneLine.MatchString(got.stderr) {
			t.Errorf("%s with input left over: %+v", name, got)
		}
		program(name, "", "-h").expect(t, true, "-trace", "example")
		program(name, "", "input.txt").expect(t, false, name+" < input.txt")
	}

	t.Run("head", func(t *testing.T) {
		needs(t, "sh")
		needsProblem(t, "billiards")
		const line = `(./billiards -trace; echo "status $?" >&2) | head -n 1`
		got := run(t, bin, "9 9 1 1 "+strings.Repeat("2 2 ", 100_000), "sh", "-c", line)
		if got.stderr != "status 0\n" {
			t.Errorf("got %+v", got)
		}
	})

	t.Run("pages", func(t *testing.T) {
		var paths []string
		for _, dir := range append(ours(), ".", "internal", "internal/cmd", "internal/judgetest", "testdata") {
			found, _ := fs.Glob(os.DirFS(root), path.Join(dir, "*.md"))
			paths = append(paths, found...)
		}
		for _, file := range paths {
			dir := path.Dir(file)
			page := read(t, root, file)
			blocks := consoleBlock.FindAllStringSubmatch(page, -1)
			if len(blocks) != strings.Count(page, "```console") {
				t.Errorf("%s has a console block that cannot be checked", file)
			}
			for _, block := range blocks {
				name, flags, input, shown := block[1], block[2], block[3], block[4]
				got := program(name, read(t, root, input), strings.Fields(flags)...)
				if got.stdout != shown {
					t.Errorf("%s is out of date; %s now gives:\n%s", file, input, got.stdout)
				}
			}
			for _, link := range relativeLink.FindAllStringSubmatch(page, -1) {
				target := path.Join(dir, cmp.Or(link[1], path.Base(file)))
				_, err := os.Stat(filepath.Join(root, target))
				mayBeDeleted := dir == "." && len(ours()) < 3 // that page links to all three problems
				if err != nil && !mayBeDeleted {
					t.Errorf("%s: %v", file, err)
				}
				if err == nil && link[2] != "" && !slices.Contains(anchors(read(t, root, target)), link[2]) {
					t.Errorf("%s: %s has no heading for #%s", file, target, link[2])
				}
			}
		}
	})

	t.Run("picture", func(t *testing.T) {
		needsProblem(t, "billiards")
		picture := program("billiards", read(t, root, "testdata/billiards/sample-1.in"), "-svg").stdout
		if picture != read(t, root, "billiards/sample-1.svg") {
			t.Error("out of date: go run ./billiards -svg < testdata/billiards/sample-1.in > billiards/sample-1.svg")
		}
	})
}
