// Package sonar chooses what the sonar sounds, from what game/sense finds round the ship. A listener can follow
// only a few things at once, so most of the work is leaving things out.
package sonar

import (
	"cmp"
	"math"

	"sstui/audio/sfx"
	"sstui/game"
	"sstui/game/sense"
	"sstui/game/tick"
	"sstui/game/view"
)

// ScanTicks is how often the sonar looks.
const ScanTicks = tick.Rate / 10

const (
	mostAttacks, mostEnemies, mostWalls = 2, 2, 1
	// Enemies and walls are heard within these gaps, and a boss at any: it must be found to be fought.
	enemyRange = 300
	wallRange  = 160
	// An attack is heard to near as its impact does, over this time.
	attackTicks = 3 * tick.Rate
	// The safe way sounds for an attack that will hit, or for any threat within this gap: a turn could lead into it.
	pressingGap = 260
	// leadTicks is about how long it takes, at full speed, for a note to be heard and acted on.
	leadTicks = 24
)

// Scanner looks at a run. It reuses its memory.
type Scanner struct {
	view  view.View
	sense sense.Sense
}

// Scan returns the blips to sound, but for those whose volume is 0, which would take turns from the others.
func (s *Scanner) Scan(run *game.Run, mix *sfx.Mix) sfx.Scan {
	const fullSpeed = 100
	s.view.Look(run)
	foresee(&s.view, leadTicks*tick.Count(cmp.Or(run.Assists.Speed, fullSpeed))/fullSpeed)
	s.sense.Read(&s.view)
	c := choice{mix: mix}
	if urgency := s.urgency(); urgency > 0 {
		c.add(sfx.SonarSafe, s.sense.Safe, urgency, 1)
	}
	for i := range s.sense.Threats {
		switch t := &s.sense.Threats[i]; {
		case t.Strikes():
			c.add(sfx.SonarAttack, t.Direction, imminence(t), mostAttacks)
		case t.Kind == sense.Boss:
			c.add(sfx.SonarBoss, t.Direction, t.Nearness(), 1)
		case t.Kind < sense.Shot && t.Gap < enemyRange:
			near := 1 - t.Gap/enemyRange
			// Squared, so that the usual crowd at arm's length leaves room for the other cues.
			c.add(sfx.SonarEnemy, t.Direction, near*near, mostEnemies)
		}
	}
	for _, arrow := range s.view.Arrows {
		if arrow.Kind == view.Boss {
			c.add(sfx.SonarBoss, sense.DirectionOf(arrow.Direction), 0, 1)
		}
	}
	if d, ok := s.wallAhead(); ok {
		c.add(sfx.SonarWall, d, 1-s.sense.Walls[d]/wallRange, mostWalls)
	}
	if p := &s.sense.Pickup; p.Found {
		c.add(sfx.SonarPickup, p.Direction, p.Nearness(), 1)
	}
	return c.scan
}

// foresee moves everything on, so that a note tells how things stand by the time the player can answer it.
func foresee(v *view.View, ahead tick.Count) {
	seconds := ahead.Seconds()
	v.Ship.Pos = v.Ship.Pos.Along(v.Ship.Vel, seconds)
	for i, e := range v.Enemies {
		v.Enemies[i].Pos = e.Pos.Along(e.Vel, seconds)
	}
	for i, b := range v.Bullets {
		v.Bullets[i].Pos = b.Pos.Along(b.Vel, seconds)
	}
	for i := range v.Hazards {
		v.Hazards[i].Starts -= ahead
		v.Hazards[i].Ends -= ahead
	}
}

func imminence(t *sense.Threat) float64 { return 1 - float64(t.Impact)/attackTicks }

// urgency is above 0 while the ship should get away, and 1 if it must at once.
func (s *Scanner) urgency() (most float64) {
	const least = 0.6 // any slower, and the player would wait too long to hear it
	for i := range s.sense.Threats {
		switch t := &s.sense.Threats[i]; {
		case t.Strikes():
			most = 1
		case t.Gap < pressingGap:
			most = max(most, 1-(1-least)*t.Gap/pressingGap)
		}
	}
	return most
}

// wallAhead returns the nearest wall in range, unless the ship is flying away from it.
func (s *Scanner) wallAhead() (nearest sense.Direction, found bool) {
	const leavingSpeed = 20
	least := float64(wallRange)
	for d, room := range s.sense.Walls {
		if d := sense.Direction(d); room < least && s.view.Ship.Vel.Dot(d.Unit()) > -leavingSpeed {
			nearest, least, found = d, room, true
		}
	}
	return nearest, found
}

// choice is a scan in the making.
type choice struct {
	mix  *sfx.Mix
	scan sfx.Scan
}

// add keeps the first blip of a cue in each direction, and most of that cue in all.
func (c *choice) add(cue sfx.Cue, d sense.Direction, nearness float64, most int) {
	for _, b := range c.scan.Blips[:c.scan.Count] {
		if b.Cue == cue {
			if most--; most == 0 || b.Direction == d {
				return
			}
		}
	}
	if c.mix.Volumes[cue.Volume()] > 0 {
		c.scan.Add(sfx.Blip{Cue: cue, Direction: d, Nearness: uint8(math.Round(sfx.Nearest * max(nearness, 0)))})
	}
}
