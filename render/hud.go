package render

import (
	"math"
	"slices"

	"sstui/game"
	"sstui/game/content"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
	"sstui/render/scene"
)

func (r *Renderer) hud(status *Status) {
	r.progress()
	r.gauges(r.helm(status))
	r.slots(status)
}

// progress paints the top row: level, XP, kills, stage and time.
func (r *Renderer) progress() {
	const lastSeconds = 10
	c, run := r.c, r.run
	left := c.Write(art.Good.Chip()).Text(" LV ").Int(run.Pilot.Level).Glyph(' ').At(1, 0)

	line := c.Write(art.Muted.Plain()).Text("KILLS ").In(art.Text.Plain()).Int(run.Tally.Kills).Glyph(' ').Pad(10)
	line.In(art.Muted.Plain()).Text(" STAGE ").In(art.Text.Plain()).Int(run.Stage.Number).Glyph('/').Int(run.StageCount())
	if run.Timed() {
		seconds, ink := run.Stage.TimeLeft().Countdown(), art.Bright.Bold()
		if seconds <= lastSeconds {
			ink = art.Gold.Bold()
		}
		line.In(ink).Text("  ").Clock(seconds)
	}
	right := line.Before(c.W-1, 0)
	c.Meter(left+1, 0, right-left-3, run.Pilot.LevelShare(), 0xb4f050, 0x78e868, 0x3cdc8c)
}

// helm paints how the ship is being flown, at the end of the second row, and returns where that begins.
func (r *Renderer) helm(status *Status) int {
	const width = 19
	line := r.c.Write(art.Muted.Plain())
	if mark := assistMark(r.run.Assists); mark != "" {
		line.In(art.Gold.Plain()).Text(mark).In(art.Muted.Plain()).Glyph(' ')
	}
	if status.Muted {
		line.Text("muted ")
	}
	if status.Scheme != "" {
		line.In(art.Text.Plain()).Glyph('[').Text(status.Scheme).Glyph(']')
	}
	switch status.Engine {
	case EngineOff:
		line.In(art.Muted.Plain()).Text(" idle")
	case EngineOn:
		line.In(art.Accent.Bold()).Text(" burn")
	case EngineGoverned:
		line.In(art.Amber.Bold()).Text(" cool")
	}
	return min(line.Before(r.c.W-1, 1), r.c.W-width)
}

// assistMark names the help that changes play the most.
func assistMark(assists game.Assists) string {
	switch {
	case assists.Step:
		return "STEP"
	case assists.Invulnerable:
		return "SAFE"
	case assists.Eases():
		return "ASSIST"
	}
	return ""
}

// gauges paints hull, shield and heat on the second row, up to a column.
func (r *Renderer) gauges(end int) {
	const labels, widest = len("HULL  000  SHIELD  000  HEAT  000  "), 28
	c, ship := r.c, &r.run.Ship
	x, width := 1, min(widest, (end-1-labels)/3)
	gauge := func(label string, value, share float64, color canvas.RGB) {
		x = c.Write(art.Muted.Plain()).Text(label).At(x, 1) + 1
		c.Gauge(x, 1, width, share, color)
		x = c.Write(color.Bold()).Glyph(' ').Amount(math.Ceil(value)).Glyph(' ').Pad(6).At(x+width, 1)
	}
	hull := art.Good
	if ship.HullShare() < scene.LowHull {
		hull = art.Danger
	}
	gauge("HULL", ship.Hull, ship.HullShare(), hull)
	if ship.Shield == 0 && ship.Refill > 0 {
		gauge("SHIELD", 0, ship.Refill.Share(game.ShieldRefill), art.Muted)
	} else {
		gauge("SHIELD", ship.Shield, ship.Shield/ship.Stats[content.MaxShield], art.Accent)
	}
	if ship.Heats() {
		gauge("HEAT", math.Floor(ship.Heat), ship.Heat/game.MaxHeat, scene.HeatColor(ship.Heat))
	}
}

// slotArea returns where a weapon slot lies in the bottom row.
func (r *Renderer) slotArea(slot int) grid.Rect {
	const widest = 22
	pitch := min(widest, r.c.W/r.run.Build.Slots)
	return grid.Rect{X: slot*pitch + min(1, r.c.W-pitch*r.run.Build.Slots), Y: r.c.H - 1, W: pitch - 1, H: 1}
}

func (r *Renderer) slots(status *Status) {
	c, build := r.c, &r.run.Build
	for slot := range build.Slots {
		area := r.slotArea(slot)
		c.Clear(area, art.Slate)
		if slot < len(build.Weapons) {
			r.weaponSlot(slot, area, status.Manual.Has(slot))
		} else {
			c.Write(art.Muted.Plain()).Text(" · empty slot").At(area.X, area.Y)
		}
	}
	room := c.W - 1 - r.slotArea(build.Slots).X
	keys := c.Write(art.Text.Plain())
	switch {
	case status.Transport != nil:
		if status.Transport.rows() == 0 && status.Scheme != "" {
			keyHint(keys, "Esc", "back")
		}
	case status.oneSwitch():
		keyHint(keys, "switch", "orders")
	default:
		keyHint(keyHint(keys, status.keys().Help, "help"), "Esc", "pause")
	}
	if keys.Width() > room {
		return
	}
	x := keys.Before(c.W-1, c.H-1)
	if track := c.Write(art.Muted.Plain()).Text("♪ ").Text(status.Track).Text("  "); status.Track != "" && track.Width() <= room-(c.W-1-x) {
		track.Before(x, c.H-1)
	}
}

