package game

import (
	"sstui/game/geom"
	"sstui/game/tick"
)

// The director's figures are own, but for its opening.
const (
	openingShare = 0.5
	openingTicks = 30 * tick.Rate

	calmTicks      = 5 * tick.Rate
	crowdedEnemies = 80 // in view
	hotStreak      = 50
	easeFollowing  = 0.25 // of the way each second

	// Each of the pilot's levels, and each step of kills, makes enemies tougher and more.
	toughnessPerLevel = 0.02
	quantityPerLevel  = 0.005
	killStep          = 250
	mostKillSteps     = 12
	toughnessPerStep  = 0.03
	quantityPerStep   = 0.01
)

// Mood is how the director treats the player.
type Mood uint8

// The moods, from the kindest.
const (
	Guardian Mood = iota
	Conductor
	Predator
	Demon
)

var moods = [...]struct{ fromEase, quantity, attackSpeed float64 }{
	Guardian:  {0, 0.6, 0.7},
	Conductor: {0.5, 1, 1},
	Predator:  {0.75, 1.15, 1.1},
	Demon:     {0.9, 1.35, 1.25},
}

// Director presses a player who is doing well, and lets up on one who is not.
type Director struct {
	// Ease is how well the player is doing, from 0 to 1.
	Ease float64
	Mood Mood
}

func newDirector() Director { return Director{Ease: moods[Conductor].fromEase, Mood: Conductor} }

func (r *Run) direct() {
	if r.Time%tick.Rate != 0 {
		return
	}
	near := 0
	for i := range r.Enemies {
		if r.Enemies[i].Pos.InBox(r.Ship.Pos, HalfView()) {
			near++
		}
	}
	hull := r.Ship.HullShare()
	signs := [...]float64{
		hull, hull, hull, r.Ship.Unhurt.Share(calmTicks),
		max(0, 1-float64(near+len(r.Bullets))/crowdedEnemies), min(1, float64(r.Pilot.Streak.Kills)/hotStreak),
	}
	ease := 0.0
	for _, sign := range signs {
		ease += sign / float64(len(signs))
	}
	d := &r.Spawner.Director
	d.Ease = geom.Lerp(d.Ease, ease, easeFollowing)
	for mood := range moods {
		if d.Ease >= moods[mood].fromEase {
			d.Mood = Mood(mood)
		}
	}
}

func (r *Run) killSteps() float64 { return float64(min(r.Tally.Kills/killStep, mostKillSteps)) }

// quantity multiplies the size of the trickle and of waves.
func (r *Run) quantity() float64 {
	s := &r.Spawner
	return r.Stage.Scale.Count * geom.Lerp(openingShare, 1, r.Stage.Time.Share(openingTicks)) * moods[s.Director.Mood].quantity *
		geom.Grow(quantityPerLevel, s.Difficulty) * geom.Grow(quantityPerStep, r.killSteps())
}

// toughness multiplies a new enemy's HP, beyond the stage's scale.
func (r *Run) toughness() float64 {
	return geom.Grow(toughnessPerLevel, r.Spawner.Difficulty) * geom.Grow(toughnessPerStep, r.killSteps())
}

// attackSpeed divides enemies' cooldowns. Warnings are never shortened.
func (r *Run) attackSpeed() float64 {
	return r.Stage.Scale.AttackSpeed * moods[r.Spawner.Director.Mood].attackSpeed
}
