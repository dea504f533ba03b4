package sfx

import (
	"math"
	"slices"

	"sstui/audio/dsp"
	"sstui/game/sense"
)

const (
	// MaxBlips is as many things as the sonar follows at once.
	MaxBlips = 8
	// Nearest is the Nearness of something that the ship touches.
	Nearest = 15

	// sonarPan leaves a little in the far ear, and sonarSemitones is how far north is above level, and south below.
	sonarPan       = 0.96
	sonarSemitones = 6
	// In mono a second note gives the side, as on a piano: this much lower for west, or higher for east.
	sideSemitones = 5

	// A blip repeats at an interval that shrinks by equal ratios as it nears.
	farthestSeconds = 1.2
	nearestSeconds  = 0.2
	// noteSeconds is from one note's start to the next's, so that each is heard alone.
	noteSeconds = 0.1
	// The two notes of a pair are closer than that, and a longer rest follows, so that they are heard as one figure.
	pairSeconds, afterPairSeconds = 0.065, 0.135
	// scanSeconds is how long a scan holds if no other follows. At the slowest game speed they come a second apart.
	scanSeconds = 1.5
)

// Blip is something that the sonar sounds again and again.
type Blip struct {
	Cue       Cue
	Direction sense.Direction
	Nearness  uint8 // up to Nearest
}

// Scan is what the sonar has found, the most urgent first.
type Scan struct {
	Blips [MaxBlips]Blip
	Count int
}

// Add appends a blip, if there is room.
func (s *Scan) Add(b Blip) {
	if s.Count < MaxBlips {
		s.Blips[s.Count] = b
		s.Count++
	}
}

// Pinger turns scans into notes. It keeps the listener's time, so neither game speed nor a link's jitter
// upsets the rate that stands for nearness. The zero Pinger is silent.
type Pinger struct {
	Mono bool

	scan Scan
	// Times are in frames.
	now, freeAt, scanEnds int64
	sounded               [cueCount - firstSonar][sense.Directions]int64 // when each last did; 0 for never
	second                Trigger                                        // of two notes
	owesSecond            bool
}

// Follow replaces the scan.
func (p *Pinger) Follow(scan Scan) {
	// A new blip starts out this many intervals late: it is heard soon, but cannot keep those that stay from their turns.
	const newLateness = 1.5
	for _, b := range scan.Blips[:scan.Count] {
		same := func(old Blip) bool { return old.Cue == b.Cue && old.Direction == b.Direction }
		if !p.Active() || !slices.ContainsFunc(p.scan.Blips[:p.scan.Count], same) {
			at, earliest := p.lastOf(b), p.now-int64(newLateness*b.interval())
			if *at == 0 || *at < earliest {
				*at = earliest
			}
		}
	}
	p.scan, p.scanEnds = scan, p.now+int64(dsp.Frames(scanSeconds))
}

func (p *Pinger) lastOf(b Blip) *int64 { return &p.sounded[b.Cue-firstSonar][b.Direction] }

// interval is in frames.
func (b Blip) interval() float64 {
	return dsp.Rate * farthestSeconds * math.Pow(nearestSeconds/farthestSeconds, float64(b.Nearness)/Nearest)
}

// Active reports whether more notes may come.
func (p *Pinger) Active() bool { return p.owesSecond || p.scan.Count > 0 && p.now < p.scanEnds }

// Advance returns the note that starts now, if one does, and lets frames pass.
func (p *Pinger) Advance(frames int) (note Trigger, ok bool) {
	if p.Active() && p.now >= p.freeAt {
		rest := noteSeconds
		if p.owesSecond {
			note, ok, rest, p.owesSecond = p.second, true, afterPairSeconds, false
		} else if note, ok = p.next(); p.owesSecond {
			rest = pairSeconds
		}
		if ok {
			p.freeAt = p.now + int64(dsp.Frames(rest))
		}
	}
	p.now += int64(frames)
	return note, ok
}

func (p *Pinger) next() (Trigger, bool) {
	b, ok := p.mostOverdue()
	if !ok {
		return Trigger{}, false
	}
	*p.lastOf(b) = max(p.now, 1)
	way := b.Direction.Unit()
	note := Trigger{Cue: b.Cue, Pan: sonarPan * way.X, Semitones: -sonarSemitones * way.Y}
	if p.Mono {
		note.Pan = 0
		p.second, p.owesSecond = note, way.X != 0
		p.second.Semitones += math.Copysign(sideSemitones, way.X)
	}
	return note, true
}

// mostOverdue goes by each blip's own interval, so that a crowded scan slows them all alike.
func (p *Pinger) mostOverdue() (best Blip, found bool) {
	const tie = 0.01 // which goes to the more urgent
	latest := 0.0
	for _, b := range p.scan.Blips[:p.scan.Count] {
		if lateness := float64(p.now-*p.lastOf(b)) / b.interval(); lateness >= 1 && lateness > latest+tie {
			best, latest, found = b, lateness, true
		}
	}
	return best, found
}
