package sfx

import "sstui/game/content"

// Cue names a sound.
type Cue uint8

// The cues. Those before Thrust are the samples, and those after Music are synthesized; all of them are
// one-shots. Thrust and Warning follow Engine.UpdateThrust. Chime and Death give the cues that have no name here,
// and the sonar's come last.
const (
	Launch Cue = iota
	MissionComplete
	EnergyLayer
	ShieldHit
	HullHit
	ArtifactReveal
	WeaponChest
	LevelUp
	LevelUpClick
	Reward
	Gong
	Thrust
	Warning
	Music

	MenuMove
	MenuConfirm
	MenuBack
	MenuRefuse
	Banish
	RareCard

	Burnout
	Restart
	Crash
	RammingLight
	RammingMedium
	RammingHeavy
	ShieldBreak
	ShieldRestored
	Heal
	Wrecked
	Revive
	PlayerDeath
	StarPower

	EnemyHit
	HitBlocked
	Blast
	EliteKill
	Streak

	WarnBlast
	WarnBeam
	WarnGun
	WarnDash
	EnemyBlast
	EnemyBeam
	EnemyShot
	EnemyDash
	EnemySpawn

	WaveWarning
	EliteWarning
	BossChange
	BossPart
	BossKill
	PillarBreak

	XP
	Magnet
	PrizeAppeared
	StarAppeared
	PrizeTouched
	ArtifactFired
	CrateBreak
	MetalBreak
	CrystalBreak
	RingDone
	StageStart

	firstChime
	firstDeath = firstChime + Cue(len(timbres))
	firstSonar = firstDeath + Cue(len(deaths))
	cueCount   = firstSonar + Cue(len(tones))
)

const (
	stingerDB = -20
	hitDB     = -25
)

type cueInfo struct {
	id, about string
	files     []string // a one-shot picks one at random
	recipe    recipe   // of a synthesized cue
	route     route
	gainDB    float64
	// lightest is the share of the gain left at strength 0. Zero means that strength is ignored.
	lightest      float64
	fadeInSeconds float64
	gapSeconds    float64 // the least time between two plays
}

var cues = func() (all [cueCount]cueInfo) {
	copy(all[:], synthesized[:])
	copy(all[:], sampled[:])
	for weapon := range content.WeaponID(len(timbres)) {
		all[Chime(weapon, 0).Cue] = chimeInfo(weapon)
	}
	for enemy := range content.EnemyID(len(deaths)) {
		all[Death(enemy)] = deathInfo(enemy)
	}
	for i := range tones {
		all[firstSonar+Cue(i)] = tones[i].info()
	}
	return all
}()

var sampled = [...]cueInfo{
	Launch: {id: "launch", about: "a run starts",
		files: []string{"launch.ogg"}, route: toUI, gainDB: -10, fadeInSeconds: 0.2},
	MissionComplete: {id: "mission-complete", about: "a stage is cleared, or the run is won",
		files: []string{"mission_complete.ogg"}, route: toUI, gainDB: -16},
	EnergyLayer: {id: "energy-layer", about: "an energy weapon fires",
		files: []string{"energy_1.wav", "energy_2.wav", "energy_3.wav"}, route: toGame, gainDB: -25},
	ShieldHit: {id: "shield-hit", about: "the shield takes a hit",
		files: []string{"shield_hit.wav"}, route: toUI, gainDB: hitDB, lightest: 0.25},
	HullHit: {id: "hull-hit", about: "the hull takes a hit",
		files: []string{"player_hull_1.wav", "player_hull_2.wav", "player_hull_3.wav", "player_hull_4.wav"},
		route: toUI, gainDB: hitDB, lightest: 0.35},
	ArtifactReveal: {id: "artifact-reveal", about: "artifact cards are dealt",
		files: []string{"artifact_reveal.ogg"}, route: toReward, gainDB: stingerDB},
	WeaponChest: {id: "weapon-chest", about: "a weapon chest or a shooting star opens",
		files: []string{"weapon_chest.ogg"}, route: toReward, gainDB: stingerDB},
	LevelUp: {id: "level-up", about: "level-up cards are dealt",
		files: []string{"level_up.ogg"}, route: toReward, gainDB: stingerDB},
	LevelUpClick: {id: "level-up-click", about: "a card locks into place",
		files: []string{"level_up_click.wav"}, route: toReward, gainDB: stingerDB},
	Reward: {id: "reward", about: "a card is taken, or a chest upgrades the weapons",
		files: []string{"reward.ogg"}, route: toReward, gainDB: stingerDB},
	Gong: {id: "gong", about: "a boss appears",
		files: []string{"gong.ogg"}, route: toReward, gainDB: stingerDB},
	Thrust: {id: "thrust", about: "the engine, which climbs as it heats",
		files: []string{voiceFile: "thrust.ogg", rumbleFile: "thrust_low.wav"}},
	Warning: {id: "warning", about: "the overheat beep, from 96 heat"},
	Music:   {id: "music", about: "the soundtrack of a run"},
}

// Cues lists every cue.
func Cues() []Cue {
	all := make([]Cue, cueCount)
	for i := range all {
		all[i] = Cue(i)
	}
	return all
}

// String is the cue's id, as users type it.
func (c Cue) String() string { return cues[c].id }

// About says when the cue is heard.
func (c Cue) About() string { return cues[c].about }

// Synthesized reports whether the cue is built from a recipe, and so is rationed.
func (c Cue) Synthesized() bool { return c > Music && c < firstSonar }

// OneShot reports whether the cue is played by Engine.Trigger.
func (c Cue) OneShot() bool { return c < Thrust || c.Synthesized() }

// Chatter reports whether the cue is a shot, hit, kill or the like, which come in swarms and can be thinned.
func (c Cue) Chatter() bool {
	info := &cues[c]
	return c == EnergyLayer || info.route == toGame && info.gapSeconds > 0 && info.gapSeconds < chatterGapSeconds
}

func (c Cue) isChime() bool { return c >= firstChime && c < firstDeath }
