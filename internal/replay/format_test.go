package replay

import (
	"bytes"
	textual "encoding"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/tick"
)

var update = flag.Bool("update", false, "write the files of a new format version; those of earlier ones never change")

func fixture(version uint16, name string) string {
	return fmt.Sprintf("testdata/v%d/%s", version, name)
}

// schema lists every stored field by its path, with what it holds, and every id.
type schema map[string]bool

func (s schema) add(path string, of reflect.Type) {
	switch kind := of.Kind(); {
	case of.Implements(reflect.TypeFor[textual.TextMarshaler]()):
		s.addText(path, of)
	case kind == reflect.Pointer:
		s[path+" optional"] = true
		s.add(path, of.Elem())
	case kind == reflect.Slice && of.Elem().Kind() == reflect.Uint8:
		s[path+" uint8"] = true // CBOR writes these as bytes, whatever they stand for
	case kind == reflect.Slice:
		s.add(path+"[]", of.Elem())
	case kind == reflect.Array:
		s.add(fmt.Sprintf("%s[%d]", path, of.Len()), of.Elem())
	case kind == reflect.Struct:
		for field := range of.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json")+field.Tag.Get("cbor"), ",")
			switch {
			case !field.IsExported() || name == "-":
			case name != "":
				s.add(path+"."+name, field.Type)
			case field.Anonymous:
				s.add(path, field.Type)
			default:
				s.add(path+"."+field.Name, field.Type)
			}
		}
	case s[path+" "+kind.String()]:
		panic(path + " is the name of two fields, and only one would be stored")
	default:
		s[path+" "+kind.String()] = true
	}
}

func (s schema) addText(path string, of reflect.Type) {
	value := reflect.New(of).Elem()
	text := func() string {
		marshaler, _ := reflect.TypeAssert[textual.TextMarshaler](value)
		written, _ := marshaler.MarshalText()
		return string(written)
	}
	switch {
	case of == reflect.TypeFor[content.AffixSet]():
		s.add(path+"{}", reflect.TypeFor[content.AffixID]())
	case of.Kind() == reflect.Uint8:
		s[path+" "+of.Name()] = true
		for ; text() != ""; value.SetUint(value.Uint() + 1) {
			s[of.Name()+" = "+text()] = true
		}
	default:
		s[path+" text like "+text()] = true
	}
}

func TestTheStoredFormIsThatOfItsVersion(t *testing.T) {
	now := schema{}
	now.add("State", reflect.TypeFor[game.State]())
	now.add("moves", reflect.TypeFor[moves]())
	now.add("header", reflect.TypeFor[header]())
	var lines []string
	for line := range now {
		if lines = append(lines, line); strings.HasPrefix(line, "State") && strings.HasSuffix(line, " uint8") {
			t.Errorf("%s is stored as a number, and needs ids", line)
		}
	}
	slices.Sort(lines)
	if _, err := os.Stat(fixture(version(), "")); *update && errors.Is(err, fs.ErrNotExist) {
		writeFixtures(t, strings.Join(lines, "\n")+"\n")
	}
	const cure = "append a migration, then run this test with -update (docs/replays.md)"
	for line := range strings.Lines(string(ok(os.ReadFile(fixture(version(), "schema.txt")))(t))) {
		if line = strings.TrimSpace(line); !now[line] {
			t.Errorf("%q is gone: %s", line, cure)
		}
		delete(now, line)
	}
	for line := range now {
		t.Errorf("%q is new: %s", line, cure)
	}
}

// facts is what no retuning may change in a stored run.
type facts struct {
	Seed             uint64
	Tick, Time       tick.Count
	Outcome          game.Outcome
	Ship             content.ShipID
	X, Y             float64
	Level, XP, Kills int
	Weapons          []string
	Artifacts        []string
	Assisted         bool
}

func factsOf(run *game.Run) facts {
	f := facts{
		Seed: run.Setup.Seed, Tick: run.Tick, Time: run.Time, Outcome: run.Outcome, Ship: run.Ship.ID, X: run.Ship.Pos.X, Y: run.Ship.Pos.Y,
		Level: run.Pilot.Level, XP: run.Pilot.XP, Kills: run.Tally.Kills, Assisted: run.Tally.Assisted,
	}
	for _, weapon := range run.Build.Weapons {
		f.Weapons = append(f.Weapons, weapon.ID.String())
	}
	for _, artifact := range run.Build.Artifacts {
		f.Artifacts = append(f.Artifacts, artifact.ID.String())
	}
	return f
}

