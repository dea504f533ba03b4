//go:build long

package sonar_test

import (
	"math"
	"math/rand/v2"
	"slices"

	"sstui/audio"
	"sstui/audio/follow"
	"sstui/audio/sfx"
	"sstui/audio/wire"
	"sstui/game"
	"sstui/game/geom"
	"sstui/game/helm"
	"sstui/game/sense"
	"sstui/game/tick"
)

// The test player's limits.
const (
	// From a note's start to the key: a choice among several takes a person about 300 ms, and the sound 50 to arrive.
	reactionTicks = 21
	// It presses at most five keys a second.
	keyTicks = 12
	// It hears pan and pitch with these errors (standard deviations), and then only as one of three each.
	panError, semitoneError = 0.2, 1.5
	// It misses this share of notes, and takes as many again for another kind.
	missed, mistaken = 0.05, 0.05
)

// note is all that the test player gets.
type note struct {
	sfx.Trigger
	at tick.Count
}

// memory is what the player has lately heard of one kind of thing in one direction.
type memory struct {
	at, interval tick.Count
}

// ear flies by the sonar's notes alone, as the game's lessons say to. It never sees the run.
type ear struct {
	hearing
	random  *rand.Rand
	coming  []note
	heard   map[sfx.Cue]*[sense.Directions]memory
	now     tick.Count
	lastKey tick.Count
	helm    helm.Helm
}

var sonarCues = []sfx.Cue{sfx.SonarEnemy, sfx.SonarBoss, sfx.SonarAttack, sfx.SonarPickup, sfx.SonarWall, sfx.SonarSafe}

func newEar(seed uint64, h hearing) *ear {
	e := &ear{random: rand.New(rand.NewPCG(seed, 1)), hearing: h, heard: map[sfx.Cue]*[sense.Directions]memory{}}
	for _, cue := range sonarCues {
		e.heard[cue] = new([sense.Directions]memory)
	}
	return e
}

func (e *ear) third(value, fault, threshold float64) float64 {
	if value += fault * e.random.NormFloat64(); math.Abs(value) < threshold {
		return 0
	}
	return math.Copysign(1, value)
}

// notice takes in a note, or in mono a pair, once the player has had time to.
func (e *ear) notice() {
	const pairTicks = 7
	wait := tick.Count(reactionTicks)
	if e.mono {
		wait += pairTicks
	}
	if len(e.coming) == 0 || e.now < e.coming[0].at+wait {
		return
	}
	n := e.coming[0]
	e.coming = e.coming[1:]
	way := geom.V(e.third(n.Pan, panError, 0.34), -e.third(n.Semitones, semitoneError, 2.1))
	if e.mono {
		// Only a note on the north-south line, at the very top or bottom, has no second.
		way.X = 0
		if next := e.coming; len(next) > 0 && next[0].Cue == n.Cue && next[0].at-n.at <= pairTicks && math.Abs(math.Abs(next[0].Semitones-n.Semitones)-5) < 0.5 {
			way.X, e.coming = e.third(next[0].Semitones-n.Semitones, semitoneError, 0), next[1:]
		}
	}
	switch luck := e.random.Float64(); {
	case luck < missed || way == geom.Vec{}:
		return
	case luck < missed+mistaken:
		n.Cue = sonarCues[e.random.IntN(len(sonarCues))]
	}
	m := &e.heard[n.Cue][sense.DirectionOf(way)]
	*m = memory{at: e.now, interval: e.now - m.at}
}

// pull is how strongly a kind is remembered in each direction: more if it is fresh, and if it repeats fast.
func (e *ear) pull(cue sfx.Cue, remembered tick.Count) (sum geom.Vec) {
	for d, m := range e.heard[cue] {
		if age := e.now - m.at; m.at > 0 && age < remembered {
			pace := 1 + min(float64(tick.Rate/2)/float64(m.interval), 2)
			sum = sum.Along(sense.Direction(d).Unit(), pace*(1-age.Share(remembered)))
		}
	}
	return sum
}

// whistle is the way of the last one, if that was within a second.
func (e *ear) whistle() (way geom.Vec) {
	latest := max(e.now-tick.Rate, 0)
	for d, m := range e.heard[sfx.SonarSafe] {
		if m.at > latest {
			latest, way = m.at, sense.Direction(d).Unit()
		}
	}
	return way
}

// hunt heads for a boss whose drum is slow, and so far off.
func (e *ear) hunt() (way geom.Vec) {
	for d, m := range e.heard[sfx.SonarBoss] {
		if m.at > 0 && e.now-m.at < 3*tick.Rate/2 && m.interval > 2*tick.Rate/3 {
			way = way.Add(sense.Direction(d).Unit())
		}
	}
	return way
}

func (e *ear) command() game.Command {
	e.now++
	if e.notice(); e.now-e.lastKey >= keyTicks {
		want := e.whistle().Scale(8).
			Add(e.pull(sfx.SonarPickup, 3*tick.Rate/2)).
			Sub(e.pull(sfx.SonarEnemy, tick.Rate/2).Scale(0.5)).
			Sub(e.pull(sfx.SonarWall, tick.Rate/2).Scale(0.5))
		if e.bold && e.pull(sfx.SonarAttack, tick.Rate) == (geom.Vec{}) {
			want = want.Add(e.hunt().Scale(12))
		}
		before := e.helm
		if want.Len() > 0.2 {
			e.helm.Steer(sense.DirectionOf(want).Heading())
		} else {
			e.helm.Switch(false)
		}
		if e.helm != before {
			e.lastKey = e.now
		}
	}
	return game.Command{Heading: e.helm.Heading()}
}

// hearing is how the notes reach the player, and whether it risks its life to fight a boss.
type hearing struct{ mono, shuffled, bold bool }

// playByEar plays a run until it ends or has lasted limit. It takes the first card of every hand.
func playByEar(setup game.Setup, h hearing, limit tick.Count) *game.Run {
	run, err := game.New(setup)
	if err != nil {
		panic(err)
	}
	mix := audio.DefaultMix()
	mix.Sonar = true
	follower, pinger, player := follow.Follower{Mix: mix}, sfx.Pinger{Mono: h.mono}, newEar(setup.Seed, h)
	shuffler := shuffler{random: rand.New(rand.NewPCG(setup.Seed, 2))}
	for run.Outcome == game.Playing && run.Time < limit {
		command := player.command()
		// The governor is the game's, and not the player's, knowledge of heat.
		command.Thrust = player.helm.Thrust(run.Ship.Heat)
		if hand := run.Rewards.Hand; hand != nil && hand.Revealed() {
			command.Choice = game.Pick
		}
		run.Step(command)
		follower.Follow(run, func(m wire.Message) {
			if m.Action == wire.Sonar || m.Action == wire.Hold {
				pinger.Follow(m.Scan)
			}
		})
		if t, ok := pinger.Advance(audio.FramesPerTick); ok {
			if h.shuffled {
				t = shuffler.swap(t)
			}
			player.coming = append(player.coming, note{t, player.now})
		}
	}
	return run
}

// shuffler keeps the notes and their times, but gives each moment a note from another of the last minute or so.
type shuffler struct {
	random *rand.Rand
	held   []sfx.Trigger
}

func (s *shuffler) swap(t sfx.Trigger) sfx.Trigger {
	const most = 300
	s.held = append(s.held, t)
	i := s.random.IntN(len(s.held))
	if t = s.held[i]; len(s.held) > most {
		s.held = slices.Delete(s.held, i, i+1)
	}
	return t
}
