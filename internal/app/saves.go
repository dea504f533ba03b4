package app

import (
	"fmt"
	"time"

	"sstui/game"
	"sstui/game/helm"
	"sstui/game/progress"
	"sstui/game/prose"
	"sstui/game/tick"
	"sstui/internal/career"
	"sstui/internal/sim"
	"sstui/render"
)

const (
	// saveEvery is the real time between saves in flight.
	saveEvery = 3 * time.Second
	// newsWait is how often a still screen asks a busy career for news.
	newsWait = 50 * time.Millisecond
	// seasonedKills is how many kills, in runs that have ended, show that a player needs no more hints.
	seasonedKills = 50
)

// keeping is how the run on screen is being saved.
type keeping struct {
	kept     *career.Run // nil for a scenario's or a bot's
	practice bool
	saved    tick.Count
	saveAt   time.Duration
}

// Fly starts a run of the player's own, which is saved and paid. Playing again calls ask again.
//
// The run gets the mods fitted and, unless it names some, its hull's stars. If it has anything that is locked, it is
// practice. Today's daily run is flown as it is.
func (a *App) Fly(ask func() game.Setup) {
	setup, locked := a.fit(ask())
	a.begin(sim.Launch(setup, nil), func() { a.Fly(ask) })
	a.flight.keeping = keeping{kept: a.options.Career.Begin(a.flight.Run, locked != nil), practice: locked != nil, saveAt: a.now + saveEvery}
	if locked != nil {
		a.Notify(fmt.Sprintf("Practice: this run earns nothing. %s.", prose.Capital(locked.Error())), a.now)
	}
}

func (a *App) fit(asked game.Setup) (setup game.Setup, locked error) {
	if progress.DayOf(asked) != "" && asked.Seed == a.options.Daily().Seed {
		return asked, nil
	}
	hangar := a.hangar()
	choice := progress.Choice{Ship: asked.Ship, Planet: asked.Planet, Starter: asked.Starter, Challenge: asked.Challenge}
	setup, locked = hangar.Setup(choice, asked.Seed), hangar.Allows(choice)
	if locked == nil && !hangar.OpenAll && asked.Stars > setup.Stars {
		locked = fmt.Errorf("your %s has %s", asked.Ship.Spec().Name, prose.Count(setup.Stars, "star"))
	}
	if asked.Stars > 0 {
		setup.Stars = asked.Stars
	}
	return setup, locked
}

func (a *App) needsHints() bool {
	return a.options.Career.Profile().Lifetime().Total.Kills < seasonedKills
}

// continueEntries returns the title's way into the last suspended run, if there is one.
func (a *App) continueEntries() []entry {
	latest, ok := a.options.Career.Latest()
	if !ok {
		return nil
	}
	s := &latest.Summary
	note := fmt.Sprintf("%s on %s: stage %d, level %d, %s flown.", s.Ship.ID.Spec().Name, latest.Planet.Spec().Name, s.Stage, s.Level, latest.Clock())
	return []entry{{Item: render.Item{Label: "Continue", Note: note}, act: func() { a.resume(latest) }}}
}

// resume takes up a suspended run, paused. One that is listed as in play is taken over.
func (a *App) resume(e career.Entry) {
	c := a.options.Career
	a.Suspend()
	resumed, err := pick(e.InPlay, c.TakeOver, c.Continue)(e)
	if err != nil {
		a.answer(prose.Sentence(err.Error()))
		return
	}
	run, controls := resumed.Game, resumed.Controls
	a.flight.kept = nil // it may be this very run, which begin would let go of again
	a.begin(sim.Flight{Run: run}, func() { a.Fly(a.another(run.Setup)) })
	f := &a.flight
	f.keeping = keeping{kept: resumed.Run, practice: e.Practice, saved: run.Tick, saveAt: a.now + saveEvery}
	f.manual, f.hints = controls.Manual, f.hints && run.Tally.Kills < seasonedKills
	a.stick.Restore(controls.Heading, pick(controls.Cooling, helm.Cooling, pick(controls.Lit, helm.Lit, helm.Off)))
	a.pause()
}

// another asks for runs like one that was continued.
func (a *App) another(like game.Setup) func() game.Setup {
	if progress.DayOf(like) != "" {
		return a.options.Daily
	}
	return func() game.Setup {
		return game.Setup{Seed: a.options.NewSeed(), Ship: like.Ship, Planet: like.Planet, Starter: like.Starter, Challenge: like.Challenge}
	}
}

func (a *App) record(command game.Command) {
	if kept := a.flight.kept; kept.Flying() {
		kept.Record(command)
	}
}

func (a *App) controlsLeft() career.Controls {
	heading, engine := a.stick.Helm()
	return career.Controls{Heading: heading, Lit: engine != helm.Off, Cooling: engine == helm.Cooling, Manual: a.flight.manual}
}

func (a *App) unsaved() bool {
	f := &a.flight
	return f.kept.Flying() && f.Run.Tick != f.saved
}

func (a *App) save() {
	if f := &a.flight; a.unsaved() {
		f.kept.Save(a.controlsLeft())
		f.saved, f.saveAt = f.Run.Tick, a.now+saveEvery
	}
}

// Suspend saves the run that is being flown, and lets go of it. A host calls it when the session is over.
func (a *App) Suspend() {
	if kept := a.flight.kept; kept.Flying() {
		kept.Suspend(a.controlsLeft())
	}
}

// tendCareer saves the run if that is due, and passes on the career's news.
func (a *App) tendCareer() {
	c, f := a.options.Career, &a.flight
	if a.now >= f.saveAt || !a.on(Play) {
		a.save()
	}
	if c.News() {
		a.careerNews++
		if a.touch(); f.kept.Flying() && f.kept.Lost() {
			a.Open(Title)
			a.notice = ""
		}
	}
	if a.notice == "" {
		if notice := c.Notice(); notice != "" {
			a.Notify(notice, a.now)
		}
	}
}

// careerDue returns when tendCareer next has something to do.
func (a *App) careerDue() (at time.Duration, ok bool) {
	if c := a.options.Career; c.Busy() {
		return a.now + pick(c.Trouble() == nil, newsWait, career.RetryWait), true
	}
	return a.flight.saveAt, a.unsaved()
}
