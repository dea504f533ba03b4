package replay

import (
	"bytes"
	"math"
	"reflect"
	"sync"
	"testing"

	"sstui/game"
	"sstui/game/rng"
	"sstui/game/tick"
	"sstui/render"
	"sstui/render/grid"
)

// exercise plays and draws a run that was let in. It fails by a panic or by never returning.
func exercise(run *game.Run, ticks int) {
	renderer, frame := render.New(render.Options{}), grid.New(120, 40)
	_ = run.Summary()
	renderer.Observe(run)
	renderer.Pause(frame, run, render.Menu{})
	renderer.Results(frame, run, render.Menu{})
	for i := range ticks {
		if i%8 < 2 {
			renderer.Play(frame, run, render.Status{Hints: true})
		}
		command := game.Command{Heading: float64(i), Thrust: true, Card: i % 3}
		if i%4 == 3 {
			command.Choice = game.Pick + game.Choice(i/4%4)
		}
		run.Step(command)
		renderer.Observe(run)
	}
}

func plainOf(t testing.TB, r record) []byte { return ok(unpacker().DecodeAll(r.body, nil))(t) }

func FuzzRead(f *testing.F) {
	f.Add(fileOf(f, shortSession(f).replay()))
	f.Fuzz(func(_ *testing.T, file []byte) {
		if r, err := Read(bytes.NewReader(file)); err == nil {
			playAll(r)
		}
	})
}

func playAll(r *Replay) {
	_, _ = r.Verify(), r.Stages()
	player, err := r.Play()
	for err == nil && !player.Done() {
		err = player.Step()
	}
	_ = player.Seek(r.End()-1, func() {})
}

// The other targets make the checksums good, which no fuzzer would.

// FuzzJoin takes each four bytes for a record of a real replay, and a change to its header.
func FuzzJoin(f *testing.F) {
	records := shortSession(f).replay().records
	f.Add([]byte{0, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 3, 0, 0, 0})
	f.Fuzz(func(_ *testing.T, plan []byte) {
		var piece []byte
		for ; len(plan) >= 4; plan = plan[4:] {
			next := records[int(plan[0])%len(records)]
			next.Kind, next.Tick, next.Ticks = next.Kind^kind(plan[1]), next.Tick^uint32(plan[2]), next.Ticks^uint16(plan[3])
			piece = next.appendTo(piece)
		}
		if r, err := Join(piece); err == nil {
			playAll(r)
		}
	})
}

func FuzzRestore(f *testing.F) {
	small := ok(keyframeOf(&shortSession(f).run.State))(f)
	f.Add(small.body, true)
	f.Add(plainOf(f, small), false)
	f.Add(plainOf(f, ok(keyframeOf(&samples()[0]))(f)), false)
	f.Fuzz(func(_ *testing.T, body []byte, packed bool) {
		if !packed {
			body = packer().EncodeAll(body, nil)
		}
		for _, at := range []tick.Count{small.start(), samples()[0].Tick} {
			keyframe := newRecord(header{Kind: keyframeKind, Tick: uint32(at)}, body)
			if run, err := Restore(keyframe.appendTo(nil)); err == nil {
				exercise(run, 10)
			}
		}
	})
}

func FuzzMoves(f *testing.F) {
	records := begin(f, eventful(1)).fly(withMouse(skilled(1)), 100).replay().records
	f.Add(plainOf(f, records[1]))
	f.Fuzz(func(_ *testing.T, plain []byte) {
		played := newRecord(records[1].header, packer().EncodeAll(plain, nil))
		playAll(&Replay{records: []record{records[0], played, records[2]}})
	})
}

// samples are states with all sorts of things in them.
var samples = sync.OnceValue(func() (states []game.State) {
	for seed := range uint64(10) {
		setup := eventful(seed)
		setup.Stage = 2 + int(seed%3)
		run, flier := must(game.New(setup)), skilled(seed)
		for range 1200 {
			if run.Step(flier.Command(run)); run.Tick%150 == 0 || run.Tick == 70 {
				states = append(states, run.Clone())
			}
		}
	}
	return states
})

var extremes = [...]float64{
	0, 1, -1, 2, 3, 5, 21, 64, 255, 9999, 1e5, 1e7, -1e7, 1 << 31, 1e15, 1e39, 1e300, -1e300, 1e-9, 5e-324, 0.5, math.Inf(1), math.Inf(-1),
}

// contrive follows a random way into v, and alters what it ends at.
func contrive(v reflect.Value, random *rng.Stream) {
	extreme := extremes[random.Below(len(extremes))]
	switch v.Kind() {
	case reflect.Struct:
		if field := v.Field(random.Below(v.NumField())); field.CanSet() {
			contrive(field, random)
		}
	case reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		contrive(v.Elem(), random)
	case reflect.Slice:
		if v.Len() == 0 || random.Chance(0.05) {
			v.Set(reflect.Append(v, reflect.New(v.Type().Elem()).Elem()))
		}
		if random.Chance(0.03) {
			v.SetLen(random.Below(v.Len()))
			return
		}
		fallthrough
	case reflect.Array:
		contrive(v.Index(random.Below(v.Len())), random)
	case reflect.Float64:
		v.SetFloat(extreme)
	case reflect.Int:
		v.SetInt(int64(max(min(extreme, 1<<62), -1<<62)))
	case reflect.Bool:
		v.SetBool(!v.Bool())
	default:
		was := v.Uint()
		v.SetUint(uint64(random.Below(1 << random.Below(7))))
		if id, isID := v.Interface().(interface{ String() string }); isID && id.String() == "" {
			v.SetUint(was)
		}
	}
}

// tryContrived reports whether a state with so many contrived parts was let in.
func tryContrived(seed uint64, changes int) bool {
	random := rng.New(seed, 0)
	state := samples()[random.Below(len(samples()))].Clone()
	sound := state.Clone()
	for range changes {
		contrive(reflect.ValueOf(&state).Elem(), &random)
	}
	// A refusal shows nothing, so the parts that are most often refused are put back.
	if state.Setup.Validate() != nil {
		state.Setup = sound.Setup
	}
	if state.Orbs.Fit() != nil {
		state.Orbs = sound.Orbs
	}
	run, err := game.Resume(state)
	if err == nil {
		exercise(run, 40)
	}
	return err == nil
}

func FuzzContrivedState(f *testing.F) {
	f.Add(uint64(1), uint8(40))
	f.Fuzz(func(_ *testing.T, seed uint64, changes uint8) { tryContrived(seed, int(changes)) })
}

func TestNoContrivedStateBreaksTheRulesOrThePicture(t *testing.T) { tryManyContrived(t, 80) }

func tryManyContrived(t *testing.T, count uint64) {
	seed, admitted := uint64(0), uint64(0)
	defer func() { t.Logf("%d were let in; the last seed was %d", admitted, seed) }()
	for seed = range count {
		if tryContrived(seed, 10+int(seed%150)) {
			admitted++
		}
	}
	if admitted < count/2 {
		t.Error("too few were let in to show anything")
	}
}
