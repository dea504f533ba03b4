package app

import (
	"slices"

	"sstui/audio"
	"sstui/game"
	"sstui/internal/input"
	"sstui/render"
	"sstui/render/grid"
)

// pointer is the mouse, and what there is to click on.
type pointer struct {
	x, y    int
	seen    bool
	items   []grid.Rect // as last drawn
	buttons []render.Button
	// A click is a press and a release on the same item, or both on none.
	pressed     bool
	pressedItem int
}

// forgetItems is for when the items on screen are about to change.
func (p *pointer) forgetItems() { p.items, p.buttons, p.pressed = nil, nil, false }

// item returns the item under the pointer, or -1.
func (p *pointer) item() int {
	return slices.IndexFunc(p.items, func(area grid.Rect) bool { return area.Contains(p.x, p.y) })
}

// clicks follows the left button, and reports whether e completes a click.
func (p *pointer) clicks(e input.Event) bool {
	if e.Key != input.LeftButton {
		return false
	}
	click := e.Kind == input.ButtonUp && p.pressed && p.pressedItem == p.item()
	p.pressed, p.pressedItem = e.Kind == input.ButtonDown, p.item()
	return click
}

// mouse takes a mouse event. Motion costs a frame only if it moves the focus.
func (a *App) mouse(e input.Event) {
	if !a.WantsMouse() {
		return // it was on its way when the scheme changed
	}
	p := &a.pointer
	moved := !p.seen || e.X != p.x || e.Y != p.y
	p.x, p.y, p.seen = e.X, e.Y, true
	a.stick.Watch(e)
	switch {
	case a.tooSmall:
	case a.on(Play) && a.hand() == nil:
		if e.Kind == input.ButtonDown && (e.Key == input.LeftButton || e.Key == input.RightButton) {
			pick(a.stepping(), a.stepClick, a.fly)(e)
		}
	case e.Kind == input.Motion:
		// A list that scrolls follows its focus, and would slide away under the pointer.
		if moved && !slices.Contains(p.items, grid.Rect{}) && p.item() >= 0 {
			a.focusOn(p.item())
		}
	case (a.on(Play) || a.on(Results)) && !a.guard.AllowsButton(e, a.now):
	default:
		a.button(e)
		a.touch()
	}
}

func (a *App) button(e input.Event) {
	switch {
	case a.pointer.clicks(e):
		a.click(a.pointer.item())
	case e.Kind != input.ButtonDown || a.on(Play) || a.on(Results):
	case e.Key == input.RightButton:
		a.back()
	case e.Key == input.WheelUp || e.Key == input.WheelDown:
		a.focusOn(max(min(a.page().focus+pick(e.Key == input.WheelUp, -1, 1), len(a.entries())-1), 0))
	}
}

func (a *App) click(item int) {
	switch {
	case a.pressButton():
	case a.on(Help):
		a.back()
	case a.on(Play) && item >= 0:
		a.takeCard(item)
	case a.on(Play) && !a.hand().Revealed():
		a.choose(game.Skip, 0)
	case item < 0 || item >= len(a.entries()):
	case a.on(Codex):
		a.focusOn(item)
	default:
		a.focusOn(item)
		if e := a.entries()[item]; e.adjust != nil && onLeftArrow(e, a.pointer.items[item], a.pointer.x) {
			e.adjust(-1)
			a.cue(audio.MenuMove)
		} else {
			a.confirm(e)
		}
	}
}

// onLeftArrow reports whether a column lies between an entry's label and the
// middle of its value. That holds the arrow, however long the value.
func onLeftArrow(e entry, area grid.Rect, x int) bool {
	const margin = 3
	return x >= area.X+margin+len(e.Label) && x < area.X+area.W-margin-len(e.Value)/2
}

// aim points the stick at the pointer. The camera moves, so it does so each tick.
func (a *App) aim() {
	if view := &a.flight.view; a.flight.drawn && a.pointer.seen && a.WantsMouse() {
		if heading, ok := view.HeadingTo(a.pointer.x, a.pointer.y); ok {
			a.stick.Aim(heading)
		}
	}
}
