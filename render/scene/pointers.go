package scene

import (
	"math"

	"sstui/game"
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// pointerRange is how far away an event ring or a prop still has an arrow.
const pointerRange = 1100

var prizeLabels = [...]string{game.WeaponChest: "chest", game.ArtifactBox: "box", game.ShootingStar: "star"}

// pointers paints arrows at the edge of the field toward what is worth knowing of beyond it, the most urgent first.
func (p *Painter) pointers() {
	run := p.run
	pointed := -1 // each fight has one arrow, to its first living body
	for i := range run.Enemies {
		if e := &run.Enemies[i]; e.Part != nil && e.Part.Fight > pointed {
			pointed = e.Part.Fight
			p.point(e.Pos, "BOSS", art.Danger.Chip())
		}
	}
	if _, coming := p.wave.at(p.clock); coming {
		p.point(p.wave.pos, "WAVE", art.Danger.Chip())
	}
	for _, prize := range run.Prizes {
		p.point(prize.Pos, prizeLabels[prize.Kind], art.Gold.Chip())
	}
	for _, prop := range run.Props {
		if spec := prop.ID.Spec(); spec.Flagged && prop.Pos.Within(run.Ship.Pos, pointerRange) {
			p.point(prop.Pos, spec.Name, art.Amber.Plain())
		}
	}
	var ring *game.Ring
	for i := range run.Rings {
		if r := &run.Rings[i]; !r.Asleep && (ring == nil || r.Pos.DistSq(run.Ship.Pos) < ring.Pos.DistSq(run.Ship.Pos)) {
			ring = r
		}
	}
	if ring != nil && ring.Pos.Within(run.Ship.Pos, pointerRange) {
		p.point(ring.Pos, ring.ID.Spec().Name, ringColor(ring.ID).Plain())
	}
}

func (p *Painter) point(to geom.Vec, label string, ink canvas.Ink) {
	f := p.Field
	if p.shows(p.Cell(to)) {
		return
	}
	// The first and last rows are the HUD's to write on.
	way := to.Sub(p.Middle)
	x, y := p.Cell(p.Middle.Along(way, 1/max(math.Abs(way.X)/p.half.X, math.Abs(way.Y)/p.half.Y)))
	y = min(max(y, f.Y+1), f.Y+f.H-2)
	arrow, line := art.Arrows[Octant(way.Angle())], p.c.Write(ink)
	if way.X < 0 {
		line.Glyph(arrow).Glyph(' ').Text(label).Glyph(' ')
	} else {
		line.Glyph(' ').Text(label).Glyph(' ').Glyph(arrow)
	}
	if !line.Aside(x, y, LabelReach) {
		p.c.Write(ink.Color.Bold()).Glyph(arrow).Aside(x, y, LabelReach)
	}
}

// nearRadar reports whether words that end at a cell would run into the radar, which is in the lower right corner.
func (p *Painter) nearRadar(x, y int) bool {
	return p.radar.W > 0 && x >= p.radar.X-1 && y >= p.radar.Y-1
}

// Radar paints the ship's surroundings in a framed area.
func (p *Painter) Radar(area grid.Rect) {
	const reach = 1500 // units to each side
	run := p.run
	p.radar = area
	p.c.Panel(area, canvas.Rounded, canvas.Track.Plain(), p.space)
	p.c.Clip(grid.Rect{X: area.X + 1, Y: area.Y + 1, W: area.W - 2, H: area.H - 2})
	defer p.c.Clip(p.Field)
	unit := 2 * reach / float64(area.W-2)
	blip := func(pos geom.Vec, glyph rune, ink canvas.Ink) {
		way := pos.Sub(run.Ship.Pos)
		p.c.Put(area.X+area.W/2+round(way.X/unit), area.Y+area.H/2+round(way.Y/(2*unit)), glyph, ink)
	}
	for i := range run.Enemies {
		blip(run.Enemies[i].Pos, '·', art.Danger.Plain())
	}
	for _, ring := range run.Rings {
		if !ring.Asleep {
			blip(ring.Pos, '°', ringColor(ring.ID).Plain())
		}
	}
	for i := range run.Enemies {
		if e := &run.Enemies[i]; e.Elite || e.Part != nil {
			blip(e.Pos, '!', art.Danger.Bold())
		}
	}
	for _, prize := range run.Prizes {
		blip(prize.Pos, '▣', art.Gold.Bold())
	}
	blip(run.Ship.Pos, '┼', art.Bright.Bold())
}
