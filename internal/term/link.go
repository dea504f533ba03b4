package term

import (
	"sync"
	"time"

	"sstui/internal/input"
	"sstui/internal/term/pace"
)

const (
	// A link is slow once it has cut slowFrames frames, for as long as it carries
	// less than slowRate bytes a second.
	slowFrames, slowRate = 20, 200e3
	// widthProbe is glyphs that CJK terminals may draw two cells wide. A terminal
	// that does not take UTF-8 draws each byte.
	widthProbe, probeCells = "█─●·", 4
)

// Status is what has been found out about a terminal by asking it.
type Status struct {
	Answers   bool // it answers queries; without that, nothing but Stalled is known
	RoundTrip time.Duration
	Stalled   bool // the player has an old picture, or had one a moment ago
	Slow      bool // it is getting only part of each frame
	Wide      bool // glyphs beyond ASCII take more than their cell
	measured  bool // Wide is known
}

// link is what the goroutines that draw and read know about the way between them.
type link struct {
	mu        sync.Mutex
	pace      pace.Link
	cutFrames int
	cells     int       // that widthProbe took, or 0
	writing   time.Time // when the Write that is under way began
}

func (l *link) with(use func(now time.Time)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	use(time.Now())
}

func (l *link) status() (s Status) {
	l.with(func(now time.Time) {
		s = Status{
			Answers: l.pace.Answers(), RoundTrip: l.pace.RoundTrip(), Stalled: l.pace.Stalled(now),
			Slow: l.cutFrames >= slowFrames, Wide: l.cells > probeCells, measured: l.cells > 0,
		}
	})
	s.Stalled = s.Stalled || l.blocked() > pace.StallTime
	return s
}

// blocked returns how long the terminal has been refusing bytes.
func (l *link) blocked() (d time.Duration) {
	l.with(func(now time.Time) {
		if !l.writing.IsZero() {
			d = now.Sub(l.writing)
		}
	})
	return d
}

func (l *link) painted(result outcome) {
	l.with(func(time.Time) {
		if rate := l.pace.Rate(); rate == 0 || rate >= slowRate {
			l.cutFrames = 0
		} else if result == partial {
			l.cutFrames++
		}
	})
}

// position takes the answer to askWidth or to askPosition.
func (l *link) position(e input.Event) (changed bool) {
	l.with(func(now time.Time) {
		l.pace.Probed(now)
		if e.X >= probeCells {
			changed, l.cells = e.X != max(l.cells, probeCells), e.X
		}
	})
	return changed
}
