package sfx

import (
	"math"

	"sstui/audio/dsp"
)

// The sonar's cues. Each has a timbre and a register of its own, and none is like the heat warning's square wave.
const (
	SonarEnemy = firstSonar + iota
	SonarBoss
	SonarAttack
	SonarPickup
	SonarWall
	SonarSafe
)

// sonarDuckDB is how far each bus makes way while the sonar is on. The duck is steady, as one that followed the
// notes would be a rhythm of its own. The UI bus keeps its level, for the heat warning and hits on the ship.
var sonarDuckDB = [routeCount]float64{toThrust: -14, toReward: -9, toGame: -14, toMusic: -18}

// edgeSeconds rounds off a note's ends.
const edgeSeconds = 0.003

// tone is a note made of partials.
type tone struct {
	id, about          string
	volume             Channel
	gainDB             float64
	hz, seconds        float64
	partials           []partial
	fadeDB             float64 // over its length
	flutterHz, flutter float64 // the rate and depth of a tremolo
}

type partial struct{ ratio, gain float64 }

func sawtooth(harmonics int) (partials []partial) {
	for k := 1.0; k <= float64(harmonics); k++ {
		partials = append(partials, partial{k, 1 / k})
	}
	return partials
}

var tones = [...]tone{
	{id: "sonar-enemy", about: "sonar: an enemy, as a low buzz", volume: ThreatVolume, gainDB: -14,
		hz: 196, seconds: 0.06, partials: sawtooth(14), fadeDB: -6},
	{id: "sonar-boss", about: "sonar: a boss, as a deep, hollow drum", volume: ThreatVolume, gainDB: -13,
		hz: 131, seconds: 0.06, partials: []partial{{1, 1}, {3, 0.6}, {5, 0.3}}, fadeDB: -18},
	{id: "sonar-attack", about: "sonar: a shot or a marked attack, as a harsh rattle", volume: ThreatVolume, gainDB: -12,
		hz: 392, seconds: 0.06, partials: sawtooth(16), flutterHz: 50, flutter: 1},
	{id: "sonar-pickup", about: "sonar: the best thing to collect, as a high bell", volume: PickupVolume, gainDB: -19,
		hz: 2093, seconds: 0.12, partials: []partial{{1, 1}, {2.76, 0.35}}, fadeDB: -40},
	{id: "sonar-wall", about: "sonar: a wall, as a wooden knock", volume: WallVolume, gainDB: -14,
		hz: 659, seconds: 0.04, partials: []partial{{1, 1}, {1.58, 0.6}, {2.41, 0.45}, {3.87, 0.3}}, fadeDB: -40},
	{id: "sonar-safe", about: "sonar: the way out of danger, as a clear whistle", volume: SafeVolume, gainDB: -23,
		hz: 1047, seconds: 0.06, partials: []partial{{1, 1}}},
}

// Sonar reports whether the cue is one of the sonar's.
func (c Cue) Sonar() bool { return c >= firstSonar && c < cueCount }

// Volume is the channel of one of the sonar's cues.
func (c Cue) Volume() Channel { return tones[c-firstSonar].volume }

func (t *tone) info() cueInfo {
	return cueInfo{id: t.id, about: t.about, route: toSonar, gainDB: t.gainDB}
}

func (t *tone) clip() dsp.Clip {
	samples := make([]float32, dsp.Frames(t.seconds))
	for i := range samples {
		at, sum := float64(i)/dsp.Rate, 0.0
		for _, p := range t.partials {
			sum += p.gain * math.Sin(2*math.Pi*t.hz*p.ratio*at)
		}
		edges := min(1, at/edgeSeconds, (t.seconds-at)/edgeSeconds)
		tremolo := 1 - t.flutter*(1+math.Cos(2*math.Pi*t.flutterHz*at))/2
		samples[i] = float32(sum * edges * tremolo * dsp.FromDB(t.fadeDB*at/t.seconds))
	}
	return atUsualPeak(dsp.Clip{samples})
}

// FollowSonar sounds a scan until the next.
func (e *Engine) FollowSonar(scan Scan) { e.pinger.Follow(scan) }

// ping starts the sonar's next note, if one is due. Its pitch and level are information, so neither strays.
func (e *Engine) ping(frames int) {
	if note, ok := e.pinger.Advance(frames); ok {
		e.soundNote(note)
	}
}

func (e *Engine) soundNote(note Trigger) {
	if gain := e.mix.gain(note.Cue.Volume()); gain > 0 {
		e.sound(note, e.bank.clips[note.Cue][0], rateOf(note.Semitones), gain*dsp.FromDB(cues[note.Cue].gainDB))
	}
}
