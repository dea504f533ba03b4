package audio

import (
	"sstui/audio/dsp"
	"sstui/audio/music"
	"sstui/audio/sfx"
	"sstui/audio/wire"
)

// How long an audition lasts, of the two channels that have no one-shot.
const (
	engineAuditionFrames = dsp.Rate
	musicAuditionFrames  = 3 * dsp.Rate
)

// mixer is an engine and the music that plays through it.
type mixer struct {
	engine *sfx.Engine
	deck   *music.Deck

	shuffle      uint64 // the latest, in which an audition keeps the music's place
	auditionLeft int    // frames
}

func newMixer(engine *sfx.Engine, deck *music.Deck) *mixer {
	engine.SetSoundtrack(deck)
	return &mixer{engine: engine, deck: deck}
}

func (m *mixer) apply(message wire.Message) {
	switch message.Action {
	case wire.Play:
		m.engine.Trigger(message.Trigger)
	case wire.Fly:
		m.engine.UpdateThrust(message.Thrusting, message.Heat)
		m.steerMusic(&message)
	case wire.Hold:
		m.engine.HushThrust()
		m.steerMusic(&message)
	case wire.HushAll:
		m.engine.HushAll()
	case wire.CutEngine:
		m.engine.CutThrust()
	case wire.SkipTrack:
		m.deck.Skip()
	case wire.SetMix:
		m.engine.SetMix(message.Mix)
	case wire.Audition:
		m.audition(message.Channel)
	case wire.Sonar:
		m.engine.FollowSonar(message.Scan)
	}
}

func (m *mixer) steerMusic(state *wire.Message) {
	if m.auditionLeft = 0; state.Music {
		m.shuffle = state.Shuffle
		m.deck.Play(m.shuffle)
	} else {
		m.deck.Stop()
	}
}

func (m *mixer) audition(channel Channel) {
	switch channel {
	case sfx.EngineVolume:
		m.auditionLeft = engineAuditionFrames
		m.engine.UpdateThrust(true, 0)
	case sfx.MusicVolume:
		m.auditionLeft = musicAuditionFrames
		m.deck.Play(m.shuffle)
	default:
		m.engine.Audition(channel)
	}
}

func (m *mixer) render(block []dsp.Frame) {
	if m.engine.Render(block); m.auditionLeft == 0 {
		return
	}
	if m.auditionLeft = max(m.auditionLeft-len(block), 0); m.auditionLeft == 0 {
		m.engine.UpdateThrust(false, 0)
		m.deck.Stop()
	}
}
