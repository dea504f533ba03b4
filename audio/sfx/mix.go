package sfx

import "sstui/game/names"

// Channel is a part of the sound that has a volume of its own.
type Channel uint8

// The channels. Master scales all the others, and those from ThreatVolume on are the sonar's.
const (
	MasterVolume Channel = iota
	MusicVolume
	EffectsVolume
	EngineVolume
	InterfaceVolume
	RewardsVolume
	ThreatVolume
	PickupVolume
	WallVolume
	SafeVolume
	channelCount
)

var channels = [channelCount]struct{ id, name, about string }{
	MasterVolume:    {"master", "Master", "All sound."},
	MusicVolume:     {"music", "Music", "The soundtrack of a run."},
	EffectsVolume:   {"effects", "Effects", "Weapons, enemies and their warnings, XP and the world."},
	EngineVolume:    {"engine", "Engine", "Thrust, which climbs as the engine heats."},
	InterfaceVolume: {"interface", "Interface", "The heat warning, hits on the ship, prizes and menus."},
	RewardsVolume:   {"rewards", "Rewards", "Chests, cards, level-ups and a boss's gong."},
	ThreatVolume:    {"sonar-threat", "Sonar: threats", "Enemies, bosses, shots and marked attacks."},
	PickupVolume:    {"sonar-pickup", "Sonar: pickup", "The bell of the best thing to collect."},
	WallVolume:      {"sonar-wall", "Sonar: walls", "The knock of rock, or of the arena's edge."},
	SafeVolume:      {"sonar-safe", "Sonar: safe way", "The whistle of the way out of danger."},
}

// Channels holds the channels' ids.
var Channels = func() names.List[Channel] {
	var ids []string
	for _, c := range channels {
		ids = append(ids, c.id)
	}
	return names.Of[Channel]("volume", ids...)
}()

// String is the channel's id, as users type it.
func (c Channel) String() string { return channels[c].id }

// Name is the channel's label in a menu.
func (c Channel) Name() string { return channels[c].name }

// About says in a sentence what the channel carries.
func (c Channel) About() string { return channels[c].about }

// Sonar reports whether the channel is one of the sonar's.
func (c Channel) Sonar() bool { return c >= ThreatVolume }

// FullVolume is the default, and the most.
const FullVolume = 100

// Mix is how a player wants to hear the game.
type Mix struct {
	Volumes [channelCount]int // from 0 to FullVolume
	Mono    bool
	Sonar   bool
}

// DefaultMix is every channel at full volume, in stereo, with no sonar.
func DefaultMix() (m Mix) {
	for c := range m.Volumes {
		m.Volumes[c] = FullVolume
	}
	return m
}

// gain is the square of the volume, which the ear takes as even steps: 50 is 12 dB down.
func (m *Mix) gain(c Channel) float64 {
	share := clampShare(float64(m.Volumes[c]) / FullVolume)
	return share * share
}

// SetMix glides to a mix.
func (e *Engine) SetMix(m Mix) {
	e.mix, e.pinger.Mono = m, m.Mono
	e.buses.setFaders(&m)
	if e.width.Set(1); m.Mono {
		e.width.Set(0)
	}
	if e.buses[toMaster].awake <= 0 {
		e.width.Settle()
	}
}

// Mix returns the mix that was last set.
func (e *Engine) Mix() Mix { return e.mix }

// auditions are the cues that stand for their channels.
var auditions = map[Channel]Cue{
	EffectsVolume: EnemyBlast, InterfaceVolume: ShieldHit, RewardsVolume: Reward,
	ThreatVolume: SonarEnemy, PickupVolume: SonarPickup, WallVolume: SonarWall, SafeVolume: SonarSafe,
}

// Audition plays a one-shot or a note of a channel, if it has any.
func (e *Engine) Audition(c Channel) {
	switch cue, ok := auditions[c]; {
	case cue.Sonar():
		e.soundNote(Trigger{Cue: cue})
	case ok:
		e.Play(cue, 1)
	}
}
