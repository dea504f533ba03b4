package game

import (
	"io/fs"
	"math"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// resumed goes on from the rig's state, as other rules or a stranger might have left it.
func (r *rig) resumed(alter func(*State)) *rig {
	r.t.Helper()
	state := r.Clone()
	alter(&state)
	run, err := Resume(state)
	if err != nil {
		r.t.Fatal(err)
	}
	return &rig{Run: run, t: r.t}
}

// fill gives every list in v one entry, and every pointer something to point to.
func fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem())
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0))
	case reflect.Struct:
		for _, field := range v.Fields() {
			if field.CanSet() {
				fill(field)
			}
		}
	}
}

func sharedMemory(a, b reflect.Value, at string) (shared []string) {
	switch a.Kind() {
	case reflect.Pointer, reflect.Slice:
		if a.Pointer() == b.Pointer() && !a.IsNil() {
			return []string{at}
		}
		if a.Kind() == reflect.Slice {
			return sharedMemory(a.Index(0), b.Index(0), at)
		}
		if !b.IsNil() {
			return sharedMemory(a.Elem(), b.Elem(), at)
		}
	case reflect.Struct:
		for i := range a.NumField() {
			shared = append(shared, sharedMemory(a.Field(i), b.Field(i), at+"."+a.Type().Field(i).Name)...)
		}
	}
	return shared
}

func TestACloneIsEqualAndSharesNothing(t *testing.T) {
	var state State
	fill(reflect.ValueOf(&state).Elem())
	if clone := state.Clone(); !reflect.DeepEqual(state, clone) {
		t.Error("the clone differs")
	}
	state.Stage.Terrain.Style = 1
	state.Stage.Terrain.Hit(geom.Vec{}, 0) // fills its cache
	if shared := sharedMemory(reflect.ValueOf(state), reflect.ValueOf(state.Clone()), "State"); shared != nil {
		t.Errorf("the clone shares %v", shared)
	}
}

func TestEveryBoundNamesAField(t *testing.T) {
	fields := map[string]bool{}
	var collect func(reflect.Type)
	collect = func(of reflect.Type) {
		switch of.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array:
			collect(of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				fields[field.Name] = true
				collect(field.Type)
			}
		}
	}
	collect(reflect.TypeFor[State]())
	for name := range spans {
		if !fields[name] {
			t.Errorf("spans has %q", name)
		}
	}
	for name := range lengths {
		if !fields[name] {
			t.Errorf("lengths has %q", name)
		}
	}
}

func TestResumingMendsNothing(t *testing.T) {
	r := bare(t, Setup{})
	r.Ship.Hull, r.Ship.Shield = 30, 5
	r = r.resumed(func(s *State) { s.Ship.Stats = content.Stats{} })
	r.wait(1)
	r.within("hull", r.Ship.Hull, 30, 0.1)
	r.within("shield", r.Ship.Shield, 5, 0.1)
	r.near("the hull's maximum", r.Ship.Stats[content.MaxHull], 180)
}

func TestAbandoningEndsTheRunWhateverIsOnScreen(t *testing.T) {
	for _, placed := range [][]Placement{nil, {{Kind: PlaceXP, Amount: 60}}, {{Kind: PlaceChest}}} {
		r := bare(t, Setup{}, placed...)
		r.wait(5)
		r.want(r.Frozen() == (placed != nil), "frozen is %v with %v", r.Frozen(), placed)
		time := r.Time
		r.answerWith(Abandon, 0)
		r.wait(5)
		r.want(r.Outcome == Abandoned && r.Tick == 6 && r.Time == time && !r.Frozen(), "got %+v", r.Summary())
	}
}

