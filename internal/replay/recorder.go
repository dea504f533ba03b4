package replay

import (
	"sstui/game"
	"sstui/game/tick"
)

const (
	// A keyframe follows keyframeEvery of world time. Frozen ticks cost next to nothing to play again, so they count
	// only toward longestGap.
	keyframeEvery = 15 * tick.Rate
	longestGap    = 30 * tick.Rate
	// The keyframes of a throng, of so many enemies and shots, are most of a long replay's size, and come less often.
	throng, throngEvery = 400, 20 * tick.Rate
)

// Recorder notes a run as it is played. It encodes nothing itself, so it never holds the game up. Its methods belong
// to the goroutine that steps the run, but for Watch.
type Recorder struct {
	run    *game.Run
	tick   tick.Count // as last noted
	frozen bool
	keyed  *game.State // the last keyframe
	uncut  []stretch
	feed   feed
}

// stretch is the moves that follow a tick, and the keyframe after them if there is one. Once cut it never changes.
type stretch struct {
	after    tick.Count
	moves    []move
	keyframe *game.State
}

// NewRecorder begins with a keyframe of a run, new or resumed.
func NewRecorder(run *game.Run) *Recorder {
	r := &Recorder{run: run, tick: run.Tick, frozen: run.Frozen()}
	r.addKeyframe()
	return r
}

// Record notes the command of the step just taken. It ignores a step that did nothing, the run being over.
func (r *Recorder) Record(command game.Command) {
	run := r.run
	if run.Tick == r.tick {
		return
	}
	open := r.open()
	open.moves = append(open.moves, move{command, r.frozen, run.Check()})
	r.tick, r.frozen = run.Tick, run.Frozen()
	r.feed.add(command)
	if r.keyframeDue() {
		r.addKeyframe()
	}
}

func (r *Recorder) keyframeDue() bool {
	run, last, every := r.run, r.keyed, tick.Count(keyframeEvery)
	if len(last.Enemies)+len(last.Shots) >= throng {
		every = throngEvery
	}
	return run.Time-last.Time >= every || run.Tick-last.Tick >= longestGap || run.Stage.Number != last.Stage.Number || run.Outcome != game.Playing
}

// open returns the stretch that has no keyframe yet.
func (r *Recorder) open() *stretch {
	if n := len(r.uncut); n == 0 || r.uncut[n-1].keyframe != nil {
		r.uncut = append(r.uncut, stretch{after: r.tick})
	}
	return &r.uncut[len(r.uncut)-1]
}

func (r *Recorder) addKeyframe() {
	r.keyed = new(r.run.Clone())
	r.open().keyframe = r.keyed
	r.feed.rekey(r.keyed)
}

// Cut is a run at one tick, and what was recorded since the cut before. Any goroutine may encode it.
type Cut struct {
	state     *game.State
	stretches []stretch
}

// Cut takes a copy of the run, and hands over what was recorded since the last call.
func (r *Recorder) Cut() Cut {
	cut := Cut{r.keyed, r.uncut}
	if r.keyed.Tick != r.tick {
		cut.state = new(r.run.Clone())
	}
	r.uncut = nil
	return cut
}

// Summary returns the run at a glance.
func (c Cut) Summary() game.Summary { return (&game.Run{State: *c.state}).Summary() }

// Snapshot returns what Restore goes on from. It also serves as the last piece of the replay of an unfinished run.
func (c Cut) Snapshot() ([]byte, error) {
	keyframe, err := keyframeOf(c.state)
	if err != nil {
		return nil, err
	}
	return keyframe.appendTo(nil), nil
}

// Piece returns the next part of the replay. Pieces put end to end are a piece.
func (c Cut) Piece() ([]byte, error) {
	var piece []byte
	for _, s := range c.stretches {
		if len(s.moves) > 0 {
			moves, err := movesOf(s.after, s.moves)
			if err != nil {
				return nil, err
			}
			piece = moves.appendTo(piece)
		}
		if s.keyframe != nil {
			keyframe, err := keyframeOf(s.keyframe)
			if err != nil {
				return nil, err
			}
			piece = keyframe.appendTo(piece)
		}
	}
	return piece, nil
}
