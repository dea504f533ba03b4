package flash

import (
	"sstui/render/canvas"
	"sstui/render/grid"
)

// In mono and on white, a glyph that is faint enough to rest against an empty cell in any font could not be seen. So
// there a glyph is taken to ink just its Coverage, and the heaviest give way to lighter ones.

// inked returns the luminance of each half of a cell, in thousandths. Dim ink is halfway to its paper.
func inked(c grid.Cell) (upper, lower luminance) {
	ink, paper, share := canvas.Shown(c.FG).Luminance(), canvas.Shown(c.BG).Luminance(), Coverage(c.Rune, c.Attr)
	if c.FG == grid.Default {
		ink = 1
	}
	if c.Attr&grid.Dim != 0 {
		ink = float64(0.5 * (ink + paper))
	}
	if c.Attr&grid.Reverse != 0 {
		ink, paper = paper, ink
	}
	mixed := func(share float64) luminance {
		return luminance(float64(1000*(float64(share*ink)+float64((1-share)*paper))) + 0.5)
	}
	switch c.Rune {
	case '▀':
		return mixed(1), mixed(0)
	case '▄':
		return mixed(0), mixed(1)
	}
	return mixed(share), mixed(share)
}

// lighter returns a heavy glyph's ASCII form, which means the same and has less ink.
func lighter(glyph rune) rune {
	if !isBlock(glyph) && Coverage(glyph, 0) > heavyCoverage {
		return canvas.StandIn(glyph)
	}
	return glyph
}

func isBlock(glyph rune) bool { return glyph >= '▀' && glyph <= '▓' }

func monoGlows(c grid.Cell) [2]glow {
	upper, lower := inked(c)
	return [2]glow{{least: upper, most: upper}, {least: lower, most: lower}}
}

// A dim letter is still a step above an empty cell. So in mono a resting cell is never empty: it holds a trace, and
// a dim letter is less than a step above that.
var trace = grid.Cell{Rune: ',', Style: grid.Style{Attr: grid.Dim}}

const traceLight luminance = 40

// resting returns a cell in mono that is, if it can be, no darker than a trace and less than a step brighter.
func resting(c grid.Cell, rank grid.Rank) grid.Cell {
	switch {
	case c.Rune == ' ', rank <= grid.RankEffect && Coverage(c.Rune, 0) < 0.08:
		return trace
	case isBlock(c.Rune) && (rank == grid.RankEnemy || rank == grid.RankThreat):
		c.Rune = '╳' // it must not look like a rock
	case isBlock(c.Rune):
		c.Rune = '░'
	}
	c.Rune, c.Attr = lighter(c.Rune), c.Attr&^(grid.Bold|grid.Dim|grid.Reverse)
	if light, _ := inked(c); light >= traceLight+step {
		c.Attr |= grid.Dim
	} else if light < traceLight {
		c.Attr |= grid.Bold
	}
	return c
}

// palest is the darkness, on white, below which no change is a flash. WCAG's is 200; the rest is a margin.
const palest luminance = 197

// glowsOnWhite measures darkness, since on white it is ink that comes and goes.
func glowsOnWhite(c grid.Cell) [2]glow {
	glows := glowsOf(c)
	upper, lower := inked(c)
	for i, light := range [...]luminance{upper, lower} {
		if glows[i].least, glows[i].most = 1000-light, 1000-light; glows[i].most < palest {
			glows[i].most = 0
		}
	}
	return glows
}

func isAlphanumeric(glyph rune) bool {
	return glyph >= '0' && glyph <= '9' || glyph >= 'A' && glyph <= 'Z' || glyph >= 'a' && glyph <= 'z'
}

// pale is quiet on white, where most letters cannot both rest and have the contrast of text. One that may be an enemy
// rests, and one of a word is left out.
func (l *looks) pale(c grid.Cell, rank grid.Rank) grid.Cell {
	if isBlock(c.Rune) && rank >= grid.RankEnemy && rank != grid.RankInterface {
		c = hatched(c)
	}
	word := isAlphanumeric(c.Rune) && (!l.screen.ASCII || rank == grid.RankInterface)
	slot := l.find(c)
	if slot.dim.Rune == 0 {
		slot.dim = paled(c, l.screen.Depth)
	}
	if c = slot.dim; word && canvas.Shown(c.FG).Contrast(canvas.Shown(c.BG)) < textContrast {
		c.Rune = ' '
	}
	return c
}

const textContrast = 4.5

// hatched turns a dark block into strokes of its colour. Paled whole, a sprite would all but vanish.
func hatched(c grid.Cell) grid.Cell {
	const lightest = 0.3 // 3 to 1 on white
	ink, paper := c.FG, c.BG
	if canvas.Shown(paper).Luminance() < canvas.Shown(ink).Luminance() {
		ink, paper = paper, ink
	}
	if canvas.Shown(ink).Luminance() <= lightest {
		c.Rune, c.FG, c.BG = '#', ink, paper
	}
	return c
}

// paled returns a cell that is too pale to flash against white.
func paled(c grid.Cell, depth grid.Depth) grid.Cell {
	const stepPercent = 4
	tooDark := func() bool { upper, lower := inked(c); return 1000-min(upper, lower) >= palest }
	shade := func(color canvas.RGB) grid.Color { return grid.Hex(uint32(color)).Quantize(depth) }
	if !isBlock(c.Rune) && c.Rune != ' ' && canvas.Shown(c.FG).Luminance() > canvas.Shown(c.BG).Luminance() {
		c.FG = c.BG
	}
	ink, paper := canvas.Shown(c.FG), canvas.Shown(c.BG)
	c.Rune, c.Attr = lighter(c.Rune), c.Attr&^grid.Bold
	if depth == grid.Colors16 { // which has no pale colours
		if c.BG = shade(canvas.White); isBlock(c.Rune) {
			c.Rune = '░'
		}
		if tooDark() {
			c.Attr |= grid.Dim
		}
		return c
	}
	halved := c.Rune == '▀' || c.Rune == '▄' || c.Rune == '█'
	// The paper gives way first, so that a glyph stays legible; but each half of a block has its own light.
	for percent := stepPercent; percent <= 100 && (isAlphanumeric(c.Rune) || tooDark()); percent += stepPercent {
		if halved && 1000-luminance(1000*canvas.Shown(c.BG).Luminance()) < palest {
			break
		}
		c.BG = shade(paper.Pale(percent))
	}
	for percent := stepPercent; percent <= 100 && tooDark(); percent += stepPercent {
		c.FG = shade(ink.Pale(percent))
	}
	return c
}
