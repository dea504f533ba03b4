package replay

import (
	"bytes"

	"sstui/game"
)

func keyframeOf(state *game.State) (record, error) {
	body, err := pack(state)
	return newRecord(header{Kind: keyframeKind, Tick: uint32(state.Tick), Stage: uint8(state.Stage.Number)}, body), err
}

// run returns the run that goes on from a keyframe.
func (r *record) run() (*game.Run, error) {
	var state game.State
	if err := unpack(r, &state); err != nil {
		return nil, err
	}
	run, err := game.Resume(state)
	if err != nil {
		return nil, damaged("the state of tick %d: %w", r.Tick, err)
	}
	if run.Tick != r.start() {
		return nil, damaged("the record of tick %d holds the state of tick %d", r.Tick, run.Tick)
	}
	return run, nil
}

// Restore returns the run that goes on from a snapshot.
func Restore(snapshot []byte) (*game.Run, error) {
	in := bytes.NewReader(snapshot)
	r, err := readRecord(in)
	if err != nil {
		return nil, cutShort(err)
	}
	if r.Kind != keyframeKind || in.Len() > 0 {
		return nil, damaged("it is not a snapshot")
	}
	return r.run()
}
