package app

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"sstui/game"
	"sstui/game/codex"
	"sstui/game/content"
	"sstui/game/tick"
	"sstui/internal/input"
	"sstui/render"
	"sstui/render/canvas"
)

func TestALossSaysHowNearItCameAndShowsItsEnd(t *testing.T) {
	t.Parallel()
	r := newVault(t).session()
	r.goThrough("Play")
	run, revived := r.flight.Run, tick.Count(0)
	for run.Outcome == game.Playing {
		if r.step(game.Command{Choice: game.Pick, Thrust: true}); run.Ship.Wrecked > 0 {
			revived = run.Time
		}
	}
	r.Open(Results)
	r.wait(3 * time.Second)
	r.see("from clearing stage 1")
	r.see(codex.Advice(run.Tally.LastHitBy))
	r.see(fmt.Sprintf(" %d%% ", 100*run.Time/game.StageTicks))

	r.goThrough("Details")
	r.wait(0)
	r.see("↑ revived  × destroyed")
	const chartX, chartWidth = 46, 33
	var floor []rune
	for row := range strings.Lines(r.frame.Text()) {
		if strings.HasSuffix(strings.TrimSpace(row), "×") {
			floor = []rune(row)
		}
	}
	if at := chartX + min(int(revived*chartWidth/run.Time), chartWidth-2); at >= len(floor) || floor[at] != '↑' {
		t.Errorf("no revive in column %d:\n%s", at, r.frame.Text())
	}

	r.goThrough("Last 10 s")
	r.wait(9 * time.Second)
	r.miss("LOST")
	r.wait(2 * time.Second)
	r.see("LOST")
	r.tap(input.Esc)
	r.expect(Results)
}

func TestALossToABossSaysWhatItHadLeft(t *testing.T) {
	r := flying(t, "stage = 5\n")
	run := r.flight.Run
	run.Outcome, run.Fights[0].HP = game.Lost, 0.225*run.Fights[0].MaxHP
	r.Open(Results)
	r.wait(0)
	r.see(run.Fights[0].Boss.Spec().Name + " had 23% of its health left")
}

func TestAdviceOnEveryAttackerFitsUnderTheMenu(t *testing.T) {
	attackers := []game.Attacker{{Kind: game.ByBurnout}, {Kind: game.ByProp, Prop: content.VolatileCrystal}}
	for _, id := range content.Enemies.All() {
		attackers = append(attackers, game.Attacker{Kind: game.ByEnemy, Enemy: id})
	}
	for _, id := range content.Bosses.All() {
		attackers = append(attackers, game.Attacker{Kind: game.ByBoss, Boss: id})
	}
	for _, id := range content.Affixes.All() {
		attackers = append(attackers, game.Attacker{Kind: game.ByAffix, Affix: id})
	}
	for _, by := range attackers {
		advice := codex.Advice(by)
		if len(advice) < len(by.Name())+10 || len(canvas.Wrap(advice, render.MinWidth-2)) > 2 {
			t.Errorf("%s: %q", by.Name(), advice)
		}
	}
}
