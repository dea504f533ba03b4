package game

import (
	"math"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/orbs"
	"sstui/game/tick"
)

const (
	startRerolls     = 3
	startBanishes    = 3
	mostLevelsInTick = 256
	// StreakWindow is how long a streak waits for its next kill.
	StreakWindow = 2 * tick.Rate
)

// Pilot is the player's progress in the run.
type Pilot struct {
	orbs.Purse
	Level int
	// LevelStart is the XP total at which this level began.
	LevelStart int
	Streak     Streak

	Rerolls, Banishes, Revives int
	Banished                   []Option `json:",omitempty"`
}

// Streak is a run of quick kills without damage to the hull.
type Streak struct {
	Kills int
	Left  tick.Count
}

// LevelCost is the XP from this level's start to the next's.
func (p *Pilot) LevelCost() int { return content.LevelCost(p.Level) }

// LevelShare is how full the XP bar is.
func (p *Pilot) LevelShare() float64 {
	return min(1, float64(p.XP-p.LevelStart)/float64(p.LevelCost()))
}

// Collector is the ship as XP orbs know it.
func (s *Ship) Collector() orbs.Ship {
	return orbs.Ship{Pos: s.Pos, Radius: s.Radius(), Magnet: s.Stats[content.MagnetRange]}
}

func (r *Run) gatherOrbs() {
	r.Pilot.Tick()
	if r.Pilot.Streak.Left.Down() {
		r.Pilot.Streak.Kills = 0
	}
	r.Orbs.Update(r.Ship.Collector(), orbs.MergeRule{HalfView: HalfSight(), LevelCost: r.Pilot.LevelCost()}, r.collectXP)
}

// collectXP pays XP to the pilot, from an orb or without one.
func (r *Run) collectXP(pos geom.Vec, amount int) {
	gained := r.Pilot.Collect(amount, r.Ship.Stats.Share(content.XPGain))
	r.emit(Event{Type: XPCollected, Pos: pos, Amount: float64(gained)})
}

func (r *Run) fireGlobalMagnet() {
	r.Orbs.TriggerGlobalMagnet()
	r.emitAtShip(MagnetFired)
}

// scatterXP throws out orbs that each hold a share of the current level's cost.
func (r *Run) scatterXP(pos geom.Vec, count int, share float64) {
	for range count {
		r.Orbs.SpawnPickup(&r.Random, pos, int(math.Ceil(share*float64(r.Pilot.LevelCost()))))
	}
}

func (r *Run) extendStreak() {
	streak := &r.Pilot.Streak
	streak.Kills++
	streak.Left = StreakWindow
	r.Tally.BestStreak = max(r.Tally.BestStreak, streak.Kills)
	if milestone := content.MilestoneAt(streak.Kills); milestone != nil && milestone.Kills == streak.Kills {
		r.emit(Event{Type: StreakReached, Pos: r.Ship.Pos, Amount: float64(streak.Kills)})
		r.collectXP(r.Ship.Pos, milestone.XP)
	}
}

// levelUp queues a pick for each level that the pilot's XP has reached.
func (r *Run) levelUp() {
	pilot := &r.Pilot
	for gained := 0; gained < mostLevelsInTick && pilot.XP-pilot.LevelStart >= pilot.LevelCost(); gained++ {
		pilot.LevelStart += pilot.LevelCost()
		pilot.Level++
		r.Spawner.Difficulty++
		if pilot.Level == 1 {
			r.Tally.FirstLevelUp = r.Time
		}
		r.Rewards.push(Reward{Family: LevelUpCards})
		r.emit(Event{Type: LevelUp, Pos: r.Ship.Pos, Amount: float64(pilot.Level)})
	}
}

// grantLevel gives the XP that brings the bar to the same share of the next level.
func (r *Run) grantLevel() {
	r.levelUp()
	pilot := &r.Pilot
	pilot.XP = pilot.LevelStart + pilot.LevelCost() + int(pilot.LevelShare()*float64(content.LevelCost(pilot.Level+1)))
}
