package render

import (
	"sstui/game"
	"sstui/game/codex"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

const (
	// cardMargin is the border and the space inside it, on each side.
	cardMargin = 2
	emblemRows = art.EmblemHeight / 2
)

// cardRow is a row of a card's words: some at the left, and a figure at the right.
type cardRow struct {
	text          string
	ink           canvas.Ink
	before, after string
}

// face is a card's words, broken into rows for its width.
type face struct {
	codex.Face
	heading, text, figures []cardRow
}

func rowsOf(text string, width int, ink canvas.Ink) []cardRow {
	var rows []cardRow
	for _, line := range canvas.Wrap(text, width) {
		rows = append(rows, cardRow{text: line, ink: ink})
	}
	return rows
}

func faceOf(run *game.Run, card game.Card, cardWidth int) face {
	f, width := face{Face: codex.FaceOf(run, card)}, cardWidth-2*cardMargin
	f.heading = append(rowsOf(f.Title, width, art.Bright.Bold()), rowsOf(f.Kind, width, art.Muted.Plain())...)
	f.text = rowsOf(f.Text, width, art.Text.Plain())
	for _, change := range f.Changes {
		row := cardRow{text: change.Label, ink: art.Muted.Plain(), after: change.After}
		if change.Before != "" {
			row.before = change.Before + " → "
		}
		if canvas.Width(row.text+" "+row.before+row.after) > width {
			f.figures, row.text = append(f.figures, cardRow{text: row.text, ink: row.ink}), ""
		}
		f.figures = append(f.figures, row)
	}
	if f.Merge != "" {
		f.figures = append(f.figures, rowsOf("Merge: "+f.Merge, width, art.Amber.Plain())...)
	}
	return f
}

// rows is the least height of the card: its words and its border.
func (f *face) rows() int { return len(f.heading) + len(f.text) + len(f.figures) + 2 }

// cardPlace is where a card lies, and how it is shown.
type cardPlace struct {
	grid.Rect
	index int
	// spare is the rows that the wordiest card of the hand leaves, for a picture and for gaps.
	spare             int
	focused, banished bool
}

// emblemScale is how many times its size an emblem is drawn; zero if there is no room for it.
func (p *cardPlace) emblemScale() int {
	const roomyWidth, gaps = 30, 4
	switch {
	case p.spare >= 2*emblemRows+gaps && p.W >= roomyWidth:
		return 2
	case p.spare >= emblemRows:
		return 1
	}
	return 0
}

func (r *Renderer) emblem(emblem art.Emblem, x, row, scale int) {
	width, _ := emblem.Sprite.Size()
	r.c.Stamp(emblem.Sprite, x, row, width*scale, canvas.Coat{Body: emblem.Color, Accent: art.Amber, Grain: '#'})
}

func (r *Renderer) cardFace(card game.Card, f *face, place cardPlace) {
	c, grade, middle := r.c, &art.Grades[card.Rarity], place.X+place.W/2
	border, light := grade.Card.Dim(70).Plain(), art.Slate
	if place.focused {
		border, light = grade.Card.Bold(), art.Raised
	}
	if r.scene.Shining(place.index) && !r.options.Calm {
		border = art.Bright.Bold()
	}
	c.Panel(place.Rect, grade.Border, border, light)
	c.Write(grade.Card.Chip()).Glyph(' ').Glyph(card.Rarity.Spec().Letter).Glyph(' ').
		In(grade.Card.Plain()).Glyph(' ').Text(card.Rarity.Spec().Name).Glyph(' ').At(place.X+1, place.Y)
	if f.New {
		c.Write(art.Gold.Bold()).Text(" NEW ").Before(place.X+place.W-1, place.Y)
	}

	y, scale := place.Y+1, place.emblemScale()
	spare := place.spare - scale*emblemRows
	gap := func(from int) {
		if spare >= from {
			y++
		}
	}
	gap(4)
	if scale > 0 {
		r.emblem(art.EmblemOf(card.Option), middle, 2*y+scale*emblemRows, scale)
		y += scale * emblemRows
		gap(3)
	}
	for _, row := range f.heading {
		c.Write(row.ink).Text(row.text).Around(middle, y)
		y++
	}
	gap(2)
	r.cardRows(f.text, place.Rect, y)
	r.cardRows(f.figures, place.Rect, place.Y+place.H-1-len(f.figures)-min(spare/5, 1))
}

func (r *Renderer) cardRows(rows []cardRow, card grid.Rect, y int) {
	for i, row := range rows {
		r.c.Write(row.ink).Text(row.text).At(card.X+cardMargin, y+i)
		r.c.Write(art.Text.Plain()).Text(row.before).In(art.Good.Bold()).Text(row.after).Before(card.X+card.W-cardMargin, y+i)
	}
}

// cardKey paints the key that takes a card on its lower border, and returns where the cursor belongs.
func (r *Renderer) cardKey(place cardPlace, key string) grid.Cursor {
	line, y := r.c.Write(art.Text.Plain()), place.Y+place.H-1
	if key != "" {
		key += " "
	}
	// The marker is outside the chip, where a block cursor would hide it.
	switch {
	case place.focused && place.banished:
		line.In(art.Danger.Bold()).Text(" ►").In(art.Danger.Chip()).Glyph(' ').Text(key).Text("banish ")
	case place.focused:
		line.In(art.Bright.Bold()).Text(" ►").In(art.Bright.Chip()).Glyph(' ').Text(key).Text("take ")
	case key != "":
		line.Glyph(' ').Text(key)
	}
	x := place.X + (place.W-line.Width())/2
	line.At(x, y)
	return grid.Cursor{X: x + 1, Y: y, Visible: true}
}
