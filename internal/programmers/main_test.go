package programmers

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"psgo/internal/fastio"
)

// readAs calls readInput on src, while standard input looks like the named file.
func readAs(t *testing.T, stdin string, src io.Reader) (string, error) {
	file, err := os.Open(stdin)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	defer func(usual *os.File) { os.Stdin = usual }(os.Stdin)
	os.Stdin = file
	solution, _ := parseSolution("package main\nfunc solution(a, b int) int { return 0 }")
	return readInput(fastio.NewReader(src), solution.Signature)
}

// The null device counts as a terminal.
func TestTypedArgumentsNeedNoEndOfFile(t *testing.T) {
	typed := io.MultiReader(strings.NewReader("1\n2\n"), iotest.ErrReader(errors.New("would wait")))
	if got, err := readAs(t, os.DevNull, typed); got != "1\n2\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTooLongAnInputIsRefused(t *testing.T) {
	mebibyte := strings.Repeat("1", 1<<20)
	pieces := []io.Reader{strings.NewReader("1")}
	for range 128 {
		pieces = append(pieces, strings.NewReader(mebibyte))
	}
	if _, err := readAs(t, "main.go", io.MultiReader(pieces...)); !strings.Contains(fmt.Sprint(err), "more than 128 MiB") {
		t.Errorf("got %v", err)
	}
}
