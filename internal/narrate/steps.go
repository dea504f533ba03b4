package narrate

import (
	"cmp"
	"fmt"
	"slices"

	"sstui/game"
	"sstui/game/codex"
	"sstui/game/content"
	"sstui/game/plan"
	"sstui/game/travel"
	"sstui/game/view"
	"sstui/internal/settings"
)

// A report gives the heat from warmHeat, and a hull that mends at each mendedPercent.
const warmHeat, mendedPercent = 70, 10

// Steps tells a run that is flown by orders: at each stop, what happened and what there is to decide.
type Steps struct {
	news   []string
	alerts []travel.Alert
	taught []string
	hitBy  string // since the last report

	// What the player was last told.
	hull       int
	shieldDown bool
	warned     bool
	kills      int
	rings      []content.RingID
}

// Observe takes each step of the run, with its alerts.
func (s *Steps) Observe(run *game.Run, alerts []travel.Alert, detail settings.Detail) {
	for i := range run.Events() {
		e := &run.Events()[i]
		if text, _ := news(run, e, detail); text != "" {
			s.news = append(s.news, text)
		}
		if e.Type == game.ShieldHit || e.Type == game.HullHit && e.By.Kind != game.ByBurnout {
			s.hitBy = e.By.Name()
		}
	}
	s.alerts = append(s.alerts, alerts...)
}

// Begin readies it for a run that starts, or is taken up again. It keeps what it has taught.
func (s *Steps) Begin(run *game.Run) {
	*s = Steps{taught: s.taught, hull: percent(run.Ship.HullShare()), kills: run.Tally.Kills}
}

// News returns what has happened since it was last asked. Before a hand of cards, that is all there is to say.
func (s *Steps) News() (lines []string) {
	lines, s.news = s.news, nil
	return lines
}

// Report returns what to say now that the pilot waits for an order. With lessons, it explains each alert once.
func (s *Steps) Report(run *game.Run, pilot *travel.Pilot, detail settings.Detail, lessons bool) []string {
	alerts, survey := s.alerts, Of(run, detail)
	s.alerts = nil
	has := func(reason travel.Reason) bool {
		return slices.ContainsFunc(alerts, func(a travel.Alert) bool { return a.Reason == reason })
	}
	if danger, unsafe := pilot.Danger(run); unsafe && !has(travel.Attacked) {
		alerts = slices.Insert(alerts, 0, danger)
	}
	if run.Ship.Heat >= travel.LastHeat && !run.Ship.Stalled && !has(travel.Hot) {
		alerts = append(alerts, travel.Alert{Reason: travel.Hot})
	}

	var calls, teaching []string
	teach := func(text string) {
		if lessons && !slices.Contains(s.taught, text) {
			s.taught, teaching = append(s.taught, text), append(teaching, text)
		}
	}
	if !has(travel.Attacked) && (s.warned || pilot.Order().Verb == travel.Evade && has(travel.Done)) && run.Stage.Phase == game.Underway {
		calls = append(calls, "Safe.")
	}
	s.warned = has(travel.Attacked)
	for i := range alerts {
		calls = append(calls, Alert(run, &alerts[i], pilot.Order(), true))
		if p := alerts[i].Pickup; p.Kind == view.Ring {
			teach(PickupName(p) + ": " + codex.RingText(p.Ring))
		}
		teach(lesson(&alerts[i]))
	}
	if order := pilot.Order(); has(travel.TimeUp) && len(present(calls...)) == 0 && detail > settings.Brief {
		calls = append(calls, timeUp(order))
	}
	if has(travel.Hurt) {
		s.hull = percent(run.Ship.HullShare())
	}
	s.shieldDown = s.shieldDown || has(travel.ShieldDown)
	lines := present(slices.Concat(s.News(), []string{sentences(calls...)}, teaching)...)

	if detail > settings.Brief && !s.warned {
		lines = append(lines, sentences(slices.DeleteFunc(s.detours(survey), func(line string) bool { return slices.Contains(calls, line) })...))
	}
	lines = present(append(lines, s.gauges(run, detail, has, pilot.Order().Verb == travel.Cool && !has(travel.Done), len(present(lines...)) == 0))...)
	if detail == settings.Full {
		lines = slices.Concat(lines, survey.Threats(), survey.Open())
	}
	return lines
}

// timeUp says what became of an order that nothing stopped.
func timeUp(order travel.Order) string {
	switch order.Verb {
	case travel.Move:
		return "Flew " + order.Direction.String() + "."
	case travel.Wait:
		return "Waited."
	}
	return when(order.Verb.IsErrand(), "Nothing new. Enter carries on.")
}

// gauges gives what has changed or is amiss, and how far the stage has to go.
func (s *Steps) gauges(run *game.Run, detail settings.Detail, told func(travel.Reason) bool, cutShort, silent bool) string {
	ship, hull, wordy := &run.Ship, percent(run.Ship.HullShare()), detail > settings.Brief
	dented := wordy && ship.Shield > 0 && s.hitBy != "" && ship.Shield < ship.Stats[content.MaxShield]
	hullNews := hull < s.hull || hull >= min(s.hull+mendedPercent, 100) && hull > s.hull && !s.warned
	line := clauses(
		when(wordy && s.hitBy != "" && !told(travel.Hurt), "hit by "+s.hitBy),
		when(hullNews || detail == settings.Full, hullWords(ship)),
		when(ship.Shield == 0 && !told(travel.ShieldDown) && (wordy || !s.shieldDown), "shield down"),
		when(dented, fmt.Sprintf("shield %d%%", percent(ship.Shield/ship.Stats[content.MaxShield]))),
		when(ship.Shield > 0 && s.shieldDown && !dented, "shield back"),
		when(cutShort && wordy || ship.Heat >= game.WarningHeat && !told(travel.Hot) || wordy && !s.warned && !told(travel.Hot) && ship.Heat >= warmHeat || detail == settings.Full, heatWords(ship)),
		when(detail == settings.Full && run.Tally.Kills > s.kills, fmt.Sprint(run.Tally.Kills-s.kills, " killed")),
		when(silent || wordy && !s.warned && run.Stage.Phase != game.Arriving, goalWords(run)),
	)
	if hullNews {
		s.hull = hull
	}
	s.shieldDown, s.kills, s.hitBy = ship.Shield == 0, run.Tally.Kills, ""
	return cmp.Or(line, when(silent, "Ready."))
}

// detours gives the prizes, and the rings worth flying to that have come in sight since the last time.
func (s *Steps) detours(survey *Survey) []string {
	lines, told := survey.prizes(), s.rings
	s.rings = nil
	for _, ring := range survey.Rings() {
		if ring.Offscreen || !plan.WorthADetour(ring.Ring, &survey.view.Ship) {
			continue
		}
		if s.rings = append(s.rings, ring.Ring); !slices.Contains(told, ring.Ring) || ring.Gap == 0 {
			lines = append(lines, pickup(survey.run, ring))
		}
	}
	return lines
}
