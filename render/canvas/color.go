package canvas

// RGB is a colour, as 0xRRGGBB.
type RGB uint32

// White is the brightest colour.
const White RGB = 0xffffff

// Mix returns the colour that lies a percentage of the way from c to other.
func (c RGB) Mix(other RGB, percent int) RGB {
	const redBlue, green = 0xff00ff, 0x00ff00
	share := RGB(min(max(percent, 0), 100) * 256 / 100)
	return (c&redBlue*(256-share)+other&redBlue*share)>>8&redBlue | (c&green*(256-share)+other&green*share)>>8&green
}

// Dim returns c at a percentage of its brightness.
func (c RGB) Dim(percent int) RGB { return RGB(0).Mix(c, percent) }

// Pale returns c a percentage of the way to white.
func (c RGB) Pale(percent int) RGB { return c.Mix(White, percent) }

// Vivid returns c without its grey. A pale colour that is dimmed looks like mud; its vivid form glows.
func (c RGB) Vivid() RGB {
	r, g, b := c.Channels()
	high, grey := max(r, g, b), min(r, g, b)*3/4
	pure := func(channel int) RGB { return RGB((channel - grey) * high / max(high-grey, 1)) }
	return pure(r)<<16 | pure(g)<<8 | pure(b)
}

// Channels returns c's red, green and blue.
func (c RGB) Channels() (r, g, b int) { return int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff) }

func (c RGB) peak() int {
	r, g, b := c.Channels()
	return max(r, g, b)
}

// Ramp is a run of colours.
type Ramp []RGB

// At returns the colour at a share of the way along, without blending: few colours cost few bytes.
func (r Ramp) At(share float64) RGB { return r[min(max(int(share*float64(len(r))), 0), len(r)-1)] }

// Cycle returns the i-th colour, going round and round.
func (r Ramp) Cycle(i int) RGB { return r[(i%len(r)+len(r))%len(r)] }
