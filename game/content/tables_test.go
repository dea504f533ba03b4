package content

import (
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sstui/game/names"
)

// originalRows returns a table of the original game's figures, by id. Each file's first line names its columns.
func originalRows[K ~uint8](t *testing.T, file string, ids names.List[K]) map[K][]string {
	text, err := os.ReadFile("testdata/" + file + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	rows := map[K][]string{}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); fields[0] != "#" {
			id, err := ids.Parse(fields[0])
			if err != nil {
				t.Fatal(err)
			}
			rows[id] = fields[1:]
		}
	}
	return rows
}

// agrees reports whether a word, or numbers parted by > or /, is the original's. A ? there matches anything.
func agrees(got, original string) bool {
	parts := func(s string) []string {
		return strings.FieldsFunc(s, func(r rune) bool { return r == '>' || r == '/' })
	}
	return original == "?" || slices.EqualFunc(parts(got), parts(original), func(a, b string) bool {
		x, _ := strconv.ParseFloat(a, 64)
		y, err := strconv.ParseFloat(b, 64)
		return a == b || b == "?" || err == nil && math.Abs(x-y) < 1e-9
	})
}

func checkTable[K ~uint8](t *testing.T, file string, ids names.List[K], count int, columns func(K) string) {
	rows := originalRows(t, file, ids)
	if len(rows) != count {
		t.Errorf("%s: %d rows, want %d", file, len(rows), count)
	}
	for id, original := range rows {
		if got := strings.Fields(columns(id)); !slices.EqualFunc(got, original, agrees) {
			t.Errorf("%s: %s is\n%v, but the original's is\n%v", file, ids.ID(id), got, original)
		}
	}
}

func (s Span) text() string { return fmt.Sprint(s.First, ">", s.Last) }

func (c RGB) text() string { return fmt.Sprintf("#%06x", uint32(c)) }

func TestTablesHoldTheOriginalsFigures(t *testing.T) {
	checkTable(t, "ships", Ships, 26, func(id ShipID) string {
		s := id.Spec()
		return fmt.Sprintln(s.Family.Name, s.Rarity, s.Hull, s.Shield, s.Armour, s.TopSpeed, s.Thrust, s.Drag, s.Turn, s.Slots, s.HeatGain, s.Cooling, s.Scale, s.Weapon)
	})
	checkTable(t, "enemies", Enemies, 16, func(id EnemyID) string {
		e := id.Spec()
		return fmt.Sprintln(e.HP, e.Speed, e.Radius, e.XP, e.Orbit)
	})
	checkTable(t, "rarities", Rarities, 5, func(id Rarity) string {
		c, e := id.Spec().Card, id.Spec().Enemy
		return fmt.Sprintln(c.Weight, c.Multiplier, c.LuckBias, string(id.Spec().Letter), c.Colour.text(), e.HP, e.XP, e.Speed, e.Radius, e.Damage, e.Colour.text())
	})
	checkTable(t, "weapons", Weapons, 29, func(id WeaponID) string {
		w := id.Spec()
		tags := w.Tags[0].String()
		for _, tag := range w.Tags[1:] {
			tags += "+" + tag.String()
		}
		// A weapon whose shots do not travel has no figure for it, where the original has 1.
		return fmt.Sprintln(tags, w.Label, w.Damage.text(), w.Rate.text(), w.Jitter, w.Range.text(), w.WarmUp, max(w.Travel, 1))
	})
	checkTable(t, "props", Props, 7, func(id PropID) string {
		p := id.Spec()
		return fmt.Sprintln(p.HP, p.Radius, p.Weight, p.Orbs, 100*p.Share.Last, p.Colour.text(), 100*p.Chance)
	})
	checkTable(t, "rings", Rings, 12, func(id RingID) string { return fmt.Sprintln(id.Spec().Weight, id.Spec().Radius) })
	checkTable(t, "planets", Planets, 11, func(id PlanetID) string { return fmt.Sprint(id.Spec().Count, id.Spec().Grace) })
}

// seriesIn returns every Span and Tiered inside a value, as text.
func seriesIn(v reflect.Value) (series []string) {
	switch value := v.Interface().(type) {
	case Span:
		return []string{value.text()}
	case Tiered:
		return []string{fmt.Sprint(value[0], "/", value[1], "/", value[2], "/", value[3])}
	}
	switch v.Kind() {
	case reflect.Interface:
		return seriesIn(v.Elem())
	case reflect.Slice:
		for _, item := range v.Seq2() {
			series = append(series, seriesIn(item)...)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			series = append(series, seriesIn(v.Field(i))...)
		}
	}
	return series
}

func checkSeries(t *testing.T, id fmt.Stringer, row reflect.Value, originals []string) {
	for _, original := range originals {
		if !slices.ContainsFunc(seriesIn(row), func(got string) bool { return agrees(got, original) }) {
			t.Errorf("%v lacks the original's %s", id, original)
		}
	}
}

