package scene

import (
	"sstui/game"
	"sstui/game/geom"
	"sstui/game/rng"
	"sstui/game/tick"
	"sstui/render/art"
	"sstui/render/canvas"
)

// The most effects of each kind at once. A new one takes the place of the oldest.
const (
	mostSparks   = 128
	mostConfetti = 192
	mostBlasts   = 10
	mostRays     = 40
	mostNumbers  = 15
)

// effects is decoration. Each effect is a function of its age, so a tick costs nothing for those that are under way.
type effects struct {
	random           rng.Stream
	clock, busyUntil tick.Count

	sparkPool    [mostSparks]spark
	confettiPool [mostConfetti]spark
	blastPool    [mostBlasts]blast
	rayPool      [mostRays]ray
	numberPool   [mostNumbers]number
	made         struct{ sparks, confetti, blasts, rays, numbers int }

	hit        hit
	wave       marker
	turned     lifetime
	turnedCard int
}

// lifetime is when an effect shows. The zero value never does.
type lifetime struct{ born, length tick.Count }

func (l lifetime) at(now tick.Count) (share float64, alive bool) {
	return (now - l.born).Share(l.length), now-l.born < l.length
}

// begin returns a lifetime that starts now, and keeps the picture moving until it is over.
func (e *effects) begin(length tick.Count) lifetime {
	e.busyUntil = max(e.busyUntil, e.clock+length)
	return lifetime{e.clock, length}
}

// oldest returns the place in a pool that has gone longest without a new effect.
func oldest[T any](pool []T, made *int) *T {
	*made++
	return &pool[*made%len(pool)]
}

// marker is a place that is pointed to for a while.
type marker struct {
	lifetime
	pos geom.Vec
}

// hit is the last blow that the ship took, and where it came from.
type hit struct {
	marker
	hull bool
}

// sparkStyle is the glyphs and colours that a spark goes through as it ages.
type sparkStyle struct {
	glyphs []rune
	colors canvas.Ramp
	// bloom is the share of its life for which it is a cross of pixels, on a screen that has room.
	bloom float64
}

type spark struct {
	lifetime
	from, travel geom.Vec
	style        *sparkStyle
}

// burst is sparks that fly out from a place.
type burst struct {
	style  *sparkStyle
	count  int
	reach  float64
	length tick.Count
	// festive sparks are painted over a reward's blackout, and a fight cannot crowd them out.
	festive bool
}

func (e *effects) emit(b burst, from geom.Vec) {
	pool, made := e.sparkPool[:], &e.made.sparks
	if b.festive {
		pool, made = e.confettiPool[:], &e.made.confetti
	}
	for range b.count {
		travel := geom.Polar(e.random.Angle(), b.reach*e.random.Between(0.35, 1))
		length := b.length - tick.Count(e.random.Below(int(b.length)/3+1))
		*oldest(pool, made) = spark{e.begin(length), from, travel, b.style}
	}
}

func easeOut(t float64) float64 { return 1 - float64((1-t)*(1-t)) }

func (p *Painter) sparks(pool []spark) {
	for i := 0; i < len(pool) && !p.Calm; i++ {
		s := &pool[i]
		t, alive := s.at(p.clock)
		if !alive {
			continue
		}
		x, row := p.Pixel(s.from.Along(s.travel, easeOut(t)))
		color := s.style.colors.At(t)
		if t >= s.style.bloom || !p.c.Fine() || p.zoom() == far {
			p.c.Put(x, row>>1, s.style.glyphs[int(t*float64(len(s.style.glyphs)))], color.Plain())
			continue
		}
		p.bloom(x, row, color.Vivid().Dim(72), color.Pale(40), '✶')
	}
}

// bloom paints a cross of pixels. Inside a warning it is a glyph.
func (p *Painter) bloom(x, row int, arms, core canvas.RGB, glyph rune) {
	for side := 0; side < len(steps); side += 2 {
		p.c.Dot(x+steps[side].x, row+steps[side].y, arms, 0)
	}
	p.c.Dot(x, row, core, glyph)
}

