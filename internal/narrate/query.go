package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sstui/game"
	"sstui/game/codex"
	"sstui/game/content"
	"sstui/game/prose"
	"sstui/game/sense"
	"sstui/game/tick"
	"sstui/game/travel"
	"sstui/game/view"
	"sstui/internal/settings"
)

// Survey answers questions about a run as it stands.
type Survey struct {
	run    *game.Run
	detail settings.Detail
	view   view.View
	sense  sense.Sense
}

// Of looks at a run.
func Of(run *game.Run, detail settings.Detail) *Survey {
	s := &Survey{run: run, detail: detail}
	s.view.Look(run)
	s.sense.Read(&s.view)
	return s
}

// most is how many things a list may have.
func (s *Survey) most() int {
	return [...]int{settings.Brief: 2, settings.Normal: 4, settings.Full: 8}[s.detail]
}

// Status gives the gauges, and how the stage and the pilot stand.
func (s *Survey) Status() []string {
	run, ship := s.run, &s.run.Ship
	shield := fmt.Sprintf("shield %d%%", percent(s.view.Ship.ShieldShare))
	if ship.Shield == 0 {
		shield = "shield down"
	}
	return present(
		clauses(hullWords(ship), shield, heatWords(ship), when(ship.StarPower > 0, "Star Power for "+seconds(ship.StarPower)), goalWords(run)),
		when(s.detail > settings.Brief, sentences(
			fmt.Sprintf("Stage %d of %d.", run.Stage.Number, run.StageCount()),
			fmt.Sprintf("Level %d, %d%% to the next.", run.Pilot.Level, percent(run.Pilot.LevelShare())),
			clauses(kills(run), prose.Count(run.Pilot.Revives, "revive")))),
		when(s.detail == settings.Full, sentences(
			fmt.Sprintf("Hull %.0f of %.0f, shield %.0f of %.0f.", ship.Hull, ship.Stats[content.MaxHull], ship.Shield, ship.Stats[content.MaxShield]),
			s.course())),
	)
}

func (s *Survey) course() string {
	const still = 10 // units a second
	if speed := s.run.Ship.Vel.Len(); speed >= still {
		return fmt.Sprintf("Flying %v at %.0f.", sense.DirectionOf(s.run.Ship.Vel), speed)
	}
	return "At rest."
}

// Threats gives what is about to hit, and then the enemies, the nearest first.
func (s *Survey) Threats() []string {
	const crowdsALine = 4
	var attacks, notable, crowds []string
	for i := range s.sense.Threats {
		switch t := &s.sense.Threats[i]; {
		case t.Strikes():
			attacks = append(attacks, fmt.Sprintf("%s in %s.", attack(t), seconds(t.Impact)))
		case t.Kind == sense.Elite, t.Kind == sense.Boss:
			notable = append(notable, body(t))
		case t.Kind == sense.Enemy:
			crowds = append(crowds, body(t))
		}
	}
	if boss := s.Target(travel.Order{Verb: travel.Fight}); boss.Found {
		notable = append(notable, "Boss "+Whereabouts(s.run, boss)+".")
	}
	first := func(all []string, most int) string { return sentences(all[:min(len(all), most)]...) }
	if len(attacks)+len(notable)+len(crowds) == 0 {
		return []string{"No enemies in sight."}
	}
	return present(
		when(len(attacks) > 0, sentences(first(attacks, s.most()/2), s.wayOut())),
		sentences(first(notable, s.most()/2), s.guards()),
		first(crowds, min(s.most(), crowdsALine)),
		sentences(first(crowds[min(len(crowds), crowdsALine):], max(s.most()-crowdsALine, 0)), when(len(crowds) > s.most(), fmt.Sprint(len(s.view.Enemies), " in all."))),
	)
}

// wayOut says how to leave the most urgent threat, if it will hit.
func (s *Survey) wayOut() string {
	if !s.sense.Danger {
		return ""
	}
	if way, good := s.sense.Sidestep(&s.sense.Threats[0]); good {
		return fmt.Sprintf("Move %v.", way)
	}
	return fmt.Sprintf("Only %v is clear.", s.sense.Safe)
}

// body gives "Charger and 3 more east, near."
func body(t *sense.Threat) string {
	return fmt.Sprintf("%s%s%s %v, %s.", when(t.Kind == sense.Elite, "Elite "), t.By.Name(),
		when(t.Count > 1, fmt.Sprintf(" and %d more", t.Count-1)), t.Direction, nearness(t.Gap))
}

func (s *Survey) guards() string {
	immune := slices.ContainsFunc(s.view.Enemies, func(e view.Enemy) bool { return e.Boss && e.Immune })
	return when(immune, "The boss is immune while its guards live.")
}

// Target returns the nearest thing that an order could fetch.
func (s *Survey) Target(order travel.Order) sense.Pickup { return order.Target(&s.view) }

// prizes gives the chest and the star that can be fetched.
func (s *Survey) prizes() (found []string) {
	for _, verb := range []travel.Verb{travel.Chest, travel.Star} {
		if target := s.Target(travel.Order{Verb: verb}); target.Found {
			found = append(found, pickup(s.run, target))
		}
	}
	return found
}

