package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"unicode/utf16"
)

var clipboards = []struct {
	needs   string // an environment variable that says there is a display
	command []string
}{
	{command: []string{"pbcopy"}},
	{command: []string{"clip.exe"}},
	{needs: "WAYLAND_DISPLAY", command: []string{"wl-copy"}},
	{needs: "DISPLAY", command: []string{"xclip", "-selection", "clipboard"}},
	{needs: "DISPLAY", command: []string{"xsel", "--clipboard", "--input"}},
}

var errNoClipboard = errors.New(
	"there is no clipboard here (pbcopy, clip.exe, or wl-copy, xclip or xsel with a display): use make submit")

func copyToClipboard(text string) error {
	var failures error
	for _, clipboard := range clipboards {
		cmd := exec.Command(clipboard.command[0], clipboard.command[1:]...)
		if cmd.Err != nil || clipboard.needs != "" && os.Getenv(clipboard.needs) == "" {
			continue
		}
		// Korean survives pbcopy only in a UTF-8 locale, and clip.exe only as UTF-16.
		data := bytes.NewBufferString(text)
		if clipboard.command[0] == "clip.exe" {
			data.Reset()
			binary.Write(data, binary.LittleEndian, utf16.Encode([]rune(text)))
		}
		// Its output stays unconnected: xclip and wl-copy live on, and would hold a pipe open.
		cmd.Stdin = data
		cmd.Env = append(os.Environ(), "LC_ALL=en_US.UTF-8")
		err := cmd.Run()
		if err == nil {
			return nil
		}
		failures = errors.Join(failures, fmt.Errorf("%s: %w", clipboard.command[0], err))
	}
	return errors.Join(errNoClipboard, failures)
}