type blast struct {
	lifetime
	pos    geom.Vec
	radius float64
	color  canvas.RGB
	// faint is set in a barrage, where bright blasts would flash.
	faint bool
}

func (e *effects) explode(pos geom.Vec, radius float64, color canvas.RGB, length tick.Count) {
	const brightInARow, respite = 3, tick.Rate * 3 / 4
	earlier := &e.blastPool[(e.made.blasts+1+mostBlasts-brightInARow)%mostBlasts]
	faint := earlier.length > 0 && e.clock-earlier.born < respite
	*oldest(e.blastPool[:], &e.made.blasts) = blast{e.begin(length), pos, radius, color, faint}
}

// blasts paints each as a shock ring that runs out to its true radius, round a dying glow. It moves in a few steps,
// and is dimmer the larger it is, which keeps a barrage cheap and far from flashing.
func (p *Painter) blasts() {
	const steps, large = 3, 130
	for i := range p.blastPool {
		b := &p.blastPool[i]
		t, alive := b.at(p.clock)
		if !alive {
			continue
		}
		step := int(t * steps)
		if p.Calm {
			step = steps - 1 // only its outline, which shows its reach
		}
		radius, strength := b.radius*[steps]float64{0.5, 0.82, 1}[step], [steps]int{100, 70, 40}[step]
		if step == 0 && !b.faint {
			p.glow(geom.Circle(b.pos, min(radius, large)), p.tint(b.color, 22))
			p.glow(geom.Circle(b.pos, min(radius*0.7, large/3)), p.tint(b.color, 55))
			p.glow(geom.Circle(b.pos, min(radius*0.4, large/6)), b.color.Pale(30))
		}
		if step == 0 && b.faint {
			p.glow(geom.Circle(b.pos, min(radius*0.7, large/4)), p.tint(b.color, 32))
		}
		if radius > large && b.length < shockTicks || b.faint {
			strength = min(strength, 40)
		}
		color, apart := p.tint(b.color, strength), 0.9
		if !p.c.Fine() {
			color, apart = b.color.Dim(max(strength, 60)), 2
		}
		p.arc(b.pos, radius, 0, geom.Turn, apart, func(at geom.Vec, _ float64) { p.plot(at, color, '∙') })
	}
}

type number struct {
	marker
	enemy  game.Serial
	amount float64
}

// tally shows damage. Quick hits on one enemy add up in one number, and a number stays long enough to be read.
func (e *effects) tally(event *game.Event) {
	const length, leastLength = 36, 24
	for i := range e.numberPool {
		if n := &e.numberPool[i]; n.enemy == event.Serial && e.clock-n.born < leastLength {
			n.amount += event.Amount
			return
		}
	}
	if next := &e.numberPool[(e.made.numbers+1)%mostNumbers]; next.length == 0 || e.clock-next.born >= leastLength {
		*oldest(e.numberPool[:], &e.made.numbers) = number{marker{e.begin(length), event.Pos}, event.Serial, event.Amount}
	}
}

func damageColor(amount float64) canvas.RGB {
	switch {
	case amount >= 1000:
		return 0xff4444
	case amount >= 400:
		return 0xff8833
	case amount >= 100:
		return 0xffcc44
	}
	return art.Text
}

// numbers paints each in a gap above its enemy, or not at all.
func (p *Painter) numbers() {
	// A small screen has no room for them all.
	shown := [...]int{far: 5, near: 10, closeUp: mostNumbers}[p.zoom()]
	for i := 0; i < min(shown, p.made.numbers) && !p.Calm; i++ {
		n := &p.numberPool[(p.made.numbers-i)%mostNumbers]
		if t, alive := n.at(p.clock); alive && n.amount >= 0.5 && !p.nearRadar(p.Cell(n.pos)) {
			x, y := p.Cell(n.pos)
			line := p.c.Write(damageColor(n.amount).Plain()).Amount(n.amount)
			left, above := x-line.Width()/2, y-1-int(2*t)
			for y := above; y > above-3; y-- {
				if p.c.Vacant(left-1, left+line.Width(), y) {
					line.At(left, y)
					break
				}
			}
		}
	}
}
