package canvas

import "sstui/game/geom"

// linear is the light that each value of an sRGB channel gives, from 0 to 1.
var linear = func() (table [256]float64) {
	for i := range table {
		if value := float64(i) / 255; value <= 0.04045 {
			table[i] = value / 12.92
		} else {
			table[i] = geom.Pow((value+0.055)/1.055, 2.4)
		}
	}
	return table
}()

// Linear returns the light of c's red, green and blue.
func (c RGB) Linear() (r, g, b float64) { return linear[c>>16&0xff], linear[c>>8&0xff], linear[c&0xff] }

// Luminance is WCAG's relative luminance, from 0 to 1.
func (c RGB) Luminance() float64 {
	r, g, b := c.Linear()
	return float64(0.2126*r) + float64(0.7152*g) + float64(0.0722*b)
}

// Flare is what WCAG adds to each luminance before it divides one by another.
const Flare = 0.05

// Contrast is WCAG's ratio between two colours, from 1 to 21.
func (c RGB) Contrast(other RGB) float64 {
	a, b := c.Luminance()+Flare, other.Luminance()+Flare
	return max(a/b, b/a)
}

func rgb(r, g, b int) RGB { return RGB(r<<16 | g<<8 | b) }

// Chroma is how far c lies from grey, from 0 to 255.
func (c RGB) Chroma() int {
	r, g, b := c.Channels()
	return max(r, g, b) - min(r, g, b)
}

// Saturation is the chroma as a percentage of the brightest channel.
func (c RGB) Saturation() int { return 100 * c.Chroma() / max(c.peak(), 1) }

// Hue is in degrees: 0 is red, 120 green and 240 blue.
func (c RGB) Hue() int {
	r, g, b := c.Channels()
	switch chroma := max(c.Chroma(), 1); c.peak() {
	case r:
		return (360 + 60*(g-b)/chroma) % 360
	case g:
		return 120 + 60*(b-r)/chroma
	default:
		return 240 + 60*(r-g)/chroma
	}
}

// Shade returns the colour of a hue and a luminance. It has the saturation given, in percent, or as much of it as so
// bright a colour can.
func Shade(hue, saturation int, luminance float64) RGB {
	channel := func(purestAt int) int {
		turn := (hue - purestAt + 720) % 360
		return 255 - 255*min(saturation, 100)*min(max(min(turn, 360-turn)-60, 0), 60)/(100*60)
	}
	r, g, b := channel(0), channel(120), channel(240)
	// Steps run from black up to the brightest such colour, and on from there to white.
	const brightest = 255
	at := func(step int) RGB {
		dim, pale := min(step, brightest), max(step-brightest, 0)
		scale := func(value int) int { return (value*dim + (255-value)*pale) / brightest }
		return rgb(scale(r), scale(g), scale(b))
	}
	step := 0
	for stride := brightest + 1; stride > 0; stride /= 2 {
		if next := min(step+stride, 2*brightest); at(next).Luminance() <= luminance {
			step = next
		}
	}
	return at(step)
}
