package render

import (
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// lockedFade is the brightness, in percent, of the picture of something that is not open yet.
const lockedFade = 75

// Vista is a picture of a planet's sky, with its enemies before it or a ship on its way there.
type Vista struct {
	Planet content.PlanetID
	Ship   *content.ShipID
	Locked bool
}

func (v Vista) rows(pane grid.Rect) int {
	if v.Ship != nil {
		return pane.H - 9
	}
	return pane.H - 7
}

func (v Vista) paint(r *Renderer, area grid.Rect) {
	r.vistaSky(v.Planet, area)
	if v.Locked && r.c.Lit() {
		r.c.Fade(lockedFade)
	}
	if v.Ship != nil {
		r.hull(*v.Ship, area.X+area.W/2, area)
		return
	}
	const pitch = 9
	r.c.On(canvas.Enemy)
	defer r.c.On(canvas.Interface)
	set := &v.Planet.Spec().Enemies
	foes := append([]content.EnemyID{set.Basic}, set.Leaders...)
	if foes[1] == set.Basic {
		foes = foes[1:]
	}
	foes = foes[:min(len(foes), area.W/pitch)]
	for i, id := range foes {
		look, x := &art.Enemies[id], area.X+(area.W-pitch*(len(foes)-1))/2+i*pitch
		coat := canvas.Coat{Body: art.Grades[content.Common].Enemy.Color, Accent: look.Accent, Grain: look.Glyph}
		if width, _ := look.Sprite.Size(); r.c.ASCII() {
			r.c.Write(coat.Body.Bold()).Text("  ").Glyph(look.Glyph).Text("  ").Around(x, area.Y+area.H-2)
		} else {
			r.c.Stamp(look.Sprite, x, 2*(area.Y+area.H)-4, width, coat)
		}
	}
}

// vistaSky covers an area with a planet's sky, far brighter than in flight, where it must not distract.
// Here it is the subject, so it is not on the sky's layer, which some themes hide.
func (r *Renderer) vistaSky(planet content.PlanetID, area grid.Rect) {
	const cellsAStar = 23
	c, sky, palette := r.c, art.SkyOf(planet), &planet.Spec().Palette
	space, rock, rim := canvas.RGB(palette.Space), canvas.RGB(palette.Rock), canvas.RGB(palette.Rim)
	tones := [art.Brightest + 1]canvas.RGB{space, space.Mix(rock, 30), space.Mix(rock, 60), rock, rock.Mix(rim, 35), rock.Mix(rim, 70)}
	for row := range 2 * area.H {
		for i := range area.W {
			x, tone := area.X+i, sky.Over(area.W, area.H, 2*i+1, 2*row+1)
			if c.Lit() {
				c.Light(x, x, 2*area.Y+row, tones[tone])
			} else if row&1 == 0 && tone > 1 {
				c.Put(x, area.Y+row/2, [...]rune{'·', '∷', '░', '░'}[tone-2], c.Faint(rim))
			}
			if row&1 == 0 && tone == 0 && art.Hash(i, row, int(planet))%cellsAStar == 0 {
				c.Put(x, area.Y+row/2, '˙', c.Faint(rim.Pale(30)))
			}
		}
	}
}

// hull paints a ship with its engine lit, round column x, as large as an area's height allows.
func (r *Renderer) hull(ship content.ShipID, x int, area grid.Rect) {
	look := art.HullOf(ship.Spec())
	sprite, coat := look.Large[0], look.Coat
	coat.Grain = '#'
	size := len(sprite)
	scale := min(max(2*area.H/size, 1), 3)
	flame := min(2*area.H-size*scale, 2*scale) &^ 1
	top := 2*area.Y + (2*area.H-size*scale-flame)/2&^1
	if !r.c.Lit() {
		r.c.Clear(grid.Rect{X: x - size*scale/2 - 1, Y: area.Y, W: size*scale + 2, H: area.H}, art.Slate)
	}
	r.c.Stamp(sprite, x, top+size*scale/2, size*scale, coat)
	for i := range flame * scale {
		r.c.Dot(x-scale/2+i%scale, top+size*scale+i/scale, art.Fire.At(float64(i/scale)/float64(flame)), ':')
	}
}

// Berth is a picture of a hull, beside the weapon that it starts with.
type Berth struct{ Ship content.ShipID }

func (b Berth) rows(pane grid.Rect) int { return pane.H - 12 }

func (b Berth) paint(r *Renderer, area grid.Rect) {
	spec, x, aside := b.Ship.Spec(), area.X+area.W*3/10, area.X+area.W*3/4
	r.glow(x, area, art.Grades[spec.Rarity].Card)
	r.hull(b.Ship, x, area)
	y := area.Y + (area.H-emblemRows-2)/2
	r.emblem(art.WeaponEmblem(spec.Weapon), aside, 2*y+emblemRows, 1)
	r.c.Write(art.Text.Plain()).Text(spec.Weapon.Spec().Name).Around(aside, y+emblemRows+1)
}

// glow lights a disc round column x, as tall as an area.
func (r *Renderer) glow(x int, area grid.Rect, color canvas.RGB) {
	const steps, percentAStep = 4, 6
	for row := range 2 * area.H {
		for i := range area.W {
			out := geom.V(float64(area.X+i-x)/1.5, float64(2*row+1-2*area.H)/2).Len() / float64(area.H)
			if step := steps - int(out*steps); step > 0 && r.c.Fine() {
				r.c.Light(area.X+i, area.X+i, 2*area.Y+row, art.Slate.Mix(color.Vivid(), step*percentAStep))
			}
		}
	}
}

// Relic is a picture of an artifact.
type Relic struct {
	Artifact content.ArtifactID
	Locked   bool
}

func (Relic) rows(pane grid.Rect) int { return pane.H/2 - 1 }

func (p Relic) paint(r *Renderer, area grid.Rect) {
	emblem, x := art.ArtifactEmblem(p.Artifact), area.X+area.W/2
	if p.Locked {
		emblem.Color = art.Muted
	} else {
		r.glow(x, area, emblem.Color)
	}
	r.emblem(emblem, x, 2*area.Y+area.H, min(max(area.H/emblemRows, 1), 3))
}
