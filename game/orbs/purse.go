package orbs

import (
	"math"

	"sstui/game/tick"
)

const (
	// Throttle is the share of an enemy's XP that its orb holds.
	Throttle = 0.45
	// PopupTicks is how long the running total stays up after the last pickup.
	PopupTicks tick.Count = 72

	defaultGrant = 10
)

// Throttled returns the whole XP in the orb that an enemy worth xp drops: at least 1.
func Throttled(xp float64) int { return max(1, int(math.Round(xp*Throttle))) }

// Purse is the XP that a pilot has collected.
type Purse struct {
	XP int
	// Popup is the XP gained in the current run of pickups, shown while PopupLeft lasts.
	Popup     int
	PopupLeft tick.Count
}

// Collect adds XP, times a multiplier, and returns what it added. Zero means the default: 10 XP, and times 1.
func (p *Purse) Collect(amount int, multiplier float64) int {
	if amount == 0 {
		amount = defaultGrant
	}
	if multiplier == 0 {
		multiplier = 1
	}
	gained := int(math.Round(float64(amount) * multiplier))
	p.XP += gained
	p.Popup += gained
	p.PopupLeft = PopupTicks
	return gained
}

// Tick ages the popup.
func (p *Purse) Tick() {
	if p.PopupLeft.Down() {
		p.Popup = 0
	}
}
