package art

import "sstui/render/canvas"

// Hues, in degrees.
const (
	orange  = 30
	yellow  = 60
	cyan    = 180
	blue    = 240
	magenta = 300
)

// greyish is the saturation, in percent, below which a colour has no hue worth keeping.
const greyish = 22

// dark is the luminance below which a colour is a ground for others.
const dark = 0.02

// The themes. Each is a rule over every colour and the layer that it is painted on, so no screen can miss one.
var (
	// HighContrast has a black ground with no scenery, bright threats and pickups, quiet effects and text at 7 to 1.
	HighContrast = canvas.Theme{Recolor: stark, Contrast: 7}
	// Paper is dark on white.
	Paper = canvas.Theme{Recolor: onPaper}
	// Protan has yellow threats, since red would look nearly black, and blue pickups.
	Protan = canvas.Theme{Recolor: twoHues{hostile: 44, helpful: 212, gain: 1.6, warm: true}.recolor}
	// Deutan has orange threats and blue pickups.
	Deutan = canvas.Theme{Recolor: twoHues{hostile: 28, helpful: 208, gain: 1.25, warm: true}.recolor}
	// Tritan has red threats and turquoise pickups.
	Tritan = canvas.Theme{Recolor: twoHues{hostile: 354, helpful: 176, gain: 0.9}.recolor}
)

func stark(c canvas.RGB, layer canvas.Layer) canvas.RGB {
	// Luminances: below that of Raised; 7 to 1 on black; the most that keeps a hue.
	const ground, leastBright, palest = 0.011, 0.32, 0.55
	hue, saturation, light := c.Hue(), c.Saturation(), c.Luminance()
	switch {
	case layer == canvas.Sky, layer == canvas.Interface && light < ground:
		return 0
	case layer == canvas.Ship:
		return c
	case c == Raised:
		return 0x002878
	case layer == canvas.Terrain && light < 0.12:
		return canvas.Shade(0, 0, light)
	case layer == canvas.Terrain:
		return canvas.Shade(0, 0, 3*light)
	case layer == canvas.Effect:
		return canvas.Shade(hue, saturation, 0.7*light)
	case layer == canvas.Threat:
		return canvas.Shade(hue, saturation+20, max(1.2*light, min(float64(3*light)-0.2, leastBright)))
	case light < 2*dark:
		return c
	}
	return canvas.Shade(hue, saturation*5/4, max(light, min(1.25*light, palest), min(3*light, leastBright)))
}

// onPaper gives a colour the contrast on white that it had on black. Strong colours keep only part of a high contrast,
// or all would be nearly black.
func onPaper(c canvas.RGB, layer canvas.Layer) canvas.RGB {
	const keptWhole, textRatio, leastChroma = 2.5, 4.8, 36
	hue, saturation, ratio := c.Hue(), c.Saturation(), c.Contrast(0)
	if hue > orange && hue < yellow+15 {
		hue = orange + (hue-orange)/2 // dark yellow is olive, but dark amber is gold
	}
	if c.Chroma() >= leastChroma && ratio > keptWhole {
		knee, kept := keptWhole, 0.12
		switch layer {
		case canvas.Interface:
			knee = textRatio
		case canvas.Ship:
			knee, kept = textRatio, 0.7
		case canvas.Enemy, canvas.Threat:
			knee, kept = textRatio, 0.3
		}
		saturation, ratio = saturation+45, min(ratio, knee+float64(kept*(ratio-knee)))
	}
	if ratio <= keptWhole && layer != canvas.Threat {
		saturation = min(saturation, 30) // a glow that was faint must not turn garish
	}
	if layer == canvas.Sky {
		saturation = min(saturation, 7) // with more, 256 colours make a patchwork of it
	}
	if layer == canvas.Sky || layer == canvas.Interface && ratio < 1.2 {
		ratio = 1 + float64(0.6*(ratio-1)) // a tint shows more on white
	}
	return canvas.Shade(hue, saturation, (1+canvas.Flare)/ratio-canvas.Flare)
}

// twoHues is for eyes that tell only two hues apart. All that hurts takes one, and all that helps the other; the rest
// of the world is nearly grey.
type twoHues struct {
	hostile, helpful int
	gain             float64 // of the luminance of what is hostile
	warm             bool    // yellow is seen, and as the hostile hue
}

func (t twoHues) recolor(c canvas.RGB, layer canvas.Layer) canvas.RGB {
	const leastSaturation, mostLight = 75, 0.55 // so that a pale thing still has a hue
	saturation, light := c.Saturation(), c.Luminance()
	switch layer {
	case canvas.Enemy, canvas.Threat:
		return canvas.Shade(t.hostile, max(saturation, leastSaturation)+10, min(t.gain*light, t.palest(light)))
	case canvas.Pickup:
		return canvas.Shade(t.helpful, max(saturation, leastSaturation), min(light, mostLight))
	case canvas.Sky, canvas.Terrain, canvas.Effect:
		return canvas.Shade(t.helpful, min(saturation, greyish), light)
	}
	switch hue := c.Hue(); {
	case saturation < greyish || light < dark:
		return c
	case hue >= magenta || hue < orange-10:
		return canvas.Shade(t.hostile, saturation+10, t.gain*light)
	case hue >= yellow+15 && hue < cyan-10:
		return canvas.Shade(t.helpful, saturation+10, min(light, 0.45))
	case hue >= cyan-10 && hue < blue:
		return canvas.Shade(t.helpful, saturation/2, light) // paler than what green has become
	}
	return c
}

// palest is the greatest luminance of something hostile. Red loses its hue sooner than yellow.
func (t twoHues) palest(light float64) float64 {
	if t.warm {
		return max(0.7, light-0.1)
	}
	return max(0.35, light-0.3)
}
