package main

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"sstui/game/names"
	"sstui/internal/app"
	"sstui/internal/controls"
	"sstui/render"
	"sstui/render/grid"
)

const (
	slowest, fastest = 0.1, 2
	maxFPS           = 240
)

// colorChoice is auto, or else one more than a grid.Depth.
type colorChoice uint8

var colorChoices = names.Of[colorChoice]("colour depth",
	"auto", grid.TrueColor.String(), grid.Colors256.String(), grid.Colors16.String(), grid.Mono.String())

type glyphChoice uint8

const (
	autoGlyphs glyphChoice = iota
	unicodeGlyphs
	asciiGlyphs
)

var glyphChoices = names.Of[glyphChoice]("glyph set", "auto", "unicode", "ascii")

// displayFlags say how the game looks and handles.
type displayFlags struct {
	color    colorChoice
	glyphs   glyphChoice
	fps      int
	scheme   controls.Scheme
	governor bool
	speed    float64
	mute     bool
}

func addDisplayFlags(cmd *cobra.Command) *displayFlags {
	f := &displayFlags{fps: 60, speed: 1}
	idFlag(cmd, &f.color, "color", colorChoices, "how many colours to use")
	idFlag(cmd, &f.glyphs, "glyphs", glyphChoices, "which characters to draw with")
	wholeFlag(cmd, &f.fps, "fps", 1, maxFPS, "the most frames in a second")
	idFlag(cmd, &f.scheme, "controls", controls.Schemes, "how to fly; auto is hold where keys report their release, and latch elsewhere")
	cmd.Flags().BoolVar(&f.governor, "governor", true, "cut a latched engine before it burns out")
	cmd.Flags().BoolVar(&f.mute, "mute", false, "start with the sound off")
	cmd.Flags().Var(value{"1", "0.1..2", func(text string) (err error) {
		if f.speed, err = strconv.ParseFloat(text, 64); err == nil && f.speed >= slowest && f.speed <= fastest {
			return nil
		}
		return errors.New("it must be a number from 0.1 to 2, such as 0.5")
	}}, "speed", "the pace of play")
	return f
}

// options applies the flags; auto is what "auto" stands for.
func (f *displayFlags) options(auto render.Options) app.Options {
	if f.color > 0 {
		auto.Depth = grid.Depth(f.color - 1)
	}
	if f.glyphs != autoGlyphs {
		auto.ASCII = f.glyphs == asciiGlyphs
	}
	return app.Options{Preferences: app.Preferences{Display: auto, Scheme: f.scheme, Governor: f.governor, Speed: f.speed, Muted: f.mute}}
}
