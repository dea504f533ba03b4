// Package scenario reads the TOML files that set up a situation: a game.Setup,
// and a script of inputs to fly it by.
package scenario

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"sort"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// Limits on a scenario, besides those of game.Setup.
const (
	MaxBytes   = 4 << 20
	maxEntries = 50_000 // in one list
	maxTick    = 24 * 60 * 60 * tick.Rate
	maxHeading = 36_000
	handSize   = 3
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
// file leaves out stays as it is in base. A fault on a line is an *Error.
func Read(file io.Reader, base game.Setup) (Scenario, error) {
	decoded := transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, MaxBytes+1))
	switch {
	case err != nil:
		return Scenario{}, err
	case len(text) > MaxBytes:
		return Scenario{}, fmt.Errorf("a scenario may be at most %d MB", MaxBytes>>20)
	case bytes.IndexByte(text, 0) >= 0:
		return Scenario{}, errors.New("this is not a text file: save it as UTF-8")
	}
	root, err := parseDocument(text)
	if err != nil {
		return Scenario{}, err
	}
	root.allow(topKeys...)
	s := Scenario{Setup: base}
	readBasics(root, &s.Setup)
	readLists(root, &s.Setup)
	for _, entry := range root.get("input").list("a list of [[input]] tables, with double brackets", maxEntries) {
		s.inputs = append(s.inputs, readInput(entry))
	}
	slices.SortStableFunc(s.inputs, func(a, b input) int { return cmp.Compare(a.tick, b.tick) })
	if root.doc.err != nil {
		return Scenario{}, root.doc.err
	}
	return s, nil
}

func readBasics(root table, setup *game.Setup) {
	if v := root.get("seed"); v.given() {
		setup.Seed = uint64(v.whole(0, 0, math.MaxInt))
	}
	if v := root.get("ship"); v.given() {
		setup.Ship = id(v, content.Ships)
	}
	if v := root.get("planet"); v.given() {
		setup.Planet = id(v, content.Planets)
	}
	setup.Stars = root.get("stars").whole(setup.Stars, 1, content.MaxStars)
	setup.Challenge = root.get("challenge").boolean() || setup.Challenge
	setup.Stage = root.get("stage").whole(setup.Stage, 1, len(content.Stages(setup.Challenge)))
	setup.Empty = root.get("empty").boolean() || setup.Empty
	setup.Invulnerable = root.get("invulnerable").boolean() || setup.Invulnerable
	if v := root.get("heat"); v.given() {
		setup.Heat = v.number(0, game.MaxHeat)
	}
	setup.WeaponSlots = root.get("weapon_slots").whole(setup.WeaponSlots, 1, content.MaxSlots)
}

func readLists(root table, setup *game.Setup) {
	readList(root.get("weapons"), `a list such as [{ id = "rifle", level = 3 }]`, setup, &setup.Weapons,
		func(v value) game.StartWeapon {
			t := v.table("id", "level")
			return game.StartWeapon{ID: id(t.get("id"), content.Weapons), Level: t.get("level").whole(1, 1, content.MaxLevel)}
		})
	readList(root.get("weapon_pool"), `a list such as ["rifle", "disc"]`, setup, &setup.WeaponPool,
		func(v value) content.WeaponID { return id(v, content.Weapons) })
	readList(root.get("artifacts"), `a list such as [{ id = "overdrive", tier = 1 }]`, setup, &setup.Artifacts,
		func(v value) game.StartArtifact {
			t := v.table("id", "tier")
			tiers := content.Rarities.All()
			return game.StartArtifact{ID: id(t.get("id"), content.Artifacts), Tier: tiers[t.get("tier").whole(1, 1, len(tiers))-1]}
		})
	readList(root.get("place"), "a list of [[place]] tables, with double brackets", setup, &setup.Placements, readPlacement)
}

// readList reads v into field, which is part of setup. If the rules refuse the
// result, the fault is put on the first entry that they cannot take.
func readList[T any](v value, what string, setup *game.Setup, field *[]T, read func(value) T) {
	entries := v.list(what, maxEntries)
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
		entries[first].fail(faultUpTo(first))
	}
	*field = items
}

func readPlacement(v value) game.Placement {
	t := v.table("kind", "tick", "x", "y", "id", "amount", "count", "radius", "rarity", "affixes")
	coordinate := func(key string) float64 { return t.get(key).number(-game.MaxPlaceDistance, game.MaxPlaceDistance) }
	p := game.Placement{
		Kind:   id(t.get("kind"), game.PlaceKinds),
		Tick:   readTick(t),
		Pos:    geom.V(coordinate("x"), coordinate("y")),
		Count:  t.get("count").whole(1, 1, game.MaxPlaceCount),
		Radius: t.get("radius").number(0, game.MaxPlaceDistance),
		Amount: t.get("amount").whole(0, 1, game.MaxPlaceAmount),
	}
	if amount := t.get("amount"); amount.given() && p.Kind != game.PlaceXP {
		amount.refuse(`is only for kind "xp"; count says how many`)
	}
	readGrade(t, &p)
	which := t.get("id")
	if !which.given() {
		return p // the first of its kind
	}
	switch p.Kind {
	case game.PlaceEnemy:
		p.Enemy = id(which, content.Enemies)
	case game.PlaceBoss:
		p.Boss = id(which, content.Bosses)
	case game.PlaceProp:
		p.Prop = id(which, content.Props)
	case game.PlaceEvent:
		p.Ring = id(which, content.Rings)
	default:
		which.refuse("is only for an enemy, boss, prop or event, not for kind %q", p.Kind)
	}
	return p
}

// readGrade reads what sets one enemy above others of its kind.
func readGrade(t table, p *game.Placement) {
	rarity, affixes := t.get("rarity"), t.get("affixes")
	for _, v := range []value{rarity, affixes} {
		if v.given() && p.Kind != game.PlaceEnemy {
			v.refuse(`is only for kind "enemy"`)
		}
	}
	if rarity.given() {
		p.Rarity = id(rarity, content.Rarities)
	}
	for _, entry := range affixes.list("a list of ids", content.EliteAffixCount) {
		affix := id(entry, content.Affixes)
		if int(affix) >= content.EliteAffixCount {
			entry.fail(fmt.Errorf("affix %q is only for bosses", affix))
		}
		p.Affixes = p.Affixes.With(affix)
	}
}

func readTick(t table) tick.Count { return tick.Count(t.get("tick").whole(0, 0, maxTick)) }

func readInput(v value) input {
	t := v.table("tick", "heading", "thrust", "pick", "reroll", "banish")
	heading, thrust := t.get("heading"), t.get("thrust")
	in := input{
		tick:  readTick(t),
		turns: heading.given(), heading: heading.number(-maxHeading, maxHeading),
		throttles: thrust.given(), thrust: thrust.boolean(),
	}
	if t.get("reroll").boolean() {
		in.choices = append(in.choices, choice{kind: game.Reroll})
	}
	if card := t.get("banish"); card.given() {
		in.choices = append(in.choices, choice{game.Banish, card.whole(1, 1, handSize) - 1})
	}
	if card := t.get("pick"); card.given() {
		in.choices = append(in.choices, choice{game.Pick, card.whole(1, 1, handSize) - 1})
	}
	return in
}
