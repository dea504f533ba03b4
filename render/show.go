package render

import (
	"sstui/game"
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// An upgrade show holds its weapons up, and then flies each to its slot.
const (
	showFliesAt = game.ShowTicks / 2
	showLandsAt = game.ShowTicks * 5 / 6
)

// upgradeOf returns what a show, if there is one, does to a slot, and whether its weapon has landed there.
func upgradeOf(show *game.Show, slot int) (upgrade *game.Upgrade, landed bool) {
	for i := 0; show != nil && i < len(show.Upgrades); i++ {
		if show.Upgrades[i].Slot == slot {
			return &show.Upgrades[i], show.Age >= showLandsAt
		}
	}
	return nil, false
}

func (r *Renderer) show(show *game.Show, area grid.Rect) {
	const width, height = 19, emblemRows + 4
	c, top := r.c, area.Y+(area.H-height)/2
	title := " WEAPONS UPGRADED "
	if show.Upgrades[0].From == 0 {
		title = " MERGED "
	}
	c.Write(art.Gold.Chip()).Text(title).Around(area.W/2, top-2)

	flown := (show.Age - showFliesAt).Share(showLandsAt - showFliesAt)
	for i, upgrade := range show.Upgrades {
		slot, look := r.slotArea(upgrade.Slot), &art.Weapons[upgrade.Weapon]
		from := geom.V(float64(area.W/2+(2*i+1-len(show.Upgrades))*(width+1)/2), float64(top+height-2))
		to := geom.V(float64(slot.X+slot.W/2), float64(slot.Y-1))
		at := from.Lerp(to, flown*flown)
		x, y := int(at.X), int(at.Y)
		if flown == 0 {
			c.Panel(grid.Rect{X: x - width/2, Y: top, W: width, H: height}, canvas.Rounded, art.Gold.Plain(), art.Slate)
			c.Write(art.Bright.Bold()).Text(upgrade.Weapon.Spec().Name).Around(x, y-1)
		}
		if flown < 1 {
			r.emblem(art.WeaponEmblem(upgrade.Weapon), x, 2*(y-1)-emblemRows, 1)
		}
		line := c.Write(look.Color.Bold()).Glyph(' ').Glyph(look.Icon).In(art.Text.Plain()).Text(" Lv ")
		if upgrade.From > 0 {
			line.Int(upgrade.From).Text(" → ")
		}
		line.In(art.Gold.Bold()).Int(upgrade.To).Glyph(' ').Around(x, y)
	}
}
