package render

import (
	"fmt"
	"strconv"

	"sstui/game"
	"sstui/game/content"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// Pause draws a menu beside the run's build and stats.
func (r *Renderer) Pause(g *grid.Grid, run *game.Run, menu Menu) Drawn {
	return r.frame(g, func() {
		const noteRows, leastMenuWidth = 2, 17
		sheet, width := r.sheet(104, 30), menu.width(leastMenuWidth)
		gap := min(1, sheet.H-MinHeight)
		r.heading("PAUSED", sheet.X, sheet.Y, width)
		r.column(g, menu, sheet.X, sheet.Y+1+gap, width)
		y := r.stats(run, sheet.X+width+2, sheet.Y, sheet.W-width-2, gap)
		y = max(y, sheet.Y+1+gap+len(menu.Items)) + 1
		r.build(run, grid.Rect{X: sheet.X, Y: y, W: sheet.W, H: sheet.Y + sheet.H - noteRows - y})
		r.footnotes(menu, sheet.Y+sheet.H-noteRows)
	})
}

// stats paints the ship's figures that are not zero in three columns, and returns the row after them.
func (r *Renderer) stats(run *game.Run, x, y, width, gap int) int {
	const columns = 3
	r.heading(fmt.Sprintf("%s  Lv %d  Revives %d  Seed %d", run.Ship.ID.Spec().Name, run.Pilot.Level, run.Pilot.Revives, run.Setup.Seed), x, y, width)
	var shown []content.Stat
	for _, stat := range content.AllStats.All() {
		if run.Ship.Stats[stat] != 0 {
			shown = append(shown, stat)
		}
	}
	rows, pitch := (len(shown)+columns-1)/columns, (width+2)/columns
	for i, stat := range shown {
		spec, left, row := stat.Spec(), x+i/rows*pitch, y+1+gap+i%rows
		end := r.c.Write(art.Muted.Plain()).Text(spec.Name).At(left, row)
		right, value := left+pitch-2-gap, ""
		// A large figure gives up its decimals.
		for decimals := spec.Decimals; decimals >= 0 && (value == "" || end+len(value) >= right); decimals-- {
			value = strconv.FormatFloat(run.Ship.Stats[stat], 'f', decimals, 64) + spec.Unit
		}
		r.c.Write(art.Bright.Plain()).Text(value).Before(right, row)
	}
	return y + 1 + gap + rows
}

// holding is something in a build, with its level, rank or tier.
type holding struct {
	name, grade string
	color       canvas.RGB
}

func (r *Renderer) build(run *game.Run, area grid.Rect) {
	const tileRows, heldARow = emblemRows + 4, 4
	build := &run.Build
	var weapons, modifiers, artifacts []holding
	for _, w := range build.Weapons {
		weapons = append(weapons, holding{w.ID.Spec().Name, strconv.Itoa(w.Level), art.Weapons[w.ID].Color})
	}
	for _, m := range build.Modifiers {
		modifiers = append(modifiers, holding{m.ID.Spec().Name, strconv.Itoa(m.Rank), art.Text})
	}
	for _, a := range build.Artifacts {
		artifacts = append(artifacts, holding{a.ID.Spec().Name, string(a.Tier.Spec().Letter), art.Grades[a.Tier].Card})
	}
	y, end := area.Y, area.Y+area.H
	if lists := 5 + (len(modifiers)+len(artifacts))/heldARow; len(weapons) > 0 && area.H >= tileRows+lists {
		r.weaponTiles(run, area)
		y += tileRows
	} else {
		y = r.holdings("WEAPONS", weapons, area, y, end)
	}
	y = r.holdings("MODIFIERS", modifiers, area, y, end)
	r.holdings("ARTIFACTS", artifacts, area, y, end)
}

// weaponTiles paints each weapon's emblem, level and the damage that it has dealt.
func (r *Renderer) weaponTiles(run *game.Run, area grid.Rect) {
	r.heading("WEAPONS", area.X, area.Y, area.W)
	pitch, y := area.W/content.MaxSlots, area.Y+1+emblemRows
	for slot, w := range run.Build.Weapons {
		x, dealt := area.X+slot*pitch+pitch/2, 0.0
		for _, tally := range run.Tally.Damage {
			if tally.Source == (game.Source{Kind: game.FromWeapon, Weapon: w.ID}) {
				dealt = tally.Damage
			}
		}
		r.emblem(art.WeaponEmblem(w.ID), x, 2*y-emblemRows, 1)
		r.c.Write(art.Bright.Plain()).Text(w.ID.Spec().Name).Glyph(' ').In(art.Gold.Bold()).Int(w.Level).Around(x, y)
		r.c.Write(art.Muted.Plain()).Amount(dealt).Text(" dealt").Around(x, y+1)
	}
}

// holdings paints a list that flows from row y down to at most row end, and counts what would not fit. It returns
// the row after it.
func (r *Renderer) holdings(title string, held []holding, area grid.Rect, y, end int) int {
	const gap, moreWidth = 2, len("and 00 more")
	r.heading(title, area.X, y, area.W)
	x, right := area.X, area.X+area.W
	y++
	if len(held) == 0 {
		r.c.Write(art.Muted.Plain()).Text("none yet").At(x, y)
	}
	for i, h := range held {
		width := canvas.Width(h.name) + 1 + len(h.grade)
		if x+width > right && y < end-1 {
			x, y = area.X, y+1
		}
		if y >= end-1 && (x+width > right || i < len(held)-1 && x+width+gap+moreWidth > right) {
			r.c.Write(art.Muted.Plain()).Text("and ").Int(len(held)-i).Text(" more").At(x, y)
			break
		}
		x = r.c.Write(h.color.Plain()).Text(h.name).Glyph(' ').In(art.Gold.Bold()).Text(h.grade).At(x, y) + gap
	}
	if len(held) <= area.W/8 {
		y++
	}
	return y + 1
}
