package progress_test

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/tick"
)

func parsed[T any](id T, err error) T {
	if err != nil {
		panic(err)
	}
	return id
}

func ship(id string) content.ShipID         { return parsed(content.Ships.Parse(id)) }
func planet(id string) content.PlanetID     { return parsed(content.Planets.Parse(id)) }
func artifact(id string) content.ArtifactID { return parsed(content.Artifacts.Parse(id)) }

func mod(id string, rarity content.Rarity) progress.Mod {
	return progress.Mod{Template: parsed(progress.Templates.Parse(id)), Rarity: rarity}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func lost(stage, kills, events, level int) progress.Result {
	return progress.Result{
		Figures: progress.Figures{Stage: stage, Cleared: stage - 1, Kills: kills, Events: events, Level: level},
		Stars:   1, Time: tick.Count(stage) * game.StageTicks,
	}
}

func won(kills int, seconds float64) progress.Result {
	r := lost(5, kills, 0, 0)
	r.Cleared, r.Wins, r.Bosses, r.Time = 5, 1, 2, tick.Of(seconds)
	return r
}

func in(mode progress.Mode, r progress.Result) progress.Result {
	r.Mode = mode
	return r
}

// pay is a run's credits, without those of challenges.
func pay(r progress.Result) (credits int) {
	for _, bar := range progress.Settle(new(progress.Profile), r).Bars {
		credits += bar.Credits
	}
	return credits
}

func TestPayFollowsTheFormula(t *testing.T) {
	halfStage := lost(1, 0, 0, 0)
	halfStage.Time /= 2
	for name, c := range map[string]struct {
		result progress.Result
		want   int
	}{
		"no bonus":             {lost(1, 0, 0, 0), 66},
		"par in stage 1":       {lost(1, 500, 12, 10), 166},    // 200/3 × 2.5
		"par in stage 2":       {lost(2, 1000, 24, 15), 333},   // 400/3 × 2.5
		"par in stage 3":       {lost(3, 1500, 36, 20), 666},   // 800/3 × 2.5
		"par in stage 4":       {lost(4, 2000, 48, 24), 1333},  // 1600/3 × 2.5
		"bonuses stop at one":  {lost(5, 1e6, 999, 999), 4266}, // 3200/3 × 4
		"challenge doubles":    {in(progress.Challenge, lost(3, 1500, 36, 20)), 1333},
		"stage 10 is twice 5":  {in(progress.Challenge, lost(10, 1e6, 999, 999)), 17_066},
		"half the first stage": {halfStage, 33},
	} {
		if got := pay(c.result); got != c.want {
			t.Errorf("%s: %d credits, want %d", name, got, c.want)
		}
	}
}

func TestAPayoutSaysAllThatARunBrought(t *testing.T) {
	var p progress.Profile
	first := lost(2, 600, 1, 12)
	first.Found = []content.ArtifactID{artifact("halo"), content.MarksmanAI}
	payout := progress.Settle(&p, first)
	var challenges []string
	for _, id := range payout.Challenges {
		challenges = append(challenges, id.String())
	}
	if want := []string{"landing-site-stages-common", "landing-site-kills-common", "landing-site-events-common"}; !slices.Equal(challenges, want) {
		t.Errorf("met %v, want %v", challenges, want)
	}
	if want := pay(first) + 3*50; payout.Credits != want || payout.Balance != want || p.Credits != want {
		t.Errorf("paid %d to a balance of %d, want %d", payout.Credits, p.Credits, want)
	}
	if !slices.Equal(payout.Planets, []content.PlanetID{planet("sunrise-city")}) || !slices.Equal(payout.Starters, first.Found[:1]) ||
		len(payout.Drops) != 1 || payout.Beaten != nil || payout.ChallengeMode {
		t.Errorf("the payout is %+v", payout)
	}

	again := progress.Settle(&p, first)
	if again.Credits != pay(first) || len(again.Planets)+len(again.Starters) > 0 || again.Beaten != nil || again.Bars[1].NewBest() {
		t.Errorf("the same run again gave %+v", again)
	}
	win := progress.Settle(&p, won(700, 900))
	if !win.ChallengeMode || win.Beaten == nil || win.Beaten.Kills != 600 || !win.Bars[1].NewBest() || len(win.Drops) != 5 {
		t.Errorf("a first win gave %+v", win)
	}
	if h := p.Hangar(false); !h.HasChallengeMode(content.LandingSite) || h.HasChallengeMode(planet("sunrise-city")) {
		t.Error("a win opens Challenge mode on its own planet only")
	}
}

func TestLifetimeChallengesAddUpAndOthersDoNot(t *testing.T) {
	var p progress.Profile
	for range 25 {
		progress.Settle(&p, lost(1, 1000, 0, 0))
	}
	for id, want := range map[string]int{
		"landing-site-kills-uncommon": 1000, "landing-site-kills-epic": 25_000, "landing-site-kills-legendary": 25_000, "sunrise-city-kills-epic": 0,
	} {
		if got := p.Challenge(parsed(progress.Challenges.Parse(id))); got.Have != want || got.Met() != (id == "landing-site-kills-epic") {
			t.Errorf("%s stands at %s", id, got.Tally())
		}
	}
	if n := len(progress.Challenges.All()); n != 45 {
		t.Errorf("%d challenges", n)
	}
}

func TestRanking(t *testing.T) {
	worstFirst := []progress.Result{lost(1, 10, 0, 0), lost(1, 9000, 0, 0), lost(2, 5, 0, 0), lost(5, 1e9, 0, 0), won(90_000, 1000), won(10, 900)}
	for i, better := range worstFirst[1:] {
		if better.Rank() <= worstFirst[i].Rank() {
			t.Errorf("%v does not outrank %v", better, worstFirst[i])
		}
	}
}

func TestAssistedRunsEarnButKeepTheirOwnBests(t *testing.T) {
	var p progress.Profile
	progress.Settle(&p, lost(2, 600, 0, 0))
	assisted := won(5000, 900)
	assisted.Assisted = true
	if got, want := progress.Settle(&p, assisted), pay(won(5000, 900)); got.Credits < want || !got.ChallengeMode || got.Beaten != nil {
		t.Errorf("an assisted win gave %+v", got)
	}
	if plain, eased := p.Record(progress.Board{}).Best, p.Record(assisted.Board).Best; plain.Kills != 600 || !eased.Won() {
		t.Errorf("the bests are %v and, assisted, %v", plain, eased)
	}
}

func TestTheDailyRunIsKnownByItsSetup(t *testing.T) {
	daily := game.Daily(time.Date(2026, 3, 31, 23, 0, 0, 0, time.UTC))
	if r := progress.ResultOf(fly(t, bot.Idle, daily, 1)); r.Mode != progress.Daily || r.Day != "2026-03-31" {
		t.Errorf("the result is %#v", r)
	}
	for name, change := range map[string]func(*game.Setup){
		"mods":     func(s *game.Setup) { s.Bonuses = progress.Mod{}.Bonuses() },
		"stars":    func(s *game.Setup) { s.Stars = 2 },
		"ship":     func(s *game.Setup) { s.Ship ^= 1 },
		"artifact": func(s *game.Setup) { s.Starter = content.MarksmanAI },
		"seed":     func(s *game.Setup) { s.Seed = 7 },
	} {
		other := daily
		if change(&other); progress.DayOf(other) != "" {
			t.Errorf("with other %s it is still the daily run", name)
		}
	}
}

func TestDailyBestsAreOfTheirDay(t *testing.T) {
	var p progress.Profile
	settle := func(day int, kills int) progress.Payout {
		r := in(progress.Daily, lost(3, kills, 0, 0))
		r.Day = progress.Day(time.Date(2026, 1, day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
		return progress.Settle(&p, r)
	}
	first := settle(1, 900)
	settle(2, 100)
	better := settle(2, 200)
	settle(2, 150)
	if best, _ := p.DailyBest("2026-01-02", false); best.Kills != 200 || better.Beaten == nil || better.Beaten.Kills != 100 {
		t.Errorf("the day's best is %v, which beat %v", best, better.Beaten)
	}
	if reflect.DeepEqual(first.Drops, better.Drops) {
		t.Error("one seed dropped the same mods twice")
	}
	for day := range 100 {
		settle(day, 1)
	}
	if len(p.Dailies) != 30 || p.Dailies[0].Day != "2026-04-09" {
		t.Errorf("%d days are kept, from %s", len(p.Dailies), p.Dailies[0].Day)
	}
}

func TestDropsAreSevenInTenCommon(t *testing.T) {
	var p progress.Profile
	common, kinds := 0, map[progress.TemplateID]bool{}
	for range 200 {
		for _, drop := range progress.Settle(&p, won(0, 900)).Drops {
			if kinds[drop.Template] = true; drop.Rarity == content.Common {
				common++
			}
		}
	}
	if common < 650 || common > 750 || len(kinds) != 9 {
		t.Errorf("%d of 1000 are common, of %d kinds", common, len(kinds))
	}
}

func TestTheStartingArtifactIsNotFound(t *testing.T) {
	if r := progress.ResultOf(fly(t, bot.Idle, game.Setup{Starter: artifact("halo")}, 1)); len(r.Found) > 0 {
		t.Errorf("found %v", r.Found)
	}
}

func TestAFirstDropFitsTheStartingGrid(t *testing.T) {
	for seed := range uint64(50) {
		var p progress.Profile
		result := won(0, 900)
		result.Seed = seed
		if first := progress.Settle(&p, result).Drops[0]; !first.Fitted {
			t.Errorf("seed %d drops a %s", seed, first.Name())
		}
	}
}
