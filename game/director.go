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
	sparseEnemies  = 45
	gritRise       = 1.12 // each second
	gritFall       = 0.985
	leastGrit      = 0.55
	hotStreak      = 50
	easeFollowing  = 0.25 // of the way each second
)

var mostGritByKills = geom.Curve{{X: 1000, Y: 1}, {X: 3000, Y: 6}, {X: 6000, Y: 20}}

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
	Guardian:  {0, 0.45, 0.5},
	Conductor: {0.55, 0.8, 0.8},
	Predator:  {0.75, 1.05, 1.1},
	Demon:     {0.88, 1.3, 2},
}

// Director presses a player who is doing well, and lets up on one who is not.
type Director struct {
	// Ease is how well the player is doing, from 0 to 1.
	Ease float64
	Mood Mood
	// Grit multiplies the HP of the spawner's enemies. It creeps up while they die before they can fill the screen.
	Grit float64
}

func newDirector() Director {
	return Director{Ease: moods[Conductor].fromEase, Mood: Conductor, Grit: 1}
}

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
	if near < sparseEnemies && d.Mood == Demon && r.Stage.Time >= openingTicks {
		d.Grit = min(d.Grit*gritRise, mostGritByKills.At(r.steppedKills()))
	} else if near > crowdedEnemies && (d.Grit <= 1 || d.Mood == Conductor) || d.Mood == Guardian {
		d.Grit = max(d.Grit*gritFall, leastGrit)
	}
	for mood := range moods {
		if d.Ease >= moods[mood].fromEase {
			d.Mood = Mood(mood)
		}
	}
}

// quantity multiplies the size of the trickle and of waves.
func (r *Run) quantity() float64 {
	s := &r.Spawner
	return r.Stage.Scale.Count * geom.Lerp(openingShare, 1, r.Stage.Time.Share(openingTicks)) * moods[s.Director.Mood].quantity *
		geom.Grow(quantityPerLevel, s.Difficulty) * quantityByKills.At(r.steppedKills())
}

// attackSpeed divides enemies' cooldowns. Warnings are never shortened.
func (r *Run) attackSpeed() float64 {
	return r.Stage.Scale.AttackSpeed * moods[r.Spawner.Director.Mood].attackSpeed
}
