package codex

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sstui/game"
	"sstui/game/content"
)

// longestText is what fits on a card at 80x24, beside its title and figures.
const longestText = 135

// garbled matches what a slip in putting words together leaves.
var garbled = regexp.MustCompile(`[^ -~]|%!|NaN|Inf|  |^ | $| [.,;:]|\.\.|[:;,]\.|(^|[^\d.])1 \w+[^s ]s\b|(^|[^\d.])0 `)

func checkText(t *testing.T, name, text string) {
	t.Helper()
	if !strings.HasSuffix(text, ".") || len(text) > longestText || garbled.MatchString(text) {
		t.Errorf("%s (%d characters): %q", name, len(text), text)
	}
}

func TestEveryPageReads(t *testing.T) {
	for _, chapter := range Open().Chapters() {
		for _, p := range chapter.Pages {
			checkText(t, p.Name, p.Text)
			for _, fact := range p.Facts {
				if fact.Label == "" || fact.Value == "" || garbled.MatchString(fact.Value) {
					t.Errorf("%s: %+v", p.Name, fact)
				}
			}
		}
	}
}

func TestTheJSONHasEveryArray(t *testing.T) {
	var arrays map[string][]struct{ ID, Name string }
	text, _ := json.Marshal(Open())
	if err := json.Unmarshal(text, &arrays); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]int{
		"weapons": 29, "modifiers": 18, "artifacts": 47, "enemies": 16, "affixes": 13, "bosses": 8, "ships": 26, "planets": 11, "events": 12, "props": 8,
	} {
		ids := map[string]bool{}
		for _, entry := range arrays[name] {
			ids[entry.ID] = true
			if !regexp.MustCompile(`^[a-z0-9-]+$`).MatchString(entry.ID) || entry.Name == "" {
				t.Errorf("%s: %+v", name, entry)
			}
		}
		if len(ids) != want {
			t.Errorf("%d %s, want %d", len(ids), name, want)
		}
	}
}

func TestPagesStateTheirFigures(t *testing.T) {
	book := Open()
	pages := slices.Concat(book.Modifiers, book.Artifacts, book.Props)
	for id, want := range map[string]string{
		"health":        "+15% max hull, +0.75% armour and +0.5 hull a second.",
		"afterburner":   "Every 12 s: +40% fire rate and +25% top speed for 5 s.",
		"combat-stim":   "After 8 s unhurt: +80% damage until hit; 60 damage within 140.",
		"ion-pulse":     "On a kill, at most every 2 s: 120 damage and a 3 s stun within 300 of it.",
		"mineral-vein":  "Holds 24% of a level's XP. 30% of the time: leaves 1 Comet Fragment and 1 Magnetar Pulse.",
		"bullet-damage": "About +4% damage and +10% fire rate for bullet weapons.",
	} {
		if got := pages[slices.IndexFunc(pages, func(p Page) bool { return p.ID == id })].Text; got != want {
			t.Errorf("%s says %q, want %q", id, got, want)
		}
	}
}

func bareRun(t *testing.T, weapons ...game.StartWeapon) *game.Run {
	run, err := game.New(game.Setup{Empty: true, WeaponSlots: 4, Weapons: weapons})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func everyOption() []game.Option {
	options := []game.Option{{Kind: game.LevelCard}, {Kind: game.MergeCard, Partner: content.Flame}}
	options = append(options, each(content.Weapons.All()[1:], func(id content.WeaponID) game.Option { return game.Option{Weapon: id} })...)
	options = append(options, each(content.Modifiers.All(), func(id content.ModifierID) game.Option { return game.Option{Kind: game.ModifierCard, Modifier: id} })...)
	options = append(options, each(content.Artifacts.All(), func(id content.ArtifactID) game.Option { return game.Option{Kind: game.ArtifactCard, Artifact: id} })...)
	return append(options, each(content.Boons.All(), func(id content.BoonID) game.Option { return game.Option{Kind: game.BoonCard, Boon: id} })...)
}

func TestEveryCardReadsAndItsStatsComeTrue(t *testing.T) {
	for _, option := range everyOption() {
		for _, rarity := range content.Rarities.All() {
			run, card := bareRun(t, game.StartWeapon{Level: 3}), game.Card{Option: option, Rarity: rarity}
			face := FaceOf(run, card)
			checkText(t, face.Title, face.Text)

			run.Rewards.Hand = &game.Hand{Cards: []game.Card{card}}
			run.Step(game.Command{Choice: game.Pick})
			for _, stat := range content.AllStats.All() {
				i := slices.IndexFunc(face.Changes, func(c Change) bool { return c.Label == stat.Spec().Name })
				raisesStats := option.Kind == game.ModifierCard || option.Kind == game.ArtifactCard
				if got := StatValue(stat, run.Ship.Stats[stat]); raisesStats && i >= 0 && (got != face.Changes[i].After || got == face.Changes[i].Before) {
					t.Errorf("%s promised %+v, and gave %s", face.Title, face.Changes[i], got)
				}
			}
		}
	}
}

func TestWeaponFiguresOnCards(t *testing.T) {
	run := bareRun(t, game.StartWeapon{ID: content.Rifle, Level: 1}, game.StartWeapon{ID: content.Disc, Level: 1})
	// 50 × 1.3 and 81.6 × 1.083 × 1.25, each × 1.1 × 0.263.
	level := FaceOf(run, game.Card{Option: game.Option{Kind: game.LevelCard}})
	if want := []Change{{"Level", "1", "2"}, {"Damage", "18.8", "32"}}; !slices.Equal(level.Changes[:2], want) || level.New || level.Merge != "Wave Gun" {
		t.Errorf("got %+v, want %v", level, want)
	}
	// 18.8 every 0.467 s, and then 19.85 every 0.439 s.
	bullet, _ := content.Modifiers.Parse("bullet-damage")
	rank := FaceOf(run, game.Card{Option: game.Option{Kind: game.ModifierCard, Modifier: bullet}})
	if want := []Change{{"Auto Rifle", "40.2/s", "45.2/s"}}; !slices.Equal(rank.Changes, want) || !rank.New {
		t.Errorf("got %+v, want %v", rank, want)
	}
}
