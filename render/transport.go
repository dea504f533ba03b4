package render

import (
	"sstui/game/tick"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// transportRows is the height of a replay's timeline and keys.
const transportRows = 2

// Transport is where a replay stands, and its controls. With no Keys it is not drawn: the picture is only a recording.
type Transport struct {
	At, End tick.Count
	Stages  []StageMark
	Paused  bool
	// State is the speed, or why it stands still. It takes up to 12 columns.
	State string

	// Keys become the frame's Items, and the timeline is the item after them. A key that does "" shares the words of the
	// next.
	Keys  []Key
	Focus int
}

// StageMark is where a stage begins on a timeline.
type StageMark struct {
	Number int
	At     tick.Count
	Boss   bool
}

// rows is how many rows the transport takes from the field. There may be no transport.
func (t *Transport) rows() int {
	if t == nil || len(t.Keys) == 0 {
		return 0
	}
	return transportRows
}

// transport paints the controls of a replay, if there are any, from row y. They replace the frame's other items.
func (r *Renderer) transport(g *grid.Grid, t *Transport, y int) {
	if t.rows() == 0 {
		return
	}
	r.drawn.Items, r.drawn.Buttons = r.drawn.Items[:0], nil
	r.c.Clear(grid.Rect{Y: y, W: r.c.W, H: transportRows}, art.Night)
	r.transportKeys(t, y+1)
	r.drawn.Items = append(r.drawn.Items, r.seekBar(t, y))
	focused := r.drawn.Items[t.Focus]
	g.Cursor = grid.Cursor{X: focused.X, Y: focused.Y}
}

func (r *Renderer) transportKeys(t *Transport, y int) {
	line := r.c.Write(art.Text.Plain())
	for i, key := range t.Keys {
		from, ink := line.Width(), art.Bright.Bold()
		if i == t.Focus {
			ink = art.Accent.Chip()
		}
		line.In(ink).Glyph(' ').Text(key.Keys).Glyph(' ').In(art.Muted.Plain())
		if key.Does != "" && i == t.Focus {
			line.Glyph(' ').Text(key.Does).Glyph(' ')
		} else if key.Does != "" {
			line.Text(key.Does).Text("  ")
		}
		r.drawn.Items = append(r.drawn.Items, grid.Rect{X: from, Y: y, W: line.Width() - from, H: 1})
	}
	left := (r.c.W - line.Width()) / 2
	line.At(left, y)
	for i := range r.drawn.Items {
		r.drawn.Items[i].X += left
	}
}

// seekBar paints the state, the time and the bar with its stages, and returns where the bar lies.
func (r *Renderer) seekBar(t *Transport, y int) grid.Rect {
	const stateWidth, clockWidth, gap = 14, 6, 2
	c, state := r.c, art.Accent
	if t.Paused {
		state = art.Gold
	}
	c.Write(state.Chip()).Glyph(' ').Text(t.State).Glyph(' ').At(1, y)
	end := c.Write(art.Muted.Plain()).Clock(int(t.End / tick.Rate))
	clock := max(clockWidth, end.Width()+1)
	right, left := end.Before(c.W-1, y)-gap, 1+stateWidth+clock+gap
	c.Write(art.Bright.Bold()).Clock(int(t.At/tick.Rate)).Before(left-gap, y)

	bar := grid.Rect{X: left, Y: y, W: right - left, H: 1}
	column := func(at tick.Count) int { return bar.X + int(at.Share(t.End)*float64(bar.W-1)) }
	head := column(t.At)
	c.Repeat(bar.X, right-1, y, '─', canvas.Track.Plain())
	c.Repeat(bar.X, head, y, '━', state.Plain())
	free := bar.X
	for _, stage := range t.Stages {
		// A boss's stage may be shorter than its own number is wide.
		mark := c.Write(art.Text.Bold()).Int(stage.Number)
		if stage.Boss {
			mark = c.Write(art.Danger.Bold()).Int(stage.Number).Glyph('!')
		}
		free = mark.At(min(max(column(stage.At), free), right-mark.Width()), y)
	}
	ink := art.Bright.Bold()
	if t.Focus == len(t.Keys) {
		ink = art.Accent.Chip()
	}
	c.Put(head, y, '█', ink)
	return bar
}