func TestAStateOfOtherTablesOpensAndPlays(t *testing.T) {
	t.Run("a larger hull and a higher level cap", func(t *testing.T) {
		r := bare(t, armed(20, content.Rifle)).resumed(func(s *State) {
			s.Ship.Hull, s.Ship.Shield = 500, 500
			s.Build.Weapons[0].Level, s.Setup.Weapons[0].Level, s.Setup.Stars = 30, 30, 7
			s.Build.Modifiers = []Modifier{{ID: idOf(t, content.Modifiers, "luck"), Rank: 25, Strength: 25}}
		})
		r.near("hull", r.Ship.Hull, 180*1.25)
		r.near("shield", r.Ship.Shield, 60*1.25)
		r.count("level", r.Build.Weapons[0].Level, 20)
		r.count("rank", r.Build.Modifiers[0].Rank, 20)
	})
	for name, alter := range map[string]func(*State){
		"more abilities":  func(s *State) { s.Enemies[0].Part.Waits = []tick.Count{9, 9, 9, 9} },
		"fewer abilities": func(s *State) { s.Enemies[0].Part.Waits = nil },
		"more forms":      func(s *State) { s.Enemies[0].Part.Shape, s.Fights[0].Form = 4, 4 },
		"more bodies":     func(s *State) { s.Enemies[1].Part.Kind, s.Enemies[2].Part.Seat = 5, 9 },
		"another affix":   func(s *State) { s.Enemies[0].Affixes = s.Enemies[0].Affixes.With(content.RespawnAs) },
	} {
		t.Run("a boss with "+name, func(t *testing.T) {
			r := bare(t, Setup{Invulnerable: true}, Placement{Kind: PlaceBoss, Boss: content.HiveQueen, Pos: geom.V(0, -300)}).resumed(alter)
			r.wait(11 * tick.Rate)
			for _, kind := range []HazardKind{Gun, Hatch} {
				r.want(slices.ContainsFunc(r.seen(AttackFired), func(e Event) bool { return e.Hazard == kind }), "no %s", kind)
			}
			r.want(!r.Fights[0].Over, "the fight is over")
		})
	}
	t.Run("longer stages, and more of them", func(t *testing.T) {
		r := begin(t, Setup{Invulnerable: true}).resumed(func(s *State) {
			s.Stage.Number, s.Stage.Phase, s.Stage.Time = 7, Underway, 2*StageTicks
		})
		r.playUntil(Command{Choice: Pick}, func() bool { return r.Outcome != Playing })
		r.want(r.Outcome == Won && r.Time < 2, "%s at time %d", r.Outcome, r.Time)
	})
	t.Run("cards that cannot be taken", func(t *testing.T) {
		r := bare(t, armed(1, content.Rifle, content.Disc)).resumed(func(s *State) {
			s.Rewards.Hand = &Hand{Cards: []Card{
				{Option: Option{Kind: LevelCard, Weapon: content.Mortar}}, {Option: Option{Kind: WeaponCard, Weapon: content.Mortar}},
				{Option: Option{Kind: MergeCard, Weapon: content.Rifle, Partner: content.Mortar}},
			}}
		})
		r.await(HandDealt)
		r.answerWith(Pick, 0)
		r.want(!r.Frozen() && len(r.seen(CardPicked)) == 1 && len(r.Build.Weapons) == 2, "got %+v", r.Summary())
	})
}

func TestAStateThatMeansNothingIsRefused(t *testing.T) {
	for cause, alter := range map[string]func(*State){
		"Pos is not a number":      func(s *State) { s.Ship.Pos.X = math.NaN() },
		"Motion is 99":             func(s *State) { s.Shots = []Shot{{Motion: 99}} },
		"WeaponPool is 200":        func(s *State) { s.Setup.WeaponPool = []content.WeaponID{200} },
		"Affixes is 32768":         func(s *State) { s.Enemies = []Enemy{{Traits: Traits{Affixes: 1 << 15}}} },
		"Enemies has 20001":        func(s *State) { s.Enemies = make([]Enemy, MaxThings+1) },
		"17 boss fights":           func(s *State) { s.Fights = make([]Fight, 17) },
		"columns differ":           func(s *State) { s.Orbs.Pos = make([]geom.Vec, 1) },
		`"rifle" is held twice`:    func(s *State) { s.Build.Weapons = make([]Weapon, 2) },
		`"health" is held twice`:   func(s *State) { s.Build.Modifiers = make([]Modifier, 2) },
		`-surge" is held twice`:    func(s *State) { s.Build.Artifacts = make([]Artifact, 2) },
		"number of bosses placed":  func(s *State) { s.Setup.Placements = []Placement{{Kind: PlaceBoss, Count: 9}} },
		"playing or over, never s": func(s *State) { s.Outcome = Suspended },
	} {
		state := bare(t, Setup{}).Clone()
		alter(&state)
		if _, err := Resume(state); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

// Without a limit on its effort, this one tick would take days.
func TestAContrivedTickEnds(t *testing.T) {
	r := bare(t, Setup{Invulnerable: true})
	for range 10_000 {
		r.dummy(300, 0)
	}
	for range maxShots {
		r.launchShot(Shot{Pos: geom.V(300, 0), Size: 10, Life: 99, Pierce: piercesAll, Damage: 1})
	}
	r.wait(1)
	r.want(len(r.log) < mostEffort/eventEffort, "%d events", len(r.log))
}

func TestTheFingerprintCoversEveryFileOfTheRules(t *testing.T) {
	folders := []string{"."}
	for i := 0; i < len(folders); i++ {
		files, _ := fs.Glob(os.DirFS("."), path.Join(folders[i], "*.go"))
		for _, file := range files {
			text, err := rulesSource.ReadFile(file)
			if isTest := strings.HasSuffix(file, "_test.go"); isTest != (err != nil) {
				t.Errorf("the patterns of rulesSource are wrong for %s", file)
			}
			for line := range strings.Lines(string(text)) {
				// Package names only words errors and ids.
				if folder, imported := strings.CutPrefix(strings.Trim(line, "\t\n\""), "sstui/game/"); imported && folder != "names" && !slices.Contains(folders, folder) {
					folders = append(folders, folder)
				}
			}
		}
	}
	if len(folders) < 7 {
		t.Errorf("only %v were looked at", folders)
	}
}
