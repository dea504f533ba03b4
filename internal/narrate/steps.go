package narrate

import (
	"cmp"
	"fmt"
	"slices"

	"sstui/game"
	"sstui/game/plan"
	"sstui/game/travel"
	"sstui/internal/settings"
)

// warmHeat is the heat from which a report gives it.
const warmHeat = 70

// Steps tells a run that is flown by orders: at each stop, what happened and what there is to decide.
type Steps struct {
	news   []string
	alerts []travel.Alert
	taught []string

	// What the player was last told.
	hull       int
	shieldDown bool
	warned     bool
	kills      int
}

// Observe takes each step of the run, with its alerts.
func (s *Steps) Observe(run *game.Run, alerts []travel.Alert, detail settings.Detail) {
	for i := range run.Events() {
		if text, _ := news(run, &run.Events()[i], detail); text != "" {
			s.news = append(s.news, text)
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

	var calls, teaching []string
	if !has(travel.Attacked) && (s.warned || pilot.Order().Verb == travel.Evade && has(travel.Done)) && run.Stage.Phase == game.Underway {
		calls = append(calls, "Safe.")
	}
	s.warned = has(travel.Attacked)
	for i := range alerts {
		calls = append(calls, Alert(run, &alerts[i], pilot.Order(), true))
		if text := lesson(&alerts[i]); lessons && detail > settings.Brief && !slices.Contains(s.taught, text) {
			s.taught, teaching = append(s.taught, text), append(teaching, text)
		}
	}
	if has(travel.Hurt) {
		s.hull = percent(run.Ship.HullShare())
	}
	s.shieldDown = s.shieldDown || has(travel.ShieldDown)
	lines := present(slices.Concat(s.News(), []string{sentences(calls...)}, teaching)...)

	if detail > settings.Brief && !s.warned {
		lines = append(lines, sentences(slices.DeleteFunc(survey.detours(), func(line string) bool { return slices.Contains(calls, line) })...))
	}
	lines = present(append(lines, s.gauges(run, detail, has, len(present(lines...)) == 0))...)
	if detail == settings.Full {
		lines = slices.Concat(lines, survey.Threats(), survey.Open())
	}
	return lines
}

// gauges gives what has changed or is amiss, and how far the stage has to go.
func (s *Steps) gauges(run *game.Run, detail settings.Detail, told func(travel.Reason) bool, silent bool) string {
	ship, hull, wordy := &run.Ship, percent(run.Ship.HullShare()), detail > settings.Brief
	line := clauses(
		when(hull != s.hull || detail == settings.Full, hullWords(ship)),
		when(ship.Shield == 0 && !told(travel.ShieldDown) && (wordy || !s.shieldDown), "shield down"),
		when(ship.Shield > 0 && s.shieldDown, "shield back"),
		when(ship.Heat >= game.WarningHeat && !told(travel.Hot) || wordy && !s.warned && !told(travel.Hot) && ship.Heat >= warmHeat || detail == settings.Full, heatWords(ship)),
		when(detail == settings.Full && run.Tally.Kills > s.kills, fmt.Sprint(run.Tally.Kills-s.kills, " killed")),
		when(silent || wordy && !s.warned && run.Stage.Phase != game.Arriving, goalWords(run)),
	)
	s.hull, s.shieldDown, s.kills = hull, ship.Shield == 0, run.Tally.Kills
	return cmp.Or(line, when(silent, "Ready."))
}

// detours gives the prizes, and the nearest ring in sight that gives more than most.
func (s *Survey) detours() []string {
	lines := s.prizes()
	for _, ring := range s.Rings() {
		if !ring.Offscreen && plan.WorthADetour(ring.Ring, &s.view.Ship) {
			return append(lines, pickup(s.run, ring))
		}
	}
	return lines
}
