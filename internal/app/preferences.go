package app

import (
	"math"

	"sstui/game"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/render"
)

// Preferences is how the player wants the game to look, sound and handle.
type Preferences struct {
	Display  render.Options
	Scheme   controls.Scheme
	Governor bool
	Speed    float64 // of play, where 1 is real time
	Muted    bool
	NoMusic  bool
}

// adopt sets the session up as the player prefers.
func (a *App) adopt() {
	a.renderer = render.New(a.options.Display)
	a.stick = controls.NewStick(a.options.Scheme, a.options.Governor)
	a.options.Sound.SetMusic(!a.options.NoMusic)
}

func (a *App) action(key input.Key) controls.Action { return controls.ActionOf(key) }

// direction is zero for a key that does not steer.
func (a *App) direction(key input.Key) controls.Direction {
	direction, _ := controls.DirectionOf(key)
	return direction
}

func (a *App) cardOf(key input.Key) int { return controls.CardOf(key) }
func (a *App) slotOf(key input.Key) int { return controls.SlotOf(key) }

// flightSpeed is the pace of flying, where 1 is real time.
func (a *App) flightSpeed() float64 { return a.options.Speed }

func (a *App) assists() game.Assists {
	return game.Assists{Speed: int(math.Round(100 * a.options.Speed)), Governor: a.options.Governor && a.stick.Latched()}
}

// preferredStatus returns the part of the HUD that follows from preferences.
func (a *App) preferredStatus() render.Status { return render.Status{Muted: a.options.Muted} }
