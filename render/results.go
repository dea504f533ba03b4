package render

import (
	"cmp"
	"slices"

	"sstui/game"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// resultsFootRows holds a gap, the menu and its notes.
const resultsFootRows = 4

// Results draws how a run went, above a menu laid out in a row.
func (r *Renderer) Results(g *grid.Grid, run *game.Run, menu Menu) Drawn {
	return r.frame(g, func() {
		sheet := r.sheet(108, 29)
		gap := min(1, sheet.H-MinHeight)
		y := r.verdict(run, sheet.Y+1-gap, gap) + gap
		r.runFigures(run, y)
		y += 2
		foot := sheet.Y + sheet.H - resultsFootRows
		r.charts(run, grid.Rect{X: sheet.X, Y: y, W: sheet.W, H: foot - y})
		r.row(g, menu, foot+1)
	})
}

func (r *Renderer) charts(run *game.Run, area grid.Rect) {
	const gutter = 4
	half := (area.W - gutter) / 2
	r.damageChart(&run.Tally, grid.Rect{X: area.X, Y: area.Y, W: half + gutter, H: area.H})
	r.timeline(run, grid.Rect{X: area.X + half + 2*gutter, Y: area.Y, W: half - gutter, H: area.H})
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

// verdict paints the outcome and its cause from row y, and returns the row after them.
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
	return y + headlineRows + gap + 1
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
	sources := slices.SortedStableFunc(slices.Values(tally.Damage), func(a, b game.SourceTally) int { return cmp.Compare(b.Damage, a.Damage) })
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

// timeline paints kills and hull over the run, above the numbers of its stages.
func (r *Renderer) timeline(run *game.Run, area grid.Rect) {
	c := r.c
	moments := append(slices.Clone(run.Tally.Timeline), game.Moment{Stage: run.Stage.Number, Kills: run.Tally.Kills, HullShare: run.Ship.HullShare()})
	kills, hulls, most := make([]float64, area.W), make([]float64, area.W), 1.0
	axis, stage, labelled := area.Y+area.H-1, 0, 0
	c.Repeat(area.X, area.X+area.W-1, axis, '─', canvas.Track.Plain())
	for x := range area.W {
		first := x * len(moments) / area.W
		part := moments[first:max(first+1, (x+1)*len(moments)/area.W)]
		before := 0
		if first > 0 {
			before = moments[first-1].Kills
		}
		kills[x] = float64(part[len(part)-1].Kills-before) / float64(len(part))
		hulls[x] = slices.MinFunc(part, func(a, b game.Moment) int { return cmp.Compare(a.HullShare, b.HullShare) }).HullShare
		if most = max(most, kills[x]); part[0].Stage != stage {
			stage = part[0].Stage
			labelled = c.Write(art.Text.Plain()).Int(stage).At(max(labelled+1, min(area.X+x, area.X+area.W-2)), axis)
		}
	}
	hullRows := (area.H - 3) / 3
	r.heading("HULL", area.X, area.Y, area.W)
	r.columns(hulls, 1, grid.Rect{X: area.X, Y: area.Y + 1, H: hullRows}, canvas.Ramp{art.Danger, art.Amber, 0x3cb46c, 0x3cb46c})
	r.heading("KILLS BY STAGE", area.X, area.Y+1+hullRows, area.W)
	r.columns(kills, most, grid.Rect{X: area.X, Y: area.Y + 2 + hullRows, H: area.H - 3 - hullRows}, canvas.Ramp{0x3888e8, 0x48b8f8, 0x7ce4ff})
}

// columns paints a bar chart, a column to each value, coloured by its height.
func (r *Renderer) columns(values []float64, most float64, area grid.Rect, colors canvas.Ramp) {
	for x, value := range values {
		for up := 0; float64(up) < value/most*float64(2*area.H); up++ {
			r.c.Dot(area.X+x, 2*(area.Y+area.H)-1-up, colors.At(value/most), '#')
		}
	}
}
