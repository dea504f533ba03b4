package audio

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Widths, in columns.
const (
	noticeWidth   = 76
	fileNameWidth = 28
	titleWidth    = 32
)

// notify takes a line for the player.
type notify func(notice string)

func (warn notify) say(text string) { warn(fitted(text, noticeWidth)) }

func (warn notify) skipped(file string, cause error) {
	warn.say("Skipped " + fitted(file, fileNameWidth) + ": " + cause.Error())
}

// printable makes a file's name or another program's words safe to show on one line of a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, text)
}

// fitted makes text printable, and cuts it to a width.
func fitted(text string, width int) string {
	const more = "..."
	if text = printable(text); uniseg.StringWidth(text) <= width {
		return text
	}
	width -= len(more)
	for letters := uniseg.NewGraphemes(text); letters.Next(); {
		if width -= letters.Width(); width < 0 {
			end, _ := letters.Positions()
			return text[:end] + more
		}
	}
	return text
}
