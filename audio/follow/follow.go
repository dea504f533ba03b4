// Package follow decides what a run sounds like: which cues its events have, from where, and how loud.
package follow

import (
	"iter"
	"math"
	"slices"

	"sstui/audio/sfx"
	"sstui/audio/sonar"
	"sstui/audio/wire"
	"sstui/game"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	// widestPan keeps a little of every sound in each ear.
	widestPan = 0.85
	// Sounds fade from nearDistance, by faintestDB at the side of the view and beyond.
	nearDistance = 200
	faintestDB   = -7
	// outOfEarshot is past the corners of the view. Only what has an arrow at its edge is heard from further off.
	outOfEarshot = 900

	// An XP tinkle comes at most every ladderStepTicks, a rung higher each time, until ladderRestTicks pass with none.
	ladderStepTicks = tick.Rate / 10
	ladderRestTicks = tick.Rate * 3 / 4
)

// ladder is a pentatonic scale, in semitones.
var ladder = [...]float64{-5, -3, 0, 2, 4, 7, 9, 12}

// Cues yields what is heard of an event by a ship at a place: its sample and then its synthesized cue, of which it
// may have either, both or neither. Sound and captions both come from here.
func Cues(e *game.Event, ship geom.Vec) iter.Seq[sfx.Trigger] {
	return func(yield func(sfx.Trigger) bool) {
		if t, ok := sampleFor(e); ok && !yield(t) {
			return
		}
		if t, ok := triggerFor(e); ok && place(&t, e.Pos.Sub(ship), reachOf(e)) {
			yield(t)
		}
	}
}

// Beeps reports whether the heat warning sounds after a run's latest step.
func Beeps(run *game.Run) bool { return flying(run) && run.Ship.Heat >= game.WarningHeat }

func flying(run *game.Run) bool { return run.Outcome == game.Playing && !run.Frozen() }

// Follower turns the steps of runs into messages for a mixer.
type Follower struct {
	NoMusic bool
	Mix     sfx.Mix

	runs    uint64
	nearest []sfx.Trigger // of each synthesized cue in this step
	rung    int
	lastXP  tick.Count
	scanner sonar.Scanner
	blips   bool // the last scan had some
}

// Follow sends the messages of a run's latest step.
func (f *Follower) Follow(run *game.Run, send func(wire.Message)) {
	state := f.Skim(run)
	f.nearest = f.nearest[:0]
	events := run.Events()
	for i := range events {
		if events[i].Type == game.RunLost {
			send(wire.Message{Action: wire.CutEngine})
		}
		for t := range Cues(&events[i], run.Ship.Pos) {
			if t.Cue.Synthesized() {
				f.keepNearest(t)
			} else {
				send(wire.Shot(t))
			}
		}
	}
	for _, t := range f.nearest {
		if t.Cue != sfx.XP || f.climb(&t, run.Tick) {
			send(wire.Shot(t))
		}
	}
	send(state)
	if state.Action == wire.Fly && run.Tick%sonar.ScanTicks == 0 {
		f.scan(run, send)
	}
}

// Skim stands in for Follow while nobody listens. It returns how the game stands.
func (f *Follower) Skim(run *game.Run) wire.Message {
	if run.Tick == 1 {
		f.runs, f.lastXP = f.runs+1, -ladderRestTicks
	}
	state := wire.Message{Action: wire.Hold}
	if flying(run) {
		state = wire.Flying(run.Ship.Thrusting, run.Ship.Heat)
	}
	if run.Outcome == game.Playing && !f.NoMusic {
		// Playing the same seed again still shuffles afresh.
		state.Music, state.Shuffle = true, run.Setup.Seed^f.runs<<40
	}
	return state
}

func (f *Follower) scan(run *game.Run, send func(wire.Message)) {
	var scan sfx.Scan
	if f.Mix.Sonar {
		scan = f.scanner.Scan(run, &f.Mix)
	}
	if f.blips || scan.Count > 0 {
		send(wire.Message{Action: wire.Sonar, Scan: scan})
	}
	f.blips = scan.Count > 0
}

// keepNearest lets one sound stand for all of its kind in a step, which may have hundreds.
func (f *Follower) keepNearest(t sfx.Trigger) {
	i := slices.IndexFunc(f.nearest, func(other sfx.Trigger) bool { return other.Cue == t.Cue })
	if i < 0 {
		f.nearest = append(f.nearest, t)
	} else if t.TrimDB > f.nearest[i].TrimDB {
		f.nearest[i] = t
	}
}

// climb pitches an XP tinkle, and reports whether one is due.
func (f *Follower) climb(t *sfx.Trigger, now tick.Count) bool {
	switch since := now - f.lastXP; {
	case since >= ladderRestTicks || since < 0: // another run has been resumed, or a replay wound back
		f.rung = 0
	case since < ladderStepTicks:
		return false
	case f.rung == len(ladder)-1:
		f.rung -= 2 // a long string trills round the top
	default:
		f.rung++
	}
	f.lastXP, t.Semitones = now, ladder[f.rung]
	return true
}

// reach is how an event's place is heard.
type reach uint8

const (
	nearby   reach = iota // from its side, fainter with distance, and not from afar
	anywhere              // from its side, however far
	centred
)

func reachOf(e *game.Event) reach {
	switch e.Type {
	case game.StageStarted:
		return centred
	case game.WaveWarned, game.EliteAppeared, game.PrizeAppeared, game.PrizeReturned, game.BossChanged, game.BodyDestroyed, game.BossKilled:
		return anywhere
	case game.AttackWarned, game.AttackFired:
		// These can cross the view from a start outside it.
		if e.Hazard == game.Beam || e.By.Kind == game.ByBoss {
			return anywhere
		}
	}
	return nearby
}

// place gives a trigger the side and level of something at an offset from the ship, and reports whether it is heard.
func place(t *sfx.Trigger, offset geom.Vec, r reach) bool {
	const edge = game.ViewWidth / 2
	if r == centred {
		return true
	}
	distance := offset.Len()
	t.Pan = widestPan * offset.X / math.Max(edge, distance)
	if r == nearby {
		t.TrimDB += faintestDB * geom.Clamp((distance-nearDistance)/(edge-nearDistance), 0, 1)
	}
	return r == anywhere || distance < outOfEarshot
}
