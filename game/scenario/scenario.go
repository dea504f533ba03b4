// Package scenario reads the TOML files that set up a situation: a game.Setup,
// and a script of inputs to fly it by.
package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"sort"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/document"
	"sstui/game/geom"
	"sstui/game/names"
	"sstui/game/tick"
)

// Limits on a scenario, besides those of game.Setup.
const (
	MaxBytes   = 4 << 20
	maxEntries = 50_000 // in one list
	maxTick    = 24 * 60 * 60 * tick.Rate
	maxHeading = 36_000
)

var topKeys = []string{
	"seed", "ship", "stars", "planet", "stage", "challenge", "empty", "invulnerable", "heat",
	"weapon_slots", "weapons", "weapon_pool", "artifacts", "place", "input",
}

// Scenario is a situation, and what to do in it.
type Scenario struct {
	Setup  game.Setup
	inputs []input // in order of tick
}

// Read reads a scenario in UTF-8, or in UTF-16 with a byte order mark. What the
// file leaves out stays as it is in base. A fault on a line is a *document.Error.
func Read(file io.Reader, base game.Setup) (Scenario, error) {
	text, err := document.Text(file, MaxBytes)
	if errors.Is(err, document.ErrTooLarge) {
		return Scenario{}, fmt.Errorf("a scenario may be at most %d MB", MaxBytes>>20)
	} else if err != nil {
		return Scenario{}, err
	}
	root, err := document.Parse(text)
	if err != nil {
		return Scenario{}, err
	}
	allow(root, topKeys)
	s := Scenario{Setup: base}
	readBasics(root, &s.Setup)
	readLists(root, &s.Setup)
	for _, entry := range root.Get("input").List("a list of [[input]] tables, with double brackets", maxEntries) {
		s.inputs = append(s.inputs, readInput(entry))
	}
	slices.SortStableFunc(s.inputs, func(a, b input) int { return cmp.Compare(a.tick, b.tick) })
	if faults := root.Faults(); len(faults) > 0 {
		return Scenario{}, faults[0]
	}
	return s, nil
}

// table returns a table that has only the given keys.
func table(v document.Value, keys ...string) document.Table {
	t := v.Table("a table such as { " + keys[0] + " = ... }")
	allow(t, keys)
	return t
}

func allow(t document.Table, keys []string) {
	for _, v := range t.Values() {
		switch {
		case slices.Contains(keys, v.Key):
			continue
		case slices.Contains(topKeys, v.Key):
			v.Refuse("belongs at the top of the file, above the first [[table]]")
		default:
			v.Fail(names.Unknown("key", v.Name, keys))
		}
		return
	}
}

func readBasics(root document.Table, setup *game.Setup) {
	if v := root.Get("seed"); v.Given() {
		setup.Seed = uint64(v.Whole(0, 0, math.MaxInt))
	}
	if v := root.Get("ship"); v.Given() {
		setup.Ship = document.ID(v, content.Ships)
	}
	if v := root.Get("planet"); v.Given() {
		setup.Planet = document.ID(v, content.Planets)
	}
	setup.Stars = root.Get("stars").Whole(setup.Stars, 1, content.MaxStars)
	setup.Challenge = root.Get("challenge").Boolean() || setup.Challenge
	setup.Stage = root.Get("stage").Whole(setup.Stage, 1, len(content.Stages(setup.Challenge)))
	setup.Empty = root.Get("empty").Boolean() || setup.Empty
	setup.Invulnerable = root.Get("invulnerable").Boolean() || setup.Invulnerable
	if v := root.Get("heat"); v.Given() {
		setup.Heat = v.Number(0, game.MaxHeat)
	}
	setup.WeaponSlots = root.Get("weapon_slots").Whole(setup.WeaponSlots, 1, content.MaxSlots)
}

func readLists(root document.Table, setup *game.Setup) {
	readList(root.Get("weapons"), `a list such as [{ id = "rifle", level = 3 }]`, setup, &setup.Weapons,
		func(v document.Value) game.StartWeapon {
			t := table(v, "id", "level")
			return game.StartWeapon{ID: document.ID(t.Get("id"), content.Weapons), Level: t.Get("level").Whole(1, 1, content.MaxLevel)}
		})
	readList(root.Get("weapon_pool"), `a list such as ["rifle", "disc"]`, setup, (*[]content.WeaponID)(&setup.WeaponPool),
		func(v document.Value) content.WeaponID { return document.ID(v, content.Weapons) })
	readList(root.Get("artifacts"), `a list such as [{ id = "overdrive", tier = 1 }]`, setup, &setup.Artifacts,
		func(v document.Value) game.StartArtifact {
			t := table(v, "id", "tier")
			tiers := content.Rarities.All()
			return game.StartArtifact{ID: document.ID(t.Get("id"), content.Artifacts), Tier: tiers[t.Get("tier").Whole(1, 1, len(tiers))-1]}
		})
	readList(root.Get("place"), "a list of [[place]] tables, with double brackets", setup, &setup.Placements, readPlacement)
}

