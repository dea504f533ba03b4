package replay

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"sstui/game"
	"sstui/game/tick"
)

// signature begins a replay file.
const signature = "sstui replay\n"

// Begins reports whether the first bytes of a file are a replay's.
func Begins(start []byte) bool { return bytes.HasPrefix(start, []byte(signature)) }

// ErrNotReplay is the refusal of some other kind of file.
var ErrNotReplay = errors.New("not a replay")

// Replay is a recorded run whose records are whole and in order. They stay packed until they are played.
// It never changes, so any number of goroutines may play it.
type Replay struct {
	records []record // the first and the last are keyframes
	keyed   tick.Count
	size    int
}

// Join returns the replay that some pieces make, in order. It ends at their last keyframe. A run that is over has one
// at its last tick; for any other run, give its snapshot as the last piece.
func Join(pieces ...[]byte) (*Replay, error) {
	r := &Replay{}
	for _, piece := range pieces {
		for in := bytes.NewReader(piece); in.Len() > 0; {
			next, err := readRecord(in)
			if err == nil {
				err = r.add(next)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return r.closed()
}

// Read reads a replay file.
func Read(file io.Reader) (*Replay, error) {
	in, r := bufio.NewReader(file), &Replay{}
	start := make([]byte, len(signature))
	n, err := io.ReadFull(in, start)
	switch {
	case n == 0 && errors.Is(err, io.EOF):
		return nil, fmt.Errorf("%w: it is empty", ErrNotReplay)
	case string(start[:n]) != signature[:n]:
		return nil, ErrNotReplay
	case err != nil:
		return nil, cutShort(err)
	}
	for {
		next, err := readRecord(in)
		if err != nil {
			return nil, cutShort(err)
		}
		if next.Kind == endKind {
			if _, err := in.Peek(1); err == nil || len(r.records) > 0 && next.start() != r.End() {
				return nil, damaged("its end is not where it is marked")
			}
			return r.closed()
		}
		if err := r.add(next); err != nil {
			return nil, err
		}
	}
}

func (r *Replay) add(next record) error {
	first := len(r.records) == 0
	switch r.size += headerSize + len(next.body); {
	case r.size > MaxSize || len(r.records) == maxRecords || next.end() > MaxTicks:
		return fmt.Errorf("%w: the limits are %d MiB, %d records and %.0f hours", ErrTooLarge, MaxSize>>20, maxRecords, MaxTicks.Seconds()/3600)
	case !first && next.start() != r.End():
		return damaged("the record after tick %d is of tick %d", r.End(), next.Tick)
	case next.Kind == keyframeKind && next.Ticks == 0:
		r.keyed = next.start()
	case next.Kind != movesKind || next.Ticks == 0:
		return damaged("the record of tick %d is of no known kind", next.Tick)
	case first || next.end()-r.keyed > maxStretch:
		return damaged("a keyframe is missing before tick %d", next.end())
	}
	r.records = append(r.records, next)
	return nil
}

func (r *Replay) closed() (*Replay, error) {
	if len(r.records) == 0 {
		return nil, damaged("it has no keyframe")
	}
	for r.records[len(r.records)-1].Kind != keyframeKind {
		r.records = r.records[:len(r.records)-1]
	}
	return r, nil
}

// Write writes the replay as a file. Each record stays as its own release made it.
func (r *Replay) Write(file io.Writer) error {
	out := bufio.NewWriter(file)
	out.WriteString(signature) //nolint:errcheck // Flush reports the first error.
	for _, next := range append(slices.Clip(r.records), newRecord(header{Kind: endKind, Tick: uint32(r.End())}, nil)) {
		out.Write(next.appendTo(out.AvailableBuffer())) //nolint:errcheck // The same.
	}
	return out.Flush()
}

// Start is the first tick: 0, unless the recording began in the course of the run.
func (r *Replay) Start() tick.Count { return r.records[0].start() }

// End is the last tick.
func (r *Replay) End() tick.Count { return r.records[len(r.records)-1].end() }

// Result returns the run as it truly stood at the end, under whatever rules it was played.
func (r *Replay) Result() (*game.Run, error) { return r.records[len(r.records)-1].run() }

// OtherRules reports whether any of it was made under other rules than this release's.
func (r *Replay) OtherRules() bool {
	return slices.ContainsFunc(r.records, func(next record) bool { return next.Rules != ourRules() })
}

// Stage is where one of a run's stages begins.
type Stage struct {
	Number int
	Start  tick.Count
}

// Stages returns the stages that the replay shows, in order.
func (r *Replay) Stages() []Stage {
	var stages []Stage
	for i := range r.records {
		if next := &r.records[i]; next.Kind == keyframeKind && (i == 0 || int(next.Stage) > stages[len(stages)-1].Number) {
			stages = append(stages, Stage{int(next.Stage), next.start()})
		}
	}
	return stages
}

// Validate opens every record, and reports the first that playback would refuse.
func (r *Replay) Validate() error {
	for i := range r.records {
		var err error
		if next := &r.records[i]; next.Kind == keyframeKind {
			_, err = next.run()
		} else {
			_, err = next.moves()
		}
		if err != nil {
			return err
		}
	}
	return nil
}
