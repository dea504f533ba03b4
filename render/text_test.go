package render_test

import (
	"fmt"
	"strings"
	"testing"

	"sstui/game"
	"sstui/game/codex"
	"sstui/game/content"
	"sstui/render"
	"sstui/render/grid"
)

// everyCard is each card that a run with a rifle and a disc could be dealt, at its longest and its shortest.
func everyCard() []game.Card {
	var options []game.Option
	for _, id := range content.Weapons.All() {
		options = append(options, game.Option{Kind: game.WeaponCard, Weapon: id}, game.Option{Kind: game.LevelCard, Weapon: id})
	}
	tagged := []content.WeaponID{content.Rifle, content.Lightning, content.FireTrail, content.Missile}
	for _, first := range tagged {
		for _, second := range tagged {
			options = append(options, game.Option{Kind: game.MergeCard, Weapon: first, Partner: second})
		}
	}
	for _, id := range content.Modifiers.All() {
		options = append(options, game.Option{Kind: game.ModifierCard, Modifier: id})
	}
	for _, id := range content.Artifacts.All() {
		options = append(options, game.Option{Kind: game.ArtifactCard, Artifact: id})
	}
	for _, id := range content.Boons.All() {
		options = append(options, game.Option{Kind: game.BoonCard, Boon: id})
	}
	var cards []game.Card
	for _, option := range options {
		cards = append(cards, game.Card{Option: option}, game.Card{Option: option, Rarity: content.Legendary})
	}
	return cards
}

func TestNoCardIsCutOff(t *testing.T) {
	for _, card := range everyCard() {
		setup := armed(empty(), 16, content.Disc)
		if card.Kind == game.LevelCard && card.Weapon != content.Disc {
			setup = armed(setup, 16, content.Disc, card.Weapon)
		}
		setup.Stage = 5
		s := start(t, setup, render.Options{})
		s.Rewards.Hand = &game.Hand{Cards: []game.Card{card, card, card}}
		face := codex.FaceOf(s.Run, card)
		text := fmt.Sprintln(card.Rarity.Spec().Name, face.Title, face.Kind, face.Text)
		for _, change := range face.Changes {
			text += fmt.Sprintln(change.Label, change.Before, change.After)
		}
		for _, z := range []size{small, {95, 31}, medium} {
			g, drawn := s.draw(z)
			wantWords(t, g.Crop(drawn.Items[2]), text+face.Merge)
		}
	}
}

func TestNoCodexPageIsCutOff(t *testing.T) {
	renderer, g := render.New(render.Options{}), grid.New(small.w, small.h)
	for i, chapter := range codex.Open().Chapters() {
		for j, page := range chapter.Pages {
			item := renderer.Codex(g, i, j).Items[j]
			wantText(t, g, "["+chapter.Title+"]")
			wantWords(t, g.Crop(item), "► "+page.Name)
			text := fmt.Sprintln(page.Name, page.Kind, page.Text)
			for _, fact := range page.Facts {
				text += fmt.Sprintln(fact.Label, fact.Value)
			}
			wantWords(t, g.Crop(grid.Rect{X: item.X + item.W, Y: 1, W: g.W, H: g.H - 3}), text)
		}
	}
}

// longBuild has the weapons with the longest names, every modifier and so many artifacts.
func longBuild(t *testing.T, artifacts int) *stage {
	setup := armed(empty(), 20, content.CarpetBomber, content.PlasmaMortar, content.FourWayBurst, content.Trailblazer)
	for _, id := range content.Artifacts.All()[:artifacts] {
		setup.Artifacts = append(setup.Artifacts, game.StartArtifact{ID: id, Tier: content.Epic})
	}
	s := start(t, setup, render.Options{})
	for _, id := range content.Modifiers.All() {
		s.Build.Modifiers = append(s.Build.Modifiers, game.Modifier{ID: id, Rank: 12, Strength: 15})
	}
	return s.step(1)
}

