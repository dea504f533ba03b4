package sfx

import "sstui/game/content"

const (
	chimeDB = -27
	// chimeGapSeconds keeps the fastest weapons a trill, not a buzz.
	chimeGapSeconds = 0.07
	// shotShare is the gain of the sawtooth under a chime, against the chime's.
	shotShare = 0.316
)

var shotFiles = [...]string{"shot_1.wav", "shot_2.wav", "shot_3.wav", "shot_4.wav"}

// slotSemitones take a chime from C to the other notes of C major 7.
var slotSemitones = [content.MaxSlots]float64{0, 4, 7, 11}

// timbres gives each weapon a tone, an octave and a body.
var timbres = [...]recipe{
	content.Rifle:     {{pluck, 0, 1, 0}, {click, -7, 0.3, 0}},
	content.Burst:     arpeggio(tine, 0.04, 0, 0, 12),
	content.Revolver:  {{bronze, 0, 1, 0}, {balloon, 0, 0.6, 0}},
	content.Shotgun:   {{impact, 0, 1, 0}, {balloon, -7, 1, 0}, {crackle, -5, 0.5, 0.02}},
	content.Railgun:   {{crystal, 0, 1, 0}, {laser, -7, 0.7, 0}, {thud, 0, 0.5, 0}},
	content.Coilgun:   {{glass, 12, 1, 0}, {laser, 5, 0.3, 0}},
	content.Lightning: {{crystal, 12, 0.8, 0}, {crackle, 0, 1, 0}},
	content.Disc:      {{glass, 0, 1, 0}, {whoosh, 12, 0.4, 0}},
	content.Line:      {{sine, 12, 1, 0}, {sine, 19, 0.4, 0.05}},
	content.Magnetar:  {{bell, -12, 1, 0}, {sine, 0, 0.5, 0}},
	content.Sweep:     {{sine, 0, 1, 0}, {whoosh, 5, 0.5, 0}},
	content.Barrier:   {{bell, 0, 1, 0}},
	content.Missile:   {{tine, -12, 1, 0}, {sizzle, -5, 0.6, 0}},
	content.Mortar:    {{impact, -12, 1, 0}, {pop, -5, 0.8, 0}},
	content.Cannon:    {{bronze, -12, 1, 0}, {heavyThud, 3, 0.8, 0}},
	content.Flame:     {{pluck, -12, 0.8, 0}, {sizzle, -9, 1, 0}},
	content.FireRing:  {{tine, 0, 1, 0}, {sizzle, -7, 0.6, 0}},
	content.FireTrail: {{sine, -12, 0.8, 0}, {crackle, -7, 0.7, 0}},

	content.Defy:         {{bronze, -12, 0.7, 0}, {sine, 0, 0.6, 0}, {sizzle, -12, 1, 0}},
	content.MegaBullet:   {{impact, -12, 1, 0}, {pluck, 0, 0.8, 0}, {heavyThud, 0, 0.7, 0}},
	content.Hellrain:     {{bell, -12, 1, 0}, {laser, -12, 0.6, 0}},
	content.StarHalo:     arpeggio(bell, 0.06, 0, 12, 24),
	content.Phoenix:      {{crystal, 0, 1, 0}, {whoosh, 0, 0.6, 0}, {crackle, -3, 0.4, 0}},
	content.FourWayBurst: arpeggio(impact, 0.035, 0, 0, 0, 12),
	content.WaveGun:      arpeggio(glass, 0.045, 0, 12, 0),
	content.Trailblazer:  {{pluck, 12, 1, 0}, {sizzle, -3, 0.6, 0}},
	content.Railstorm:    {{crystal, -12, 1, 0}, {laser, -4, 0.7, 0}, {crackle, 0, 0.6, 0.03}},
	content.CarpetBomber: {{bronze, -12, 1, 0}, {whoosh, -7, 0.9, 0}},
	content.PlasmaMortar: {{tine, 12, 0.8, 0}, {impact, -12, 1, 0}, {sizzle, 0, 0.4, 0}},
}

// Chime is a weapon's shot from a slot, counted from 0.
func Chime(weapon content.WeaponID, slot int) Trigger {
	return Trigger{Cue: firstChime + Cue(weapon), Semitones: slotSemitones[slot]}
}

func chimeInfo(weapon content.WeaponID) cueInfo {
	return cueInfo{
		id: "fire-" + weapon.String(), about: "a shot from the " + weapon.Spec().Name + ", pitched by its slot",
		recipe: timbres[weapon], route: toGame, gainDB: chimeDB, gapSeconds: chimeGapSeconds,
	}
}
