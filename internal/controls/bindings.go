// Package controls gives keys and the mouse their meaning: a heading, thrust and
// fire in flight, and actions in menus. It reads no clock; callers say
// when each key came.
package controls

import "sstui/internal/input"

// Direction is one of the eight ways to steer or move, with y downward. The
// zero value is none.
type Direction struct{ X, Y int }

// heading returns the direction in degrees clockwise from up.
func (d Direction) heading() float64 {
	return [3][3]float64{{315, 0, 45}, {270, 0, 90}, {225, 180, 135}}[d.Y+1][d.X+1]
}

// DirectionOf returns where a key steers, if it does.
func DirectionOf(key input.Key) (Direction, bool) {
	switch key {
	case input.Up, 'w', 'k', '8':
		return Direction{0, -1}, true
	case input.Down, 's', 'j', '2':
		return Direction{0, 1}, true
	case input.Left, 'a', 'h', '4':
		return Direction{-1, 0}, true
	case input.Right, 'd', 'l', '6':
		return Direction{1, 0}, true
	case input.Home, 'q', 'y', '7':
		return Direction{-1, -1}, true
	case input.PageUp, 'e', 'u', '9':
		return Direction{1, -1}, true
	case input.End, 'z', 'b', '1':
		return Direction{-1, 1}, true
	case input.PageDown, 'c', 'n', '3':
		return Direction{1, 1}, true
	}
	return Direction{}, false
}

// Action is what a key does besides steering.
type Action uint8

// The actions.
const (
	None Action = iota
	Engine
	Confirm
	Back // pauses in flight
	Help
	Mute
	SkipTrack
	Fire
	Manual // see SlotOf
	Reroll
	Banish
	Quit // outside flight, where the key steers
	Card // see CardOf
)

// ActionOf returns what a key does besides steering.
func ActionOf(key input.Key) Action {
	switch key {
	case input.Space, '5', input.Begin:
		return Engine
	case input.Enter:
		return Confirm
	case input.Esc, 'p':
		return Back
	case '?':
		return Help
	case 'm':
		return Mute
	case 't':
		return SkipTrack
	case 'f', input.RightButton:
		return Fire
	case input.F1, input.F2, input.F3, input.F4:
		return Manual
	case 'r':
		return Reroll
	case 'x':
		return Banish
	case 'q':
		return Quit
	case '1', '2', '3':
		return Card
	}
	return None
}

// flies reports whether a key is one that a player's hands are on in flight.
func flies(key input.Key) bool {
	_, steers := DirectionOf(key)
	return steers || key == input.LeftButton || ActionOf(key) == Engine || ActionOf(key) == Fire
}

// CardOf returns the card, counted from 0, of a key whose action is Card.
func CardOf(key input.Key) int { return int(key - '1') }

// SlotOf returns the weapon slot, counted from 0, of a key whose action is Manual.
func SlotOf(key input.Key) int { return int(key - input.F1) }
