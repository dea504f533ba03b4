package audio

import (
	"math"
	"slices"

	"sstui/audio/sfx"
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

// follower turns the steps of runs into commands for a mixer.
type follower struct {
	noMusic bool
	runs    uint64

	nearest []sfx.Trigger // of each synthesized cue in this step
	rung    int
	lastXP  tick.Count
}

func (f *follower) follow(run *game.Run, send func(command)) {
	f.nearest = f.nearest[:0]
	events := run.Events()
	for i := range events {
		e := &events[i]
		if e.Type == game.RunStarted {
			f.runs, f.lastXP = f.runs+1, -ladderRestTicks
		}
		if c, ok := commandFor(e); ok {
			send(c)
		}
		if t, ok := triggerFor(e); ok && place(&t, e.Pos.Sub(run.Ship.Pos), reachOf(e)) {
			f.keepNearest(t)
		}
	}
	for _, t := range f.nearest {
		if t.Cue != sfx.XP || f.climb(&t, run.Tick) {
			send(command{action: play, trigger: t})
		}
	}

	playing := run.Outcome == game.Playing
	state := command{action: hushThrust}
	if playing && !run.Frozen() {
		state = command{action: updateThrust, thrusting: run.Ship.Thrusting, heat: run.Ship.Heat}
	}
	if playing && !f.noMusic {
		// Playing the same seed again still shuffles afresh.
		state.music, state.shuffle = true, run.Setup.Seed^f.runs<<40
	}
	send(state)
}

// keepNearest lets one sound stand for all of its kind in a step, which may have hundreds.
func (f *follower) keepNearest(t sfx.Trigger) {
	i := slices.IndexFunc(f.nearest, func(other sfx.Trigger) bool { return other.Cue == t.Cue })
	if i < 0 {
		f.nearest = append(f.nearest, t)
	} else if t.TrimDB > f.nearest[i].TrimDB {
		f.nearest[i] = t
	}
}

// climb pitches an XP tinkle, and reports whether one is due.
func (f *follower) climb(t *sfx.Trigger, now tick.Count) bool {
	switch since := now - f.lastXP; {
	case since < ladderStepTicks:
		return false
	case since >= ladderRestTicks:
		f.rung = 0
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
