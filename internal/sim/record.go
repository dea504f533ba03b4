package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"sstui/game"
	"sstui/game/tick"
	"sstui/internal/replay"
)

// cutEvery keeps few states waiting to be packed.
const cutEvery = 15 * tick.Rate

// Record is Steps that also returns the replay. It calls after with the run after each step.
func (f Flight) Record(ctx context.Context, limit tick.Count, after func(*game.Run) error) (*replay.Replay, error) {
	recorder := replay.NewRecorder(f.Run)
	var pieces [][]byte
	for size, done := 0, false; !done; {
		for range cutEvery {
			if done = !f.flying(limit); done {
				break
			}
			recorder.Record(f.step())
			if err := after(f.Run); err != nil {
				return nil, err
			}
		}
		if err := context.Cause(ctx); err != nil {
			return nil, err
		}
		piece, err := recorder.Cut().Piece()
		if err != nil {
			return nil, err
		}
		pieces, size = append(pieces, piece), size+len(piece)
		done = done || size > replay.MaxSize // which Join refuses
	}
	if f.Run.Outcome == game.Playing {
		snapshot, err := recorder.Cut().Snapshot()
		if err != nil {
			return nil, err
		}
		pieces = append(pieces, snapshot)
	}
	recorded, err := replay.Join(pieces...)
	if err != nil {
		return nil, err
	}
	if err := recorded.Validate(); err != nil {
		return nil, fmt.Errorf("the run has more in it than a replay can hold: %w", cmp.Or(errors.Unwrap(err), err))
	}
	return recorded, nil
}
