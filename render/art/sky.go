package art

import (
	"math"

	"sstui/game/content"
	"sstui/render/canvas"
)

// The sky is SkyWidth by SkyHeight, from its top left corner. It is worked out in whole numbers, which are the same on
// every CPU.
const (
	SkyWidth  = 1700
	SkyHeight = 1000
)

// Tone is a step from the empty sky, at zero, to its brightest.
type Tone int

// Brightest is the last tone.
const Brightest Tone = 5

// hazy is the tone of the thickest cloud.
const hazy Tone = 2

// layer returns the tone of a place, given that of what lies behind it.
type layer func(x, y int, behind Tone) Tone

// Sky is the far scenery of a planet. It is darker than any rock and never red, so it is not taken for a thing to avoid.
type Sky struct {
	// Haze is the colour of its clouds, and Light that of its brightest tone.
	Haze, Light canvas.RGB
	layers      []layer
}

// Color returns the colour of a tone, in a sky that is otherwise of the colour of space.
func (s *Sky) Color(tone Tone, space canvas.RGB) canvas.RGB {
	if tone <= hazy {
		return space.Mix(s.Haze, int(100*tone/hazy))
	}
	return s.Haze.Mix(s.Light, int(100*(tone-hazy)/(Brightest-hazy)))
}

// Over returns the tone at a place, given in half pixels, in an area of w by h cells. The sky covers the area, and what is
// left over is cut from both sides.
func (s *Sky) Over(w, h, halfX, halfY int) Tone {
	span := 2 * max(w*SkyHeight, 2*h*SkyWidth)
	return s.At(SkyWidth/2+(halfX-w)*SkyWidth*SkyHeight/span, SkyHeight/2+(halfY-2*h)*SkyWidth*SkyHeight/span)
}

// At returns the tone of a place.
func (s *Sky) At(x, y int) Tone {
	var tone Tone
	for _, paint := range s.layers {
		tone = min(max(paint(x, y, tone), 0), Brightest)
	}
	return tone
}

var skies = map[string]*Sky{
	"landing-site":    {0x12142c, 0x122a3d, []layer{nebula(3), globe(170, 900, 430, bands), globe(1430, 210, 75, bare)}},
	"sunrise-city":    {0x201424, 0x38220e, []layer{halo(270, 640, 230, 70), sunset(270, 640, 230), skyline}},
	"the-voidstar":    {0x160e2a, 0x381a40, []layer{nebula(8), halo(1280, 300, 150, 45), hole(1280, 300, 125), rings(1280, 300, 125, 400)}},
	"solaris":         {0x201406, 0x35230a, []layer{halo(1600, 60, 340, 90), globe(1000, 130, 50, bare), globe(260, 760, 110, bands)}},
	"speedway":        {0x0a142a, 0x102a3b, []layer{track(-500, 2000, 1500), track(2200, -1100, 1550)}},
	"eden-5":          {0x081a1c, 0x102e1a, []layer{nebula(5), globe(330, 280, 330, continents), globe(1330, 700, 55, bare)}},
	"old-earth":       {0x121a22, 0x1a2c2c, []layer{globe(850, 2250, 1560, continents), globe(1380, 220, 115, craters)}},
	"network-station": {0x081a20, 0x0a2c32, []layer{circuits, wheel(290, 290, 240)}},
	"delphi":          {0x0c162e, 0x2c2044, []layer{globe(430, 320, 190, bands), rings(430, 320, 190, 420), globe(1400, 560, 70, bare)}},
	"desolation":      {0x1c1410, 0x2c2620, []layer{nebula(21), globe(1380, 290, 280, craters), globe(230, 780, 100, craters)}},
	"obelisk":         {0x0c161e, 0x1c2a30, []layer{halo(260, 300, 130, 70), spire(260, 170, 75), spire(1330, 620, 45), spire(1540, 380, 55)}},
}

// SkyOf returns the scenery of a planet.
func SkyOf(planet content.PlanetID) *Sky { return skies[planet.Spec().ID] }

func abs(n int) int { return max(n, -n) }

func length(x, y int) int { return int(math.Sqrt(float64(x*x + y*y))) }

// Hash scatters a place over all 32-bit numbers.
func Hash(x, y, salt int) uint32 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(salt)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return h ^ h>>15
}

// noise is smooth, from 0 to 255, with features of a size.
func noise(x, y, size, salt int) int {
	const positive = 1 << 14
	x, y = x+positive, y+positive
	corner := func(i, j int) int { return int(Hash(x/size+i, y/size+j, salt) & 0xff) }
	blend := func(a, b, at int) int { return a + (b-a)*at*at/size*(3*size-2*at)/(size*size) }
	return blend(blend(corner(0, 0), corner(1, 0), x%size), blend(corner(0, 1), corner(1, 1), x%size), y%size)
}

func clouds(x, y, size, salt int) int {
	return (4*noise(x, y, size, salt) + 2*noise(x, y, size*2/5, salt) + noise(x, y, size/6, salt)) / 7
}

