package scene

import (
	"strings"

	"sstui/game"
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
)

// LabelReach is how many rows a label may move to keep clear of threats.
const LabelReach = 2

// Labels paints the words in the world, the most urgent first. Each finds a gap, or is left out.
func (p *Painter) Labels() {
	p.shipLabels()
	p.pointers()
	for i := range p.run.Enemies {
		if e := &p.run.Enemies[i]; (e.Elite || e.Part != nil) && p.sees(e.Pos, 0) {
			p.leaderLabels(e)
		}
	}
	p.ringLabels()
	p.c.On(canvas.Effect)
	p.numbers()
	p.c.On(canvas.Interface)
}

// Dock places a line that must be read, and has no place in the field, on the screen's top row from a column.
func (p *Painter) Dock(line *canvas.Line, column int) {
	p.c.Clip(p.c.Bounds())
	line.At(column, 0)
	p.c.Clip(p.Field)
}

// shipLabels paints what the player must know where they are looking: XP above the ship, and trouble below it.
func (p *Painter) shipLabels() {
	const troubleColumn = 8
	run, ship := p.run, &p.run.Ship
	middle, radius := p.shipPlace()
	x, y := p.Cell(ship.Pos)
	above, below := y-2-int(radius)*2/3, y+2+int(radius)*2/3
	trouble := func(line *canvas.Line) {
		if !line.Aside(x, below, 1) {
			p.Dock(line, troubleColumn)
		}
	}
	p.c.On(canvas.Ship)
	switch {
	case run.Outcome != game.Playing:
	case ship.Wrecked > 0:
		trouble(p.c.Write(art.Accent.Chip()).Text(" REVIVING "))
		p.c.Write(art.Accent.Plain()).Meter(10, 1-ship.Wrecked.Share(game.WreckedTicks)).Aside(x, below+1, 0)
	case ship.Stalled:
		trouble(p.c.Write(art.Danger.Chip()).Text(" STALLED "))
	case ship.Heat >= game.WarningHeat:
		trouble(p.c.Write(art.Danger.Chip()).Text(" OVERHEAT "))
	case ship.HullShare() < LowHull:
		trouble(p.c.Write(art.Danger.Bold()).Text("LOW HULL"))
	case ship.Heat >= hotHeat:
		p.c.Write(HeatColor(ship.Heat).Plain()).Text("heat ").Int(int(ship.Heat)).Aside(x, below, 1)
	}
	p.c.On(canvas.Interface)
	if _, struck := p.hit.at(p.clock); struck && !p.hit.pos.Within(ship.Pos, p.Unit) {
		from := ship.Pos.Toward(p.hit.pos)
		x, y := p.Cell(middle.Along(from, p.pixels(radius+4)))
		p.c.Write(art.Danger.Bold()).Glyph(art.Arrows[(Octant(from.Angle())+4)&7]).Aside(x, y, 0)
	}
	if run.Pilot.PopupLeft > 0 {
		p.c.Write(art.Good.Bold()).Glyph('+').Int(run.Pilot.Popup).Text(" XP").Aside(x, above, 1)
	}
}

// leaderLabels paints the health of an elite or of a boss's body above it, and what protects it below.
func (p *Painter) leaderLabels(e *game.Enemy) {
	x, y := p.Cell(e.Pos)
	_, top := p.Cell(e.Pos.Along(geom.V(0, -enlarged), e.Radius))
	above, below := top-1, 2*y-top+1
	switch {
	case !p.shows(x, y):
	case e.Part == nil:
		color := art.Grades[e.Rarity].Enemy.Color
		p.c.Write(color.Chip()).Glyph(e.Rarity.Spec().Letter).In(color.Plain()).Meter(4, e.HP/e.MaxHP).Aside(x, above, LabelReach)
		line := p.c.Write(color.Plain())
		for id := range e.Affixes.All {
			if line.Width() > 0 {
				line.Glyph(' ')
			}
			word, _, _ := strings.Cut(id.Spec().ID, "-")
			line.In(art.Readable(id.Spec().Halo).Plain()).Text(word)
		}
		line.Aside(x, below, LabelReach)
	case e.Immune:
		p.c.Write(art.Accent.Plain()).Text("shielded").Aside(x, above-1, LabelReach)
	case e.HP < e.MaxHP && !swarming(e) && len(e.Part.Boss.Spec().Bodies) > 1:
		p.c.Write(art.Danger.Plain()).Meter(5, e.HP/e.MaxHP).Aside(x, above, LabelReach)
	}
}

// ringLabels names what each event ring gives, and what will wake one that sleeps.
func (p *Painter) ringLabels() {
	for _, ring := range p.run.Rings {
		x, y := p.Cell(ring.Pos)
		line := p.c.Write(art.Muted.Plain())
		switch name := ring.ID.Spec().Name; {
		case !ring.Asleep:
			if line.In(ringColor(ring.ID).Bold()).Text(name); ring.Healing > 0 {
				line.Glyph(' ').Clock(int(ring.Healing.Seconds()))
			}
		case p.run.Tally.Kills < game.RingKills:
			line.Text(name).Text(" ring wakes at ").Int(game.RingKills).Text(" kills")
		default:
			line.Text(name).Text(" ring wakes once hull is hurt")
		}
		if !p.shows(x, y) || p.nearRadar(x+line.Width()/2, y) {
			continue
		}
		line.Aside(x, y, 2*LabelReach)
	}
}