func menuOf(labels ...string) render.Menu {
	menu := render.Menu{Focus: 1, Notice: "A notice."}
	for _, label := range labels {
		label, value, _ := strings.Cut(label, "=")
		menu.Items = append(menu.Items, render.Item{Label: label, Value: value, Note: "About " + label + "."})
	}
	return menu
}

var pauseMenu = menuOf("Resume", "Help", "Codex", "Sound=off", "End run", "Quit")

func TestALongBuildIsNotCutOff(t *testing.T) {
	s := longBuild(t, 16)
	s.status = render.Status{Scheme: "autopilot", Muted: true, Engine: render.EngineOn}
	g := s.frame(small)
	wantWords(t, g, fmt.Sprintf("HULL %.0f SHIELD HEAT muted [autopilot] Carpet Bomber 20 Plasma Mortar 20 4-Way Burst 20 Trailblazer 20", s.Ship.Hull+0.4999))

	s.renderer.Pause(g, s.Run, pauseMenu)
	for _, m := range s.Build.Modifiers {
		wantText(t, g, m.ID.Spec().Name+" 12")
	}
	for _, a := range s.Build.Artifacts {
		wantText(t, g, a.ID.Spec().Name+" A")
	}
	for _, stat := range content.AllStats.All() {
		if s.Ship.Stats[stat] != 0 {
			wantText(t, g, stat.Spec().Name+" ")
		}
	}

	all := longBuild(t, len(content.Artifacts.All()))
	all.renderer.Pause(g, all.Run, pauseMenu)
	wantText(t, g, " more", "About Help.")
}

func TestMenusMarkTheFocusAndReportTheirItems(t *testing.T) {
	s := start(t, empty(), render.Options{ASCII: true})
	title := menuOf("Play", "Ship=Killer Croc", "Planet=Network Station", "Artifact=Sympathetic Resonance", "Mode=Normal", "Daily", "Scores", "Codex", "Help", "Quit")
	results := menuOf("Play again", "Title", "Codex", "Quit")
	for _, z := range everySize {
		g := grid.New(z.w, z.h)
		check := func(menu render.Menu, drawn render.Drawn) {
			t.Helper()
			wantText(t, g, menu.Notice, menu.Items[1].Note)
			for i, item := range menu.Items {
				row := g.Crop(drawn.Items[i])
				wantWords(t, row, item.Label+" "+item.Value)
				if marked := strings.Contains(row.Text(), "> "+item.Label); marked != (i == menu.Focus) || row.Cursor.Visible != marked {
					t.Errorf("item %d is %q, with the cursor %+v", i, row.Text(), row.Cursor)
				}
			}
		}
		check(title, s.renderer.Title(g, title, 0))
		check(pauseMenu, s.renderer.Pause(g, s.Run, pauseMenu))
		check(results, s.renderer.Results(g, s.Run, results))
	}
}

func TestTheFocusedCardHasAMarkerAndTheCursor(t *testing.T) {
	s := touched(t, withFreeSlot()).revealed(t)
	for _, banishing := range []bool{false, true} {
		s.status = render.Status{Focus: 2, Banishing: banishing}
		g, drawn := s.draw(small)
		card := g.Crop(drawn.Items[2])
		wantText(t, card, map[bool]string{false: "► 3 take", true: "► 3 banish"}[banishing])
		if !card.Cursor.Visible || card.At(card.Cursor.X, card.Cursor.Y).Rune != '►' {
			t.Errorf("the cursor is %+v", g.Cursor)
		}
	}
	s.status = render.Status{NoCardFocus: true}
	wantNoText(t, s.frame(small), "►")
}

func TestHelpHoldsTwelveKeys(t *testing.T) {
	var keys []render.Key
	for i := range 12 {
		keys = append(keys, render.Key{Keys: fmt.Sprintf("%030d", i), Does: fmt.Sprintf("%044d", i)})
	}
	g := grid.New(small.w, small.h)
	render.New(render.Options{}).Help(g, keys)
	for _, key := range keys {
		wantText(t, g, key.Keys+"  "+key.Does)
	}
	wantText(t, g, "the engine stalls.", "Event ring: stay inside it", "Esc back")
}

