package sfx

// Cue names a sound.
type Cue uint8

// The cues. Those before Thrust are one-shots, for Engine.Play; the last two follow Engine.UpdateThrust.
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
	cueCount
)

const (
	stingerDB = -20
	hitDB     = -25
)

type cueInfo struct {
	id, about string
	files     []string // a one-shot picks one at random
	route     route
	gainDB    float64
	// lightest is the share of the gain left at strength 0. Zero means that strength is ignored.
	lightest      float64
	fadeInSeconds float64
}

var cues = [cueCount]cueInfo{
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
