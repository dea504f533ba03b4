// Package settings is how a player wants the game to look, sound and handle. One table, Options, describes each
// setting once, for the TOML text that they are kept in, the menus and the flags. The package touches no file.
package settings

import (
	"sstui/audio"
	"sstui/game/names"
	"sstui/internal/controls"
	"sstui/render"
	"sstui/render/grid"
)

// Settings is all that a player can set. Start from Default.
type Settings struct {
	Display  Display
	Sound    Sound
	Controls Controls
	Assists  Assists
	Reader   Reader
	Progress Progress
}

// Default returns the settings of a new player.
func Default() Settings {
	return Settings{
		Display:  Display{FPS: 60, Hints: true},
		Sound:    Sound{Music: true, Mix: audio.DefaultMix(), Captions: CaptionsAuto, Bell: CaptionsAuto},
		Controls: Controls{Governor: true, ScanTenths: 12},
		Assists:  Assists{Speed: 100},
		Reader:   Reader{Detail: Normal},
	}
}

// Display is how the game looks.
type Display struct {
	Color  Color
	Glyphs Glyphs
	Theme  render.Theme
	Calm   bool
	Zoom   render.Zoom
	FPS    int // the most frames in a second
	Hints  bool
}

// On returns how to draw on a terminal, whose depth and glyphs are what "auto" stands for.
func (d Display) On(terminal render.Options) render.Options {
	options := render.Options{Depth: terminal.Depth, ASCII: terminal.ASCII, Theme: d.Theme, Calm: d.Calm, Zoom: d.Zoom}
	if d.Color != AutoColor {
		options.Depth = grid.Depth(d.Color - 1)
	}
	if d.Glyphs != AutoGlyphs {
		options.ASCII = d.Glyphs == ASCII
	}
	return options
}

// Color is AutoColor, or else one more than a grid.Depth.
type Color uint8

// AutoColor is as many colours as the terminal shows.
const AutoColor Color = 0

var colors = names.Of[Color]("colour depth",
	"auto", grid.TrueColor.String(), grid.Colors256.String(), grid.Colors16.String(), grid.Mono.String())

// Glyphs is which characters to draw with.
type Glyphs uint8

// The sets of glyphs.
const (
	AutoGlyphs Glyphs = iota
	Unicode
	ASCII
)

var glyphSets = names.Of[Glyphs]("glyph set", "auto", "unicode", "ascii")

// Sound is what is heard, and what stands in for it.
type Sound struct {
	Mute     bool
	Music    bool
	Mix      audio.Mix
	Captions Captions
	Bell     Captions // the terminal's, as a caption for the heat warning
	// SoundsDir and MusicDir replace the built-in sound, unless they are empty.
	SoundsDir, MusicDir string
}

// Captions is when sounds are also written out.
type Captions uint8

// The choices of captions.
const (
	CaptionsOff  Captions = iota
	CaptionsAuto          // while nothing can be heard
	CaptionsOn
)

var captionChoices = names.Of[Captions]("choice", "off", "auto", "on")

// Controls is how the ship is flown.
type Controls struct {
	Scheme     controls.Scheme
	Governor   bool // on a latched engine
	Layout     controls.Layout
	ScanTenths int // of a second, that the one-switch scan spends on each choice
}

// Assists is the help that a player wants.
type Assists struct {
	Speed        int  // percent of real time
	Governor     bool // in every scheme
	Dodge        bool
	Relief       int // percent of damage spared
	Invulnerable bool
	Step         bool // on the ordinary screen
}

// Reader is play by lines of text.
type Reader struct {
	On       bool
	Detail   Detail
	RealTime bool // or else by steps
}

// Detail is how much reader mode says.
type Detail uint8

// The levels of detail.
const (
	Brief Detail = iota
	Normal
	Full
)

// Details holds the levels' ids.
var Details = names.Of[Detail]("level of detail", "brief", "normal", "full")

// Progress is what must be earned.
type Progress struct{ OpenAll bool }
