package app

import (
	"fmt"
	"slices"
	"strings"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/tick"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/narrate"
	"sstui/internal/replay"
	"sstui/render"
	"sstui/render/grid"
)

const (
	leapTicks = 10 * tick.Rate
	// Just after a stage's start, going back a stage means the one before, as on a music player.
	stageGrace = 3 * tick.Rate
	// loudestSpeed is the fastest that a replay is heard at. Beyond it the sounds would only pile up.
	loudestSpeed = 2
	tenths       = 10
)

var watchSpeeds = [...]float64{0.25, 0.5, 1, 2, 4, 8, 16}

// viewer is a replay on screen.
type viewer struct {
	*App
	player     *replay.Player
	start, end tick.Count
	stages     []render.StageMark
	controls   []watchControl
	speed      int // its place in watchSpeeds
	paused     bool
}

// watchControl is an entry of the viewer that also has a key.
type watchControl struct {
	key   input.Key
	hint  render.Key
	label string
	act   func()
}

// Watch plays a replay over the page on screen.
func (a *App) Watch(recorded *replay.Replay) error { return a.watchFrom(recorded, recorded.Start()) }

// watchEnding is Watch from ten seconds before the end.
func (a *App) watchEnding(recorded *replay.Replay) error {
	return a.watchFrom(recorded, recorded.End()-leapTicks)
}

func (a *App) watchFrom(recorded *replay.Replay, from tick.Count) error {
	player, err := recorded.Play()
	if err != nil {
		return err
	}
	v := &viewer{App: a, player: player, start: recorded.Start(), end: recorded.End(), speed: slices.Index(watchSpeeds[:], 1)}
	kinds := content.Stages(player.Run.Setup.Challenge)
	for _, stage := range recorded.Stages() {
		boss := stage.Number >= 1 && stage.Number <= len(kinds) && kinds[stage.Number-1].HasBoss()
		v.stages = append(v.stages, render.StageMark{Number: stage.Number, At: stage.Start, Boss: boss})
	}
	v.controls = v.allControls()
	v.observe()
	a.push(&page{
		screen: inner, title: "Replay", across: true,
		entries: v.entries, draw: v.draw, words: v.words, key: v.key, pace: v.pace, tick: v.tick,
	})
	if from > v.start {
		v.seek(from)
	}
	if recorded.OtherRules() {
		a.answer("Made under other rules: it may jump, but it ends as it truly did.")
	}
	return nil
}

// WatchAlone is Watch for a session that ends with the replay.
func (a *App) WatchAlone(recorded *replay.Replay) error {
	err := a.Watch(recorded)
	if err == nil {
		a.page().leave = func() { a.quit = true }
	}
	return err
}

func (v *viewer) allControls() []watchControl {
	hint := func(key, does string) render.Key { return render.Key{Keys: key, Does: does} }
	return []watchControl{
		{input.Space, hint("Space", "pause"), "Pause", v.togglePause},
		{input.Left, hint("←", ""), "Back 10 seconds", func() { v.seek(v.player.Tick() - leapTicks) }},
		{input.Right, hint("→", "10 s"), "On 10 seconds", func() { v.seek(v.player.Tick() + leapTicks) }},
		{input.Down, hint("↓", ""), "Slower", func() { v.changeSpeed(-1) }},
		{input.Up, hint("↑", "speed"), "Faster", func() { v.changeSpeed(1) }},
		{',', hint(",", ""), "Back one tick", func() { v.paused = true; v.seek(v.player.Tick() - 1) }},
		{'.', hint(".", "step"), "On one tick", func() { v.paused = true; v.step(); v.hush() }},
		{'[', hint("[", ""), "Back a stage", v.stageBack},
		{']', hint("]", "stage"), "Next stage", v.nextStage},
		{input.Esc, hint("Esc", "leave"), "Leave", v.pop},
	}
}

// playControl is the first control as it stands now.
func (v *viewer) playControl() (label, hint string) {
	switch {
	case v.player.Done():
		return "Watch again", "again"
	case v.paused:
		return "Play", "play "
	}
	return "Pause", "pause"
}

func (v *viewer) entries() []entry {
	v.controls[0].label, v.controls[0].hint.Does = v.playControl()
	var entries []entry
	note := ""
	if v.reader != nil { // which says it after each choice
		note = strings.Join(v.words(), " ")
	}
	for _, c := range v.controls {
		entries = append(entries, entry{Item: render.Item{Label: c.label, Note: note}, act: c.act})
	}
	return append(entries, entry{Item: render.Item{Label: "On a tenth of the run", Note: note}, act: v.pressTimeline})
}

func (v *viewer) key(e input.Event) bool {
	at := slices.IndexFunc(v.controls, func(c watchControl) bool { return c.key == e.Key })
	switch {
	case e.Key == input.Esc:
		return false
	case e.Key == input.Space && e.Kind == input.Repeat:
	case at >= 0:
		v.controls[at].act()
	case e.Key == input.PageUp:
		v.stageBack()
	case e.Key == input.PageDown:
		v.nextStage()
	case e.Key == input.Home:
		v.seek(v.start)
	case e.Key == input.End:
		v.seek(v.end)
	case v.action(e.Key) == controls.Help && e.Kind == input.Press:
		v.push(v.help())
	case e.Key >= '0' && e.Key <= '9':
		v.seek(v.end * tick.Count(e.Key-'0') / tenths)
	default:
		return false
	}
	return true
}

