// Samples saves the samples and the limits in text that was copied from a problem's page.
//
//	go run ./internal/cmd/samples carpet < page.txt
package main

import (
	"errors"
	"io"
	"log"
	"os"
	"runtime"
	"strings"

	"psgo/internal/judge"
	"psgo/internal/tools/problem"
	"psgo/internal/tools/samples"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) > 2 {
		log.Fatal("samples: name one problem, and give the page on standard input")
	}
	if err := run(strings.Join(os.Args[1:], "")); err != nil {
		log.Fatal("samples: ", err)
	}
}

func run(name string) error {
	p, err := problem.Find(name)
	if err != nil {
		return err
	}
	page, err := readPage()
	if err != nil {
		return err
	}
	found, err := samples.Parse(p, page)
	if err != nil {
		return p.WithLinesToPutBack(err)
	}
	if err := samples.Save(p, found, os.Stdout); err != nil {
		return err
	}
	return samples.SaveLimits(p, samples.FindLimits(p, page), os.Stdout)
}

// terminalLine is the length at which Linux cuts a line that is pasted into a terminal.
const terminalLine = 4095

func readPage() (string, error) {
	typed := judge.IsTerminal(os.Stdin)
	if typed && runtime.GOOS == "windows" {
		log.Print("Paste the page or its samples. Then press Enter, Ctrl-Z and Enter.")
	} else if typed {
		log.Print("Paste the page or its samples. Then press Enter and Ctrl-D.")
	}
	page, err := io.ReadAll(io.LimitReader(os.Stdin, samples.MaxPage+1))
	for _, line := range strings.Split(string(page), "\n") {
		if typed && len(line) == terminalLine {
			return "", errors.New("the terminal has cut a long line: save the page in a file, and give that with <")
		}
	}
	return string(page), err
}