// Rings returns the nearest ring of each kind that can be flown to, the nearest first.
func (s *Survey) Rings() (rings []sense.Pickup) {
	for _, id := range content.Rings.All() {
		if target := s.Target(travel.Order{Verb: travel.Ring, Ring: id, OfKind: true}); target.Found {
			rings = append(rings, target)
		}
	}
	slices.SortStableFunc(rings, func(a, b sense.Pickup) int { return cmp.Compare(a.Gap, b.Gap) })
	return rings
}

// Pickups gives what is worth flying to, the best first.
func (s *Survey) Pickups() []string {
	lines := s.prizes()
	rings := s.Rings()
	for _, ring := range rings[:min(len(rings), s.most())] {
		lines = append(lines, sentences(pickup(s.run, ring), when(s.detail > settings.Brief, codex.RingText(ring.Ring))))
	}
	var worth [sense.Directions]float64
	total, richest, props := 0.0, sense.North, 0
	for i := range s.view.Loot {
		loot := &s.view.Loot[i]
		d := sense.PickupOf(&s.view.Ship, loot).Direction
		if total, worth[d] = total+loot.Share, worth[d]+loot.Share; worth[d] > worth[richest] {
			richest = d
		}
		if loot.Kind == view.Prop {
			props++
		}
	}
	lines = append(lines, sentences(
		when(total > 0, fmt.Sprintf("XP worth %d%% of a level, most of it %v.", percent(total), richest)),
		when(props > 0, prose.Count(props, "crate")+" to break.")))
	if lines = present(lines...); len(lines) == 0 {
		return []string{"Nothing to pick up."}
	}
	return lines
}

// Open gives the way with the most room, and the walls.
func (s *Survey) Open() []string {
	var walls []string
	for d, room := range s.sense.Walls {
		if room < closeGap || room < nearGap && s.detail == settings.Full {
			walls = append(walls, sense.Direction(d).String())
		}
	}
	return []string{sentences(
		s.wayOut(),
		fmt.Sprintf("Open to the %v.", s.sense.Open),
		when(len(walls) > 0, "Blocked "+prose.List(walls)+"."))}
}

// Build gives the weapons, modifiers and artifacts.
func (s *Survey) Build() []string {
	build := &s.run.Build
	var weapons, modifiers, artifacts []string
	for _, w := range build.Weapons {
		weapons = append(weapons, fmt.Sprint(w.ID.Spec().Name, " level ", w.Level))
	}
	if free := build.Slots - len(build.Weapons); free > 0 {
		weapons = append(weapons, prose.Count(free, "free slot"))
	}
	for _, m := range build.Modifiers {
		modifiers = append(modifiers, fmt.Sprint(m.ID.Spec().Name, " rank ", m.Rank))
	}
	for _, a := range build.Artifacts {
		artifacts = append(artifacts, a.Tier.String()+" "+a.ID.Spec().Name)
	}
	return present(listed("Weapons", weapons), listed("Modifiers", modifiers), listed("Artifacts", artifacts))
}

func listed(heading string, items []string) string {
	return when(len(items) > 0, heading+": "+strings.Join(items, ", ")+".")
}

// Stats gives the ship's figures that are not zero, and the run's seed.
func (s *Survey) Stats() []string {
	var figures []string
	for _, stat := range content.AllStats.All() {
		if value := s.run.Ship.Stats[stat]; value != 0 {
			figures = append(figures, stat.Spec().Name+" "+codex.StatValue(stat, value))
		}
	}
	return []string{listed(s.run.Ship.ID.Spec().Name, figures), fmt.Sprintf("%s, seed %d.", s.run.Setup.Planet.Spec().Name, s.run.Setup.Seed)}
}

// Results gives how a run went.
func (s *Survey) Results() []string {
	run, verdict := s.run, "Run ended"
	switch run.Outcome {
	case game.Won:
		verdict = "Victory"
	case game.Lost:
		verdict = "Destroyed by " + run.Tally.LastHitBy.Name()
	}
	sources := run.Tally.ByDamage()
	var total float64
	for _, source := range sources {
		total += source.Damage
	}
	var shares []string
	for _, source := range sources[:min(len(sources), s.most())] {
		shares = append(shares, fmt.Sprintf("%s %d%%", source.Source.Name(), percent(source.Damage/max(total, 1))))
	}
	return present(
		fmt.Sprintf("%s on %s, stage %d of %d.", verdict, run.Setup.Planet.Spec().Name, run.Stage.Number, run.StageCount()),
		clauses(Duration(run.Time/tick.Rate*tick.Rate), fmt.Sprint("level ", run.Pilot.Level), kills(run),
			when(s.detail == settings.Full, fmt.Sprintf("best streak %d, events %d, bosses %d", run.Tally.BestStreak, run.Tally.RingsDone, len(run.Tally.Bosses))),
			fmt.Sprint("seed ", run.Setup.Seed)),
		when(s.detail > settings.Brief, listed("Damage", shares)),
	)
}
