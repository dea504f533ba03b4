package app

import (
	"fmt"
	"slices"

	"sstui/game/codex"
	"sstui/game/progress"
	"sstui/game/prose"
	"sstui/render"
	"sstui/render/grid"
)

// showPayout makes a results page show what its run earned. Its Details entry turns to what the page showed before.
func (a *App) showPayout(p *page, payout progress.Payout) {
	earnings, details := render.Earnings{Payout: payout, Revives: a.flight.revives}, false
	entries, draw, words := p.entries, p.draw, p.words
	p.entries = func() []entry {
		if a.reader != nil { // whose words hold both sides
			return slices.Insert(entries(), 1, a.link("Hangar", Hangar))
		}
		turn := entry{Item: render.Item{Label: pick(details, "Credits", "Details")}, act: func() { details = !details }}
		return slices.Insert(entries(), 1, a.link("Hangar", Hangar), turn)
	}
	p.turnBack = func() (turned bool) {
		turned, details = details, false
		return turned
	}
	p.pace = func() float64 { return pick(a.animating, 1.0, 0) }
	p.tick = func() { earnings.Age++ }
	p.draw = func(g *grid.Grid, menu render.Menu) render.Drawn {
		if details {
			return draw(g, menu)
		}
		h := a.hangar() // the player may have been shopping since
		earnings.Balance, earnings.Aims = h.Credits, h.Aims()
		return a.renderer.Payout(g, a.flight.Run, &earnings, menu)
	}
	p.words = func() (lines []string) {
		if words != nil {
			lines = words()
		}
		return append(lines, payoutWords(&payout, a.hangar())...)
	}
}

func payoutWords(payout *progress.Payout, h progress.Hangar) []string {
	var parts []string
	for _, bar := range payout.Bars {
		what := bar.String()
		if survived, ok := payout.Result.Survived(); ok && bar.Measure == progress.Stage {
			what = fmt.Sprintf("%d%% of %s", int(100*survived), what)
		}
		parts = append(parts, prose.Number(bar.Credits)+" for "+what)
	}
	if len(payout.Challenges) > 0 {
		parts = append(parts, prose.Number(payout.Bounty())+" for challenges")
	}
	facts := []codex.Fact{
		{Label: "Earned " + prose.Count(payout.Credits, "credit"), Value: prose.List(parts)},
		{Label: "Balance", Value: prose.Count(h.Credits, "credit")},
	}
	for _, news := range payout.News() {
		facts = append(facts, codex.Fact{Label: news.Label, Value: news.Full})
	}
	for _, aim := range h.Aims() {
		facts = append(facts, render.AimGauge(aim).Fact())
	}
	return said(facts)
}
