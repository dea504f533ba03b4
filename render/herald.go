package render

import (
	"slices"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/tick"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
	"sstui/render/scene"
)

const (
	bannerTicks = 2 * tick.Rate
	hintTicks   = 6 * tick.Rate
)

// herald decides what the player is told in words: the latest banner, and each hint once. It counts world time, so
// that nothing is missed behind a reward.
type herald struct {
	news      game.Event
	newsUntil tick.Count

	lesson      lesson
	lessonUntil tick.Count
	taught      [lessonCount]bool
	thrusted    tick.Count
}

type lesson uint8

const (
	steering lesson = iota
	warnings
	heat
	chests
	orbs
	rings
	lessonCount
)

func (h *herald) observe(run *game.Run) {
	for _, event := range run.Events() {
		switch event.Type {
		case game.StageStarted, game.BossKilled, game.BossChanged, game.StreakReached, game.EliteAppeared, game.Revived, game.RunWon, game.RunLost:
			h.news, h.newsUntil = event, run.Time+bannerTicks
		}
	}
	h.teach(run)
}

func (h *herald) teach(run *game.Run) {
	const enoughThrust, noticeableHeat, inSight = 2 * tick.Rate, 60, 250
	if run.Ship.Thrusting {
		h.thrusted++
	}
	// The first hint stays until the player has flown, and no other interrupts it.
	if h.thrusted < enoughThrust {
		h.lessonUntil = run.Time + tick.Rate
	}
	due := [lessonCount]bool{
		warnings: slices.ContainsFunc(run.Hazards, func(h game.Hazard) bool { return !h.Live() && h.Area.Touches(run.Ship.Pos, inSight) }),
		heat:     run.Ship.Heat >= noticeableHeat,
		chests:   slices.ContainsFunc(run.Prizes, func(p game.Prize) bool { return p.Kind == game.WeaponChest && !p.Touched }),
		orbs:     run.Orbs.Len() > 0,
		rings:    slices.ContainsFunc(run.Rings, func(r game.Ring) bool { return !r.Asleep && r.Pos.Within(run.Ship.Pos, inSight) }),
	}
	if h.lesson == chests && !due[chests] {
		h.lessonUntil = 0
	}
	for next := range lessonCount {
		if due[next] && !h.taught[next] && run.Time >= h.lessonUntil {
			h.lesson, h.lessonUntil, h.taught[next] = next, run.Time+hintTicks, true
		}
	}
}

// add puts the lesson at the end of a line.
func (l lesson) add(line *canvas.Line, status *Status, orb rune, governed bool) *canvas.Line {
	keys := status.keys()
	latched, named := status.Engine != EngineHeld, keys.Engine != ""
	switch {
	case l == steering && status.oneSwitch():
		return line.Text("Press your switch to stop time and choose an order.")
	case l == steering && status.Scheme == "mouse":
		return line.Text("Point where to fly, and hold the button to thrust.")
	case l == steering && status.Scheme == "turn":
		return line.Text("Left and right turn, up thrusts.")
	case l == steering && latched && named:
		return line.Text("Tap ").Text(keys.Steer).Text(" to fly. ").Text(keys.Engine).Text(" cuts the engine.")
	case l == steering && latched:
		return line.Text("Tap ").Text(keys.Steer).Text(" to fly.")
	case l == steering:
		return line.Text("Hold ").Text(keys.Steer).Text(" to fly.")
	case l == heat && governed:
		return line.Text("Thrust builds heat, and heat is speed. Near 100 the engine rests to cool.")
	case l == heat && latched && named:
		return line.Text("Thrust builds heat, and heat is speed. At 100 you stall: ").Text(keys.Engine).Text(" cools.")
	case l == heat:
		return line.Text("Thrust builds heat, and heat is speed. At 100 you stall: coast to cool.")
	case l == warnings:
		return line.Text("Attacks mark their area first. Get out of a mark before it fills.")
	case l == rings:
		return line.Text("Stay inside a dotted ring for ").Int(int(game.RingTicks / tick.Rate)).Text(" s to get what it names.")
	case l == chests:
		return line.Text("A chest! Fly into its ring for a new weapon or an upgrade.")
	}
	return line.Text("Fly near the ").Glyph(orb).Text(" that enemies drop. XP brings levels, and levels cards.")
}

func (r *Renderer) hint(status *Status) {
	const guns = " Guns aim themselves."
	h, y := &r.herald, r.c.H-1-hudBottom
	if r.run.Time >= h.lessonUntil || r.run.Outcome != game.Playing || h.lesson == heat && status.oneSwitch() {
		return
	}
	r.c.Clear(grid.Rect{Y: y, W: r.c.W, H: 1}, art.Raised)
	line := h.lesson.add(r.c.Write(art.Gold.Bold()).Text("► ").In(art.Bright.Plain()), status, art.OrbOf(0).GlyphOn(r.c), r.run.Assists.Governor)
	if h.lesson == steering && line.Width()+len(guns) <= r.c.W {
		line.Text(guns)
	}
	line.Around(r.c.W/2, y)
}

func (r *Renderer) banner(world *scene.Painter) {
	const bannerColumn, figuresWidth = 19, 28 // of the top row
	run, news, field := r.run, &r.herald.news, world.Field
	if run.Time >= r.herald.newsUntil {
		return
	}
	x, y := field.X+field.W/2, field.Y+field.H/7
	start := func(color canvas.RGB) *canvas.Line { return r.c.Write(color.Chip()).Text("  ") }
	var line *canvas.Line
	switch news.Type {
	case game.StageStarted:
		r.stageGoal().Aside(x, y+1, 0)
		line = start(art.Accent).Text("STAGE ").Int(run.Stage.Number)
	case game.BossKilled:
		line = start(art.Gold).Text(news.Boss.Spec().Name).Text(" destroyed")
	case game.BossChanged:
		line = start(art.Danger).Text(news.Boss.Spec().Name).Text(" changes form")
	case game.StreakReached:
		milestone := content.MilestoneAt(int(news.Amount))
		line = start(canvas.RGB(milestone.Colour)).Text(milestone.Banner).Text("  +").Int(milestone.XP).Text(" XP")
	case game.EliteAppeared:
		line = start(art.Grades[news.Rarity].Enemy.Color).Text("Elite ").Text(news.Enemy.Spec().Name)
	case game.Revived:
		line = start(art.Accent).Text("REVIVED  ").Int(run.Pilot.Revives).Text(" left")
	case game.RunWon:
		line = start(art.Gold).Text("VICTORY")
	default:
		line = start(art.Danger).Text("SHIP DESTROYED")
	}
	line.Text("  ")
	// News that comes in the thick of a fight would find no gap for long, and goes straight to the top row.
	column := max(bannerColumn, min((r.c.W-line.Width())/2, r.c.W-figuresWidth-line.Width()))
	if calm := news.Type == game.StageStarted || news.Type == game.BossKilled || run.Outcome != game.Playing; !calm || !line.Aside(x, y, 0) {
		world.Dock(line, column)
	}
}

func (r *Renderer) stageGoal() *canvas.Line {
	run := r.run
	line := r.c.Write(art.Text.Plain()).Text(run.Setup.Planet.Spec().Name)
	switch {
	case len(run.Fights) > 0:
		line.Text(": destroy ").Text(run.Fights[0].Boss.Spec().Name)
	case run.Timed():
		line.Text(": survive for ").Clock(game.StageTicks / tick.Rate)
	}
	return line
}
