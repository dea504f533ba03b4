package term

import "github.com/gdamore/tcell/v2/terminfo"

const (
	// Application keypad, focus reports, bracketed paste, win32-input-mode, and
	// kitty's keyboard protocol with releases and alternate keys. The last
	// sequence asks whether kitty's flags took hold.
	inputModesOn  = "\x1b=\x1b[?1004h\x1b[?2004h\x1b[?9001h\x1b[>15u\x1b[?u"
	inputModesOff = "\x1b[<u\x1b[?9001l\x1b[?2004l\x1b[?1004l\x1b>"

	// Buttons and all motion, in the form that has no limit on size.
	mouseOn  = "\x1b[?1002h\x1b[?1003h\x1b[?1006h"
	mouseOff = "\x1b[?1003l\x1b[?1002l\x1b[?1006l"

	// A terminal answers each of these once it has dealt with all before it.
	// Positions are asked on the second row, as an answer from the first is also F3.
	askStatus   = "\x1b[5n"
	askIdentity = "\x1b[c"
	askPosition = "\x1b[2H\x1b[6n"
	askWidth    = "\x1b[2H" + widthProbe + "\x1b[6n\x1b[2K"

	bell       = "\a"
	hideCursor = "\x1b[?25l"
	showCursor = "\x1b[?25h"
	resetStyle = "\x1b[m"
	erase      = "\x1b[2J"
	wrapLines  = "\x1b[?7h"
	mainScreen = "\x1b[?1049l"

	restoreScreen = resetStyle + showCursor + mouseOff + inputModesOff + wrapLines + mainScreen
)

// newTerminfo describes what every terminal in use has in common. Each screen
// gets its own, since tcell writes to it, and the player's TERM is never looked
// up, since tcell would hand it to another program. Colours are reduced before
// tcell sees them, so one description serves every depth.
func newTerminfo() *terminfo.Terminfo {
	return &terminfo.Terminfo{
		Name:              "sstui",
		Colors:            256,
		EnterCA:           "\x1b[?1049h",
		ExitCA:            mainScreen,
		EnterKeypad:       inputModesOn,
		AutoMargin:        true,
		DisableAutoMargin: "\x1b[?7l",
		EnableAutoMargin:  wrapLines,
		HideCursor:        hideCursor,
		ShowCursor:        showCursor,
		Clear:             "\x1b[H" + erase,
		SetCursor:         "\x1b[%i%p1%d;%p2%dH",
		AttrOff:           resetStyle,
		Bold:              "\x1b[1m",
		Dim:               "\x1b[2m",
		Italic:            "\x1b[3m",
		Underline:         "\x1b[4m",
		Reverse:           "\x1b[7m",
		SetFg:             "\x1b[38;5;%p1%dm",
		SetBg:             "\x1b[48;5;%p1%dm",
		SetFgBg:           "\x1b[38;5;%p1%dm\x1b[48;5;%p2%dm",
		SetFgBgRGB:        "\x1b[38;2;%p1%d;%p2%d;%p3%dm\x1b[48;2;%p4%d;%p5%d;%p6%dm",
		SetFgRGB:          "\x1b[38;2;%p1%d;%p2%d;%p3%dm",
		SetBgRGB:          "\x1b[48;2;%p1%d;%p2%d;%p3%dm",
	}
}
