package render

import (
	"sstui/game/content"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// sign is a row of the legend.
type sign struct {
	glyphs string
	color  canvas.RGB
	means  string
	layer  canvas.Layer
}

func (r *Renderer) legend() []sign {
	ship := "(►)"
	if r.c.ASCII() {
		ship = "(@►"
	}
	warning := "·∷∷"
	if !r.c.Lit() {
		warning = "∷╳╳"
	}
	enemy := func(id content.EnemyID) string { return string(art.Enemies[id].Glyph) }
	orb := func(size int) string { return string(art.Orbs[size].GlyphOn(r.c)) }
	return []sign{
		{ship, art.Accent, "You, inside your shield", canvas.Ship},
		{enemy(content.Orb) + enemy(content.Charger) + enemy(content.Shooter), art.Danger, "Enemies; the codex has each", canvas.Enemy},
		{string(art.Bullet), art.Danger, "A hostile shot", canvas.Threat},
		{warning, art.Danger, "A warning: leave before it fills", canvas.Threat},
		{orb(2) + orb(1) + orb(0), art.Good, "XP, from little to much", canvas.Pickup},
		{art.Chest.Glyphs, art.Gold, "Weapon chest: enter its ring", canvas.Pickup},
		{art.ArtifactBox.Glyphs, art.Grades[content.Epic].Card, "Artifact box", canvas.Pickup},
		{art.Star.Glyphs, art.Gold, "Shooting star: catch it", canvas.Pickup},
		{art.Props[content.Crate].Glyphs, art.Amber, "Crate or prop: break it for XP", canvas.Pickup},
		{"∙∙∙", art.Accent, "Event ring: stay inside it", canvas.Pickup},
	}
}

// sign paints a row of the legend. Its glyphs are on the thing's own layer, so that a theme colours both alike.
func (r *Renderer) sign(s sign, x, y int) {
	r.c.On(s.layer)
	x = r.c.Write(s.color.Bold()).Text(s.glyphs).Pad(5).At(x, y)
	r.c.On(canvas.Interface)
	r.c.Write(art.Text.Plain()).Text(s.means).At(x, y)
}

// Help draws the keys, and what the things on screen are.
func (r *Renderer) Help(g *grid.Grid, keys []Key) Drawn {
	return r.frame(g, func() {
		const goal = "Survive each stage and destroy the bosses. Your guns fire by themselves. Thrust builds heat: it makes you faster, but at 100 the engine stalls."
		c, legend := r.c, r.legend()
		rows := (len(legend) + 1) / 2
		sheet := r.sheet(MinWidth-2, len(keys)+rows+9)
		r.heading("HELP", sheet.X, sheet.Y, sheet.W)
		y := r.paragraph(goal, art.Text.Plain(), sheet.X, sheet.Y+1, sheet.W)
		gap := min(1, (sheet.H-len(keys)-rows-6)/3)

		r.heading("KEYS", sheet.X, y+gap, sheet.W)
		y += gap + 1
		width := 0
		for _, key := range keys {
			width = max(width, canvas.Width(key.Keys))
		}
		for _, key := range keys {
			c.Write(art.Bright.Bold()).Text(key.Keys).Pad(width+2).In(art.Text.Plain()).Text(key.Does).At(sheet.X, y)
			y++
		}

		r.heading("ON SCREEN", sheet.X, y+gap, sheet.W)
		for i, s := range legend {
			r.sign(s, sheet.X+i/rows*sheet.W/2, y+gap+1+i%rows)
		}
		keyHint(c.Write(art.Text.Plain()), "Esc", "back").Around(c.W/2, sheet.Y+sheet.H-1)
	})
}