// writeFixtures stores a run that is suspended at a card screen, resumed and abandoned. The facts are taken from the run
// as it was played, not from what is read back.
func writeFixtures(t *testing.T, schema string) {
	s, flier := begin(t, eventful(8)), withMouse(skilled(8))
	assisted := pilotFunc(func(run *game.Run) game.Command {
		command := flier.Command(run)
		command.Assists = game.Assists{Relief: 90, Speed: 50}
		return command
	})
	for s.fly(assisted, 1000); s.run.Rewards.Hand == nil; {
		s.step(assisted.Command(s.run))
	}
	s.save()
	files, told := map[string][]byte{"schema.txt": []byte(schema), "run.snapshot": s.snapshot}, map[string]facts{"run.snapshot": factsOf(s.run)}
	s.resume()
	s.fly(assisted, s.run.Tick+600).step(game.Command{Choice: game.Abandon})
	s.save()
	files["run.replay"], told["run.replay"] = fileOf(t, ok(Join(s.pieces...))(t)), factsOf(s.run)
	files["facts.json"] = ok(json.MarshalIndent(told, "", "  "))(t)
	err := os.MkdirAll(fixture(version(), ""), 0o777)
	for name, data := range files {
		err = errors.Join(err, os.WriteFile(fixture(version(), name), data, 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestWhatEveryVersionStoredStillOpensAndPlays(t *testing.T) {
	for v := uint16(1); v <= version(); v++ {
		read := func(name string) []byte { return ok(os.ReadFile(fixture(v, name)))(t) }
		var told map[string]facts
		if err := json.Unmarshal(read("facts.json"), &told); err != nil {
			t.Fatal(err)
		}
		run, r := ok(Restore(read("run.snapshot")))(t), ok(Read(bytes.NewReader(read("run.replay"))))(t)
		for name, got := range map[string]facts{"run.snapshot": factsOf(run), "run.replay": factsOf(ok(r.Result())(t))} {
			if !reflect.DeepEqual(got, told[name]) {
				t.Errorf("%s holds %+v, want %+v", fixture(v, name), got, told[name])
			}
		}
		playsTrue(t, r)
		if file := read("run.replay"); !bytes.HasPrefix(fileOf(t, r), file[:len(file)-headerSize]) {
			t.Error("writing the replay again changes its records")
		}

		// The old replay, as far as the snapshot, is what a store would hold; this release appends to it.
		s := &session{t: t, run: run, recorder: NewRecorder(run)}
		for _, next := range r.records {
			if next.end() <= run.Tick {
				s.pieces = append(s.pieces, next.appendTo(nil))
			}
		}
		time := run.Time
		whole := s.fly(skilled(1), run.Tick+600).replay()
		if playsTrue(t, whole); whole.Start() != 0 || whole.End() != run.Tick || run.Time == time {
			t.Errorf("version %d: resumed, its replay has ticks %d to %d, and its time went from %d to %d", v, whole.Start(), whole.End(), time, run.Time)
		}
	}
}

func TestMigrationsRewriteABodyInOrder(t *testing.T) {
	run := begin(t, eventful(1)).fly(skilled(1), 400).run
	rename := func(from, to string) func(tree) {
		return func(state tree) { state[to] = state[from]; delete(state, from) }
	}
	old := ok(migrate(ok(encoding.Marshal(&run.State))(t), keyframeKind, []migration{{state: rename("Enemies", "Foes")}}))(t)
	var state game.State
	if decoding.Unmarshal(old, &state) == nil {
		t.Fatal("a renamed field was read without its migration")
	}
	steps := []migration{{state: rename("Foes", "Bugs")}, {moves: rename("Ship", "Boat")}, {state: rename("Bugs", "Enemies")}}
	state = game.State{}
	if err := decoding.Unmarshal(ok(migrate(old, keyframeKind, steps))(t), &state); err != nil || state.Hash() != run.Hash() {
		t.Errorf("the migrated state differs (%v)", err)
	}
}
