package canvas

import "sstui/render/grid"

// Theme changes the colours of all that is painted. The zero value changes none.
type Theme struct {
	Recolor func(color RGB, layer Layer) RGB
	// Contrast is the least that text has against what lies behind it. It is never less than WCAG's 4.5.
	Contrast float64
}

// The least contrast of a glyph against what lies behind it.
const (
	textContrast  = 4.5
	enemyContrast = 4 // it shares its hue with the warning that it may be on
	thingContrast = 3
)

// palette turns colours, each with its layer, into those of a terminal, and remembers the latest.
type palette struct {
	depth grid.Depth
	theme Theme
	known [1 << paletteBits]struct {
		from RGB
		to   grid.Color
	}
	pairs [1 << paletteBits]struct {
		pair
		to grid.Color
	}
}

const paletteBits = 9

func slotOf(key uint32) uint32 { return key * 0x9e3779b1 >> (32 - paletteBits) }

// pair is an ink that must stand out from its paper.
type pair struct {
	ink      RGB
	paper    grid.Color
	contrast float32
}

func (p *palette) color(c RGB) grid.Color {
	slot := &p.known[slotOf(uint32(c))]
	if slot.from != c|present {
		slot.from, slot.to = c|present, p.quantize(p.themed(c))
	}
	return slot.to
}

func (p *palette) themed(c RGB) RGB {
	if p.theme.Recolor == nil {
		return c & colour
	}
	return p.theme.Recolor(c&colour, c.layer())
}

func (p *palette) quantize(c RGB) grid.Color {
	switch p.depth {
	case grid.Colors256:
		c = keepHue(c)
	case grid.Colors16:
		c = keepSide(c)
	}
	return grid.Hex(uint32(c)).Quantize(p.depth)
}

// legible returns an ink made just so much lighter or darker as gives it a contrast on its paper, as the terminal
// shows both. Black or white always gives 4.5.
func (p *palette) legible(want pair) grid.Color {
	const stepPercent = 5
	slot := &p.pairs[slotOf(uint32(want.ink)+31*uint32(want.paper))]
	if slot.pair == want {
		return slot.to
	}
	ink, paper, pole := p.themed(want.ink), Shown(want.paper), White
	if paper.Contrast(0) > paper.Contrast(White) {
		pole = 0
	}
	for percent := 0; percent <= 100; percent += stepPercent {
		if slot.to = p.quantize(ink.Mix(pole, percent)); Shown(slot.to).Contrast(paper) >= float64(want.contrast) {
			break
		}
	}
	slot.pair = want
	return slot.to
}

// Shown returns a terminal's colour as xterm shows it.
func Shown(c grid.Color) RGB {
	r, g, b := c.RGB()
	return rgb(int(r), int(g), int(b))
}

// keepSide keeps what a colour means among 16. The orange of fire would be red, and look hostile, so it turns yellow;
// XP's bluish green would be the player's cyan, so it turns green.
func keepSide(c RGB) RGB {
	const leastGreen = 56 // percent of its red
	switch r, g, b := c.Channels(); {
	case r > g && 100*g >= leastGreen*r && 6*(g-b) > r:
		return rgb(r, r, b)
	case b > r && 6*(g-b) > g:
		return rgb(r, g, r)
	}
	return c
}

// keepHue moves a dark but strong colour to the darkest step of the 256-colour cube. The nearest entry is a grey,
// which would make a red warning look like a rock.
func keepHue(c RGB) RGB {
	const darkestStep, leastChroma = 0x5f, 44
	r, g, b := c.Channels()
	high, low := max(r, g, b), min(r, g, b)
	if high > darkestStep+16 || high-low < leastChroma {
		return c
	}
	var kept RGB
	for _, channel := range [...]int{r, g, b} {
		switch kept <<= 8; {
		case 5*(channel-low) > 3*(high-low):
			kept |= darkestStep
		case 4*(channel-low) > high-low && r == high:
			return c // orange must not turn red
		}
	}
	return kept
}
