// Package golden says how printed frames differ from those in a golden file, in words for a CI log.
package golden

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sstui/game/names"
)

const (
	// A golden file may be slack bytes longer than growth times the frames: room for indented JSON in UTF-16.
	growth, slack = 16, 4 << 20
	// shownFrames is how many differing frames are described. The rest are counted.
	shownFrames = 3
)

// Format is how frames are printed.
type Format uint8

// The formats.
const (
	Text Format = iota
	ANSI
	JSON
)

// Formats names the formats.
var Formats = names.Of[Format]("format", "text", "ansi", "json")

// Diff describes how the frames in printed differ from those in a file, and is empty if they do not. How an editor,
// Git or PowerShell has saved the file does not count. The result quotes the file, control characters and all.
func Diff(name string, file io.Reader, printed string, format Format) (string, error) {
	saved, err := read(file, growth*len(printed)+slack)
	if err != nil || saved == printed {
		return "", err
	}
	if held := formatOf(saved); held != Text && held != format {
		return "", fmt.Errorf("it was written with --format %s", Formats.ID(held))
	}
	want, err := split(saved, format)
	if err != nil {
		return "", err
	}
	got, err := split(printed, format)
	if err != nil {
		return "", err
	}

	var report strings.Builder
	differing := 0
	for i := range min(len(want), len(got)) {
		if want[i] == got[i] {
			continue
		}
		change, err := compare(want[i], got[i], format)
		if err != nil {
			return "", err
		}
		if change.any() {
			if differing++; differing <= shownFrames {
				change.describe(&report, name)
			}
		}
	}
	if differing > shownFrames {
		fmt.Fprintf(&report, "%d frames differ in all.\n", differing)
	}
	if len(want) != len(got) {
		fmt.Fprintf(&report, "The number of frames was %d, and is %d.\n", len(want), len(got))
	}
	return report.String(), nil
}

func read(file io.Reader, mostBytes int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(file, int64(mostBytes)+1))
	if err != nil {
		return "", err
	} else if len(data) > mostBytes {
		return "", errors.New("it is far too large to be these frames")
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(text)), err
}

// formatOf catches a forgotten --format, which would otherwise show as a change in every cell.
func formatOf(saved string) Format {
	switch {
	case strings.HasPrefix(strings.TrimSpace(saved), "{") && strings.Contains(saved, `"tick"`):
		return JSON
	case sgr.MatchString(saved):
		return ANSI
	}
	return Text
}
