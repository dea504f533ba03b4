// Package game is the rules of Starship Survivors.
//
// A Run advances one tick for each Command given to Step. It reads no clock and does no I/O, and the same Setup and
// commands give the same state on every CPU. Hosts read its State to draw, and its Events for sound and effects;
// they change neither.
//
// Begin with [New] and a [Setup], or read one from a file with [sstui/game/scenario]. Then call [Run.Step] for each
// tick, and read [Run.Summary] or [Run.Events]. Most other types are parts of [State]. Package [sstui/render] draws a run.
package game

import (
	"sstui/game/geom"
	"sstui/game/orbs"
	"sstui/game/rng"
	"sstui/game/tick"
)

// The view, in world units. No screen shows more than this, however far its camera strays from the ship.
const (
	ViewWidth  = 1200
	ViewHeight = 640
	// CameraSlackX and CameraSlackY are how far the middle of the view may be from the ship.
	CameraSlackX = 120
	CameraSlackY = 70
)

// HalfView is the view's reach to each side of its middle.
func HalfView() geom.Vec { return geom.V(ViewWidth/2, ViewHeight/2) }

// HalfSight is the reach from the ship beyond which no camera can see: "off screen", to the rules.
func HalfSight() geom.Vec { return HalfView().Add(geom.V(CameraSlackX, CameraSlackY)) }

// State is everything that the rules know, as plain data.
type State struct {
	Setup Setup
	// Tick counts steps. Time counts those in which the world moved.
	Tick, Time tick.Count
	Outcome    Outcome
	Random     rng.Stream
	Placed     int     // how many of the setup's placements are done
	Assists    Assists // as of the last tick in which the world moved

	Stage   Stage
	Spawner Spawner
	Ship    Ship
	Pilot   Pilot
	Build   Build
	Rewards Rewards
	Tally   Tally

	Enemies    []Enemy `json:",omitempty"` // in order of serial
	LastSerial Serial
	Fights     []Fight  `json:",omitempty"`
	Hazards    []Hazard `json:",omitempty"`
	Bullets    []Bullet `json:",omitempty"`
	Volleys    []Volley `json:",omitempty"`
	Shots      []Shot   `json:",omitempty"`
	Drone      *Drone
	Orbs       orbs.Pool
	Prizes     []Prize `json:",omitempty"`
	Props      []Prop  `json:",omitempty"`
	Rings      []Ring  `json:",omitempty"`
}

// Run is one game, from launch to a win or a loss.
type Run struct {
	State
	events     []Event
	crowd      crowd
	effort     effort
	spareMarks []Mark
}

// rulesStream keeps the rules' random values apart from those that others draw from the same seed.
const rulesStream = 1

// New starts a run.
func New(setup Setup) (*Run, error) {
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	r := &Run{State: State{Setup: setup.withDefaults(), Random: rng.New(setup.Seed, rulesStream)}}
	r.emit(Event{Type: RunStarted})
	r.launch()
	r.beginStage(r.Setup.Stage)
	r.Ship.Heat = r.Setup.Heat
	r.placeDue()
	return r, nil
}

// Step advances the run by one tick. Once the run is over it does nothing.
func (r *Run) Step(command Command) {
	if r.Tick > 0 {
		r.events = r.events[:0]
	}
	if r.Outcome != Playing {
		return
	}
	r.Tick, r.effort = r.Tick+1, 0
	switch {
	case command.Choice == Abandon:
		r.finish(Abandoned)
	case r.Frozen():
		r.stepFreeze(command)
	default:
		r.stepWorld(command)
	}
	r.refreshStats()
	r.dispatchReward()
	r.placeDue()
}

// Frozen reports whether world time stands still: for a reward, a revive or a change of stage.
func (r *Run) Frozen() bool {
	return r.Rewards.busy() || r.prizeInFlight() || r.Ship.Wrecked > 0 || r.Stage.Phase == Leaving
}

func (r *Run) stepWorld(command Command) {
	r.Time++
	r.noteAssists(command.Assists)
	r.fly(command)
	r.recover()
	r.runBuffs()

	r.spawn()
	r.moveEnemies()
	r.ram()
	r.runWeapons(command)
	r.moveShots()
	r.flyDrone()
	r.runHazards()
	r.moveBullets()
	r.runFights()

	r.gatherOrbs()
	r.runPrizes()
	r.runProps()
	r.runRings()
	r.levelUp()
	r.runArtifacts()
	r.removeDead()

	r.runStage()
	r.checkDeath()
	r.Tally.sample(r)
}

func (r *Run) stepFreeze(command Command) {
	switch {
	case r.Ship.Wrecked > 0:
		r.awaitRevive()
	case r.prizeInFlight():
		r.flyPrizes()
	case r.Rewards.busy():
		r.showReward(command)
		r.answerSignals(0)
	default:
		r.leaveStage()
	}
}