func (v *viewer) help() *page {
	keys := []render.Key{
		{Keys: "Space", Does: "Pause or play"},
		{Keys: "← →  ↓ ↑", Does: "10 seconds back or on; slower or faster"},
		{Keys: ", .  [ ]", Does: "A tick back or on; a stage back or on"},
		{Keys: "0-9  Home  End", Does: "Go to that tenth of the run, its start or its end"},
		{Keys: "Tab  Enter", Does: "Choose among the controls under the timeline"},
		{Keys: "Esc", Does: "Leave the replay"},
	}
	return &page{screen: Help, title: "Help", draw: func(g *grid.Grid, _ render.Menu) render.Drawn { return v.renderer.Help(g, keys) }}
}

// pressTimeline goes to where the timeline was clicked, or else a tenth further on.
func (v *viewer) pressTimeline() {
	if p := &v.pointer; p.seen && p.item() == len(v.controls) {
		bar := p.items[p.item()]
		v.seek(v.end * tick.Count(p.x-bar.X) / tick.Count(bar.W-1))
		return
	}
	v.seek(v.player.Tick() + max(1, v.end/tenths))
}

func (v *viewer) togglePause() {
	if v.player.Done() {
		v.seek(v.start)
		v.paused = true
	}
	v.paused = !v.paused
	v.hush()
}

func (v *viewer) changeSpeed(by int) {
	v.speed = min(max(v.speed+by, 0), len(watchSpeeds)-1)
	v.hush()
}

func (v *viewer) stageBack() {
	to := v.start
	for _, stage := range v.stages {
		if stage.At < v.player.Tick()-stageGrace {
			to = stage.At
		}
	}
	v.seek(to)
}

func (v *viewer) nextStage() {
	to := v.end
	if i := slices.IndexFunc(v.stages, func(s render.StageMark) bool { return s.At > v.player.Tick() }); i >= 0 {
		to = v.stages[i].At
	}
	v.seek(to)
}

func (v *viewer) seek(to tick.Count) {
	v.report(v.player.Seek(to, v.observe))
	v.hush()
}

func (v *viewer) step() {
	v.report(v.player.Step())
	v.observe()
}

func (v *viewer) observe() { v.renderer.Observe(v.player.Run) }

func (v *viewer) report(err error) {
	if err != nil {
		v.paused = true
		v.answer(fmt.Sprintf("This part of the replay is %v.", err))
	}
}

func (v *viewer) heard() bool {
	return !v.paused && !v.player.Done() && watchSpeeds[v.speed] <= loudestSpeed
}

func (v *viewer) hush() {
	if !v.heard() {
		v.options.Sound.Pause()
	}
}

// pace lets the last effects play out at the end.
func (v *viewer) pace() float64 {
	switch {
	case v.paused || v.tooSmall:
		return 0
	case v.player.Done():
		return pick(v.animating && v.player.Run.Outcome != game.Playing, 1.0, 0)
	}
	return watchSpeeds[v.speed]
}

func (v *viewer) tick() {
	heard := v.heard()
	v.step()
	if v.caption(v.player.Run, watchSpeeds[v.speed]); heard {
		v.options.Sound.Tick(v.player.Run)
		v.hush()
	}
}

func (v *viewer) state() string {
	if v.player.Done() {
		return [...]string{game.Playing: "END", game.Won: "WON", game.Lost: "LOST", game.Abandoned: "ENDED"}[v.player.Run.Outcome]
	}
	return fmt.Sprintf("%s %g×", pick(v.paused, "PAUSED", "►"), watchSpeeds[v.speed])
}

func (v *viewer) draw(g *grid.Grid, menu render.Menu) render.Drawn {
	transport := render.Transport{
		At: v.player.Tick(), End: v.end, Stages: v.stages, Paused: v.paused || v.player.Done(), State: v.state(), Focus: menu.Focus,
	}
	for _, c := range v.controls {
		transport.Keys = append(transport.Keys, c.hint)
	}
	status := render.Status{Muted: v.options.Settings.Sound.Mute, Notice: menu.Notice, Transport: &transport}
	status.Scheme = pick(v.player.Strayed(), "roughly", "replay")
	status.Focus, status.Banishing = v.player.NextCard()
	return v.renderer.Play(g, v.player.Run, v.withCaptions(status, v.player.Run))
}

func (v *viewer) words() []string {
	doing := pick(v.paused, "Paused", "Playing")
	if v.player.Done() {
		doing = pick(v.player.Run.Outcome == game.Playing, "Over", "The run is "+v.player.Run.Outcome.String())
	}
	place := fmt.Sprintf("%s, at %s of %s, speed %g.", doing, v.player.Tick().Clock(), v.end.Clock(), watchSpeeds[v.speed])
	return append([]string{place}, narrate.Of(v.player.Run, v.options.Settings.Reader.Detail).Status()...)
}