func TestShotsAndArtifactsHoldTheOriginalsFigures(t *testing.T) {
	for id, original := range originalRows(t, "deliveries", Weapons) {
		checkSeries(t, id, reflect.ValueOf(id.Spec().Delivery), original)
	}
	rows := originalRows(t, "artifacts", Artifacts)
	for id, original := range rows {
		if !agrees(id.Spec().Stat.String(), original[0]) {
			t.Errorf("%v always raises %v, want %s", id, id.Spec().Stat, original[0])
		}
		checkSeries(t, id, reflect.ValueOf(*id.Spec()), original[1:])
	}
	if len(rows) != 46 || len(artifacts) != 47 {
		t.Errorf("%d artifacts checked of %d, want all but Vitality Surge", len(rows), len(artifacts))
	}
}

func TestEnemyAttacks(t *testing.T) {
	// Damage (over a burst, for a shooter), size, cooldown and warning.
	for id, original := range map[EnemyID]string{
		Orb: "10 32 0.8 1.12", Wisp: "4 18 1.5 1.12", Charger: "50 ? ? 3.2", Brute: "50 ? ? 3.2", Shooter: "78 ? ? ?", Spitter: "78 ? ? ?",
		MortarBug: "? 28 ? 6.6", Bombardier: "1152 42 5 9", Field: "15 250 ? 1", Burner: "28 140 ? 0.8", Sniper: "5 ? ? 2.5", Lurker: "10 ? ? 4",
	} {
		a := id.Spec().Attack
		if id.Spec().Tactic == Circles {
			a.Damage *= float64(a.Hits)
		}
		if got := strings.Fields(fmt.Sprintln(a.Damage, a.Size, a.Cooldown, a.Warning)); !slices.EqualFunc(got, strings.Fields(original), agrees) {
			t.Errorf("%v attacks with %v, want %s", id, got, original)
		}
	}
}

func TestHullTraits(t *testing.T) {
	for _, id := range Ships.All() {
		s, want := id.Spec(), EvenDrag
		if family := s.Family.Name; family == "Industria" || family == "Solaris" || s.ID == "tank" {
			want = BackLoadedDrag
		} else if family == "Prism" {
			want = FrontLoadedDrag
		}
		if s.Family.DragCurve != want || s.Hovers != slices.Contains([]string{"ruby", "crystal", "glyph"}, s.ID) {
			t.Errorf("%v has drag curve %d and hovers: %v", id, s.Family.DragCurve, s.Hovers)
		}
	}
	for stat, want := range map[Stat][3]float64{ // at 1, 3 and 5 stars
		MaxHull: {180, 202.5, 225}, MaxShield: {60, 67.5, 75}, Armour: {4, 4.5, 5}, Damage: {10, 11.25, 12.5},
		FireRate: {5, 5, 5}, ShieldRegen: {6, 6, 6}, ShieldDelay: {4, 4, 4}, Luck: {8, 8, 8}, MagnetRange: {130, 130, 130}, HullRegen: {},
	} {
		if s := Caiman.Spec(); [3]float64{s.Stats(1)[stat], s.Stats(3)[stat], s.Stats(5)[stat]} != want {
			t.Errorf("the Caiman's %v should be %v", stat, want)
		}
	}
	for rarity, want := range []HullGrade{{0.5, 0.03}, {0.6, 0.06}, {0.7, 0.1}, {0.8, 0.15}, {1, 0.22}} {
		if grades[rarity].Hull != want {
			t.Errorf("%v hulls: %v, want %v", Rarity(rarity), grades[rarity].Hull, want)
		}
	}
}

func TestLevelTotals(t *testing.T) {
	totals := []int{0}
	for level := range 30 {
		totals = append(totals, totals[level]+LevelCost(level))
	}
	for level, want := range map[int]int{1: 50, 2: 150, 5: 750, 10: 2750, 11: 3325, 14: 5750, 15: 6900, 19: 14700, 20: 17900, 21: 21484} {
		if totals[level] != want {
			t.Errorf("level %d comes at %d XP, want %d", level, totals[level], want)
		}
	}
	if (totals[25]+50)/100 != 407 || (totals[30]+50)/100 != 808 || LevelCost(100_000) > 2*highestCost {
		t.Errorf("levels 25 and 30 come at %d and %d XP, want about 40,700 and 80,800", totals[25], totals[30])
	}
}

func TestStatsAreFlatsTimesPercentages(t *testing.T) {
	sum := SumFrom(Stats{MaxHull: 100, Drag: 0.4, Armour: 500})
	sum.Add(percent(MaxHull, 15), 2)
	sum.Add(flat(MaxHull, 100), 1)
	sum.Add(percent(Drag, -10), 12)
	if got := sum.Total(); got != (Stats{MaxHull: 260, Armour: ArmourLimit}) {
		t.Errorf("got %v", got)
	}
}
