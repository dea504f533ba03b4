package game

import (
	"math"

	"sstui/game/geom"
)

// These are the ramps that follow the run's progress across its stages. All their figures are own.
const (
	// Each of the pilot's levels, and each step of kills, makes enemies tougher and more.
	toughnessPerLevel = 1.05
	quantityPerLevel  = 0.005
	mostDifficulty    = 1000 // ten times what a run reaches; it keeps toughness finite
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
		{X: 0, Y: 1}, {X: 150, Y: 1.4}, {X: 500, Y: 4.5}, {X: 1000, Y: 12}, {X: 2000, Y: 24}, {X: 3500, Y: 36},
		{X: 6000, Y: 55}, {X: 8500, Y: 180}, {X: 10000, Y: 900}, {X: 11500, Y: 3000},
	}
	quantityByKills = geom.Curve{{X: 0, Y: 1}, {X: 5000, Y: 1.15}}
)

// yieldByKills is the share of its XP that one of the spawner's enemies is worth. At full worth, a swarm big enough
// to be a threat would bring a merge within the first minutes. It rises again as levels grow dear.
var yieldByKills = geom.Curve{{X: 0, Y: 1}, {X: 50, Y: 0.3}, {X: 250, Y: 0.14}, {X: 1000, Y: 0.14}, {X: 3000, Y: 0.28}, {X: 9000, Y: 0.5}}

// steppedKills is the kills that the ramps count: as if the hull and planet had sent the usual number of enemies.
func (r *Run) steppedKills() float64 {
	kills := float64(r.Tally.Kills) * usualCount / r.scaleOf(1).Count
	if r.Setup.Challenge {
		kills = min(kills*challengeKillShare, mostChallengeKills)
	}
	return math.Floor(kills/killStep) * killStep
}

// Toughness multiplies a new enemy's HP, beyond the stage's scale. It also multiplies the flat damage of artifacts,
// events and ramming, which has no levels to keep it up.
func (r *Run) Toughness() float64 {
	toughness := geom.Pow(toughnessPerLevel, min(r.Spawner.Difficulty, mostDifficulty)) * toughnessByKills.At(r.steppedKills())
	if r.Stage.Arena {
		return geom.Pow(toughness, arenaToughening)
	}
	return toughness
}
