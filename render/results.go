package render

import (
	"sstui/game"
	"sstui/game/codex"
	"sstui/game/tick"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// resultsFootRows holds a gap, the menu and its notes.
const resultsFootRows = 4

// Results draws how a run went, above a menu laid out in a row. Its chart marks the world times of revives.
func (r *Renderer) Results(g *grid.Grid, run *game.Run, menu Menu, revives ...tick.Count) Drawn {
	return r.frame(g, func() {
		sheet := r.sheet(108, 29)
		gap := min(1, sheet.H-MinHeight)
		y := r.verdict(run, sheet.Y+1-gap, gap) + gap
		r.runFigures(run, y)
		y += 2
		foot := sheet.Y + sheet.H - resultsFootRows
		r.charts(run, revives, grid.Rect{X: sheet.X, Y: y, W: sheet.W, H: foot - y})
		r.row(g, menu, foot+1)
	})
}

func (r *Renderer) charts(run *game.Run, revives []tick.Count, area grid.Rect) {
	const gutter = 4
	half := (area.W - gutter) / 2
	r.damageChart(&run.Tally, grid.Rect{X: area.X, Y: area.Y, W: half + gutter, H: area.H})
	r.timeline(run, revives, grid.Rect{X: area.X + half + 2*gutter, Y: area.Y, W: half - gutter, H: area.H})
}

// row paints a menu across row y, and its notes below.
func (r *Renderer) row(g *grid.Grid, menu Menu, y int) {
	const padding = 2 // after each label
	x := g.W
	for _, item := range menu.Items {
		x -= itemWidth(item) + padding
	}
	x /= 2
	for i, item := range menu.Items {
		r.item(g, item, grid.Rect{X: x, Y: y, W: itemWidth(item) + padding - 1, H: 1}, i == menu.Focus)
		x += itemWidth(item) + padding
	}
	r.footnotes(menu, y+1)
}

// verdict paints the outcome, its cause and how near a loss came, from row y, and returns the row after them.
func (r *Renderer) verdict(run *game.Run, y, gap int) int {
	c, headline, colors := r.c, "RUN ENDED", art.Icy
	cause := c.Write(art.Text.Plain())
	switch run.Outcome {
	case game.Won:
		headline, colors = "VICTORY", art.Golden
		cause.Text("Victory on ")
	case game.Lost:
		headline, colors = "DESTROYED", canvas.Ramp{0xffb0a0, 0xff7868, art.Danger, 0xe03848, 0xb02440}
		cause.Text("Destroyed by ").In(art.Danger.Bold()).Text(run.Tally.LastHitBy.Name()).In(art.Text.Plain()).Text(" on ")
	default:
		cause.Text("Run ended on ")
	}
	cause.Text(run.Setup.Planet.Spec().Name).Text(", stage ").Int(run.Stage.Number).Text(" of ").Int(run.StageCount()).
		Text(", after ").Clock(int(run.Time.Seconds())).Around(c.W/2, y+headlineRows+gap)
	r.headline(headline, colors, y, true)
	y += headlineRows + gap + 1
	if shortfall := codex.Shortfall(run); shortfall != "" {
		c.Write(art.Gold.Bold()).Text(shortfall).Around(c.W/2, y)
		y++
	}
	return y
}

func (r *Renderer) runFigures(run *game.Run, y int) {
	line := r.c.Write(art.Muted.Plain())
	figure := func(label string) *canvas.Line { return line.In(art.Muted.Plain()).Text(label).In(art.Bright.Bold()) }
	figure("Level ").Int(run.Pilot.Level)
	figure("   Kills ").Int(run.Tally.Kills)
	figure("   Best streak ").Int(run.Tally.BestStreak)
	figure("   Events ").Int(run.Tally.RingsDone)
	figure("   Bosses ").Int(len(run.Tally.Bosses))
	line.Around(r.c.W/2, y)
}

// damageChart paints a bar for each source of damage, the greatest first. Those that do not fit share the last.
func (r *Renderer) damageChart(tally *game.Tally, area grid.Rect) {
	const amountWidth = 6
	c, rows := r.c, area.H-1
	r.heading("DAMAGE", area.X, area.Y, area.W)
	sources := tally.ByDamage()
	if len(sources) == 0 {
		c.Write(art.Muted.Plain()).Text("none dealt").At(area.X, area.Y+1)
		return
	}
	names, most, crowded := len("All others"), 0.0, len(sources) > rows
	for i, source := range sources {
		if i < rows {
			names = max(names, canvas.Width(source.Source.Name()))
		} else {
			sources[rows-1].Damage += source.Damage
		}
		most = max(most, sources[min(i, rows-1)].Damage)
	}
	for i, source := range sources[:min(len(sources), rows)] {
		name, color, y := source.Source.Name(), art.Of(source.Source).Color, area.Y+1+i
		if crowded && i == rows-1 {
			name, color = "All others", art.Muted
		}
		x := c.Write(art.Text.Plain()).Text(name).Pad(names+1).At(area.X, y)
		c.Repeat(x, x+int(source.Damage/max(most, 1)*float64(area.W-names-amountWidth-2)), y, '▬', color.Plain())
		c.Write(art.Bright.Plain()).Amount(source.Damage).Before(area.X+area.W, y)
	}
}