func TestResultsChartTheDamageAndNameTheCause(t *testing.T) {
	s, g := start(t, empty(), render.Options{}), grid.New(small.w, small.h)
	s.Outcome, s.Tally.LastHitBy = game.Lost, game.Attacker{Kind: game.ByEnemy, Enemy: content.Charger}
	s.Tally.Damage = []game.SourceTally{
		{Source: game.Source{Kind: game.FromRamming}, Damage: 6170},
		{Source: game.Source{Kind: game.FromWeapon, Weapon: content.Disc}, Damage: 12340},
	}
	s.renderer.Results(g, s.Run, render.Menu{})
	wantWords(t, g, "Destroyed by Charger Disc 12.3k Ramming 6170")
	bars := map[int]int{}
	for _, c := range find(g, "▬") {
		bars[c.y]++
	}
	if top := find(g, "▬")[0].y; bars[top]-2*bars[top+1] > 1 || 2*bars[top+1]-bars[top] > 1 {
		t.Errorf("half the damage does not give half the bar: %v", bars)
	}
}

func TestASmallWindowSaysWhatItNeeds(t *testing.T) {
	s := start(t, empty(), render.Options{})
	wantWords(t, s.frame(size{79, 24}), "79x24. Needs 80x24.")
	wantWords(t, s.frame(size{12, 5}), "too small: 12x5. Needs 80x24.")
}

func TestTheTitleMovesAndThenRests(t *testing.T) {
	renderer := render.New(render.Options{})
	early, later := grid.New(small.w, small.h), grid.New(small.w, small.h)
	if !renderer.Title(early, pauseMenu, 0).Animating || !renderer.Title(later, pauseMenu, 30).Animating || early.ANSI() == later.ANSI() {
		t.Error("it does not move")
	}
	if renderer.Title(early, pauseMenu, 3600).Animating || renderer.Title(later, pauseMenu, 3630).Animating || early.ANSI() != later.ANSI() {
		t.Error("it still moves after a minute")
	}
}

func TestTheHostsStatusShows(t *testing.T) {
	s := start(t, withFullSlots(), render.Options{})
	s.status = render.Status{Manual: 0b10, Track: "Long Way Home", Notice: strings.Repeat("A long notice. ", 8) + "Its end."}
	wantWords(t, s.frame(small), s.status.Notice)
	wantText(t, s.frame(medium), " ─ Auto Rifle", "M◎ Disc", "♪ Long Way Home")
}

func TestALongNoteWraps(t *testing.T) {
	note := strings.Repeat("A long note. ", 10) + "Its end."
	for _, notice := range []string{"", "A notice."} {
		g := grid.New(small.w, small.h)
		render.New(render.Options{}).Title(g, render.Menu{Items: []render.Item{{Label: "Play", Note: note}}, Notice: notice}, 0)
		wantWords(t, g, note+" "+notice)
	}
}

func TestTextThatIsNotOneCellWideIsReplaced(t *testing.T) {
	s := start(t, empty(), render.Options{})
	s.status.Notice = "Zoë 宇\u200b🚀."
	wantText(t, s.frame(small), "Zoë ???.")
}

func TestAWatchedRunNamesNoKeyThatDoesNothing(t *testing.T) {
	s := touched(t, withFreeSlot()).revealed(t)
	s.status = render.Status{Transport: &render.Transport{}, Scheme: "watching ABCDEFGHIJKLMNOP"}
	g := s.frame(small)
	wantWords(t, g, "HULL SHIELD HEAT [watching ABCDEFGHIJKLMNOP] ► take Esc back")
	wantNoText(t, g, "reroll")
	s.status = render.Status{Transport: &render.Transport{End: 60, State: "2x", Keys: []render.Key{{Keys: "Space", Does: "stop"}}}}
	wantWords(t, s.frame(small), "► take 2x Space stop Auto Rifle")
}
