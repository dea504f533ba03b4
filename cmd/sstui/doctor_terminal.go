package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"sstui/internal/term"
	"sstui/render"
	"sstui/render/grid"
)

func examineTerminal(cmd *cobra.Command, chosen *localSettings) []finding {
	env := term.EnvOf(os.Environ()...)
	detected := env.Display()
	display := chosen.Settings.Display.On(detected)
	found := []finding{{what: "TERM", found: cmp.Or(env("TERM"), "not set")}, examineColour(env, detected.Depth, display.Depth)}

	var survey term.Survey
	var err error
	switch {
	case !showsPicture(cmd, env):
		found = append(found, finding{"Screen", "this output cannot show the picture",
			"Run sstui in a terminal window. sstui --reader plays in plain lines, and sstui snapshot prints a screen."})
	case chosen.Settings.Reader.On:
		found = append(found, finding{what: "Screen", found: "not tried, as reader mode is on"})
	default:
		if survey, err = term.SurveyLocal(!display.ASCII); err != nil {
			found = append(found, finding{"Screen", err.Error(), "Run sstui in a terminal window of its own."})
			break
		}
		found = append(found, examineSize(survey), examineKeys(env, survey), examineLink(survey))
	}
	return append(found, examineGlyphs(env, detected.ASCII, display.ASCII, survey.Wide))
}

func examineColour(env term.Env, detected, used grid.Depth) finding {
	f := finding{what: "Colour", found: [...]string{"24-bit", "256 colours", "16 colours", "none"}[used]}
	switch {
	case used != detected:
		f.found += ", by your settings"
	case env("NO_COLOR") != "":
		f.found += ", as NO_COLOR is set"
	case used == grid.Colors256:
		f.found += " (if this terminal has 24-bit colour, set COLORTERM=truecolor)"
	case used != grid.TrueColor:
		f.mend = "If this terminal has more, use --color 256, or a TERM that ends in -256color."
	}
	return f
}

func examineGlyphs(env term.Env, detectedASCII, ascii, wide bool) finding {
	switch {
	case wide:
		return finding{"Glyphs", "ASCII, as this terminal draws blocks and lines more than one cell wide",
			"In its preferences, choose UTF-8, and make characters of ambiguous width narrow."}
	case !ascii:
		return finding{what: "Glyphs", found: "Unicode"}
	case !detectedASCII:
		return finding{what: "Glyphs", found: "ASCII, by your settings"}
	case !env.UTF8():
		return finding{"Glyphs", "ASCII, as the locale is not UTF-8", "If this terminal takes UTF-8, set LC_ALL=C.UTF-8 or use --glyphs unicode."}
	}
	return finding{what: "Glyphs", found: "ASCII, as this kind of terminal has few others"}
}

func examineSize(s term.Survey) finding {
	f := finding{what: "Size", found: fmt.Sprintf("%dx%d", s.Width, s.Height)}
	if s.Width < render.MinWidth || s.Height < render.MinHeight {
		f.mend = fmt.Sprintf("Enlarge the window, or use a smaller font: the game needs %dx%d.", render.MinWidth, render.MinHeight)
	}
	return f
}

func examineKeys(env term.Env, s term.Survey) finding {
	if s.Releases {
		return finding{what: "Keys", found: "releases are reported: hold a direction to fly"}
	}
	mend := "To hold keys, use a terminal with the kitty keyboard protocol, or Windows Terminal."
	if env("TMUX") != "" || env("STY") != "" {
		mend = "tmux and screen pass on no releases: to hold keys, play outside them."
	}
	return finding{"Keys", "no releases are reported: tap a direction to fly", mend}
}

func examineLink(s term.Survey) finding {
	if !s.Answers {
		return finding{"Link", "the terminal answers no queries, so frames cannot be paced", "If the picture lags, lower --fps."}
	}
	return finding{what: "Link", found: fmt.Sprintf("round trip %.1f ms", s.RoundTrip.Seconds()*1000)}
}
