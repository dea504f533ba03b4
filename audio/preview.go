package audio

import (
	"context"
	"errors"
	"math/rand/v2"

	"sstui/audio/device"
	"sstui/audio/dsp"
	"sstui/audio/sfx"
	"sstui/game/sense"
)

// drainFrames is the silence played after a preview, in which the room dies away and the end passes through the device.
const drainFrames = dsp.Rate * 11 / 10

// A flight previews a cue that follows the ship, by heating it steadily.
type flight struct {
	thrusting        bool
	fromHeat, toHeat float64
	seconds          float64
}

// Preview plays one cue on the system's output, as the game mixes it, and returns when it is over or
// ctx ends; the music plays until then. An unknown cue is an InputError. warn hears of each file that is skipped.
func (l Library) Preview(ctx context.Context, cueID string, warn func(notice string)) error {
	return l.preview(ctx, cueID, warn, device.Play)
}

func (l Library) preview(ctx context.Context, cueID string, warn notify, out func(context.Context, device.Source) error) error {
	cue, err := parseCue(cueID)
	if err != nil {
		return err
	}
	m := l.newFixedMixer(warn)
	defer m.deck.Close()
	ctx, done := context.WithCancel(ctx)
	defer done()
	source := &previewSource{engine: m.engine, done: done}
	switch {
	case cue.Sonar():
		m.engine.FollowSonar(sfx.Scan{Blips: [sfx.MaxBlips]Blip{{Cue: cue, Direction: sense.East, Nearness: sfx.Nearest / 2}}, Count: 1})
	case cue == sfx.Thrust:
		source.flight = flight{thrusting: true, toHeat: 95, seconds: 6}
	case cue == sfx.Warning:
		source.flight = flight{fromHeat: 96, toHeat: 100, seconds: 3}
	case cue == sfx.Music:
		m.deck.Play(rand.Uint64())
	default:
		m.engine.Play(cue, 1)
	}
	if err := out(ctx, source); err != nil {
		return noOutput(err)
	}
	return nil
}

func noOutput(cause error) error {
	return errors.New(printable("no sound output (" + cause.Error() + ")"))
}

type previewSource struct {
	engine        *sfx.Engine
	flight        flight
	played, quiet int // frames
	done          func()
}

func (s *previewSource) Render(block []dsp.Frame) {
	f, seconds := s.flight, float64(s.played)/dsp.Rate
	flying := seconds < f.seconds
	if flying {
		s.engine.UpdateThrust(f.thrusting, f.fromHeat+(f.toHeat-f.fromHeat)*seconds/f.seconds)
	} else {
		s.engine.UpdateThrust(false, 0)
	}
	s.engine.Render(block)
	s.played += len(block)
	if !flying && !s.engine.Sounding() {
		if s.quiet += len(block); s.quiet > drainFrames {
			s.done()
		}
	}
}

// A preview ends before it could idle.
func (*previewSource) Idle() bool           { return false }
func (*previewSource) Wait(context.Context) {}
