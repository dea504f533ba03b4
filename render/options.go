package render

import (
	"sstui/game/names"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// Options is what the terminal can show, and how the player wants it. The zero value is truecolor and unicode, in the
// default theme.
type Options struct {
	Depth grid.Depth
	ASCII bool
	Theme Theme
	// Calm leaves out stars, particles and all else that moves only for show.
	Calm bool
	Zoom Zoom
}

// Theme is a set of colours for every screen. In mono there are none to change.
type Theme uint8

// The themes.
const (
	DefaultTheme Theme = iota
	HighContrast
	Light
	Protanopia
	Deuteranopia
	Tritanopia
)

var looks = [...]canvas.Theme{
	DefaultTheme: {}, HighContrast: art.HighContrast, Light: art.Paper,
	Protanopia: art.Protan, Deuteranopia: art.Deutan, Tritanopia: art.Tritan,
}

// Themes holds the themes' ids.
var Themes = names.Of[Theme]("theme", "default", "high-contrast", "light", "protanopia", "deuteranopia", "tritanopia")

func (t Theme) String() string { return Themes.ID(t) }

// Zoom is how near the camera is.
type Zoom uint8

// The zooms. A close one shows less of the world, and marks the threats that it crops at the edge.
const (
	NormalZoom Zoom = iota
	CloseZoom
)

// Zooms holds the zooms' ids.
var Zooms = names.Of[Zoom]("zoom", "normal", "close")

func (z Zoom) String() string { return Zooms.ID(z) }
