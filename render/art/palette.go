// Package art is how each thing in the game looks: its glyphs, sprites and colours.
//
// Shape carries the meaning and colour repeats it. Red and its neighbours are hostile, white and cyan are the
// player, green is XP and gold is a prize.
package art

import (
	"sstui/game/content"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// The colours of text. Each has a contrast of 4.5 to 1 or more on Night and on Slate.
const (
	Bright canvas.RGB = 0xf4f7ff
	Text   canvas.RGB = 0xc4cad8
	Muted  canvas.RGB = 0x8c909c
	Accent canvas.RGB = 0x5ce1ff
	Gold   canvas.RGB = 0xffd24a
	Amber  canvas.RGB = 0xffa53c
	Danger canvas.RGB = 0xff5c5c
	Good   canvas.RGB = 0x62f08a
)

// The colours behind text.
const (
	Night canvas.RGB = 0x05070d
	Slate canvas.RGB = 0x11141d
	// Raised is behind whatever has the focus.
	Raised canvas.RGB = 0x1c2230
)

// Ramps that several things share.
var (
	Rainbow = canvas.Ramp{0xff6b6b, 0xffa94d, 0xffe45c, 0x69f07c, 0x5cd6ff, 0xc08cff}
	Fire    = canvas.Ramp{0xfff0b0, 0xffc444, 0xf08c28, 0xb4681c, 0x704018}
	Golden  = canvas.Ramp{0xfff6c8, 0xffe278, 0xffd24a, 0xf0b030, 0xd08c20}
	Icy     = canvas.Ramp{0xffffff, 0xc8f4ff, 0x7ce4ff, 0x48b8f8, 0x3888e8}
	Smoke   = canvas.Ramp{0xb0b0b0, 0x848484, 0x5c5c5c}
)

// Grade is the look of a rarity.
type Grade struct {
	// Card is the original's hue, made light enough to read.
	Card   canvas.RGB
	Border canvas.Border
	// Enemy keeps to warm hues, so that no enemy looks like XP or like the player's fire. Weight and
	// underlining say the same without colour.
	Enemy canvas.Ink
}

// Grades holds the look of each rarity.
var Grades = [...]Grade{
	content.Common:    {0xb4bac6, canvas.Rounded, canvas.RGB(0xff6868).Plain()},
	content.Uncommon:  {0x3cdc6c, canvas.Square, canvas.RGB(0xff8c3c).Bold()},
	content.Rare:      {0x58b4ff, canvas.Heavy, canvas.Ink{Color: 0xff5cc8, Attr: grid.Underline}},
	content.Epic:      {0xc884ff, canvas.Double, canvas.Ink{Color: 0xc878ff, Attr: grid.Bold | grid.Underline}},
	content.Legendary: {0xffae34, canvas.Starred, canvas.Ink{Color: 0xfff08c, Attr: grid.Bold | grid.Underline | grid.Italic}},
}

// Readable lightens one of the content's colours enough for text.
func Readable(color content.RGB) canvas.RGB { return canvas.RGB(color).Pale(25) }
