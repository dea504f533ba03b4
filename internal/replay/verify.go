package replay

import (
	"bytes"
	"fmt"

	"sstui/game"
	"sstui/game/tick"
)

// Mismatch is the first tick at which a replay's commands do not give what it recorded.
type Mismatch struct {
	Tick tick.Count
	// Since is set if every tick's check held and only the keyframe differs: it is the keyframe before.
	Since      *tick.Count
	OtherRules bool // the tick was recorded under other rules than this release's
}

func (m *Mismatch) Error() string {
	text := fmt.Sprintf("the first tick that differs is %d", m.Tick)
	if m.Since != nil && *m.Since < m.Tick {
		text += fmt.Sprintf(", in a keyframe; the one at tick %d agreed", *m.Since)
	}
	if m.OtherRules {
		return "it was made under other rules than this release's, so it cannot be verified (it can still be watched): " + text
	}
	return "it does not match its own commands: " + text
}

// Verify plays every command from the start, with no help from later keyframes, and compares each tick's check and each
// keyframe. The error is a *Mismatch if one differs.
func (r *Replay) Verify() error {
	run, err := r.records[0].run()
	if err == nil && run.Tick == 0 {
		run, err = game.New(run.Setup) // or a forged first keyframe would pass
	}
	if err != nil {
		return err
	}
	agreed, otherRules := r.Start(), false
	for i := range r.records {
		next := &r.records[i]
		// A keyframe of these rules may hold what other rules played just before it.
		otherRules = next.Rules != ourRules() || otherRules && next.Kind == keyframeKind
		var differs bool
		mismatch := Mismatch{Tick: next.start(), OtherRules: otherRules}
		if next.Kind == keyframeKind {
			differs, err = differsFrom(run, next)
			mismatch.Since, agreed = new(agreed), next.start()
		} else {
			mismatch.Tick, differs, err = strays(run, next)
		}
		if err != nil {
			return err
		}
		if differs {
			return &mismatch
		}
	}
	return nil
}

func differsFrom(run *game.Run, keyframe *record) (bool, error) {
	recorded, err := keyframe.run()
	if err != nil {
		return false, err
	}
	want, err := encoding.Marshal(&recorded.State)
	if err != nil {
		return false, err
	}
	got, err := encoding.Marshal(&run.State)
	return !bytes.Equal(got, want), err
}

// strays plays a record's moves, and returns the first tick whose check differs, if there is one.
func strays(run *game.Run, next *record) (at tick.Count, differs bool, err error) {
	played, err := next.moves()
	for i, m := range played {
		frozen := run.Frozen()
		run.Step(m.command)
		if at = next.start() + tick.Count(i+1); run.Tick != at || frozen != m.frozen || run.Check() != m.check {
			return at, true, nil
		}
	}
	return at, false, err
}
