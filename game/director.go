package game

import (
	"math"

	"sstui/game/geom"
	"sstui/game/tick"
)

// The director's figures are own, but for its opening.
const (
	openingShare = 0.5
	openingTicks = 30 * tick.Rate

	calmTicks      = 5 * tick.Rate
	crowdedEnemies = 80 // in view
	sparseEnemies  = 30
	gritRise       = 1.05 // each second
	gritFall       = 0.985
	leastGrit      = 0.55
	hotStreak      = 50
	easeFollowing  = 0.25 // of the way each second

	// Each of the pilot's levels, and each step of kills, makes enemies tougher and more.
	toughnessPerLevel = 1.05
	quantityPerLevel  = 0.005
	killStep          = 25
	usualCount        = 0.6 // the count multiplier of an uncommon hull's first stage

	// arenaToughening softens a boss's adds, which would otherwise soak up every shot meant for it.
	arenaToughening = 0.75

	// Challenge's later stages scale steeply by themselves, so kills count for less there.
	challengeKillShare = 0.5
	mostChallengeKills = 1600
)

// Weapons grow some thousandfold over a run, and the stages' scale elevenfold. These curves, over kills, make up
// part of the rest: a strong build still pulls ahead, and a weak one, killing less, is pressed less.
var (
	toughnessByKills = geom.Curve{
		{X: 0, Y: 1}, {X: 150, Y: 1.4}, {X: 500, Y: 4.5}, {X: 1000, Y: 12}, {X: 2000, Y: 30}, {X: 3500, Y: 42},
		{X: 6000, Y: 55}, {X: 8500, Y: 160}, {X: 10000, Y: 900}, {X: 11500, Y: 3000},
	}
	quantityByKills = geom.Curve{{X: 0, Y: 1}, {X: 5000, Y: 1.15}}
)

var mostGritByKills = geom.Curve{{X: 300, Y: 1}, {X: 2500, Y: 10}}

// yieldByKills is the share of its XP that one of the spawner's enemies is worth. At full worth, a swarm big enough
// to be a threat would bring a merge within the first minutes. It rises again as levels grow dear.
var yieldByKills = geom.Curve{{X: 0, Y: 1}, {X: 50, Y: 0.3}, {X: 250, Y: 0.14}, {X: 1000, Y: 0.14}, {X: 3000, Y: 0.28}, {X: 9000, Y: 0.5}}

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
	if near < sparseEnemies && d.Mood > Conductor {
		d.Grit = min(d.Grit*gritRise, mostGritByKills.At(r.steppedKills()))
	} else if near > crowdedEnemies || d.Mood == Guardian {
		d.Grit = max(d.Grit*gritFall, leastGrit)
	}
	for mood := range moods {
		if d.Ease >= moods[mood].fromEase {
			d.Mood = Mood(mood)
		}
	}
}

// steppedKills is the kills that the ramps count: as if the hull and planet had sent the usual number of enemies.
func (r *Run) steppedKills() float64 {
	kills := float64(r.Tally.Kills) * usualCount / r.scaleOf(1).Count
	if r.Setup.Challenge {
		kills = min(kills*challengeKillShare, mostChallengeKills)
	}
	return math.Floor(kills/killStep) * killStep
}

// quantity multiplies the size of the trickle and of waves.
func (r *Run) quantity() float64 {
	s := &r.Spawner
	return r.Stage.Scale.Count * geom.Lerp(openingShare, 1, r.Stage.Time.Share(openingTicks)) * moods[s.Director.Mood].quantity *
		geom.Grow(quantityPerLevel, s.Difficulty) * quantityByKills.At(r.steppedKills())
}

// Toughness multiplies a new enemy's HP, beyond the stage's scale. It also multiplies the flat damage of artifacts,
// events and ramming, which has no levels to keep it up.
func (r *Run) Toughness() float64 {
	toughness := geom.Pow(toughnessPerLevel, r.Spawner.Difficulty) * toughnessByKills.At(r.steppedKills())
	if r.Stage.Arena {
		return geom.Pow(toughness, arenaToughening)
	}
	return toughness
}

// attackSpeed divides enemies' cooldowns. Warnings are never shortened.
func (r *Run) attackSpeed() float64 {
	return r.Stage.Scale.AttackSpeed * moods[r.Spawner.Director.Mood].attackSpeed
}
