package render

import (
	"strings"

	"sstui/game/codex"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/prose"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// Exhibit is what the hangar shows beside an entry. Any part may be left out.
type Exhibit struct {
	Title, Kind string
	Rarity      content.Rarity // colours Kind
	Stars       int
	Picture     Picture
	Text        string
	Facts       []codex.Fact
	Gauges      []Gauge
}

// Picture is the drawn part of an Exhibit.
type Picture interface {
	// rows is the height that it would like in a pane. It gets less if the words need the room.
	rows(pane grid.Rect) int
	paint(r *Renderer, area grid.Rect)
}

// Gauge is a figure with a bar.
type Gauge struct {
	Label, Value string
	Share        float64
	// Change is the difference from what the figure is compared with, and Worse that it is unwelcome.
	Change string
	Worse  bool
}

// AimGauge returns the gauge of something to play for.
func AimGauge(aim progress.Aim) Gauge {
	if aim.Have == aim.Need {
		return Gauge{Label: aim.What, Value: "you can now", Share: 1}
	}
	return Gauge{Label: aim.What, Value: prose.Number(aim.Have) + " of " + prose.Number(aim.Need), Share: aim.Share()}
}

// Fact gives the gauge in words.
func (g Gauge) Fact() codex.Fact {
	if g.Change == "" {
		return codex.Fact{Label: g.Label, Value: g.Value}
	}
	return codex.Fact{Label: g.Label, Value: g.Value + " (" + g.Change + ")"}
}

// Said returns the exhibit's words, for a player who cannot see it.
func (e *Exhibit) Said() (facts []codex.Fact) {
	if e.Kind != "" {
		facts = append(facts, codex.Fact{Label: e.Title, Value: e.Kind})
	}
	if e.Stars > 0 {
		facts = append(facts, codex.Fact{Label: "Stars", Value: prose.Number(e.Stars)})
	}
	if e.Text != "" {
		facts = append(facts, codex.Fact{Value: e.Text})
	}
	facts = append(facts, e.Facts...)
	for _, gauge := range e.Gauges {
		facts = append(facts, gauge.Fact())
	}
	return facts
}

// Showroom is a page of the hangar.
type Showroom struct {
	Purse     string // the player's credits, in words
	ListWidth int    // the least, which keeps the panel still while entries change
	Exhibit   Exhibit
}

// Hangar draws a list, and beside it the exhibit of the item in focus.
func (r *Renderer) Hangar(g *grid.Grid, menu Menu, room Showroom) Drawn {
	return r.frame(g, func() {
		const backWidth = len("    Esc back")
		sheet := r.sheet(104, 31)
		r.listOn(g, menu, sheet, room.ListWidth, func(pane grid.Rect) { r.exhibit(&room.Exhibit, pane) })
		r.c.Write(art.Gold.Bold()).Glyph(' ').Text(room.Purse).Glyph(' ').Before(sheet.X+sheet.W-backWidth-2, sheet.Y)
	})
}

func (r *Renderer) exhibit(e *Exhibit, pane grid.Rect) {
	c, y, bottom := r.c, pane.Y, pane.Y+pane.H
	if e.Title != "" {
		c.Write(art.Grades[e.Rarity].Card.Plain()).Text(e.Kind).Before(pane.X+pane.W, y)
		title := c.Write(art.Bright.Bold()).Text(e.Title)
		if e.Stars > 0 {
			title.Glyph(' ').In(art.Gold.Bold()).Text(strings.Repeat("★", e.Stars)).
				In(art.Muted.Plain()).Text(strings.Repeat("·", content.MaxStars-e.Stars))
		}
		title.At(pane.X, y)
		y++
	}
	// The words are laid out twice: first unseen, to learn their height.
	c.Clip(grid.Rect{})
	wordRows := r.exhibitWords(e, pane, 0, 0)
	if e.Picture != nil {
		area := grid.Rect{X: pane.X, Y: y, W: pane.W, H: min(e.Picture.rows(pane), bottom-y-wordRows)}
		c.Clip(area)
		e.Picture.paint(r, area)
		y += area.H
	}
	gap := 0
	if y+r.exhibitWords(e, pane, bottom, 1)-bottom <= bottom {
		gap = 1
	}
	c.Clip(pane)
	r.exhibitWords(e, pane, y, gap)
}

// exhibitWords paints an exhibit's text, facts and gauges from row y, each after a gap, and returns the row after them.
func (r *Renderer) exhibitWords(e *Exhibit, pane grid.Rect, y, gap int) int {
	if e.Text != "" {
		y = r.paragraph(e.Text, art.Text.Plain(), pane.X, y+gap, pane.W)
	}
	if len(e.Facts) > 0 {
		y = r.facts(e.Facts, pane.X, y+gap, pane.W)
	}
	if len(e.Gauges) > 0 {
		y = r.gaugeRows(e.Gauges, pane.X, y+gap, pane.W)
	}
	return y
}

// gaugeRows paints gauges in columns from row y, and returns the row after them. Long labels get rows of their own.
func (r *Renderer) gaugeRows(gauges []Gauge, x, y, width int) int {
	const leastBar = 8
	labels, values, changes := 0, 0, 0
	for _, g := range gauges {
		labels, values = max(labels, canvas.Width(g.Label)+1), max(values, canvas.Width(g.Value)+1)
		if g.Change != "" {
			changes = len(" +100%")
		}
	}
	stacked := width-labels-values-changes < leastBar
	for _, g := range gauges {
		if stacked {
			y, labels = r.paragraph(g.Label, art.Text.Plain(), x, y, width), 0
		} else {
			r.c.Write(art.Text.Plain()).Text(g.Label).At(x, y)
		}
		bar, change := art.Accent, art.Good
		if g.Worse {
			change = art.Amber
		}
		if g.Change != "" {
			bar = change
		} else if g.Share >= 1 && changes == 0 {
			bar = art.Good
		}
		r.c.Meter(x+labels, y, width-labels-values-changes, g.Share, bar)
		r.c.Write(art.Bright.Plain()).Text(g.Value).Before(x+width-changes, y)
		r.c.Write(change.Bold()).Text(g.Change).Before(x+width, y)
		y++
	}
	return y
}

// Ladder is a picture of bars that stand beside the rows of a list too short to scroll. A gauge with no value is a gap.
type Ladder []Gauge

func (l Ladder) rows(grid.Rect) int { return len(l) }

func (l Ladder) paint(r *Renderer, area grid.Rect) {
	const valueWidth = len(" 250,000 of 250,000")
	for i, g := range l {
		bar, ink := art.Accent, art.Bright
		if g.Share >= 1 {
			bar, ink = art.Good, art.Good
		}
		if g.Value != "" {
			r.c.Meter(area.X, area.Y+i, area.W-valueWidth, g.Share, bar)
			r.c.Write(ink.Plain()).Text(g.Value).Before(area.X+area.W, area.Y+i)
		}
	}
}
