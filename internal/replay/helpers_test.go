package replay

import (
	"bytes"
	"testing"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// saveEvery is how often the tests cut, as a store would.
const saveEvery = 3 * tick.Rate

type pilot interface{ Command(*game.Run) game.Command }

type pilotFunc func(*game.Run) game.Command

func (f pilotFunc) Command(run *game.Run) game.Command { return f(run) }

// withMouse gives a pilot's heading another value in every tick.
func withMouse(p pilot) pilot {
	return pilotFunc(func(run *game.Run) game.Command {
		command := p.Command(run)
		command.Heading += geom.Polar(float64(run.Tick)/7, 3).X
		return command
	})
}

func ok[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// session is a run that is being recorded, and what a store would hold of it.
type session struct {
	t        testing.TB
	run      *game.Run
	recorder *Recorder
	pieces   [][]byte
	snapshot []byte
}

func begin(t testing.TB, setup game.Setup) *session {
	run := ok(game.New(setup))(t)
	return &session{t: t, run: run, recorder: NewRecorder(run)}
}

func (s *session) step(command game.Command) {
	s.run.Step(command)
	s.recorder.Record(command)
}

func (s *session) save() {
	cut := s.recorder.Cut()
	s.pieces, s.snapshot = append(s.pieces, ok(cut.Piece())(s.t)), ok(cut.Snapshot())(s.t)
}

// fly plays to a tick or to the run's end, and saves.
func (s *session) fly(p pilot, until tick.Count) *session {
	for s.run.Tick < until && s.run.Outcome == game.Playing {
		if s.step(p.Command(s.run)); s.run.Tick%saveEvery == 0 {
			s.save()
		}
	}
	s.save()
	return s
}

// resume goes on from the last save, as another process would.
func (s *session) resume() {
	s.run = ok(Restore(s.snapshot))(s.t)
	s.recorder = NewRecorder(s.run)
}

func (s *session) replay() *Replay { return ok(Join(bytes.Join(s.pieces, nil), s.snapshot))(s.t) }

func fileOf(t testing.TB, r *Replay) []byte {
	var file bytes.Buffer
	if err := r.Write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func skilled(seed uint64) pilot { return bot.New(bot.Skilled, seed) }

// eventful is a boss's stage that soon has a chest, cards, an elite, a drone and many kinds of shot.
func eventful(seed uint64) game.Setup {
	weapons, artifacts := content.Weapons.All(), content.Artifacts.All()
	setup := game.Setup{
		Seed: seed, Stage: 3, WeaponSlots: 4, Invulnerable: seed%4 != 0,
		Bonuses: []content.Bonus{{Stat: content.MaxHull, Percent: 12.5}},
		Placements: []game.Placement{
			{Kind: game.PlaceChest, Tick: 60, Radius: 20},
			{Kind: game.PlaceXP, Tick: 30, Amount: 30, Count: 6, Radius: 100},
			{Kind: game.PlaceEnemy, Enemy: content.EnemyID(seed % 16), Count: 20, Radius: 400},
			{Kind: game.PlaceEnemy, Rarity: content.Rare, Affixes: content.AffixSet(seed*37%255 + 1), Pos: geom.V(200, 0)},
			{Kind: game.PlaceProp, Prop: content.PropID(seed % 8), Pos: geom.V(150, 90)},
			{Kind: game.PlaceEvent, Ring: content.RingID(seed % 12)},
			{Kind: game.PlaceStar, Pos: geom.V(-700, 100)},
		},
	}
	for i := range uint64(3) {
		setup.Weapons = append(setup.Weapons, game.StartWeapon{ID: weapons[(3*seed+i)%uint64(len(weapons))], Level: 5})
	}
	for i := range uint64(6) {
		setup.Artifacts = append(setup.Artifacts, game.StartArtifact{ID: artifacts[len(artifacts)-1-int(6*seed+i)%len(artifacts)]})
	}
	return setup
}
