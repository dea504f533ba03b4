package replay

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"sstui/game"
	"sstui/game/tick"
)

func TestEveryPartOfACommandIsKept(t *testing.T) {
	commands := []game.Command{
		{}, {Heading: math.Copysign(0, -1)}, {Heading: 1.0 / 3, Thrust: true}, {Heading: math.Inf(1), Thrust: true},
		{Choice: game.Banish, Card: 2}, {Manual: 5, Fire: 4},
		{Assists: game.Assists{Relief: 30, Invulnerable: true, Speed: 50, Dodge: true, Governor: true, Step: true}},
		{Choice: game.Abandon},
	}
	s := begin(t, game.Setup{})
	for _, command := range commands {
		s.step(command)
	}
	s.step(game.Command{Thrust: true}) // after the end
	s.save()
	r := ok(Read(bytes.NewReader(fileOf(t, ok(Join(s.pieces...))(t)))))(t)
	got := ok(r.records[1].moves())(t)
	if !slices.EqualFunc(got, commands, func(m move, c game.Command) bool {
		return m.command == c && math.Signbit(m.command.Heading) == math.Signbit(c.Heading)
	}) {
		t.Errorf("got %+v", got)
	}
	if end := ok(r.Result())(t); end.Outcome != game.Abandoned || end.Hash() != s.run.Hash() || r.Verify() != nil {
		t.Errorf("it ends %s; verifying gives %v", end.Outcome, r.Verify())
	}
}

func TestKeyframesComeEvery15SecondsAndAtEachStage(t *testing.T) {
	run := ok(game.New(game.Setup{Invulnerable: true}))(t)
	run.Stage.Time = game.StageTicks - 20*tick.Rate
	s := (&session{t: t, run: run, recorder: NewRecorder(run)}).fly(skilled(1), 45*tick.Rate)
	r, last := s.replay(), tick.Count(0)
	for _, next := range r.records {
		if next.Kind == keyframeKind {
			time := ok(next.run())(t).Time
			if time-last > 15*tick.Rate {
				t.Errorf("no keyframe from time %d to %d", last, time)
			}
			last = time
		}
	}
	stages := r.Stages()
	if len(stages) != 2 || stages[0] != (Stage{1, 0}) || stages[1].Number != 2 {
		t.Fatalf("stages: %v", stages)
	}
	player := ok(r.Play())(t)
	for stage, at := range map[int]tick.Count{1: stages[1].Start - 1, 2: stages[1].Start} {
		if err := player.Seek(at, func() {}); err != nil || player.Run.Stage.Number != stage {
			t.Errorf("tick %d is in stage %d (%v)", at, player.Run.Stage.Number, err)
		}
	}
}

func TestPiecesThatStopAnywhereEndAtTheirLastKeyframe(t *testing.T) {
	s := begin(t, game.Setup{Empty: true}).fly(skilled(1), 20*tick.Rate)
	if end := ok(Join(s.pieces...))(t).End(); end != 15*tick.Rate {
		t.Errorf("it ends at tick %d", end)
	}
}

// rewritten returns a replay with the moves of one tick, or the keyframe of it, altered and its checksums made good.
func rewritten(t *testing.T, r *Replay, at tick.Count, command func(*game.Command), state func(*game.State)) *Replay {
	forged := &Replay{records: slices.Clone(r.records)}
	for i, next := range r.records {
		if command != nil && next.start() < at && at <= next.end() {
			played := ok(next.moves())(t)
			command(&played[at-next.start()-1].command)
			forged.records[i] = ok(movesOf(next.start(), played))(t)
		} else if state != nil && next.Kind == keyframeKind && next.start() == at {
			run := ok(next.run())(t)
			state(&run.State)
			forged.records[i] = ok(keyframeOf(&run.State))(t)
		}
	}
	return forged
}

func TestVerifyNamesTheFirstTickThatDiffers(t *testing.T) {
	r := begin(t, game.Setup{Seed: 3, Weapons: []game.StartWeapon{}}).fly(withMouse(skilled(3)), 1900).replay()
	if err := r.Verify(); err != nil {
		t.Fatal(err)
	}
	want := func(forged *Replay, at tick.Count, words string) {
		t.Helper()
		err := forged.Verify()
		if m, differs := errors.AsType[*Mismatch](err); !differs || m.Tick != at || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want tick %d and %q", err, at, words)
		}
	}
	for _, at := range []tick.Count{1, 180, 181, 777, 900, 901, 1900} {
		want(rewritten(t, r, at, func(c *game.Command) { c.Thrust = !c.Thrust }, nil), at, "does not match")
	}
	want(rewritten(t, r, 0, nil, func(s *game.State) { s.Pilot.Revives = 9 }), 0, "does not match")
	want(rewritten(t, r, 1800, nil, func(s *game.State) { s.Tally.BestStreak = 999 }), 1800, "the one at tick 900 agreed")
	want(rewritten(t, r, 1900, nil, func(s *game.State) { s.Outcome = game.Won }), 1900, "keyframe")

	older := rewritten(t, r, 777, func(c *game.Command) { c.Thrust = !c.Thrust }, nil)
	for i := range older.records {
		older.records[i].Rules++
	}
	want(older, 777, "other rules")
	if !older.OtherRules() || r.OtherRules() {
		t.Error("OtherRules is wrong")
	}
}

func TestAWatcherFollowsALiveRun(t *testing.T) {
	s, flier := begin(t, eventful(1)), skilled(1)
	laggard := ok(s.recorder.Watch())(t)
	joined := make(chan *Watcher, 1)
	go func() { // while the run is being played
		w, _ := s.recorder.Watch()
		for range 1000 {
			_, _ = w.Step()
		}
		joined <- w
	}()
	s.fly(flier, 1000)
	keen := ok(s.recorder.Watch())(t)
	copied := keen.Run
	if keen.Run.Hash() != s.run.Hash() || laggard.Behind() != 1000 {
		t.Fatalf("one watcher is at tick %d, and the other %d behind", keen.Run.Tick, laggard.Behind())
	}
	for s.run.Tick < 2000 {
		s.fly(flier, s.run.Tick+250)
		for ok(keen.Step())(t) {
			if keen.Run != copied {
				t.Fatal("a watcher that keeps up started afresh")
			}
		}
	}
	for _, w := range []*Watcher{keen, laggard, <-joined} {
		for w.Behind() > 0 {
			ok(w.Step())(t)
		}
		if w.Run.Hash() != s.run.Hash() {
			t.Errorf("a watcher ends elsewhere, at tick %d", w.Run.Tick)
		}
	}
}
