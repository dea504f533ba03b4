package render

import (
	"slices"
	"strconv"

	"sstui/game"
	"sstui/game/progress"
	"sstui/game/prose"
	"sstui/game/tick"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// barTicks is how long each part of a run's pay takes to count up.
const barTicks = 18

// Earnings is what a run brought, and what is next within reach.
type Earnings struct {
	progress.Payout
	Aims    []progress.Aim
	Revives []tick.Count // their world times
	Age     tick.Count   // since the screen opened
}

// Payout draws how a run ended and what it earned, with its charts if there is room, above a menu laid out in a row.
func (r *Renderer) Payout(g *grid.Grid, run *game.Run, e *Earnings, menu Menu) Drawn {
	return r.frame(g, func() {
		const leastChartRows = 7
		sheet := r.sheet(100, 36)
		gap := min(1, (sheet.H-MinHeight)/6)
		y := r.verdict(run, sheet.Y, gap) + gap
		r.keyedHeading("CREDITS", e.key(), grid.Rect{X: sheet.X, Y: y, W: sheet.W})
		y = r.pay(e, grid.Rect{X: sheet.X, Y: y + 1, W: sheet.W}) + gap

		foot := sheet.Y + sheet.H - resultsFootRows
		if news := e.News(); len(news) > 0 {
			r.heading("NEW", sheet.X, y, sheet.W)
			y = r.news(news, grid.Rect{X: sheet.X, Y: y + 1, W: sheet.W, H: foot - len(e.Aims) - y - 2}) + gap
		}
		if len(e.Aims) > 0 {
			gauges := make([]Gauge, len(e.Aims))
			for i, aim := range e.Aims {
				gauges[i] = AimGauge(aim)
			}
			y = min(y, foot-len(gauges)-1)
			r.heading("NEXT", sheet.X, y, sheet.W)
			y = r.gaugeRows(gauges, sheet.X, y+1, sheet.W) + gap
		}
		if foot-y >= leastChartRows {
			r.charts(run, e.Revives, grid.Rect{X: sheet.X, Y: y, W: sheet.W, H: foot - y})
		}
		r.row(g, menu, foot+1)
	})
}

// key explains the bars.
func (e *Earnings) key() string {
	const events = "An event is a ring that you stay in until it pays"
	if slices.ContainsFunc(e.Bars[:], func(bar progress.Bar) bool { return bar.Best > 0 }) {
		return events + "   ┼ your best"
	}
	return events
}

// pay paints the parts of a run's pay, which fill in turn, beside their sum. It returns the row after them.
func (r *Renderer) pay(e *Earnings, area grid.Rect) int {
	const labelWidth, valueWidth, bestWidth, creditsWidth, sumWidth = 8, 8, 5, 8, 35
	c, counted, right := r.c, 0, area.X+area.W-sumWidth
	barWidth := right - area.X - labelWidth - valueWidth - bestWidth - creditsWidth
	count := func(part, credits int) (share float64) {
		share = (e.Age - tick.Count(part*barTicks)).Share(barTicks)
		shown := int(share * float64(credits))
		c.Write(art.Gold.Plain()).Glyph('+').Text(prose.Number(shown)).Before(right, area.Y+part)
		counted += shown
		return share
	}
	for i, bar := range e.Bars {
		x, y, share := area.X+labelWidth, area.Y+i, count(i, bar.Credits)
		label, unit := bar.Measure.Name(), ""
		if survived, ok := e.Result.Survived(); ok && bar.Measure == progress.Stage {
			label, unit, bar = "Stage 1", "%", progress.Bar{Value: int(100 * survived), Full: 100}
		}
		c.Write(art.Text.Plain()).Text(label).At(area.X, y)
		c.Meter(x, y, barWidth, share*float64(bar.Value)/float64(bar.Full), art.Icy[4], art.Icy[3], art.Icy[2])
		if bar.Best > 0 {
			c.Put(x+min(barWidth*bar.Best/bar.Full, barWidth-1), y, '┼', art.Bright.Bold())
		}
		c.Write(art.Bright.Plain()).Text(prose.Number(int(share*float64(bar.Value)))).Text(unit).Before(x+barWidth+valueWidth, y)
		if bar.NewBest() && share == 1 {
			c.Write(art.Good.Bold()).Text(" best").At(x+barWidth+valueWidth, y)
		}
	}
	rows := len(e.Bars)
	if len(e.Challenges) > 0 {
		c.Write(art.Text.Plain()).Text(prose.Count(len(e.Challenges), "challenge")).Text(" met").At(area.X, area.Y+rows)
		count(rows, e.Bounty())
		rows++
	}
	r.drawn.Animating = e.Age < tick.Count(rows*barTicks)

	x := (right + area.X + area.W + 2) / 2
	if c.ASCII() {
		c.Write(art.Gold.Chip()).Text(" +").Text(prose.Count(counted, "credit")).Glyph(' ').Around(x, area.Y+1)
	} else {
		art.Digits.Paint(c, "+"+strconv.Itoa(counted), x, area.Y, art.Lettering{Scale: 1, Colors: art.Golden[1:3]})
	}
	c.Write(art.Muted.Plain()).Text("You have ").In(art.Gold.Bold()).Text(prose.Number(max(e.Balance-e.Credits+counted, 0))).Around(x, area.Y+3)
	return area.Y + rows
}

// news paints what a run brought, and returns the row after it. The longest goes over to its brief form until all fits.
func (r *Renderer) news(news []progress.News, area grid.Rect) int {
	const labelWidth = len("Challenges  ")
	width := area.W - labelWidth
	lines, total := make([][]string, len(news)), 0
	for i := range news {
		lines[i] = canvas.Wrap(news[i].Full, width)
		total += len(lines[i])
	}
	for range news {
		longest := slices.MaxFunc(lines, func(a, b []string) int { return len(a) - len(b) })
		if i := slices.IndexFunc(lines, func(l []string) bool { return len(l) == len(longest) }); total > area.H {
			lines[i], total = []string{news[i].Brief}, total-len(longest)+1
		}
	}
	y := area.Y
	for i := range news {
		r.c.Write(art.Good.Bold()).Text(news[i].Label).At(area.X, y)
		for _, line := range lines[i] {
			r.c.Write(art.Bright.Plain()).Text(line).At(area.X+labelWidth, y)
			y++
		}
	}
	return y
}
