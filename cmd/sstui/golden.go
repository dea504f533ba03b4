package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// goldenSlack is how much longer than the frames a golden file is read: enough
// for any diff that a person would look at.
const goldenSlack = 16 << 20

func updateGolden(path, frames string) error { return os.WriteFile(path, []byte(frames), 0o666) }

// checkGolden compares frames with a file, however an editor, Git or PowerShell
// has saved its lines.
func checkGolden(out io.Writer, path, frames string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return failed(fmt.Errorf("%s does not exist; --update writes it", path))
	} else if err != nil {
		return err
	}
	defer file.Close()
	decoded := transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	saved, err := io.ReadAll(io.LimitReader(decoded, int64(len(frames))+goldenSlack))
	if err != nil {
		return err
	}
	want, got := plainLines(string(saved)), plainLines(frames)
	if want == got {
		return nil
	}
	// Escape sequences are part of what differs, so they are shown, not obeyed.
	fmt.Fprint(out, printable(strings.ReplaceAll(udiff.Unified(path, "snapshot", want, got), "\x1b", `\e`)))
	return failed(fmt.Errorf("the screen differs from %s; --update rewrites it", path))
}

func plainLines(text string) string {
	var plain strings.Builder
	for line := range strings.Lines(text) {
		plain.WriteString(strings.TrimRight(line, " \r\n") + "\n")
	}
	return strings.TrimRight(plain.String(), "\n") + "\n"
}
