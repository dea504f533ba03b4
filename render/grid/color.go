package grid

// Color is the terminal's own colour (the zero value), a palette index or a
// 24-bit colour. Equal colours compare equal.
type Color uint32

// Default leaves the colour to the terminal.
const Default Color = 0

const (
	indexedTag Color = 1 << 24
	rgbTag     Color = 1 << 25
)

// RGB returns a 24-bit colour.
func RGB(r, g, b uint8) Color {
	return rgbTag | Color(r)<<16 | Color(g)<<8 | Color(b)
}

// Hex returns the 24-bit colour written as 0xrrggbb.
func Hex(rgb uint32) Color { return rgbTag | Color(rgb&0xffffff) }

// Indexed returns an entry of the terminal's 256-colour palette.
func Indexed(index uint8) Color { return indexedTag | Color(index) }

// Index returns c's place in the palette, if it is a palette colour.
func (c Color) Index() (index uint8, ok bool) { return uint8(c), c&indexedTag != 0 }

// RGB returns c's channels: xterm's for a palette colour, black for Default.
func (c Color) RGB() (r, g, b uint8) {
	index, indexed := c.Index()
	switch {
	case !indexed:
		return uint8(c >> 16), uint8(c >> 8), uint8(c)
	case index < cubeStart:
		return Hex(basicColors[index]).RGB()
	case index < greyStart:
		i := index - cubeStart
		return cubeLevels[i/36], cubeLevels[i/6%6], cubeLevels[i%6]
	default:
		grey := 8 + 10*(index-greyStart)
		return grey, grey, grey
	}
}

// String returns "#rrggbb", or "default".
func (c Color) String() string {
	if c == Default {
		return "default"
	}
	const digits = "0123456789abcdef"
	r, g, b := c.RGB()
	return string([]byte{'#', digits[r>>4], digits[r&15], digits[g>>4], digits[g&15], digits[b>>4], digits[b&15]})
}

// Depth is how many colours a terminal shows.
type Depth uint8

// The depths, richest first.
const (
	TrueColor Depth = iota
	Colors256
	Colors16
	Mono
)

// String returns the depth's name on the command line.
func (d Depth) String() string {
	return [...]string{"truecolor", "256", "16", "mono"}[d]
}

// The layout of xterm's palette: 16 basic colours, a 6x6x6 cube, 24 greys.
const (
	brightBit = 8
	cubeStart = 16
	greyStart = 232
)

var (
	cubeLevels  = [6]uint8{0, 95, 135, 175, 215, 255}
	basicColors = [16]uint32{
		0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
		0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
	}
)

// Quantize returns the colour that stands for c at depth d. It uses integers
// only, so that every CPU gives the same answer.
func (c Color) Quantize(d Depth) Color {
	index, indexed := c.Index()
	switch {
	case d == Mono:
		return Default
	case d == TrueColor, c == Default, indexed && (d == Colors256 || index < cubeStart):
		return c
	}
	r, g, b := c.RGB()
	if d == Colors256 {
		return nearest256(int(r), int(g), int(b))
	}
	return basicByHue(int(r), int(g), int(b))
}

// nearest256 avoids the basic colours, which every terminal theme redefines.
func nearest256(r, g, b int) Color {
	cube := Indexed(uint8(cubeStart + 36*cubeStep(r) + 6*cubeStep(g) + cubeStep(b)))
	grey := Indexed(uint8(greyStart + min(max((r+g+b-9)/30, 0), 23)))
	if grey.distance(r, g, b) < cube.distance(r, g, b) {
		return grey
	}
	return cube
}

func cubeStep(channel int) int {
	switch {
	case channel < 48:
		return 0
	case channel < 115:
		return 1
	default:
		return (channel - 35) / 40
	}
}

func (c Color) distance(r, g, b int) int {
	cr, cg, cb := c.RGB()
	dr, dg, db := int(cr)-r, int(cg)-g, int(cb)-b
	return dr*dr + dg*dg + db*db
}

// basicByHue keeps the hue instead of seeking the nearest entry, which for
// any pastel or dim colour would be a grey.
func basicByHue(r, g, b int) Color {
	const (
		black, white = 0, 7
		darkest      = 48  // below this a colour is black
		dimmest      = 150 // below this a grey is dark grey
		brightest    = 216 // from this a colour is bright
	)
	high, low := max(r, g, b), min(r, g, b)
	grey := (high-low)*4 < high
	switch {
	case high < darkest:
		return Indexed(black)
	case grey && high < dimmest:
		return Indexed(black | brightBit)
	}
	var index uint8
	for bit, channel := range [3]int{r, g, b} {
		if 2*channel > high+low {
			index |= 1 << bit
		}
	}
	if grey {
		index = white
	}
	if high >= brightest {
		index |= brightBit
	}
	return Indexed(index)
}
