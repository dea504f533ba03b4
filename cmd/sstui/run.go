package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/scenario"
	"sstui/game/tick"
	"sstui/internal/app"
	"sstui/internal/sim"
)

const (
	// screenlessSeed is the default wherever the same call must print the same.
	screenlessSeed = 1
	// maxTicks is a day of play.
	maxTicks tick.Count = 24 * 60 * 60 * tick.Rate
)

// runFlags say which run to play, and who flies it.
type runFlags struct {
	cmd       *cobra.Command
	seed      uint64
	ship      content.ShipID
	planet    content.PlanetID
	stars     int
	artifact  content.ArtifactID
	challenge bool
	daily     bool
	date      time.Time
	scenario  string
	bot       bot.ID
}

func addRunFlags(cmd *cobra.Command) *runFlags {
	f := addFilelessRunFlags(cmd)
	cmd.Flags().StringVar(&f.scenario, "scenario", "", "start from the situation in a TOML `FILE`")
	return f
}

func addFilelessRunFlags(cmd *cobra.Command) *runFlags {
	f := &runFlags{cmd: cmd}
	wholeFlag(cmd, &f.seed, "seed", 0, math.MaxInt64, "the run's seed")
	idFlag(cmd, &f.ship, "ship", content.Ships, "the hull to fly (default caiman)")
	idFlag(cmd, &f.planet, "planet", content.Planets, "where to fly (default landing-site)")
	wholeFlag(cmd, &f.stars, "stars", 1, content.MaxStars, "the hull's stars (default 1)")
	idFlag(cmd, &f.artifact, "artifact", content.Artifacts, "the starting artifact")
	idFlag(cmd, &f.bot, "bot", bot.IDs, "let a bot fly")
	cmd.Flags().BoolVar(&f.challenge, "challenge", false, "play ten harder stages")
	cmd.Flags().BoolVar(&f.daily, "daily", false, "play the seed, ship and planet of the day (UTC)")
	return f
}

// addScreenlessRunFlags is addRunFlags for a command that reads no clock.
func addScreenlessRunFlags(cmd *cobra.Command) *runFlags {
	f := addRunFlags(cmd)
	cmd.Flags().Lookup("seed").DefValue = fmt.Sprint(screenlessSeed)
	cmd.Flags().Var(value{"", "YYYY-MM-DD", func(text string) (err error) {
		if f.date, err = time.Parse(time.DateOnly, text); err != nil {
			return errors.New("it must be a date such as 2026-03-31")
		}
		return nil
	}}, "date", "the day of --daily")
	return f
}

func (f *runFlags) given(name string) bool { return f.cmd.Flags().Changed(name) }

func (f *runFlags) anyGiven() bool {
	return slices.ContainsFunc([]string{"seed", "ship", "planet", "stars", "artifact", "challenge", "daily", "scenario", "bot"}, f.given)
}

// plan is a run that can be launched any number of times.
type plan struct {
	scenario.Scenario
	bot *bot.ID
}

// screenlessPlan is plan for a command that reads no clock.
func (f *runFlags) screenlessPlan() (plan, error) {
	if f.daily != f.given("date") {
		return plan{}, errors.New("--daily and --date go together here, so that the call gives the same on any day")
	}
	return f.plan(screenlessSeed)
}

// starter returns what begins live play of the run, if the flags describe one. Unless they fix its seed, playing
// again takes a new one.
func (f *runFlags) starter() (func(*app.App), error) {
	f.date = time.Now()
	unchosen := app.RandomSeed()
	p, err := f.plan(unchosen)
	seed := app.RandomSeed
	if p.Setup.Seed != unchosen {
		seed = func() uint64 { return p.Setup.Seed }
	}
	return func(session *app.App) {
		if f.anyGiven() {
			f.start(session, p, seed)
		}
	}, err
}

// plan lays the flags over the scenario, and that over a default seed.
func (f *runFlags) plan(seed uint64) (plan, error) {
	p := plan{Scenario: scenario.Scenario{Setup: game.Setup{Seed: seed, Challenge: f.challenge}}}
	if f.given("scenario") {
		file, err := os.Open(f.scenario)
		if err != nil {
			return p, err
		}
		defer file.Close()
		if p.Scenario, err = scenario.Read(file, p.Setup); err != nil {
			return p, fmt.Errorf("%s: %w", f.scenario, err)
		}
	}
	if f.daily {
		if f.given("seed") || f.given("ship") || f.given("planet") {
			return p, errors.New("--daily chooses the seed, ship and planet: leave those flags out")
		}
		daily := game.Daily(f.date)
		p.Setup.Seed, p.Setup.Ship, p.Setup.Planet = daily.Seed, daily.Ship, daily.Planet
	}
	if f.given("seed") {
		p.Setup.Seed = f.seed
	}
	if f.given("ship") {
		p.Setup.Ship = f.ship
	}
	if f.given("planet") {
		p.Setup.Planet = f.planet
	}
	if f.given("stars") {
		p.Setup.Stars = f.stars
	}
	if f.given("artifact") {
		p.Setup.Starter, p.Setup.Artifacts = f.artifact, []game.StartArtifact{{ID: f.artifact}}
	}
	if f.given("challenge") {
		p.Setup.Challenge = f.challenge
	}
	if f.given("bot") {
		p.bot = &f.bot
	}
	return p, p.Setup.Validate()
}

// launch starts the planned run on a seed.
func (p plan) launch(seed uint64) sim.Flight {
	p.Setup.Seed = seed
	var successor scenario.Pilot
	if p.bot != nil {
		successor = bot.New(*p.bot, seed)
	}
	return sim.Launch(p.Setup, p.Pilot(successor))
}

// start plays the run that flags describe, on each seed that is asked for. A scenario's or a bot's is not stored.
func (f *runFlags) start(session *app.App, p plan, seed func() uint64) {
	if f.given("scenario") || f.given("bot") {
		session.Start(func() sim.Flight { return p.launch(seed()) })
		return
	}
	session.Fly(func() game.Setup {
		p.Setup.Seed = seed()
		return p.Setup
	})
}
