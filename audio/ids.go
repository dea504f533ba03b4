package audio

import (
	"sstui/audio/dsp"
	"sstui/audio/sfx"
	"sstui/game/names"
)

func parseCue(id string) (sfx.Cue, error) {
	var ids []string
	for _, cue := range Cues() {
		ids = append(ids, cue.ID)
	}
	cue, err := names.Of[sfx.Cue]("cue", ids...).Parse(id)
	if err != nil {
		return 0, InputError{err}
	}
	return cue, nil
}

// parseBus returns a fresh sub-bus.
func parseBus(id string) (dsp.Effect, error) {
	bus, err := names.Of[uint8]("bus", "thrust", "reward").Parse(id)
	if err != nil {
		return nil, InputError{err}
	}
	return [...]func() dsp.Effect{sfx.NewThrustBus, sfx.NewRewardBus}[bus](), nil
}
