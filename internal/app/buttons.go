package app

import (
	"slices"

	"sstui/audio"
	"sstui/render"
)

// pressButton works the button under the pointer, and reports whether there is one.
func (a *App) pressButton() bool {
	p := &a.pointer
	i := slices.IndexFunc(p.buttons, func(b render.Button) bool { return b.Contains(p.x, p.y) })
	if i < 0 {
		return false
	}
	switch button := p.buttons[i]; button.Does {
	case render.PressReroll:
		a.reroll()
	case render.PressBanish:
		a.toggleBanishing()
	case render.PressChapter:
		a.entries()[0].adjust(button.By)
		a.cue(audio.MenuMove)
	}
	return true
}
