package game

import (
	"math"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	rampSeconds  = 210
	rampExponent = 1.8
	basicsTicks  = 60 * tick.Rate
	mostEnemies  = 600

	nearestSpawn    = 450
	packDistance    = 350
	packSpeedLead   = 1.5
	mostPackLead    = 750
	packDistanceVar = 150
	aheadChance     = 0.7
	aheadArc        = 45 * geom.Degree

	firstWave         = 25 * tick.Rate
	longestWaveGap    = 15 // seconds
	shortestWaveGap   = 8
	waveGapDecay      = 3
	courseSamples     = 10
	courseSampleTicks = tick.Rate / 2
	leastCourse       = 10 // units

	// The rest is own.
	waveWarning    = 2 * tick.Rate
	packRadius     = 130
	spawnMargin    = 30 // beyond sight
	arrivalsInTick = 2
	openingOrbs    = 6
	eliteGap       = 40 * tick.Rate
	eliteEscorts   = 4
	racerSpacing   = 9 // ticks
	raceLead       = 2 // seconds ahead of the ship that a lane crosses
)

// These go from the start of a stage's ramp to its end, before the stage's count multiplier (own).
var (
	trickleRate = content.Span{First: 3, Last: 5.5} // enemies a second
	waveSize    = content.Span{First: 26, Last: 42}
	// upgradeOdds is the chance of each step up in rarity.
	upgradeOdds = content.Span{First: 0.02, Last: 0.22}
)

// enemyCap is the most live enemies, by kills. The middle points are own.
var enemyCap = geom.Curve{{X: 0, Y: 120}, {X: 100, Y: 160}, {X: 300, Y: 230}, {X: 600, Y: 320}, {X: 1000, Y: 420}, {X: 1500, Y: 520}, {X: 2000, Y: mostEnemies}}

// Spawner brings enemies into a timed stage: a trickle, waves and elite packs, through one staggered queue.
type Spawner struct {
	// Difficulty rises by one with each of the pilot's levels.
	Difficulty float64
	Director   Director
	Owed       float64 // enemies that the trickle has yet to send
	// NextWave and NextElite are stage times; NextShell is a world time.
	NextWave, NextElite, NextShell tick.Count
	WaveOffset                     geom.Vec
	Queue                          []Arrival `json:",omitempty"`
	// Track is where the ship has lately been, oldest first.
	Track [courseSamples]geom.Vec
}

// Arrival is an enemy about to appear, at an offset from wherever the ship is by then.
type Arrival struct {
	ID     content.EnemyID
	Rarity content.Rarity
	Elite  bool
	Offset geom.Vec
}

func (r *Run) newSpawner(difficulty float64) Spawner {
	s := Spawner{Difficulty: difficulty, Director: newDirector(), Owed: openingOrbs, NextWave: firstWave, NextElite: basicsTicks + eliteGap/4}
	if r.Stage.Kind == content.HardStage {
		s.NextElite = eliteGap / 2
	}
	return s
}

// ramp is how far the stage's pressure has built, from 0 to 1.
func (r *Run) ramp() float64 {
	if r.Stage.Kind == content.HardStage {
		return 1
	}
	return min(1, geom.Pow(r.Stage.Time.Seconds()/rampSeconds, rampExponent))
}

func (r *Run) ramped(s content.Span) float64 { return geom.Lerp(s.First, s.Last, r.ramp()) }

func (r *Run) basicsOnly() bool {
	return r.Timed() && r.Stage.Kind != content.HardStage && r.Stage.Time < basicsTicks
}

// course is the way that the ship has been going, or else the way that it faces.
func (r *Run) course() float64 {
	if moved := r.Ship.Pos.Sub(r.Spawner.Track[0]); moved.Len() >= leastCourse {
		return moved.Angle()
	}
	return r.Ship.Facing
}

// bearing picks a direction from the ship, most often ahead of it.
func (r *Run) bearing() float64 {
	if r.Random.Chance(aheadChance) {
		return r.course() + r.Random.Around(aheadArc)
	}
	return r.Random.Angle()
}

// offScreen returns the place at an offset from the ship, pushed outward until it is a margin beyond sight.
func (r *Run) offScreen(offset geom.Vec, margin float64) geom.Vec {
	direction, sight := offset.Unit(), HalfSight()
	edge := 1 / max(math.Abs(direction.X)/(sight.X+margin), math.Abs(direction.Y)/(sight.Y+margin))
	return r.Ship.Pos.Along(direction, max(offset.Len(), edge, nearestSpawn))
}

