package replay

import (
	"sort"

	"sstui/game"
	"sstui/game/tick"
)

// mostHurried bounds the steps that one tick of a replay may spend on rewards that the recorded run did not have.
const mostHurried = 10 * tick.Rate

// Player plays a replay, and sets the run right at each keyframe.
//
// Under other rules the run strays between keyframes, so the player keeps it in step with the recording: it hurries
// through a freeze that the recorded run did not have, and holds still through one that only the recorded run had.
type Player struct {
	// Run is another one after each Seek. While it strays, its Tick may differ from the player's.
	Run *game.Run

	replay  *Replay
	tick    tick.Count
	next    int    // the first record not yet opened
	moves   []move // opened, and not yet played
	strayed bool
}

// Play returns a player at the start.
func (r *Replay) Play() (*Player, error) {
	p := &Player{replay: r}
	return p, p.Seek(r.Start(), func() {})
}

// Tick is how far the replay has been played.
func (p *Player) Tick() tick.Count { return p.tick }

// Done reports whether the last tick has been played.
func (p *Player) Done() bool { return p.tick == p.replay.End() }

// Strayed reports whether the run has differed from the recording since its last keyframe.
func (p *Player) Strayed() bool { return p.strayed }

// NextCard returns the card that is about to be taken, and whether it is to be banished. It looks only a few seconds
// ahead, and gives the first card until then.
func (p *Player) NextCard() (card int, banished bool) {
	for i := 0; i < len(p.moves) && p.moves[i].frozen; i++ {
		if c := &p.moves[i].command; c.Choice == game.Pick || c.Choice == game.Banish || c.Choice == game.Reroll {
			return c.Card, c.Choice == game.Banish
		}
	}
	return 0, false
}

// leadIn is longer than any effect or banner lasts.
const leadIn = 3 * tick.Rate

// Seek goes to a tick, or to the nearer end, by way of an earlier keyframe. It calls observe there and after each
// step, so that a picture has the effects that belong to the tick.
func (p *Player) Seek(to tick.Count, observe func()) error {
	records := p.replay.records
	to = min(max(to, p.replay.Start()), p.replay.End())
	from := max(0, sort.Search(len(records), func(i int) bool { return records[i].start() > to-leadIn })-1)
	for records[from].Kind != keyframeKind {
		from--
	}
	run, err := records[from].run()
	if err != nil {
		return err
	}
	if run.Tick == 0 {
		// A new run has the events of its launch, which the first step shows.
		launched, err := game.New(run.Setup)
		if err != nil {
			return damaged("its setup: %w", err)
		}
		launched.Become(run)
		run = launched
	}
	*p = Player{Run: run, replay: p.replay, tick: run.Tick, next: from + 1}
	for observe(); p.tick < to; observe() {
		if _, err := p.step(); err != nil {
			return err
		}
	}
	return nil
}

// Step plays on to the next tick that has something to show. At the end it only clears the run's events.
func (p *Player) Step() error {
	if p.Done() {
		p.Run.ForgetEvents()
	}
	for !p.Done() {
		if shown, err := p.step(); shown || err != nil {
			return err
		}
	}
	return nil
}

func (p *Player) step() (shown bool, err error) {
	records := p.replay.records
	for ; len(p.moves) == 0; p.next++ {
		if records[p.next].Kind == movesKind {
			if p.moves, err = records[p.next].moves(); err != nil {
				return false, err
			}
		}
	}
	shown = p.play(&p.moves[0])
	p.moves, p.tick = p.moves[1:], p.tick+1
	if len(p.moves) > 0 || records[p.next].Kind != keyframeKind {
		return shown, nil
	}
	// A run that was resumed may have two keyframes at one tick. The later is what it went on from.
	for p.next+1 < len(records) && records[p.next+1].Kind == keyframeKind {
		p.next++
	}
	keyframe, err := records[p.next].run()
	if err != nil {
		return false, err
	}
	p.Run.Become(keyframe)
	p.strayed = false
	return true, nil
}

// play reports whether the move gave anything to show.
func (p *Player) play(m *move) bool {
	run := p.Run
	for hurried := 0; !m.frozen && run.Frozen() && hurried < mostHurried; hurried++ {
		answer := game.Command{Choice: game.Pick}
		if run.Rewards.Show != nil {
			answer.Choice = game.Skip
		}
		run.Step(answer)
	}
	if run.Outcome != game.Playing || m.frozen && !run.Frozen() {
		p.strayed = true
		run.ForgetEvents()
		return false
	}
	run.Step(m.command)
	p.strayed = p.strayed || run.Check() != m.check
	return run.Outcome == game.Playing
}
