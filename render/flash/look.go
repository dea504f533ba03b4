package flash

import (
	"sstui/render/canvas"
	"sstui/render/grid"
)

// luminance is relative, in thousandths.
type luminance int16

// step is the least change that counts. WCAG's is 100; the rest is a margin for rounding.
const step luminance = 96

// redness has a band between its ends, across which no change is wide enough to be a red flash.
type redness uint8

const (
	notRed redness = iota
	reddish
	saturated
)

// glow is the light of half a cell.
type glow struct {
	least, most luminance // in one font or another
	redness     redness
}

// Coverage is the share of its cell that a glyph inks in DejaVu Sans Mono, measured in xterm and rounded up. Bold adds
// a third to a letter.
func Coverage(glyph rune, attr grid.Attr) float64 {
	const usual = 0.27
	share, listed := coverages[glyph]
	if !listed {
		share = usual
	}
	if attr&grid.Bold != 0 && glyph < '─' {
		return share * 1.35
	}
	return share
}

var coverages = func() map[rune]float64 {
	table := map[rune]float64{}
	for _, class := range [...]struct {
		glyphs string
		share  float64
	}{
		{" ", 0}, {"˙·.", 0.03}, {"┄›‹–✧╌°─≀∴←↑→↓↖↗↘↙-,:'", 0.08}, {"¦•∙*✦«»∿∷", 0.1}, {`+×≈✶│★†━═╱╲Ξ○/\|~`, 0.14},
		{"Co‡❖≡░◎┼◗◖◈◄►", 0.2}, {"Ж◉Щ", 0.33}, {"▣●▃", 0.39}, {"▒▌■", 0.51}, {"▅▆▓▇", 0.8}, {"█", 1},
	} {
		for _, glyph := range class.glyphs {
			table[glyph] = class.share
		}
	}
	return table
}()

// glowOf mixes a share of ink into its paper, in linear light.
func glowOf(ink, paper canvas.RGB, share float64) glow {
	const saturatedShare, reddishShare = 0.79, 0.72 // of all three channels; WCAG's is 0.8
	mixed := func(of func(canvas.RGB) float64) float64 {
		return float64(share*of(ink)) + float64((1-share)*of(paper))
	}
	red := mixed(func(c canvas.RGB) float64 { r, _, _ := c.Linear(); return r })
	all := mixed(func(c canvas.RGB) float64 { r, g, b := c.Linear(); return r + g + b })
	light := luminance(1000 * mixed(canvas.RGB.Luminance))
	g := glow{least: light, most: light}
	if red > saturatedShare*all {
		g.redness = saturated
	} else if red > reddishShare*all {
		g.redness = reddish
	}
	return g
}

// heavyCoverage is what even a thin glyph may ink, in a heavier font.
const heavyCoverage = 0.3

// glowsOf takes the terminal's own colours for white on black.
func glowsOf(c grid.Cell) [2]glow {
	ink, paper, share := canvas.Shown(c.FG), canvas.Shown(c.BG), Coverage(c.Rune, c.Attr)
	if c.FG == grid.Default {
		ink = canvas.White
	}
	if c.Attr&grid.Dim != 0 {
		ink = ink.Dim(73) // half the light
	}
	if c.Attr&grid.Reverse != 0 {
		ink, paper = paper, ink
	}
	switch c.Rune {
	case '▀':
		return [2]glow{glowOf(ink, paper, 1), glowOf(ink, paper, 0)}
	case '▄':
		return [2]glow{glowOf(ink, paper, 0), glowOf(ink, paper, 1)}
	}
	whole := glowOf(ink, paper, share)
	if share > 0 {
		whole.most = max(whole.most, glowOf(ink, paper, max(share, heavyCoverage)).most)
	}
	return [2]glow{whole, whole}
}

// Screen is what frames are shown on.
type Screen struct {
	Depth grid.Depth
	// White says that the picture is dark on white. Mono ignores it.
	White bool
	// ASCII says that enemies are letters.
	ASCII bool
}

func (s Screen) glows(c grid.Cell) [2]glow {
	switch {
	case s.Depth == grid.Mono:
		return monoGlows(c)
	case s.White:
		return glowsOnWhite(c)
	}
	return glowsOf(c)
}

// looks remembers the glows and the quiet forms of the latest cells.
type looks struct {
	screen Screen
	known  [1 << lookBits]look
}

const lookBits = 11

type look struct {
	cell  grid.Cell
	glows [2]glow
	// Its quiet forms, once they have been asked for.
	dim, dimAndNotRed grid.Cell
}

func (l *looks) find(c grid.Cell) *look {
	slot := &l.known[(uint32(c.Rune)*0x85ebca77+uint32(c.FG)*0xc2b2ae3d+uint32(c.BG)+uint32(c.Attr)<<8)*0x9e3779b1>>(32-lookBits)]
	if slot.cell != c {
		*slot = look{cell: c, glows: l.screen.glows(c)}
	}
	return slot
}

func (l *looks) of(c grid.Cell) [2]glow { return l.find(c).glows }

// quiet returns a cell that is too dark to flash against black, and if need be not red.
func (l *looks) quiet(c grid.Cell, unredden bool) grid.Cell {
	if l.screen.Depth == grid.Colors16 {
		return greyed(c)
	}
	slot := l.find(c)
	quiet := &slot.dim
	if unredden {
		quiet = &slot.dimAndNotRed
	}
	if quiet.Rune == 0 {
		*quiet = dimmed(c, unredden, l.screen.Depth)
	}
	return *quiet
}

func dimmed(c grid.Cell, unredden bool, depth grid.Depth) grid.Cell {
	const stepPercent = 94
	darkPaper := 0.04
	if c.Rune > ' ' && c.Rune <= '~' { // text keeps its contrast
		if darkPaper, c.Attr = 0.005, c.Attr&^grid.Bold; canvas.Shown(c.BG).Luminance() > canvas.Shown(c.FG).Luminance() {
			c.FG, c.BG = c.BG, c.FG
		}
	}
	ink, paper := canvas.Shown(c.FG), canvas.Shown(c.BG)
	shade := func(color canvas.RGB, was grid.Color) grid.Color {
		if unredden && glowOf(color, 0, 1).redness != notRed {
			// Toward purple, which still looks hostile.
			red, _, _ := color.Channels()
			color = color&^0xff | canvas.RGB(red*3/4)
		} else if color == canvas.Shown(was) {
			return was
		}
		return grid.Hex(uint32(color)).Quantize(depth)
	}
	for quiet := c; ; {
		quiet.FG, quiet.BG = shade(ink, c.FG), shade(paper, c.BG)
		if c.Rune == '█' {
			quiet.BG = quiet.FG
		}
		if g := glowsOf(quiet); max(g[0].most, g[1].most) < step {
			return quiet
		}
		// The paper gives way first, so that a glyph stays legible; but each half of a block has its own light.
		block := c.Rune == '▀' || c.Rune == '▄'
		if light := canvas.Shown(quiet.BG).Luminance(); block && light > canvas.Shown(quiet.FG).Luminance() || !block && c.Rune != '█' && light > darkPaper {
			paper = paper.Dim(stepPercent)
		} else {
			ink = ink.Dim(stepPercent)
		}
	}
}

// greyed is as quiet as 16 colours allow.
func greyed(c grid.Cell) grid.Cell {
	const black, grey = 0, 8
	if isBlock(c.Rune) {
		c.Rune = '░'
	}
	c.Style = grid.Style{FG: grid.Indexed(grey), BG: grid.Indexed(black)}
	return c
}