// weaponSlot paints a weapon, with its cooldown sweeping behind it. One that fires too fast to follow stays ready.
func (r *Renderer) weaponSlot(slot int, area grid.Rect, manual bool) {
	const fastestSweep, sweepSteps = 0.6, 6 // seconds; steps
	c, weapon := r.c, &r.run.Build.Weapons[slot]
	look, level, levelInk := &art.Weapons[weapon.ID], weapon.Level, art.Gold.Bold()
	if upgrade, landed := upgradeOf(r.run.Rewards.Show, slot); landed {
		levelInk = art.Gold.Chip()
	} else if upgrade != nil {
		level = max(upgrade.From, 1)
	}
	ready, icon := sweepSteps, look.Color.Bold()
	if weapon.Period >= fastestSweep {
		ready = int(weapon.Readiness() * sweepSteps)
	}
	c.Back(area.X, area.X+area.W*ready/sweepSteps-1, area.Y, art.Slate.Mix(look.Color, 16))
	glyph := look.Icon
	if !c.Lit() && ready < sweepSteps {
		glyph = [sweepSteps]rune{'▁', '▂', '▃', '▅', '▆', '▇'}[max(ready, 0)]
	}
	line := c.Write(icon).Glyph(' ')
	if manual {
		line = c.Write(art.Amber.Chip()).Glyph('M').In(icon)
	}
	line.Glyph(glyph).Glyph(' ').In(art.Bright.Plain()).Text(weapon.ID.Spec().Name).
		Glyph(' ').In(levelInk).Int(level).At(area.X, area.Y)
}

// artifacts paints the artifacts along the field's last row, each in the colour of its tier: by name while they fit
// in half of it, and then by their first letters. One whose bonus is running is lit.
func (r *Renderer) artifacts(field grid.Rect) {
	const initials = 3
	build, width := &r.run.Build, 0
	for _, held := range build.Artifacts {
		width += canvas.Width(held.ID.Spec().Name) + 2
	}
	line := r.c.Write(art.Muted.Plain())
	for i, held := range build.Artifacts {
		name, ink := held.ID.Spec().Name, art.Grades[held.Tier].Card.Plain()
		if width > field.W/2 {
			name = name[:initials]
		}
		if line.Width() > field.W/2 {
			line.Glyph('+').Int(len(build.Artifacts) - i)
			break
		}
		if slices.ContainsFunc(build.Buffs, func(b game.Buff) bool { return b.From == held.ID }) {
			ink = ink.Color.Chip()
		}
		line.In(ink).Glyph('✧').Text(name).In(art.Muted.Plain()).Glyph(' ')
	}
	line.Aside(field.X+1+line.Width()/2, field.Y+field.H-1, 0)
}

// longBar is a boss's health or Star Power.
type longBar struct {
	grid.Rect
	name  string
	share float64
	color canvas.RGB
}

// longBars lays the bars out across the top of the field.
func (r *Renderer) longBars(field grid.Rect, visit func(longBar)) {
	const mostBars = 3
	run, y := r.run, field.Y
	bar := func(name string, share float64, color canvas.RGB) {
		width := field.W * 2 / 5
		visit(longBar{grid.Rect{X: field.X + (field.W-width+canvas.Width(name))/2 + 1, Y: y, W: width, H: 1}, name, share, color})
		y++
	}
	for i := range run.Fights {
		if fight := &run.Fights[i]; !fight.Over && y < field.Y+mostBars {
			bar(fight.Boss.Spec().Name, fight.HP/fight.MaxHP, art.Danger)
		}
	}
	if ship := &run.Ship; ship.StarPower > 0 {
		bar("STAR POWER", ship.StarPower.Share(ship.StarPowerPeak), art.Gold)
	}
}

// barName paints a bar's name at whichever of its ends is clear.
func (r *Renderer) barName(bar longBar) {
	line := r.c.Write(bar.color.Bold()).Glyph(' ').Text(bar.name).Glyph(' ')
	if !line.Aside(bar.X-(line.Width()+1)/2, bar.Y, 0) {
		line.Aside(bar.X+bar.W+line.Width()/2, bar.Y, 0)
	}
}

// streak paints the run of kills in the field's corner.
func (r *Renderer) streak(field grid.Rect) {
	kills := r.run.Pilot.Streak.Kills
	if streak := content.MilestoneAt(kills); streak != nil {
		line := r.c.Write(canvas.RGB(streak.Colour).Bold()).Text(streak.Banner).Text(" ×").Int(kills).Glyph(' ')
		line.Aside(field.X+field.W, field.Y, scene.LabelReach)
	}
}
