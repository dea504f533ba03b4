package game

import (
	"fmt"
	"math"
	"reflect"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// MaxThings is the longest that any list in a stored state may be.
const MaxThings = 20_000

// span is the least and the most that a stored figure may be.
type span struct{ least, most float64 }

// The spans lie well beyond what play reaches, and well short of what would overflow or take long to draw.
var (
	modest   = span{0, 1e4} // a length, speed, factor or count: any figure that is not listed below
	place    = span{-1e7, 1e7}
	duration = span{0, 1 << 31}

	velocity = span{-1e5, 1e5}
	signed   = span{-1e4, 1e4}
	amount   = span{0, 1e39} // of HP or damage; lethal is the most
	total    = span{0, 1e15}
	whole    = span{-1 << 31, 1 << 31}
	share    = span{0, 1}
)

// spans holds the figures with a span of their own, by the name of their field in whatever type.
var spans = map[string]span{
	"Vel": velocity, "Push": velocity, "Crowding": velocity, "Offset": velocity, "WaveOffset": velocity,
	"Facing": signed, "Angle": signed, "Spin": signed, "Side": {-1, 1}, "HalfAngle": {0, math.Pi},

	"HP": amount, "Damage": amount, "Might": amount, "Toughness": amount, "Value": amount, "MaxHP": {1e-9, amount.most},
	"Hull": amount, "Shield": amount, "HullLost": amount, "Leeched": amount, "Flurry": amount,
	"Centre": share, "Edge": share, "HullShare": share, "Heat": {0, MaxHeat}, "Period": {1e-9, modest.most},
	"Flat": {-1e6, 1e6}, "Percent": {-1e6, 1e6},

	"Kills": total, "BestStreak": total, "LevelStart": total, "Popup": total, "Amount": {0, 1e12},
	"Born": whole, "Pierce": whole, "Pulses": {1, endless}, "Gap": {1, duration.most}, "Fan": {0, 64},
	"Placed": {0, MaxThings}, "Difficulty": {0, mostDifficulty},
}

// ownSpans holds the figures whose field shares its name with others that need more room or less.
var ownSpans = map[reflect.Type]map[string]span{
	reflect.TypeFor[Assists]():    {"Relief": whole, "Speed": whole},
	reflect.TypeFor[Enemy]():      {"Radius": {0, 200}},
	reflect.TypeFor[Prize]():      {"Vel": {-1e3, 1e3}},
	reflect.TypeFor[Artifact]():   {"Count": duration},
	reflect.TypeFor[Placement]():  {"Radius": {0, MaxPlaceDistance}},
	reflect.TypeOf(Pilot{}.Purse): {"XP": total},
}

const fewThings, someThings = 256, 2048

// lengths holds the lists that may be longer than fewThings, by the name of their field.
var lengths = map[string]int{
	"Enemies": MaxThings, "Hazards": MaxThings, "Bullets": MaxThings, "Marks": MaxThings, "Timeline": MaxThings, "Placements": MaxThings,
	"Shots": someThings, "Volleys": someThings, "Props": someThings, "Prizes": someThings, "Rings": someThings,
	"Queue": someThings, "Strays": someThings, "Banished": someThings,
	// The columns of the orb pool.
	"Pos": someThings, "Vel": someThings, "Amount": someThings, "Radius": someThings, "Age": someThings, "Pulled": someThings, "Locked": someThings,
}

// bound brings every figure in v, which is or lies in the named field, within its span. It refuses what has no nearest
// valid value. It goes by reflection so that no field, present or future, is left out.
func bound(v reflect.Value, field string, within span) error {
	switch v.Kind() {
	case reflect.Float64:
		if math.IsNaN(v.Float()) {
			return fmt.Errorf("%s is not a number", field)
		}
		v.SetFloat(geom.Clamp(v.Float(), within.least, within.most))
	case reflect.Int:
		v.SetInt(min(max(v.Int(), int64(within.least)), int64(within.most)))
	case reflect.Uint8, reflect.Uint16:
		if !hasID(v) {
			return fmt.Errorf("%s is %d, which stands for nothing", field, v.Uint())
		}
	case reflect.Pointer:
		return bound(v.Elem(), field, within)
	case reflect.Slice, reflect.Array:
		if most := max(lengths[field], fewThings); v.Len() > most {
			return fmt.Errorf("%s has %d entries, and the limit is %d", field, v.Len(), most)
		}
		for i := range v.Len() {
			if err := bound(v.Index(i), field, within); err != nil {
				return err
			}
		}
	case reflect.Struct:
		return boundFields(v, field, within)
	}
	return nil
}

func boundFields(v reflect.Value, field string, within span) error {
	owner := v.Type()
	for i := range v.NumField() {
		value, name, limits := v.Field(i), field, within
		if !value.CanSet() {
			continue
		}
		if owner != reflect.TypeFor[geom.Vec]() {
			name = owner.Field(i).Name
			limits = spanOf(owner, name, value.Type())
		}
		if err := bound(value, name, limits); err != nil {
			return err
		}
	}
	return nil
}

func spanOf(owner reflect.Type, field string, holds reflect.Type) span {
	if own, found := ownSpans[owner][field]; found {
		return own
	}
	if named, found := spans[field]; found {
		return named
	}
	if kind := holds.Kind(); kind == reflect.Slice || kind == reflect.Array {
		holds = holds.Elem()
	}
	switch holds {
	case reflect.TypeFor[geom.Vec]():
		return place
	case reflect.TypeFor[tick.Count]():
		return duration
	}
	return modest
}

func hasID(v reflect.Value) bool {
	if set, isSet := reflect.TypeAssert[content.AffixSet](v); isSet {
		return set>>len(content.Affixes.IDs()) == 0
	}
	id, isID := reflect.TypeAssert[fmt.Stringer](v)
	return isID && id.String() != ""
}