func (r *Run) spawn() {
	s := &r.Spawner
	if r.Time%courseSampleTicks == 0 {
		s.Track[copy(s.Track[:], s.Track[1:])] = r.Ship.Pos
	}
	if !r.Timed() || r.Stage.Phase != Underway || r.Stage.Time+ArriveTicks < tick.Of(r.Setup.Planet.Spec().Grace) {
		return
	}
	r.direct()
	quantity := r.quantity()
	for s.Owed += float64(r.ramped(trickleRate) * quantity * tick.Seconds); s.Owed >= 1; s.Owed-- {
		r.enqueue(r.drawEnemy(), geom.Polar(r.bearing(), nearestSpawn))
	}
	switch r.Stage.Time {
	case s.NextWave - waveWarning:
		s.WaveOffset = r.packOffset()
		r.emit(Event{Type: WaveWarned, Pos: r.Ship.Pos.Add(s.WaveOffset)})
	case s.NextWave:
		for range int(r.ramped(waveSize) * quantity) {
			r.enqueue(r.drawEnemy(), s.WaveOffset.Add(r.Random.InDisc(packRadius)))
		}
		decay := geom.Exp(float64(-waveGapDecay * r.Stage.Time.Share(StageTicks)))
		s.NextWave += tick.Of(geom.Lerp(shortestWaveGap, longestWaveGap, decay))
	}
	if r.Stage.Time >= s.NextElite {
		s.NextElite += eliteGap
		r.enqueueElitePack()
	}
	r.releaseArrivals()
}

func (r *Run) packOffset() geom.Vec {
	distance := packDistance + min(mostPackLead, packSpeedLead*r.Ship.Vel.Len()) + r.Random.Around(packDistanceVar)
	return r.offScreen(geom.Polar(r.bearing(), distance), packRadius+spawnMargin).Sub(r.Ship.Pos)
}

func (r *Run) drawEnemy() content.EnemyID {
	set := &r.Setup.Planet.Spec().Enemies
	if r.basicsOnly() {
		return set.Basic
	}
	return set.Mix[r.Random.Weighted(len(set.Mix), func(i int) float64 { return set.Mix[i].Weight })].Enemy
}

func (r *Run) drawRarity(lowest content.Rarity) content.Rarity {
	rarity, odds := lowest, r.ramped(upgradeOdds)
	for rarity < content.Legendary && r.Random.Chance(odds) {
		rarity++
	}
	return rarity
}

func (r *Run) enqueue(id content.EnemyID, offset geom.Vec) {
	if s := &r.Spawner; len(r.Enemies)+len(s.Queue) < int(enemyCap.At(float64(r.Tally.Kills))) {
		s.Queue = append(s.Queue, Arrival{ID: id, Rarity: r.drawRarity(content.Common), Offset: offset})
	}
}

func (r *Run) enqueueElitePack() {
	planet, offset := r.Setup.Planet.Spec(), r.packOffset()
	leader := planet.Enemies.Leaders[r.Random.Below(len(planet.Enemies.Leaders))]
	rarity := r.drawRarity(max(planet.Lowest, min(content.Rarity(r.Stage.Number), content.Epic)))
	r.Spawner.Queue = append(r.Spawner.Queue, Arrival{leader, rarity, true, offset})
	for range eliteEscorts {
		r.enqueue(planet.Enemies.Basic, offset.Add(r.Random.InDisc(packRadius/2)))
	}
}

func (r *Run) releaseArrivals() {
	s := &r.Spawner
	due := min(arrivalsInTick, len(s.Queue))
	for _, a := range s.Queue[:due] {
		if len(r.Enemies) >= mostEnemies {
			break
		}
		first := len(r.Enemies)
		if a.ID.Spec().Tactic == content.Races {
			r.sendRacers(a)
		} else {
			r.arrive(a, r.offScreen(a.Offset, spawnMargin))
		}
		if e := &r.Enemies[first]; a.Elite {
			e.promote(r.rollAffixes(a.ID, a.Rarity))
			r.emit(Event{Type: EliteAppeared, Pos: e.Pos, Enemy: a.ID, Rarity: a.Rarity})
		}
	}
	s.Queue = s.Queue[:copy(s.Queue, s.Queue[due:])]
}

func (r *Run) arrive(a Arrival, pos geom.Vec) *Enemy {
	e := r.addEnemy(a.ID, a.Rarity, pos)
	e.MaxHP *= r.Spawner.Director.Grit
	e.HP = e.MaxHP
	if !a.Elite {
		e.XP *= yieldByKills.At(r.steppedKills())
	}
	return e
}

// sendRacers marks a lane across the ship's way, and runs three to five racers down it.
func (r *Run) sendRacers(a Arrival) {
	start := r.offScreen(a.Offset, spawnMargin)
	direction := start.Toward(r.Ship.Pos.Along(r.Ship.Vel, raceLead).Add(r.Random.InDisc(ViewHeight / 2)))
	warning, count := tick.Of(a.ID.Spec().Attack.Warning), tick.Count(3+r.Random.Below(3))
	var e *Enemy
	for i := range count {
		e = r.arrive(a, start)
		e.race(direction, warning+i*racerSpacing)
	}
	radius := e.Radius
	if a.Elite {
		radius *= eliteRadius
	}
	r.warn(Hazard{
		Kind: Dash, Area: geom.Lane(start, start.Along(direction, raceLength), radius), Warning: warning,
		Pulses: 2, Gap: count*racerSpacing + e.strikeTicks(a.ID.Spec()), By: e.Attacker(),
	})
}
