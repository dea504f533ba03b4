package render

import (
	"math"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/rng"
	"sstui/game/tick"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

const (
	// The title moves in steps, and comes to rest, so that one left open costs nothing.
	titleTicks     = 24 * tick.Rate
	titleStepTicks = 3
)

// Title draws the logo and the main menu. Age is the time since the screen opened.
func (r *Renderer) Title(g *grid.Grid, menu Menu, age tick.Count) Drawn {
	return r.frame(g, func() {
		const leastMenuWidth, noteRows = 38, 2
		logoRows := r.logoRows()
		if r.options.Calm {
			age = titleTicks
		}
		r.drawn.Animating = age < titleTicks
		step, scale := int(min(max(age, 0), titleTicks)/titleStepTicks), 1
		if g.W >= 2*MinWidth && g.H >= 2*logoRows+MinHeight {
			scale = 2
		}
		spare := g.H - scale*logoRows - len(menu.Items) - noteRows
		top, gap := max(spare*3/10, min(spare-1, 1)), min(max(spare/4, 1), 3)
		menuTop, width := top+scale*logoRows+gap, menu.width(leastMenuWidth)

		r.starfield(step)
		r.planet(g.H - noteRows)
		r.logo(top, scale, step)
		r.dogfight(grid.Rect{Y: menuTop - gap/2, W: (g.W - width) / 2, H: g.H - noteRows - menuTop}, step)
		r.column(g, menu, (g.W-width)/2, menuTop, width)
		r.c.Clear(grid.Rect{Y: g.H - noteRows, W: g.W, H: noteRows}, art.Night)
		r.footnotes(menu, g.H-noteRows)
	})
}

func (r *Renderer) logo(y, scale, step int) {
	const sheenEvery, sheenSpeed = 80, 3 // steps; columns a step
	font, style := art.Logo, art.Lettering{Scale: scale, Colors: art.Icy[1:], Sheen: step % sheenEvery * sheenSpeed * scale}
	if r.c.ASCII() {
		font, style.Tall = art.Headline, true
	}
	font.Paint(r.c, "STARSHIP", r.c.W/2, y, style)
	style.Colors, style.Sheen = canvas.Ramp{0xffe278, 0xffc040, 0xff9030, 0xf05838}, max(0, style.Sheen-6*scale)
	font.Paint(r.c, "SURVIVORS", r.c.W/2, y+scale*(r.logoRows()+1)/2, style)
}

func (r *Renderer) logoRows() int {
	if r.c.ASCII() {
		return 11
	}
	return 9
}

// starfield paints stars that stream down the screen, the nearer the faster.
func (r *Renderer) starfield(step int) {
	const cellsAStar, titleStream = 45, 41
	if r.options.Calm {
		return
	}
	c, random := r.c, rng.New(0, titleStream)
	c.On(canvas.Sky)
	defer c.On(canvas.Interface)
	for i := range c.W * c.H / cellsAStar {
		layer := [...]struct {
			slower int
			glyph  rune
			color  canvas.RGB
		}{{24, '˙', 0x4c5878}, {24, '·', 0x4c5878}, {12, '·', 0x7888b0}, {5, '∙', 0xb0c0e0}}[i%4]
		c.Put(random.Below(c.W), (random.Below(c.H)+step/layer.slower)%c.H, layer.glyph, layer.color.Plain())
	}
}

// planet paints a banded world that rises in the lower right corner, lit from the logo's side.
func (r *Renderer) planet(bottom int) {
	c, bands := r.c, canvas.Ramp{0x2c64b4, 0x3878c8, 0x2c64b4, 0x48a0c8, 0x3878c8, 0x24509c}
	radius := min(float64(c.W)*0.24, float64(c.H)*0.95)
	centre := geom.V(float64(c.W), float64(2*bottom)).Along(geom.V(-0.12, 0.06), radius)
	sun := centre.Along(geom.V(-0.55, -0.55), radius)
	for row := int(centre.Y-radius) - 2; row < 2*bottom; row++ {
		for x := int(centre.X-radius) - 2; x < c.W; x++ {
			at := geom.V(float64(x), float64(row))
			depth, night := radius-at.Dist(centre), int(at.Dist(sun)/radius*4)
			sway, _ := geom.SinCos(at.X / 5)
			switch color := bands.Cycle(int(math.Floor(at.Along(geom.V(0, 1), sway).Dot(geom.V(0.12, 0.3))))); {
			case depth < -1.5:
			case depth < 0:
				c.Light(x, x, row, 0x14203c)
			case depth < 1:
				c.Dot(x, row, art.Icy[2].Dim(100-12*night), '.')
			case c.Lit():
				c.Ground(x, x, row, color.Dim(100-17*night))
			case row&1 == 1 && depth > 2:
				c.Put(x, row>>1, [...]rune{'░', '∴', '·'}[min(night/2, 2)], color.Plain())
			}
		}
	}
}

// dogfight paints the ship in an area beside the menu, firing on a swarm ahead of it.
func (r *Renderer) dogfight(area grid.Rect, step int) {
	c, scale := r.c, 1+min(area.W/34, area.H/18, 1)
	c.Clip(area)
	defer c.Clip(c.Bounds())
	width, height := art.Flagship.Size()
	x, row := area.X+area.W/2, 2*area.Y+area.H*5/4
	nose := (row - height*scale/2) >> 1
	c.On(canvas.Enemy)
	for i, id := range [...]content.EnemyID{content.Charger, content.Orb, content.Shooter} {
		coat := canvas.Coat{Body: art.Grades[i].Enemy.Color, Accent: art.Enemies[id].Accent, Grain: 'x'}
		across, bob := x+(i-1)*(6+area.W/14), (step/8+i)&1
		if look := &art.Enemies[id]; c.ASCII() { // as in play: so small a sprite would be a smudge
			c.Write(coat.Body.Bold()).Glyph(look.Wings[0]).Glyph(look.Glyph).Glyph(look.Wings[1]).Around(across, area.Y+bob)
		} else {
			c.Stamp(look.Sprite, across, 2*area.Y+3+bob, 5, coat)
		}
	}
	c.On(canvas.Interface)
	for y := area.Y + 3; y < nose; y++ {
		if (y+step)%3 == 0 {
			c.Put(x, y, '│', art.Gold.Bold())
		}
	}
	for _, side := range [...]int{-2, 2} {
		length := (4 + (step/2+side/4)&1) * scale
		for i := range length * scale {
			c.Dot(x+side*scale-i%scale, row+(height+1)*scale/2+i/scale, art.Fire.At(float64(i/scale)/float64(length)), ':')
		}
	}
	c.Stamp(art.Flagship, x, row, width*scale, canvas.Coat{Body: 0x8cd0f8, Accent: 0x1878f0, Grain: '#'})
}