// readList reads v into field, which is part of setup. If the rules refuse the
// result, the fault is put on the first entry that they cannot take.
func readList[T any](v document.Value, what string, setup *game.Setup, field *[]T, read func(document.Value) T) {
	entries := v.List(what, maxEntries)
	if entries == nil {
		return
	}
	items := make([]T, len(entries))
	for i, entry := range entries {
		items[i] = read(entry)
	}
	faultUpTo := func(last int) error {
		*field = items[:last+1]
		return setup.Validate()
	}
	if first := sort.Search(len(items), func(i int) bool { return faultUpTo(i) != nil }); first < len(items) {
		entries[first].Fail(faultUpTo(first))
	}
	*field = items
}

func readPlacement(v document.Value) game.Placement {
	t := table(v, "kind", "tick", "x", "y", "id", "amount", "count", "radius", "rarity", "affixes")
	coordinate := func(key string) float64 { return t.Get(key).Number(-game.MaxPlaceDistance, game.MaxPlaceDistance) }
	p := game.Placement{
		Kind:   document.ID(t.Get("kind"), game.PlaceKinds),
		Tick:   readTick(t),
		Pos:    geom.V(coordinate("x"), coordinate("y")),
		Count:  t.Get("count").Whole(1, 1, game.MaxPlaceCount),
		Radius: t.Get("radius").Number(0, game.MaxPlaceDistance),
		Amount: t.Get("amount").Whole(0, 1, game.MaxPlaceAmount),
	}
	if amount := t.Get("amount"); amount.Given() && p.Kind != game.PlaceXP {
		amount.Refuse(`is only for kind "xp"; count says how many`)
	}
	readGrade(t, &p)
	which := t.Get("id")
	if !which.Given() {
		return p // the first of its kind
	}
	switch p.Kind {
	case game.PlaceEnemy:
		p.Enemy = document.ID(which, content.Enemies)
	case game.PlaceBoss:
		p.Boss = document.ID(which, content.Bosses)
	case game.PlaceProp:
		p.Prop = document.ID(which, content.Props)
	case game.PlaceEvent:
		p.Ring = document.ID(which, content.Rings)
	default:
		which.Refuse("is only for an enemy, boss, prop or event, not for kind %q", p.Kind)
	}
	return p
}

// readGrade reads what sets one enemy above others of its kind.
func readGrade(t document.Table, p *game.Placement) {
	rarity, affixes := t.Get("rarity"), t.Get("affixes")
	for _, v := range []document.Value{rarity, affixes} {
		if v.Given() && p.Kind != game.PlaceEnemy {
			v.Refuse(`is only for kind "enemy"`)
		}
	}
	if rarity.Given() {
		p.Rarity = document.ID(rarity, content.Rarities)
	}
	for _, entry := range affixes.List("a list of ids", content.EliteAffixCount) {
		affix := document.ID(entry, content.Affixes)
		if int(affix) >= content.EliteAffixCount {
			entry.Fail(fmt.Errorf("affix %q is only for bosses", affix))
		}
		p.Affixes = p.Affixes.With(affix)
	}
}

func readTick(t document.Table) tick.Count { return tick.Count(t.Get("tick").Whole(0, 0, maxTick)) }

func readInput(v document.Value) input {
	t := table(v, "tick", "heading", "thrust", "pick", "reroll", "banish")
	heading, thrust := t.Get("heading"), t.Get("thrust")
	in := input{
		tick:  readTick(t),
		turns: heading.Given(), heading: heading.Number(-maxHeading, maxHeading),
		throttles: thrust.Given(), thrust: thrust.Boolean(),
	}
	if t.Get("reroll").Boolean() {
		in.choices = append(in.choices, choice{kind: game.Reroll})
	}
	if card := t.Get("banish"); card.Given() {
		in.choices = append(in.choices, choice{game.Banish, card.Whole(1, 1, game.HandCards) - 1})
	}
	if card := t.Get("pick"); card.Given() {
		in.choices = append(in.choices, choice{game.Pick, card.Whole(1, 1, game.HandCards) - 1})
	}
	return in
}