// central is how far a place lies inside the middle of the sky, or zero. Most fighting is there, and is both clearer
// and fewer bytes on a plain ground.
func central(x, y int) int { return max(0, 480-length((x-SkyWidth/2)*3/4, y-SkyHeight/2)) }

// nebula is a band of cloud that climbs across the sky.
func nebula(salt int) layer {
	return func(x, y int, _ Tone) Tone {
		return min(hazy, Tone((clouds(x+y, 2*y, 620, salt)-abs(y+x/2-900)/5-central(x, y)-50)/36))
	}
}

// surface returns how much darker a place on a globe is for what lies there.
type surface func(x, y int) Tone

func bare(_, _ int) Tone { return 0 }

func bands(x, y int) Tone { return Tone((y + x/3 + noise(x, y, 130, 1)/5 + SkyWidth) / 70 & 1) }

func continents(x, y int) Tone { return 2 * Tone(clouds(x, y*3/2, 260, 2)/132) }

func craters(x, y int) Tone { return Tone(noise(x, y, 62, 3) / 165) }

// globe is a world that is lit from the middle of the sky, inside a thin atmosphere.
func globe(cx, cy, radius int, ground surface) layer {
	const air = 26
	away := length(SkyWidth/2-cx, SkyHeight/4-cy)
	sunX, sunY := (SkyWidth/2-cx)*radius*2/3/away, (SkyHeight/4-cy)*radius*2/3/away
	return func(x, y int, behind Tone) Tone {
		x, y = x-cx, y-cy
		night := Tone(length(x-sunX, y-sunY) * 3 / radius)
		switch depth := radius - length(x, y); {
		case depth >= 0:
			return max(1, Brightest-night-ground(x, y))
		case depth > -air && radius > 6*air:
			return behind + 1
		}
		return behind
	}
}

// halo is a disc of light, which loses a tone at each step outward.
func halo(cx, cy, radius, step int) layer {
	return func(x, y int, behind Tone) Tone {
		if beyond := length(x-cx, y-cy) - radius; beyond > 0 {
			return max(behind, Brightest-2-Tone(beyond/step))
		}
		return Brightest
	}
}

func hole(cx, cy, radius int) layer {
	return func(x, y int, behind Tone) Tone {
		if length(x-cx, y-cy) < radius {
			return 0
		}
		return behind
	}
}

// rings is a tilted disc round a body, whose far side the body hides.
func rings(cx, cy, body, reach int) layer {
	return func(x, y int, behind Tone) Tone {
		x, y = x-cx, y-cy
		across := y + x/4
		if out := length(x, 4*across); out < reach && out > body*5/4 && (across > 0 || length(x, y) > body) {
			return Brightest - Tone(out*4/reach&1)
		}
		return behind
	}
}

// sunset cuts bars of cloud from a sun.
func sunset(cx, cy, radius int) layer {
	return func(x, y int, behind Tone) Tone {
		if length(x-cx, y-cy) <= radius && y/40%3 == 0 {
			return behind - 2
		}
		return behind
	}
}

func skyline(x, y int, behind Tone) Tone {
	switch {
	case y > SkyHeight-40-int(Hash(x/85, 0, 4)%150):
		if x/17%5&1 == 1 && y/28&1 == 0 && Hash(x/17, y/28, 5)%3 == 0 {
			return Brightest
		}
		return 0
	case y > SkyHeight-150-int(Hash(x/120, 1, 4)%130):
		return 2
	}
	return behind
}

// track is a curve of raceway, with kerbs and a broken middle line.
func track(cx, cy, radius int) layer {
	return func(x, y int, behind Tone) Tone {
		switch off := abs(length(x-cx, y-cy) - radius); {
		case off < 16 && (x+y)/110&1 == 0:
			return Brightest
		case off < 105:
			return 2
		case off < 128:
			return 4
		}
		return behind
	}
}

// circuits is traces on a grid, which meet in pads.
func circuits(x, y int, behind Tone) Tone {
	const pitch, trace, pad = 170, 28, 84
	wired := Hash(x/pitch, y/pitch, 6)
	if central(x/pitch*pitch+pitch/2, y/pitch*pitch+pitch/2) > 0 {
		return behind
	}
	x, y = x%pitch, y%pitch
	switch {
	case x < pad && y < pad && wired&15 == 3:
		return 3
	case y/trace == 1 && wired&1 != 0, x/trace == 1 && wired&2 != 0:
		return 2
	}
	return behind
}

// wheel is a space station: a rim, four spokes and a hub.
func wheel(cx, cy, radius int) layer {
	return func(x, y int, behind Tone) Tone {
		x, y = x-cx, y-cy
		switch out := length(x, y); {
		case out > radius:
			return behind
		case out > radius*5/6 || out < radius/4:
			return Brightest - Tone(min(max(radius/2-x-y, 0)/radius, 2))
		case abs(abs(x)-abs(y)) < 24:
			return 3
		}
		return 0
	}
}

// spire is an obelisk with one lit face.
func spire(cx, top, half int) layer {
	return func(x, y int, behind Tone) Tone {
		switch {
		case abs(x-cx) >= min(y-top, half+(y-top)/16):
			return behind
		case x > cx:
			return 4
		}
		return 2
	}
}
